//! A table of cells. Every kind of grid is split into one, and `legend` then says what each cell
//! means.

use std::borrow::Cow;

use itertools::Itertools;
use maze_text::{Result, describe, printable};
use unicode_segmentation::UnicodeSegmentation;

use crate::source::Source;

/// A byte that stands for a cell's value. An ASCII glyph is its own code, so most rows can borrow
/// the file's own bytes.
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

/// Splits `text` into glyphs. A glyph is what the eye sees as one character, such as an emoji that
/// is made of several code points.
pub(crate) fn glyphs(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.graphemes(true)
}

/// A cell's value as a message names it.
pub(crate) fn quoted(value: &str) -> String {
    match value.chars().collect_vec()[..] {
        [] => "an empty cell".into(),
        [glyph] => describe(Some(glyph)),
        _ => format!("`{}`", value.chars().take(30).map(printable).join("")),
    }
}

/// The number that `word` spells, if any. Words such as `010` and `1E1` do not count, because they
/// are more likely rows of cells.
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

/// The standard spelling of `value`, so that equal values compare equal. `1.0` becomes `1`, and an
/// emoji loses its variation selector.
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

    /// Whether this line is a row of a maze that is drawn with spaces. A line that holds nothing
    /// but spaces is a row only if it is at least `width` long.
    pub fn is_drawn(&self, width: usize) -> bool {
        !self.trimmed().is_empty() || self.cells.len() >= width
    }

    /// The glyph in column `col`, as a slice of the file that a message can point at.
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
            if line.is_ascii() {
                table.rows.push(Row { text: line, cells: line.as_bytes().into() });
            } else {
                table.push(line, glyphs(line))?;
            }
        }
        Ok(table)
    }

    /// Adds a row of `values`. `text` is the part of the file that they come from.
    pub fn push<'v>(&mut self, text: &'a str, values: impl Iterator<Item = &'v str>) -> Result<()> {
        let mut cells = Vec::new();
        // Most rows repeat two or three values, so the codes of the first few are remembered.
        let mut seen: Vec<(&str, Code)> = Vec::new();
        for value in values {
            if let &[ascii] = value.as_bytes() {
                cells.push(ascii);
            } else if let Some(&(_, code)) = seen.iter().find(|(known, _)| *known == value) {
                cells.push(code);
            } else {
                let code = self.code(text, spelling(value))?;
                if seen.len() < 8 {
                    seen.push((value, code));
                }
                cells.push(code);
            }
        }
        self.rows.push(Row { text, cells: cells.into() });
        Ok(())
    }

    /// The code of `value`, which is given the next free one if it is new.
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

    /// The length of the longest row, without its trailing blanks.
    pub fn trimmed_width(&self) -> usize {
        self.filled().map(|row| row.trimmed().len()).max().unwrap_or(0)
    }

    /// The length of the rows with their trailing blanks, if that is the same for every row.
    pub fn even_width(&self) -> Option<usize> {
        self.filled().map(|row| row.cells.len()).all_equal_value().ok()
    }

    pub fn value(&self, code: Code) -> &str {
        &self.values[usize::from(code)]
    }

    /// How often each code occurs.
    pub fn counts(&self) -> [usize; 256] {
        // Neighbouring cells go to different tallies. With only one tally, the processor would have
        // to finish each addition in a run of equal cells before it began the next.
        let mut tallies = [[0; 256]; 4];
        for row in &self.rows {
            for (col, &code) in row.cells.iter().enumerate() {
                tallies[col % 4][usize::from(code)] += 1;
            }
        }
        std::array::from_fn(|code| tallies.iter().map(|tally| tally[code]).sum())
    }

    /// The first place in the file where one of `codes` stands. If the file spells the value in
    /// another way, such as `1.0` for `1`, the place is the whole row.
    pub fn place(&self, codes: &[Code]) -> &'a str {
        let in_row = |row: &Row<'a>| {
            let value = self.value(*row.cells.iter().find(|code| codes.contains(code))?);
            Some(
                row.text
                    .matches(value)
                    .next()
                    .filter(|found| !found.is_empty())
                    .unwrap_or(row.text),
            )
        };
        self.rows.iter().find_map(in_row).unwrap_or_default()
    }
}
