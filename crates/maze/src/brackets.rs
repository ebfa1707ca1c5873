//! Finding the rows of a grid that is written as a list in some programming language.
//!
//! Of several lists, each is a row. In a single list, a row ends with its line or at a semicolon.

use maze_text::Result;

use crate::Source;
use crate::source::Line;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub(crate) fn is_bracket(glyph: char) -> bool {
    OPENERS.contains(&glyph) || CLOSERS.contains(&glyph)
}

/// Hands `take` each run of values, and whether a row ends with it. `take` tells whether the run
/// held any.
pub(crate) fn split<'a>(
    source: &Source,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    mut take: impl FnMut(Line<'a>, &'a str, bool) -> Result<bool>,
) -> Result<()> {
    // A declaration such as `int maze[3][3] =` holds no cells.
    let texts = lines.enumerate().map(|(index, line)| match line.text.split_once('=') {
        Some((_, list)) if index == 0 && list.contains(OPENERS) => (line, list),
        _ => (line, line.text),
    });
    let mut glyphs = texts.clone().flat_map(|(_, text)| text.chars());
    let is_nested =
        glyphs.any(|glyph| CLOSERS.contains(&glyph)) && glyphs.any(|it| OPENERS.contains(&it));
    let ends_part = |glyph| is_bracket(glyph) || glyph == ';' && !is_nested;
    // `closed` counts the closing brackets since the last opening one.
    let (mut depth, mut closed, mut has_values) = (0_isize, 0, false);
    for (line, text) in texts {
        for part in text.split_inclusive(ends_part) {
            let (opens, closes) = (part.ends_with(OPENERS), part.ends_with(CLOSERS));
            let body = part.trim_end_matches(ends_part);
            let words = body.trim_matches([' ', '\t', ',', ';']);
            if !opens && closed == 0 {
                has_values |= take(line, body, closes || !is_nested)?;
            } else if !(words.is_empty() || opens && is_constructor(words, has_values)) {
                return Err(line.error_in(words, "expected only brackets and commas between rows"));
            }
            if opens && closed > 1 && has_values {
                return Err(line.error_in(part, "expected one list of rows, but another begins"));
            }
            closed = if opens { 0 } else { closed + usize::from(closes) };
            depth += isize::from(opens) - isize::from(closes);
        }
    }
    if depth > 0 { Err(source.ends_early("a closing bracket")) } else { Ok(()) }
}

/// Whether `words` can stand before a bracket: `np.array` before the whole, `vec!` before any row.
fn is_constructor(words: &str, is_after_values: bool) -> bool {
    let is_name = words.starts_with(char::is_alphabetic) && !words.contains(['#', '/', ',']);
    words == "vec!" || is_name && !is_after_values
}
