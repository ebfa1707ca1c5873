//! A rectangle of cells, or of pixels.

use std::ops::Range;

use itertools::Itertools;
use maze_core::{Cell, Direction, Size};

/// A rectangle with at least one cell in it.
#[derive(Clone, PartialEq)]
pub(crate) struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Area {
    pub fn whole(Size { rows, cols }: Size) -> Self {
        Self { rows: 0..rows, cols: 0..cols }
    }

    /// The smallest rectangle that holds both cells.
    pub fn between(one: Cell, other: Cell) -> Self {
        let span = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
        Self { rows: span(one.row, other.row), cols: span(one.col, other.col) }
    }

    pub fn len(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn contains(&self, Cell { row, col }: Cell) -> bool {
        self.rows.contains(&row) && self.cols.contains(&col)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.rows.clone().cartesian_product(self.cols.clone()).map(Cell::from)
    }

    /// The top left and the bottom right cell.
    pub fn corners(&self) -> [Cell; 2] {
        [
            Cell::new(self.rows.start, self.cols.start),
            Cell::new(self.rows.end - 1, self.cols.end - 1),
        ]
    }

    /// The outermost cells, clockwise from the top left, each with the side that faces outward. A
    /// corner cell comes twice, because it has two such sides.
    pub fn outer_sides(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let [first, last] = self.corners();
        let Self { rows, cols } = self.clone();
        let north = cols.clone().map(move |col| (Cell { col, ..first }, Direction::North));
        let east = rows.clone().map(move |row| (Cell { row, ..last }, Direction::East));
        let south = cols.rev().map(move |col| (Cell { col, ..last }, Direction::South));
        let west = rows.rev().map(move |row| (Cell { row, ..first }, Direction::West));
        north.chain(east).chain(south).chain(west)
    }

    /// The cell of this rectangle that is nearest to `cell`.
    pub fn nearest(&self, Cell { row, col }: Cell) -> Cell {
        let [first, last] = self.corners();
        Cell::new(row.clamp(first.row, last.row), col.clamp(first.col, last.col))
    }
}
