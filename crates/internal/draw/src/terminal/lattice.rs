//! Draws thin walls as box-drawing lines.

use anstyle::Style;
use maze_core::WallGrid;

use super::{DIM, Line};
use crate::grids::{wall_above, wall_left_of};

/// The glyph for a post, which is a point where grid lines cross. Its index is a sum over the walls
/// that meet there: 1 for a wall that goes up, 2 for down, 4 for left and 8 for right.
const POSTS: [&str; 16] =
    ["·", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];

/// Draws the grid line above `row`.
pub(super) fn between_rows(line: &mut Line, walls: &WallGrid, row: usize, cell_width: usize) {
    for col in 0..=walls.size().cols {
        let right = wall_above(walls, row, col);
        let arms = [
            row > 0 && wall_left_of(walls, row - 1, col),
            wall_left_of(walls, row, col),
            col > 0 && wall_above(walls, row, col - 1),
            right,
        ];
        let post = arms.iter().rev().fold(0, |post, &arm| 2 * post + usize::from(arm));
        line.push(if post == 0 { DIM } else { Style::new() }, POSTS[post]);
        if col < walls.size().cols {
            line.push(Style::new(), &if right { "─" } else { " " }.repeat(cell_width));
        }
    }
}

/// Draws the grid line to the left of a cell.
pub(super) fn between_cols(line: &mut Line, walls: &WallGrid, row: usize, col: usize) {
    line.push(Style::new(), if wall_left_of(walls, row, col) { "│" } else { " " });
}
