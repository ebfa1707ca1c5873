//! Thin walls drawn between posts: `o---o` as in micromouse files, or `+--+`.

use maze_core::{Cell, Direction, Size, WallGrid};
use maze_model::Board;
use maze_text::Result;

use crate::plan::is_mark;
use crate::source::Line;
use crate::{Plan, Source};

fn is_post(glyph: char) -> bool {
    matches!(glyph, 'o' | '+')
}

/// Whether a line is the top edge of a drawing.
pub(crate) fn is_top(text: &str) -> bool {
    let text = text.trim();
    text.len() > 2
        && text.starts_with(is_post)
        && text.ends_with(is_post)
        && text.chars().all(|it| is_post(it) || " -".contains(it))
}

pub(crate) fn read<'a>(
    source: &Source,
    top: Line<'a>,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Plan> {
    let posts: Vec<_> =
        top.text.chars().enumerate().filter(|&(_, it)| is_post(it)).map(|(at, _)| at).collect();
    if posts.len() < 2 || posts.array_windows().any(|[left, right]| left + 1 == *right) {
        return Err(top.error("expected a top edge such as `+--+--+` or `o---o---o`"));
    }
    let cols = posts.len() - 1;
    // Lines of posts and lines of cells take turns. A blank one is a row only if no other is.
    let mut rows: Vec<Line> = Vec::new();
    let mut blank = None;
    for line in lines {
        if line.text.is_empty() {
            blank = Some(line);
            continue;
        }
        let wants_cells = rows.len() % 2 == 1 && line.text.trim_start().starts_with(is_post);
        rows.extend(blank.take().filter(|_| wants_cells).into_iter().chain([line]));
    }
    if rows.len().is_multiple_of(2) || rows.len() < 3 {
        return Err(source.ends_early("a bottom edge of posts"));
    }
    let size = Size { rows: rows.len() / 2, cols };
    top.check_size(size.into())?;
    let mut walls = WallGrid::new(size).map_err(|error| top.error(error.to_string()))?;
    let mut marks = Vec::new();
    for (index, &line) in rows.iter().enumerate() {
        let (row, is_edge) = (index / 2, index % 2 == 0);
        let glyphs: Vec<_> = line.text.chars().collect();
        let glyph = |at: usize| glyphs.get(at).copied().unwrap_or(' ');
        if let Some(at) =
            (0..posts[0]).chain(posts[cols] + 1..glyphs.len()).find(|&at| glyph(at) != ' ')
        {
            return Err(line.unexpected(at, "nothing outside the outer posts"));
        }
        for (col, &post) in posts.iter().enumerate() {
            let (cell, inside) =
                (Cell { row, col }, post + 1..posts.get(col + 1).copied().unwrap_or(0));
            let side = match (is_edge, glyph(post)) {
                (true, 'o' | '+') => {
                    let drawn = glyph(inside.start);
                    if let Some(at) =
                        inside.clone().find(|&at| glyph(at) != drawn || !" -".contains(drawn))
                    {
                        return Err(
                            line.unexpected(at, "dashes all the way to the next post, or none")
                        );
                    }
                    (drawn == '-').then_some(Direction::North)
                }
                (true, _) => return Err(line.unexpected(post, "a post, `o` or `+`")),
                (false, '|') => Some(Direction::West),
                (false, ' ') => None,
                (false, _) => return Err(line.unexpected(post, "`|` or a space")),
            };
            if let Some(side) = side {
                // Only the far borders are refused, and they are walls already.
                let _ = walls.set_wall(cell, side, true);
            }
            for at in inside.filter(|&at| !is_edge && !" .".contains(glyph(at))) {
                if !is_mark(glyph(at)) {
                    return Err(line.unexpected(at, "a space or a mark such as `S` or `G`"));
                }
                if marks.last().is_some_and(|&(_, last)| last == cell.into()) {
                    let help = "each cell needs posts at its corners; --format text --wall '+-|' reads a glyph a cell";
                    return Err(line.unexpected(at, "one mark in this cell").with_help(help));
                }
                marks.push((glyph(at).to_ascii_uppercase(), cell.into()));
            }
        }
    }
    Ok(Plan { marks, ..Plan::new(Board::from_walls(walls, &Direction::ALL[..4])) })
}
