//! A grid of 0 and 1: packed, spaced, as a spreadsheet saves it, or as nested brackets.

use maze_text::Result;

use crate::brackets::{self, is_bracket};
use crate::plan::{RowSink, size_line};
use crate::source::Line;
use crate::{Plan, Source};

/// Whether `glyph` can stand in such a grid.
pub(crate) fn belongs(glyph: char) -> bool {
    "01 \t,;\"'.".contains(glyph) || is_bracket(glyph)
}

/// Whether a line is a row, perhaps with a bad value that would make it look like a title.
pub(crate) fn is_row(text: &str) -> bool {
    let values = || {
        text.split([',', ';', '\t', ' '])
            .map(|value| value.trim_matches(|it| "\"'".contains(it) || is_bracket(it)))
    };
    let digits = values().filter(|value| ["0", "1"].contains(value)).count();
    digits >= 2 || digits == 1 && text.contains([',', ';', '\t'])
}

pub(crate) fn read<'a>(
    source: &Source,
    first: Line<'a>,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    walls: Option<&str>,
) -> Result<Plan> {
    let wall = match walls {
        None | Some("1") => '1',
        Some("0") => '0',
        Some(_) => return Err(first.error("in a grid of 0 and 1, --wall takes 0 or 1")),
    };
    // `1 1` is a row too, unless the rest of the file fits it as a size.
    let mut rest = lines.clone().skip(1);
    let is_one_cell =
        rest.next().is_some_and(|line| line.text.trim().len() == 1) && rest.next().is_none();
    let header = size_line(first).filter(|&size| size != [1, 1] || is_one_cell);
    let mut sink = RowSink::new(header.map(|size| (first, size)))?;
    let lines = lines.skip(header.iter().len());
    let mut len = 0;
    let mut take = |line, part, ends_row| {
        let digits = digits(line, part)?;
        digits.iter().for_each(|&digit| sink.bits.push((digit != wall).into(), 1));
        len += digits.len();
        if ends_row && len > 0 {
            sink.end_row(line, std::mem::take(&mut len))?;
        }
        Ok(!digits.is_empty())
    };
    if lines.clone().any(|line| line.text.contains(is_bracket)) {
        brackets::split(source, lines, take)?;
    } else {
        if lines.clone().all(|line| line.text.ends_with([',', ';'])) {
            lines
                .clone()
                .take(1)
                .for_each(|line| line.warn("the last column is empty, and is skipped"));
        }
        let mut empty = None;
        for line in lines {
            if !take(line, line.text, true)? {
                empty.get_or_insert(line);
            } else if let Some(line) = empty.take() {
                line.warn("this row has no values, and is skipped");
            }
        }
    }
    let other_walls = Some(if wall == '1' { "--wall 0" } else { "--wall 1" });
    Ok(Plan { other_walls, ..sink.finish(source, first)? })
}

/// The cells in `part`, which is a row or a piece of one.
fn digits(line: Line, part: &str) -> Result<Vec<char>> {
    let is_padding = |glyph| " \"'".contains(glyph);
    // The separators after a row's last value part nothing.
    let part = part.trim_end_matches(|it| is_padding(it) || ",;\t".contains(it));
    // Where there are both, a comma may be a decimal point.
    let separator = [';', ','].into_iter().find(|&it| part.contains(it));
    let part = if separator.is_some() { part } else { part.trim_start() };
    let is_table = separator.is_some() || part.contains('\t');
    let mut cells = Vec::new();
    for field in part.split(separator.unwrap_or('\t')).filter(|_| !part.is_empty()) {
        let value = field.trim_matches(|glyph| is_padding(glyph) || glyph == '\t');
        let bad = |word: &str| {
            let found = if word.is_empty() { "an empty cell" } else { "another value" };
            let error = line.error_in(word, format!("expected 0 or 1, found {found}"));
            match word.parse::<u32>() {
                Ok(2..) if word.contains(|digit| digit > '1') => {
                    error.with_help("an input for a judge's problem needs that problem's program")
                }
                _ => error,
            }
        };
        let words: Vec<_> = if is_table { vec![value] } else { value.split_whitespace().collect() };
        for &word in &words {
            match word.parse::<f64>() {
                _ if !is_table && words.len() == 1 && word.chars().all(|it| "01".contains(it)) => {
                    cells.extend(word.chars())
                }
                // `000` and `001` are more likely rows than values.
                _ if word.chars().take_while(char::is_ascii_digit).count() > 1 => {
                    return Err(bad(word));
                }
                Ok(0.0) => cells.push('0'),
                Ok(1.0) => cells.push('1'),
                _ => return Err(bad(word)),
            }
        }
    }
    Ok(cells)
}
