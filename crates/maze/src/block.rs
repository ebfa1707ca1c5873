//! Finding the grid in a text file. It is the longest block of like lines.
//!
//! A block is a list, from its first bracket to its last, or a run of lines that [`Likeness`] takes
//! for rows. What stands above or below the grid is skipped, with a warning that names the lines.

use std::cell::LazyCell;

use itertools::Itertools;
use maze_text::Result;

use crate::likeness::{Likeness, LineRole};
use crate::lines::{before, below, lines_with_content, offset};
use crate::options::{FileFormat, GlyphFlags};
use crate::size::{self, DeclaredSize};
use crate::source::Source;
use crate::tokens::{OPENERS, Tokens};
use crate::{fields, list};

const TRIPLE_QUOTES: &str = "\"\"\"";

/// A line that has content.
struct FilledLine<'a> {
    text: &'a str,
    role: LineRole,
}

/// The size that stands above the grid, if there is one, and the text of the grid.
pub(crate) fn find<'a>(
    source: Source<'a>,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
) -> Result<(Option<DeclaredSize<'a>>, &'a str)> {
    // Python's triple quotes may close on the last row's own line.
    let quoted = source.text.trim_end().strip_suffix(TRIPLE_QUOTES);
    let text = quoted.filter(|text| text.contains(TRIPLE_QUOTES)).unwrap_or(source.text);
    let (declared, rest) = below_size(source, text, flags);
    let likeness = Likeness::of(rest, flags);
    let lines = roles(rest, &likeness, format, flags);
    let blocks = lines.chunk_by(|one, next| one.role == next.role);
    let blocks = blocks.filter(|block| block[0].role != LineRole::Other).collect_vec();
    let Some(&grid) = blocks.iter().max_by_key(|block| length(block)) else {
        return Ok((declared, rest));
    };
    let mut others = blocks.into_iter().filter(|&block| !std::ptr::eq(block, grid));
    if let Some(rival) = others.find(|block| is_rival(block, grid, &likeness)) {
        let message = format!(
            "the grid could begin here, or at line {}, since unlike lines part the two",
            source.line_number(grid[0].text)
        );
        return Err(source.error(rival[0].text, message).with_help("keep one grid in the file"));
    }

    // Blank lines beside the grid stay with it, since they may be open rows.
    let next_line = lines_with_content(below(rest, grid[grid.len() - 1].text)).next();
    let (upper, lower) = rest.split_at(next_line.map_or(rest.len(), |line| offset(rest, line)));
    let mut above = lines_with_content(before(upper, grid[0].text)).rev().peekable();
    // A header shows whether the first column holds row numbers, so it stays too.
    above.next_if(|line| {
        let rows = below(upper, line);
        fields::is_header(line, rows, flags) && fields::has_row_numbers(line, rows)
    });
    let body = above.next().map_or(upper, |line| below(upper, line));
    warn_of_skipped(source, before(rest, body));
    warn_of_skipped(source, lower);
    Ok((declared, body))
}

fn length(block: &[FilledLine]) -> usize {
    block.iter().map(|line| line.text.len()).sum()
}

/// Whether another `block` could as well be the `grid`. It could if it has a line as
/// wide as the rows, or if it has several rows and is at least half as long.
fn is_rival(block: &[FilledLine], grid: &[FilledLine], likeness: &Likeness) -> bool {
    let has_like_row =
        block[0].role == grid[0].role && block.iter().any(|line| likeness.fits(line.text));
    let has_rows = block.len() > 1 || block[0].text.matches(OPENERS).count() > 2;
    has_like_row || has_rows && 2 * length(block) >= length(grid)
}

/// The size that stands below any title, and the text below that size. With no size, it is all of
/// the text.
fn below_size<'a>(
    source: Source,
    text: &'a str,
    flags: &GlyphFlags,
) -> (Option<DeclaredSize<'a>>, &'a str) {
    let likeness = Likeness::of(text, flags);
    let ends_title = |line: &&str| {
        let is_size = line.chars().all(|it| it.is_ascii_digit() || " \t,;x×".contains(it));
        is_size || line.contains(OPENERS) || likeness.is_row(["", line, ""], LineRole::Other)
    };
    let title_end = lines_with_content(text).find(ends_title).map_or(0, |line| offset(text, line));
    let (title, rest) = text.split_at(title_end);
    let Some((declared, rows)) = size::split_off(rest, flags) else { return (None, text) };
    warn_of_skipped(source, title);
    (Some(declared), rows)
}

/// Each line of `text` that has content, and its role.
fn roles<'a>(
    text: &'a str,
    likeness: &Likeness,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
) -> Vec<FilledLine<'a>> {
    let tokens = LazyCell::new(|| Tokens::of(text));
    // With `--format` and a flag of the legend, a line as wide as the grid is always a row.
    let is_width_enough = format.is_some() && !flags.is_empty();
    let mut lines = Vec::new();
    let mut role = LineRole::Row;
    for (above, line, next) in
        [""].into_iter().chain(lines_with_content(text)).chain([""]).tuple_windows()
    {
        let begins_list = || {
            line.contains(['[', '{', '(', '='])
                && list::opens(line, next)
                && list::is_allowed(format, flags)
        };
        // JSON is often one huge line, which need not be gone through to find its end.
        let list_end =
            || if next.is_empty() { Some(text.len()) } else { tokens.statement_end(line) };
        role = if matches!(role, LineRole::List { end } if offset(text, line) < end) {
            role
        } else if begins_list()
            && let Some(end) = list_end()
        {
            LineRole::List { end }
        } else if is_width_enough && likeness.fits(line)
            || likeness.is_row([above, line, next], role)
        {
            LineRole::Row
        } else {
            LineRole::Other
        };
        lines.push(FilledLine { text: line, role });
    }
    lines
}

/// Warns that `part`, which is a slice of the text, is not read.
pub(crate) fn warn_of_skipped(source: Source, part: &str) {
    let mut lines = lines_with_content(part);
    let Some(first) = lines.next() else { return };
    let from = source.line_number(first);
    let message = match lines.next_back().map(|last| source.line_number(last)) {
        None => format!("line {from} is no part of the grid, and is skipped"),
        Some(to) => format!("lines {from} to {to} are no part of the grid, and are skipped"),
    };
    source.warn(first.trim_end(), message);
}
