//! Finding the grid in a text file. It is the longest block of like lines.
//!
//! A block is a list, from its first bracket to its last, or a run of lines that [`Likeness`] takes
//! for rows. What stands above or below the grid is skipped, with a warning that names the lines.

use std::cell::LazyCell;

use itertools::Itertools;
use maze_text::Result;

use crate::fields::{self, lines_with_content};
use crate::likeness::{Likeness, LineRole};
use crate::list;
use crate::options::{FileFormat, GlyphFlags};
use crate::size::{self, DeclaredSize};
use crate::source::{Source, below, offset};
use crate::tokens::{OPENERS, Tokens};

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
    let blocks = lines
        .chunk_by(|one, next| one.role == next.role)
        .filter(|it| it[0].role != LineRole::Other);
    let blocks = blocks.collect_vec();
    let length = |block: &[FilledLine]| block.iter().map(|line| line.text.len()).sum::<usize>();
    let Some(&grid) = blocks.iter().max_by_key(|block| length(block)) else {
        return Ok((declared, rest));
    };
    let could_be_grid = |block: &&[FilledLine]| {
        let has_rows = block.len() > 1 || block[0].text.matches(OPENERS).count() > 2;
        let has_one_row =
            grid[0].role == block[0].role && block.iter().any(|it| likeness.fits(it.text));
        has_one_row || has_rows && 2 * length(block) >= length(grid)
    };
    if let Some(other) =
        blocks.into_iter().filter(|&block| !std::ptr::eq(block, grid)).find(could_be_grid)
    {
        let [one, other] = [grid, other].map(|block| block[0].text);
        let message = format!(
            "the grid could begin here, or at line {}, since unlike lines part the two",
            source.line_number(one)
        );
        return Err(source.error(other, message).with_help("keep one grid in the file"));
    }

    // Blank lines beside the grid stay with it, since they may be open rows.
    let after = lines_with_content(below(rest, grid[grid.len() - 1].text)).next();
    let (upper, after) = rest.split_at(after.map_or(rest.len(), |line| offset(rest, line)));
    let mut above = lines_with_content(&upper[..offset(upper, grid[0].text)]).rev().peekable();
    // A header shows whether the first column holds row numbers, so it stays too.
    above.next_if(|line| {
        fields::is_header(line, below(upper, line), flags)
            && fields::has_row_numbers(line, below(upper, line))
    });
    let body = above.next().map_or(upper, |line| below(upper, line));
    warn_of_skipped(source, &rest[..offset(rest, body)]);
    warn_of_skipped(source, after);
    Ok((declared, body))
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
    let (title, rest) = text
        .split_at(lines_with_content(text).find(ends_title).map_or(0, |line| offset(text, line)));
    let (declared, rest) = size::split_off(rest, flags);
    if declared.is_none() {
        return (None, text);
    }
    warn_of_skipped(source, title);
    (declared, rest)
}

/// Each line of `text` that has content, and its kind.
fn roles<'a>(
    text: &'a str,
    likeness: &Likeness,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
) -> Vec<FilledLine<'a>> {
    let tokens = LazyCell::new(|| Tokens::of(text));
    let is_told = format.is_some() && !flags.is_empty();
    let mut role = LineRole::Row;
    let lines = [""].into_iter().chain(lines_with_content(text)).chain([""]).tuple_windows();
    let role_of = |(above, line, next): (&str, &'a str, &str)| {
        if matches!(role, LineRole::List(end) if offset(text, line) < end) {
            return FilledLine { text: line, role };
        }
        let is_list = line.contains(['[', '{', '(', '='])
            && list::opens(line, next)
            && list::begins(line, next, format, flags);
        // JSON is often one huge line, which need not be gone through to find its end.
        let list_end =
            || if next.is_empty() { Some(text.len()) } else { tokens.statement_end(line) };
        role = match is_list.then(list_end).flatten() {
            Some(end) => LineRole::List(end),
            None if is_told && likeness.fits(line) => LineRole::Row,
            None if likeness.is_row([above, line, next], role) => LineRole::Row,
            None => LineRole::Other,
        };
        FilledLine { text: line, role }
    };
    lines.map(role_of).collect()
}

/// Warns that `part`, which is a slice of the text, is not read.
pub(crate) fn warn_of_skipped(source: Source, part: &str) {
    let Some((first, last)) =
        lines_with_content(part).next().zip(lines_with_content(part).next_back())
    else {
        return;
    };
    let message = match [first, last].map(|line| source.line_number(line)) {
        [from, to] if from == to => format!("line {from} is no part of the grid, and is skipped"),
        [from, to] => format!("lines {from} to {to} are no part of the grid, and are skipped"),
    };
    source.warn(first.trim_end(), message);
}
