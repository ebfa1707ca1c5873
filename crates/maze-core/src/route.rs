//! The result of a search.

use crate::{Cell, Direction, GridCell};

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

impl<C: GridCell> Route<C> {
    /// The direction of each move, or `None` if any move has no [`Direction`]. A king's diagonal
    /// move has none, and neither has a knight's leap.
    ///
    /// ```
    /// use maze_core::Direction::{East, South};
    /// use maze_core::{Cell, Grid, Search, Size};
    ///
    /// let grid = Grid::new(Size { rows: 2, cols: 2 })?;
    /// let route = Search::new().route(&grid, Cell::new(0, 0), Cell::new(1, 1)).unwrap();
    /// assert_eq!(route.to_directions(), Some(vec![South, East]));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn to_directions(&self) -> Option<Vec<Direction>> {
        self.cells.windows(2).map(|pair| pair[0].direction_to(pair[1])).collect()
    }
}

impl<C> IntoIterator for Route<C> {
    type Item = C;
    type IntoIter = std::vec::IntoIter<C>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, C> IntoIterator for &'a Route<C> {
    type Item = &'a C;
    type IntoIter = std::slice::Iter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.iter()
    }
}
