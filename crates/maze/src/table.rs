//! A table of cells. Every kind of grid is split into one, and the legend then says what they mean.

use std::borrow::Cow;

use itertools::Itertools;
use maze_text::{Result, describe, printable};
use unicode_segmentation::UnicodeSegmentation;

use crate::source::Source;

/// A cell's value. An ASCII glyph is its own code, so most rows are the file's own bytes.
pub(crate) type Code = u8;

/// The code of a spreadsheet's empty cell.
pub(crate) const EMPTY: Code = 128;

pub(crate) struct Table<'a> {
    pub source: Source<'a>,
    pub rows: Vec<Row<'a>>,
    /// The value of each code.
    values: Vec<String>,
}

pub(crate) struct Row<'a> {
    /// Where the row stands in the file.
    pub text: &'a str,
    pub cells: Cow<'a, [Code]>,
}

pub(crate) fn is_blank(code: Code) -> bool {
    matches!(code, b' ' | b'\t' | EMPTY)
}

/// What the eye sees as single characters.
pub(crate) fn glyphs(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.graphemes(true)
}

/// A cell's value as a message names it.
pub(crate) fn quoted(value: &str) -> String {
    match value.chars().collect::<Vec<_>>()[..] {
        [] => "an empty cell".into(),
        [glyph] => describe(Some(glyph)),
        _ => format!("`{}`", value.chars().take(30).map(printable).collect::<String>()),
    }
}

/// The number that `word` spells. `1E1` is more likely a row with a goal in it.
pub(crate) fn number(word: &str) -> Option<f64> {
    let digits = word.trim_start_matches('-').bytes().take_while(u8::is_ascii_digit).count();
    match word {
        "true" | "True" | "TRUE" => Some(1.0),
        "false" | "False" | "FALSE" => Some(0.0),
        _ if digits > 1 && word.starts_with('0') => None,
        _ if word.contains(['e', 'E']) && !word.contains(['.', '+']) => None,
        _ => word.replace(',', ".").parse().ok(),
    }
}

/// One spelling for each value: `1.0` is `1`, and an emoji has no variation selector.
pub(crate) fn spelling(value: &str) -> String {
    match number(value) {
        // Adding zero turns -0 into 0.
        Some(number) => (number + 0.0).to_string(),
        None => value.replace(['\u{fe0e}', '\u{fe0f}'], ""),
    }
}

impl<'a> Row<'a> {
    /// The cells without the blanks after them.
    pub fn trimmed(&self) -> &[Code] {
        &self.cells[..self.cells.iter().rposition(|&code| !is_blank(code)).map_or(0, |at| at + 1)]
    }

    /// In a maze drawn with spaces, whether this is a row. A line of them must be `width` long.
    pub fn is_drawn(&self, width: usize) -> bool {
        !self.trimmed().is_empty() || self.cells.len() >= width
    }

    /// In a row of glyphs, the place of the one in `col`.
    pub fn glyph(&self, col: usize) -> &'a str {
        glyphs(self.text).nth(col).unwrap_or(&self.text[self.text.len()..])
    }
}

impl<'a> Table<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let ascii = (0..EMPTY).map(|code| char::from(code).to_string());
        Self { source, rows: Vec::new(), values: ascii.chain([String::new()]).collect() }
    }

    /// A row for each line of `text`, and a cell for each glyph.
    pub fn of_glyphs(source: Source<'a>, text: &'a str) -> Result<Self> {
        let mut table = Self::new(source);
        for line in text.lines() {
            match line.is_ascii() {
                true => table.rows.push(Row { text: line, cells: line.as_bytes().into() }),
                false => table.push(line, glyphs(line))?,
            }
        }
        Ok(table)
    }

    /// Adds the row that stands at `text`.
    pub fn push<'v>(&mut self, text: &'a str, values: impl Iterator<Item = &'v str>) -> Result<()> {
        let mut cells = Vec::new();
        // Most rows hold two or three values many times over.
        let mut seen: Vec<(&str, Code)> = Vec::new();
        for value in values {
            cells.push(match value.as_bytes() {
                &[ascii] => ascii,
                _ if let Some(&(_, code)) = seen.iter().find(|it| it.0 == value) => code,
                _ => {
                    let code = self.code(text, spelling(value))?;
                    seen.extend((seen.len() < 8).then_some((value, code)));
                    code
                }
            });
        }
        self.rows.push(Row { text, cells: cells.into() });
        Ok(())
    }

    fn code(&mut self, row: &str, value: String) -> Result<Code> {
        let index = self.values.iter().position(|known| *known == value).unwrap_or_else(|| {
            self.values.push(value);
            self.values.len() - 1
        });
        let message = "expected a maze, found more than a hundred different values";
        index.try_into().map_err(|_| self.source.error(row, message))
    }

    /// The rows that are not all blank.
    pub fn filled(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.rows.iter().filter(|row| !row.trimmed().is_empty())
    }

    /// The runs of rows between empty lines.
    pub fn blocks(&self) -> impl Iterator<Item = &[Row<'a>]> + Clone {
        self.rows.split(|row| row.cells.is_empty()).filter(|block| !block.is_empty())
    }

    pub fn trimmed_width(&self) -> usize {
        self.filled().map(|row| row.trimmed().len()).max().unwrap_or(0)
    }

    /// The width with the trailing blanks, if they make every row as long.
    pub fn even_width(&self) -> Option<usize> {
        self.filled().map(|row| row.cells.len()).all_equal_value().ok()
    }

    pub fn value(&self, code: Code) -> &str {
        &self.values[usize::from(code)]
    }

    /// Each code that occurs and how often, the commonest first.
    pub fn counts(&self) -> Vec<(Code, usize)> {
        // Four tallies, so that a run of one value does not wait on one counter.
        let mut tallies = [[0; 256]; 4];
        for row in &self.rows {
            for (col, &code) in row.cells.iter().enumerate() {
                tallies[col % 4][usize::from(code)] += 1;
            }
        }
        let total = |code| (code, tallies.iter().map(|tally| tally[usize::from(code)]).sum());
        let mut counts: Vec<_> = (0..=Code::MAX).map(total).filter(|it| it.1 > 0).collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// The first place where one of `codes` stands, or its row if it is spelled another way there.
    pub fn place(&self, codes: &[Code]) -> &'a str {
        let in_row = |row: &Row<'a>| {
            let value = self.value(*row.cells.iter().find(|code| codes.contains(code))?);
            Some(row.text.matches(value).next().filter(|_| !value.is_empty()).unwrap_or(row.text))
        };
        self.rows.iter().find_map(in_row).unwrap_or_default()
    }
}
