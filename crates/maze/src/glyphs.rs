//! A text grid: a glyph for each cell.
//!
//! Open cells are either `.` and `-`, and then blanks mean nothing, or they are spaces.

use maze_core::Cell3;
use maze_text::Result;

use crate::plan::{RowSink, is_mark, size_line};
use crate::source::Line;
use crate::{Plan, Source};

const MOST_TRIMMED: usize = 1000;

pub(crate) fn is_known(glyph: char, walls: &str) -> bool {
    walls.contains(glyph) || " .-".contains(glyph) || is_mark(glyph)
}

pub(crate) fn read<'a>(
    source: &Source,
    first: Line<'a>,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    walls: Option<&str>,
) -> Result<Plan> {
    let header = size_line(first).map(|size| (first, size));
    let lines = lines.skip(header.iter().len()).skip_while(|line| line.text.is_empty());
    let filled = lines.clone().filter(|line| !line.text.is_empty());
    let named = walls;
    let walls = walls.unwrap_or("#");
    let is_dot = |glyph| ".-".contains(glyph) && !walls.contains(glyph);
    let has_dots = filled.clone().any(|line| line.text.contains(is_dot));
    let width = filled.clone().map(|line| line.text.chars().count()).max().unwrap_or(0);
    let is_drawn = !has_dots && filled.clone().any(|line| line.text.contains(' '));
    let last = filled.last().map_or(0, |line| line.number);

    let mut sink = RowSink::new(header)?;
    let mut marks = Vec::new();
    for line in lines.take_while(|line| line.number <= last) {
        if line.text.is_empty() && is_drawn && line.width < width {
            let message = "this blank line could be an open row or nothing";
            return Err(line.error(message).with_help("remove it, or fill the row with spaces"));
        }
        if line.text.is_empty() && !is_drawn {
            continue;
        }
        let mut col = 0;
        for (skip, glyph) in line.text.chars().enumerate() {
            let is_wall = walls.contains(glyph);
            match glyph {
                _ if is_wall || is_dot(glyph) => {}
                ' ' if is_drawn => {}
                ' ' | '\t' if !is_drawn => continue,
                _ if is_mark(glyph) => marks
                    .push((glyph.to_ascii_uppercase(), Cell3 { level: 0, row: sink.rows, col })),
                // Where the walls are named, a digit that is not one of them is open.
                '0' | '1' if named.is_some() => {}
                _ => return Err(unknown(line, skip, glyph)),
            }
            sink.bits.push((!is_wall).into(), 1);
            col += 1;
        }
        // Editors trim the spaces at the end of a line. A size line is trusted only so far.
        let cols = if is_drawn {
            sink.cols.unwrap_or(width).min(width + MOST_TRIMMED).max(col)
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
        '0'..='9' => "a file for a judge's problem needs that problem's program; --format digits reads 0 and 1",
        '\t' => "a tab has no certain width: replace it with spaces",
        _ => "if that is a wall, name every wall glyph with --wall, as in --wall '#X'",
    })
}
