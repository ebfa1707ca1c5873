//! The mazes that have a table of moves, and so can fill a field.

use super::Terrain;
use super::field::Store;
use crate::cell::Point;
use crate::{Cell, Direction, Grid, GridCell, Maze, Search, Size, WallGrid};

/// A maze that can fill [`Distances`](crate::Distances) and [`Costs`](crate::Costs): a [`Grid`],
/// [`WallGrid`], [`King`](crate::King) or [`Knight`](crate::Knight). This trait is sealed.
pub trait GridMaze<C: GridCell = Cell>: Maze<Cell = C> + Fill<C> {}

impl<C: GridCell, M: Maze<Cell = C> + Fill<C>> GridMaze<C> for M {}

/// How each kind of maze fills a field. The crate does not export this trait, so no other crate can
/// implement [`GridMaze`].
#[doc(hidden)]
pub trait Fill<C: GridCell> {
    /// How many moves a cell can have. Each has a rank, which is its place in the default order.
    const WAYS: usize = 2 * C::AXES;

    /// Finds the distances that are at `most` so many moves, or all of them. It returns the maze's
    /// size, and where in `search` they are.
    fn fill(&self, search: &mut Search, starts: &[C], most: Option<usize>) -> (C::Size, Store);

    /// A byte for each cell, with a bit for each move that it has, and the extent of those cells.
    fn moves(&self) -> (&[u8], Point);

    /// Which bit stands for the move of this `rank`.
    #[inline(always)]
    fn bit(rank: usize) -> usize {
        Direction::ALL[rank].way()
    }

    /// What the move of this `rank` adds to each coordinate, wrapping around.
    #[inline(always)]
    fn change(rank: usize) -> Point {
        Direction::ALL[rank].change()
    }
}

impl<C: GridCell> Fill<C> for Grid<C> {
    fn fill(&self, search: &mut Search, starts: &[C], most: Option<usize>) -> (C::Size, Store) {
        (self.size(), (C::calls().field)(search, self, starts, most))
    }

    fn moves(&self) -> (&[u8], Point) {
        (self.exits().cells(), self.exits().extent())
    }
}

impl Fill<Cell> for WallGrid {
    fn fill(&self, search: &mut Search, starts: &[Cell], most: Option<usize>) -> (Size, Store) {
        (self.size(), search.find_field(self, starts, most))
    }

    fn moves(&self) -> (&[u8], Point) {
        (self.exits().cells(), self.exits().extent())
    }
}
