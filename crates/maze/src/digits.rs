//! A grid of 0 and 1: packed, spaced, as a spreadsheet saves it, or as nested brackets.

use maze_text::Result;

use crate::plan::{RowSink, size_line};
use crate::source::Line;
use crate::{Plan, Source};

const BRACKETS: &str = "[]{}()";

/// Whether `glyph` can stand in such a grid.
pub(crate) fn belongs(glyph: char) -> bool {
    "01 \t,;\"'.".contains(glyph) || BRACKETS.contains(glyph)
}

/// Whether a line is a row, perhaps with a bad value that would make it look like a title.
pub(crate) fn is_row(text: &str) -> bool {
    let values = || {
        text.split([',', ';', '\t', ' '])
            .map(|value| value.trim_matches(|it| "\"'".contains(it) || BRACKETS.contains(it)))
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
    // `1 1` and `10 11` are rows too, unless the rest of the file fits them as a size.
    let header = size_line(first).filter(|&[rows, _]| {
        let count = lines.clone().count() - 1;
        let is_single = lines.clone().nth(1).is_some_and(|next| next.text.trim().len() == 1);
        let fits = rows == count && (rows > 1 || is_single);
        !first.text.chars().all(belongs) || fits
    });
    let mut sink = RowSink::new(header.map(|size| (first, size)))?;
    let is_nested = lines.clone().any(|line| line.text.contains(|glyph| BRACKETS.contains(glyph)));
    let mut len = 0;
    for line in lines.skip(header.iter().len()) {
        for part in line.text.split_inclusive([']', '}', ')']) {
            for digit in digits(line, part)? {
                sink.bits.push((digit != wall).into(), 1);
                len += 1;
            }
            let is_closed = !is_nested || part.ends_with([']', '}', ')']);
            if is_closed && len > 0 {
                sink.end_row(line, std::mem::take(&mut len))?;
            }
        }
    }
    if len > 0 {
        return Err(source.ends_early("a closing bracket"));
    }
    let other_walls = Some(if wall == '1' { "--wall 0" } else { "--wall 1" });
    Ok(Plan { other_walls, ..sink.finish(source, first)? })
}

/// The cells in `part`, which is a row or a piece of one.
fn digits(line: Line, part: &str) -> Result<Vec<char>> {
    let is_padding = |glyph| " \"'".contains(glyph) || BRACKETS.contains(glyph);
    // The separators between two rows, and after a row's last value, part nothing.
    let part = part
        .rsplit(['[', '{', '('])
        .next()
        .unwrap_or(part)
        .trim_end_matches(|it| is_padding(it) || ",;\t".contains(it));
    let has_commas = part.contains([',', ';']);
    let part = if has_commas { part } else { part.trim_start() };
    let is_table = has_commas || part.contains('\t');
    let mut cells = Vec::new();
    let fields = part.split(|glyph| if has_commas { ",;".contains(glyph) } else { glyph == '\t' });
    for field in fields.filter(|_| !part.is_empty()) {
        let value = field.trim_matches(|glyph| is_padding(glyph) || glyph == '\t');
        let bad = |word: &str| {
            let found = if word.is_empty() { "an empty cell" } else { "another value" };
            let error = line.error_in(word, format!("expected 0 or 1, found {found}"));
            match word.parse::<u32>() {
                Ok(2..) => {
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
                Ok(0.0) if word != "00" => cells.push('0'),
                Ok(1.0) if !word.starts_with("01") => cells.push('1'),
                _ => return Err(bad(word)),
            }
        }
    }
    Ok(cells)
}
