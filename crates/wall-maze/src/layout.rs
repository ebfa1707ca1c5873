//! A case as the input gives it: two cells and three walls.

use std::ops::{Range, RangeInclusive};

use maze_core::Direction::{self, East, North, South, West};
use maze_core::{Cell, Size, WallGrid};
use maze_kit::prelude::*;

pub const SIDE: usize = 6;
pub const SIZE: Size = Size { rows: SIDE, cols: SIDE };
pub const WALLS: usize = 3;
/// The neighbour order, which breaks ties.
pub const ORDER: &[Direction] = &[South, East, North, West];

/// A corner of a cell, as `[x, y]` from the top left of the maze.
pub type Point = [usize; 2];
/// The places of the two axes in a [`Point`].
pub const X: usize = 0;
pub const Y: usize = 1;

/// A wall along a grid line. The judge gives its left or upper end first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The start and the end.
    pub ends: [Cell; 2],
    pub walls: [Wall; WALLS],
}

impl Wall {
    /// One of twelve short walls along the top and the bottom, where they bar nothing.
    pub fn harmless(index: usize) -> Self {
        let x = index % SIDE;
        let y = index / SIDE * SIDE;
        Self { from: [x, y], to: [x + 1, y] }
    }

    /// The wall on the vertical grid line `x` that runs beside `rows`.
    pub fn vertical(x: usize, rows: Range<usize>) -> Self {
        Self { from: [x, rows.start], to: [x, rows.end] }
    }

    /// The same wall, mirrored in the diagonal.
    pub fn transposed(mut self) -> Self {
        self.from.reverse();
        self.to.reverse();
        self
    }

    /// The axis that it runs along.
    pub fn axis(self) -> usize {
        if self.from[X] == self.to[X] { Y } else { X }
    }

    /// The wall with its first and its last end moved along its own line.
    pub fn stretched(mut self, first: isize, last: isize) -> Self {
        let axis = self.axis();
        self.from[axis] = moved(self.from[axis], first);
        self.to[axis] = moved(self.to[axis], last).max(self.from[axis]);
        self
    }

    /// The wall moved sideways.
    pub fn shifted(mut self, by: isize) -> Self {
        let across = 1 - self.axis();
        self.from[across] = moved(self.from[across], by);
        self.to[across] = self.from[across];
        self
    }

    /// Whether two walls share a point that is an end of neither.
    pub fn crosses(self, other: Self) -> bool {
        [X, Y].into_iter().all(|axis| self.inside(axis).any(|at| other.inside(axis).contains(&at)))
    }

    /// What the wall covers along `axis`, without its two ends. It is counted in half cells, so
    /// that even the shortest wall has a whole number between its ends.
    fn inside(self, axis: usize) -> RangeInclusive<usize> {
        let from = 2 * self.from[axis];
        let to = 2 * self.to[axis];
        if from < to { from + 1..=to - 1 } else { from..=to }
    }
}

/// A grid line after a move that stops at the border.
fn moved(line: usize, by: isize) -> usize {
    line.saturating_add_signed(by).min(SIDE)
}

impl Layout {
    /// A layout whose ends are opposite corners, with no wall in the way.
    pub fn open() -> Self {
        let ends = [Cell::new(0, 0), Cell::new(SIDE - 1, SIDE - 1)];
        Self { ends, walls: std::array::from_fn(Wall::harmless) }
    }

    /// The inverse of [`to_case`](Self::to_case).
    pub fn of(case: &Case) -> Self {
        *case.details.get().expect("every case of this problem is made from a layout")
    }

    /// Bars each move across a wall, which may be given from either end. The case keeps this layout
    /// too, since the barred moves do not show where one wall ends and the next begins.
    pub fn to_case(self) -> Case {
        let mut grid = WallGrid::new(SIZE).expect("36 cells are not too many");
        for Wall { from, to } in self.walls {
            let [left, top] = from.min(to);
            let [right, bottom] = from.max(to);
            let west_sides = (top..bottom).map(|row| (Cell::new(row, left), West));
            let north_sides = (left..right).map(|col| (Cell::new(top, col), North));
            for (cell, side) in west_sides.chain(north_sides) {
                // This fails only on the far borders, which belong to no cell and are walls
                // already.
                _ = grid.set_wall(cell, side, true);
            }
        }
        let case = Case::between(Board::from_walls(grid, ORDER), self.ends[0], self.ends[1]);
        Case { details: Details::new(self), ..case }
    }

    /// The same layout, mirrored in the diagonal.
    pub fn transposed(self) -> Self {
        Self {
            ends: self.ends.map(|Cell { row, col }| Cell { row: col, col: row }),
            walls: self.walls.map(Wall::transposed),
        }
    }
}
