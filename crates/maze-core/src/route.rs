//! The result of a search.

use crate::Cell;

/// The cells from a start to a goal, both included. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<C = Cell> {
    cells: Vec<C>,
}

impl<C> Route<C> {
    pub(crate) fn new(cells: Vec<C>) -> Self {
        debug_assert!(!cells.is_empty());
        Self { cells }
    }

    /// The length: one less than the number of cells.
    pub fn moves(&self) -> usize {
        self.cells.len() - 1
    }

    /// The cells, from the start to the goal.
    pub fn cells(&self) -> &[C] {
        &self.cells
    }

    /// The cells, without a copy.
    pub fn into_cells(self) -> Vec<C> {
        self.cells
    }
}
