//! Finding the maze within its picture. A margin, a caption and a title bar are outside the maze,
//! so no route may use them.

use std::ops::Range;

use itertools::Itertools;
use maze_core::{Cell, Direction};

use super::bitmap::Bitmap;
use super::profile::{self, PixelLine};
use crate::area::Area;

/// The outer edge of a wall can be ragged, from blur or from notches in its corners. It is
/// ragged for at most one pixel in this many of the maze's shorter side.
const RAGGED_SHARE: usize = 32;

/// A side with more gaps than this is a row of obstacles, unless the gaps are as narrow as
/// the pale ruling between blocks.
const MOST_GAPS: usize = 8;

/// The two sides of a frame cover at most this share of a line.
const WIDEST_FRAME: f64 = 0.03;

/// The rectangle that the walls in `whole` cover. A caption or a speck of dirt that stands apart
/// from the walls is left out.
pub(crate) fn drawn_area(walls: &Bitmap, whole: &Area) -> Option<Area> {
    let rows = main_span(&profile::rows(walls, whole), whole.rows.start)?;
    let band = Area { rows, cols: whole.cols.clone() };
    Some(Area { cols: main_span(&profile::cols(walls, &band), band.cols.start)?, ..band })
}

/// The lines from the first long wall to the last, and onward in both directions up to an empty
/// line. The first of `lines` has the number `origin`.
fn main_span(lines: &[PixelLine], origin: usize) -> Option<Range<usize>> {
    let most = lines.iter().map(|line| line.wall).fold(0.0, f64::max);
    let is_long = |line: &PixelLine| line.wall > 0.0 && 2.0 * line.wall >= most;
    let (first, last) = lines.iter().positions(is_long).minmax().into_option()?;
    let before = lines[..first].iter().rev().take_while(|line| line.wall > 0.0).count();
    let after = lines[last..].iter().take_while(|line| line.wall > 0.0).count();
    Some(origin + first - before..origin + last + after)
}

/// The part of a picture that has most of its edges, if empty lines set it apart, as they do the
/// maze in a window. A frame crosses every line, so a line is empty if it has no more wall than the
/// others.
pub(crate) fn busiest_part(walls: &Bitmap) -> Option<Area> {
    let busiest = |lines: Vec<PixelLine>| {
        let least = lines.iter().map(|line| line.wall).fold(WIDEST_FRAME, f64::min);
        let edges = |span: Range<usize>| lines[span].iter().map(|line| line.begun).sum::<f64>();
        // Pale ruling empties a line or two, so it takes three to set two parts apart.
        let breaks =
            lines.windows(3).positions(|it| it.iter().all(|line| line.wall < least + 0.005));
        let bounds = [0].into_iter().chain(breaks).chain([lines.len()]).tuple_windows();
        let half = edges(0..lines.len()) / 2.0;
        bounds.map(|(start, end)| start..end).find(|part| edges(part.clone()) > half)
    };
    let whole = Area::whole(walls.size);
    let band = Area { rows: busiest(profile::rows(walls, &whole))?, ..whole };
    Some(Area { cols: busiest(profile::cols(walls, &band))?, ..band })
}

/// The walled maze that `whole` holds, within its own border. Every side of such a maze is at least
/// half wall, and at least a fifth of the maze is open.
pub(crate) fn walled_maze(walls: &Bitmap, whole: &Area) -> Option<Area> {
    let drawn = drawn_area(walls, whole)?;
    let shorter_side = drawn.rows.len().min(drawn.cols.len());
    let without_ragged_edges = |span: &Range<usize>, lines: &[PixelLine]| {
        let is_solid = |(outer, inner): (&PixelLine, &PixelLine)| outer.wall >= inner.wall.max(0.5);
        let depth = shorter_side / RAGGED_SHARE + 1;
        let before = lines.iter().tuple_windows().take(depth).position(is_solid);
        let after = lines.iter().rev().tuple_windows().take(depth).position(is_solid);
        span.start + before.unwrap_or(0)..span.end - after.unwrap_or(0)
    };
    let rows = profile::rows(walls, &drawn);
    let maze = Area {
        rows: without_ragged_edges(&drawn.rows, &rows),
        cols: without_ragged_edges(&drawn.cols, &profile::cols(walls, &drawn)),
    };
    let is_walled = |direction: &Direction| {
        let side = maze.outer_sides().filter(|(_, facing)| facing == direction);
        let are_open = side.map(|(pixel, _)| !walls.contains(pixel)).collect_vec();
        let gaps = are_open.iter().dedup().filter(|&&is_open| is_open).count();
        let most_open = are_open.len() / if gaps <= MOST_GAPS { 2 } else { 4 };
        are_open.iter().filter(|&&is_open| is_open).count() <= most_open
    };
    let wall_share = rows.iter().map(|row| row.wall).sum::<f64>() / rows.len() as f64;
    (shorter_side > 2 && wall_share <= 0.8 && Direction::ALL[..4].iter().all(is_walled))
        .then_some(maze)
}

/// Makes walls of everything outside `maze`, and returns the area that is left. An end that lies in
/// front of a gap keeps its straight way to that gap. If an end lies anywhere else outside, the
/// whole picture is left.
pub(crate) fn close(walls: &mut Bitmap, maze: Area, ends: &[Cell]) -> Area {
    let whole = Area::whole(walls.size);
    let outside = ends.iter().filter(|&&end| !maze.contains(end));
    let ways_in = outside.flat_map(|&end| Area::between(end, maze.nearest(end)).cells());
    let ways_in = ways_in.collect_vec();
    if ways_in.iter().any(|&cell| walls.contains(cell)) {
        return whole;
    }
    for row in whole.rows {
        let inside = if maze.rows.contains(&row) { maze.cols.clone() } else { 0..0 };
        let outside = (0..inside.start).chain(inside.end..whole.cols.end);
        outside.for_each(|col| walls.insert(Cell { row, col }));
    }
    ways_in.into_iter().for_each(|cell| walls.remove(cell));
    maze
}
