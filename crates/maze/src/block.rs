//! Finding the grid in a text file. It is the longest block of like lines.
//!
//! A block is a list, from its first bracket to its last, or a run of lines that [`Likeness`] takes
//! for rows. What stands above or below the grid is skipped, with a warning that names the lines.

use std::cell::LazyCell;

use itertools::Itertools;
use maze_text::Result;

use crate::fields::{self, content};
use crate::format::FileFormat;
use crate::glyph_flags::GlyphFlags;
use crate::likeness::Likeness;
use crate::list;
use crate::size::{self, Declared};
use crate::source::{Source, below, offset};
use crate::tokens::{OPENERS, Tokens};

const TRIPLE_QUOTES: &str = "\"\"\"";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Row,
    /// A line of the list that ends at this offset in the text.
    List(usize),
    Other,
}

type Block<'a> = [(&'a str, Kind)];

/// The size that stands above the grid, if there is one, and the text of the grid.
pub(crate) fn find<'a>(
    source: Source<'a>,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
) -> Result<(Option<Declared<'a>>, &'a str)> {
    // Python's triple quotes may close on the last row's own line.
    let quoted = source.text.trim_end().strip_suffix(TRIPLE_QUOTES);
    let text = quoted.filter(|text| text.contains(TRIPLE_QUOTES)).unwrap_or(source.text);
    let likeness = Likeness::of(text, flags);
    let may_begin = |line: &&str| {
        let is_size = line.chars().all(|it| it.is_ascii_digit() || " \t,;x×".contains(it));
        is_size || line.contains(OPENERS) || likeness.is_row(["", line, ""], true)
    };
    let top = content(text).find(may_begin).unwrap_or(text);
    let (declared, rest) = size::split_off(&text[offset(text, top)..], flags);
    let rest = if declared.is_some() { rest } else { text };
    skip(source, &text[..declared.map_or(0, |size| offset(text, size.line))]);

    let likeness = Likeness::of(rest, flags);
    let lines = kinds(rest, &likeness, format, flags);
    let blocks = lines.chunk_by(|one, next| one.1 == next.1).filter(|it| it[0].1 != Kind::Other);
    let length = |block: &Block| block.iter().map(|(line, _)| line.len()).sum::<usize>();
    let Some(grid) = blocks.clone().max_by_key(|block| length(block)) else {
        return Ok((declared, rest));
    };
    let could_be_grid = |block: &&Block| {
        let has_rows = block.len() > 1 || block[0].0.matches(OPENERS).count() > 2;
        let has_one_row = grid[0].1 == block[0].1 && block.iter().any(|it| likeness.fits(it.0));
        has_one_row || has_rows && 2 * length(block) >= length(grid)
    };
    if let Some(other) = blocks.filter(|&block| !std::ptr::eq(block, grid)).find(could_be_grid) {
        let [one, other] = [grid, other].map(|block| block[0].0);
        let message = format!(
            "the grid could begin here, or at line {}, since unlike lines part the two",
            source.line_number(one)
        );
        return Err(source.error(other, message).with_help("keep one grid in the file"));
    }

    // Blank lines beside the grid stay with it, since they may be open rows.
    let after = content(below(rest, grid[grid.len() - 1].0)).next();
    let (upper, after) = rest.split_at(after.map_or(rest.len(), |line| offset(rest, line)));
    let mut above = content(&upper[..offset(upper, grid[0].0)]).rev().peekable();
    // A header shows whether the first column holds row numbers, so it stays too.
    above.next_if(|line| {
        fields::is_header(line, below(upper, line), flags)
            && fields::has_row_numbers(line, below(upper, line))
    });
    let body = above.next().map_or(upper, |line| below(upper, line));
    skip(source, &rest[..offset(rest, body)]);
    skip(source, after);
    Ok((declared, body))
}

/// Each line of `text` that has content, and its kind.
fn kinds<'a>(
    text: &'a str,
    likeness: &Likeness,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
) -> Vec<(&'a str, Kind)> {
    let tokens = LazyCell::new(|| Tokens::of(text));
    let is_told = format.is_some() && !flags.is_empty();
    let mut kind = Kind::Row;
    let lines = [""].into_iter().chain(content(text)).chain([""]).tuple_windows();
    let kind_of = |(above, line, next): (&str, &'a str, &str)| {
        if matches!(kind, Kind::List(end) if offset(text, line) < end) {
            return (line, kind);
        }
        let is_list = line.contains(['[', '{', '(', '='])
            && list::opens(line, next)
            && list::begins(line, next, format, flags);
        kind = match is_list.then(|| tokens.statement_end(line)).flatten() {
            Some(end) => Kind::List(end),
            None if is_told && likeness.fits(line) => Kind::Row,
            None if likeness.is_row([above, line, next], kind == Kind::Other) => Kind::Row,
            None => Kind::Other,
        };
        (line, kind)
    };
    lines.map(kind_of).collect()
}

/// Warns that `part`, which is a slice of the text, is not read.
pub(crate) fn skip(source: Source, part: &str) {
    let Some((first, last)) = content(part).next().zip(content(part).next_back()) else { return };
    let message = match [first, last].map(|line| source.line_number(line)) {
        [from, to] if from == to => format!("line {from} is no part of the grid, and is skipped"),
        [from, to] => format!("lines {from} to {to} are no part of the grid, and are skipped"),
    };
    source.warn(first.trim_end(), message);
}
