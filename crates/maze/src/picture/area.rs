//! A rectangle of pixels.

use std::ops::Range;

use itertools::Itertools;
use maze_core::{Cell, Cell3, Size};

/// A rectangle with at least one pixel in it.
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
        self.rows.clone().cartesian_product(self.cols.clone()).map(|(row, col)| Cell { row, col })
    }

    /// The four corners, clockwise from the top left.
    fn corners(&self) -> [Cell; 4] {
        let (top, left) = (self.rows.start, self.cols.start);
        let (bottom, right) = (self.rows.end - 1, self.cols.end - 1);
        [(top, left), (top, right), (bottom, right), (bottom, left)]
            .map(|(row, col)| Cell { row, col })
    }

    /// The outermost line of pixels on each side.
    pub fn sides(&self) -> [Self; 4] {
        let corners = self.corners();
        std::array::from_fn(|side| Self::between(corners[side], corners[(side + 1) % 4]))
    }

    /// The top left and the bottom right corner.
    pub fn first_and_last(&self) -> [Cell3; 2] {
        let [first, _, last, _] = self.corners();
        [first.into(), last.into()]
    }

    /// The cell of this rectangle that is nearest to `cell`.
    pub fn nearest(&self, Cell { row, col }: Cell) -> Cell {
        let [first, _, last, _] = self.corners();
        Cell::new(row.clamp(first.row, last.row), col.clamp(first.col, last.col))
    }
}
