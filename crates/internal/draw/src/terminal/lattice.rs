//! Draws thin walls as box-drawing lines.

use maze_core::WallGrid;

use super::{DIM, Line, PLAIN};
use crate::grids::{wall_above, wall_left_of};

/// The glyph for a post, which is a point where grid lines cross. Its index is a sum over the walls
/// that meet there: 1 for a wall that goes up, 2 for down, 4 for left and 8 for right.
const POSTS: [&str; 16] =
    ["·", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];

/// Draws the grid line above `row`.
pub(super) fn draw_above_row(line: &mut Line, walls: &WallGrid, row: usize, cell_width: usize) {
    for col in 0..=walls.size().cols {
        let up = row > 0 && wall_left_of(walls, row - 1, col);
        let down = wall_left_of(walls, row, col);
        let left = col > 0 && wall_above(walls, row, col - 1);
        let right = wall_above(walls, row, col);
        let post = up as usize + 2 * down as usize + 4 * left as usize + 8 * right as usize;
        line.push(if post == 0 { DIM } else { PLAIN }, POSTS[post]);
        if col < walls.size().cols {
            line.push(PLAIN, if right { "─" } else { " " }.repeat(cell_width));
        }
    }
}
