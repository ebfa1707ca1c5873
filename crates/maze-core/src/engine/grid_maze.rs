//! The mazes that have a table of moves, and so can fill a field.

use crate::{Cell, Distances, Grid, GridCell, Maze, WallGrid};

/// A maze that can fill [`Distances`]: a [`Grid`], [`WallGrid`], [`King`](crate::King) or
/// [`Knight`](crate::Knight). This trait is sealed.
pub trait GridMaze<C: GridCell = Cell>: Maze<Cell = C> + Fill<C> {}

impl<C: GridCell, M: Maze<Cell = C> + Fill<C>> GridMaze<C> for M {}

/// How each kind of maze fills a field. The crate does not export this trait, so no other crate can
/// implement [`GridMaze`].
pub trait Fill<C: GridCell> {
    /// Finds the distances that are at `most` so many moves, or all of them.
    #[doc(hidden)]
    fn fill(&self, distances: &mut Distances<C>, starts: &[C], most: Option<usize>);
}

impl<C: GridCell> Fill<C> for Grid<C> {
    fn fill(&self, distances: &mut Distances<C>, starts: &[C], most: Option<usize>) {
        (C::calls().fill)(distances, self, starts, most);
    }
}

impl Fill<Cell> for WallGrid {
    fn fill(&self, distances: &mut Distances, starts: &[Cell], most: Option<usize>) {
        distances.fill_terrain(self, starts, most);
    }
}
