//! A text grid: a glyph for each cell.
//!
//! Open cells are either `.` and `-`, and then blanks mean nothing, or they are spaces.

use maze_core::Cell3;
use maze_text::Result;

use crate::padding::{Padding, trimmed_width};
use crate::plan::{RowSink, is_mark, size_line};
use crate::source::Line;
use crate::{Plan, Source};

const MOST_TRIMMED: usize = 1000;

pub(crate) fn is_known(glyph: char, walls: &str) -> bool {
    walls.contains(glyph) || " .-".contains(glyph) || is_mark(glyph)
}

/// `lines` may begin above `first`, with blank ones. `is_padded` is `None` unless the user has said.
pub(crate) fn read<'a>(
    source: &Source,
    first: Line<'a>,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    named_walls: Option<&str>,
    is_padded: Option<bool>,
) -> Result<Plan> {
    let header = size_line(first).map(|size| (first, size));
    let lines = lines.skip_while(move |line| header.is_some() && line.number <= first.number);
    let filled = lines.clone().filter(|line| !line.text.is_empty());
    let walls = named_walls.unwrap_or("#");
    // Where the walls are named, a digit that is not one of them is open.
    let dots = if named_walls.is_some() { ".-01" } else { ".-" };
    let is_dot = |glyph| dots.contains(glyph) && !walls.contains(glyph);
    let (width, least) = (trimmed_width(filled.clone()), Padding::least(filled.clone()));
    let is_row = |line: &Line| !line.text.is_empty() || line.width >= width;
    let has_space = |line: Line| {
        line.text.contains(' ') || line.text.chars().count() < line.width.min(least.width)
    };
    let is_drawn = !filled.clone().any(|line| line.text.contains(is_dot))
        && lines.clone().filter(is_row).any(has_space);
    let padding = match is_padded {
        Some(true) if is_drawn => Padding::most(filled, walls),
        // A size line that fits settles it.
        None if is_drawn && header.is_none_or(|(_, [_, cols])| cols < width) => {
            Padding::guess(filled, walls)
        }
        _ => least,
    };
    let last = lines.clone().filter(is_row).last().map_or(0, |line| line.number);

    let mut sink = RowSink::new(header)?;
    let mut marks = Vec::new();
    for line in lines.skip_while(|line| !is_row(line)).take_while(|line| line.number <= last) {
        if line.text.is_empty() && !is_drawn {
            continue;
        }
        if !is_row(&line) {
            let message = "this blank line could be an open row or nothing";
            return Err(line.error(message).with_help("remove it, or fill the row with spaces"));
        }
        let mut col = 0;
        for (skip, glyph) in
            line.text.chars().enumerate().skip(padding.margin).step_by(padding.step)
        {
            let is_wall = walls.contains(glyph);
            match glyph {
                _ if is_wall || is_dot(glyph) => {}
                ' ' if is_drawn => {}
                ' ' | '\t' if !is_drawn => continue,
                _ if is_mark(glyph) => marks
                    .push((glyph.to_ascii_uppercase(), Cell3 { level: 0, row: sink.rows, col })),
                _ => return Err(unknown(line, skip, glyph)),
            }
            sink.bits.push((!is_wall).into(), 1);
            col += 1;
        }
        // Editors trim the spaces at the end of a line. A size line is trusted only so far.
        let cols = if is_drawn {
            sink.cols.unwrap_or(padding.cols()).min(padding.cols() + MOST_TRIMMED).max(col)
        } else {
            col
        };
        (col..cols).for_each(|_| sink.bits.push(1, 1));
        sink.end_row(line, cols)?;
    }
    Ok(Plan { marks, ..sink.finish(source, first)? })
}

fn unknown(line: Line, skip: usize, glyph: char) -> Box<maze_text::Diagnostic> {
    line.unexpected(skip, "a wall, an open cell or a mark").with_help(match glyph {
        _ if line.text.starts_with("version") => "if this is a Moving AI scenario, use `maze scen`",
        '0' | '1' => "for 0 and 1 among marks, say which is the wall: --wall 1 or --wall 0",
        '2'..='9' => "a file for a judge's problem needs that problem's program",
        '\t' => "a tab has no certain width: replace it with spaces",
        _ => "if that is a wall, name every wall glyph with --wall, as in --wall '#X'",
    })
}
