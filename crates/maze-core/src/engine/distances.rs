//! A field that its caller owns.

use std::fmt;

use super::field::{FieldIter, Store};
use super::{Field, GridMaze, Search};
use crate::cell::Axes;
use crate::{Cell, Error, GridCell, Maze, Route};

/// Each cell's distance from the nearest start, in memory of its own.
///
/// Keep one for each goal that many ask the way to, and fill it again when the maze changes. Once
/// warm, that allocates nothing. Starts that are blocked or off the grid are skipped.
///
/// ```
/// use maze_core::{Cell, Distances, Grid};
///
/// let grid = Grid::from_text("..#.\n....", |glyph| glyph == '.')?;
/// let (player, monster) = (Cell::new(0, 0), Cell::new(0, 3));
/// let mut to_player = Distances::new();
/// to_player.fill(&grid, &[player]);
/// assert_eq!(to_player.get(monster), Some(5));
/// assert_eq!(to_player.downhill(&grid, monster), Some(Cell::new(1, 3)));
/// assert_eq!(to_player.route(&grid, monster).unwrap().moves(), 5);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Distances<C: GridCell = Cell> {
    search: Search,
    size: C::Size,
    store: Store,
}

impl<C: GridCell> Distances<C> {
    /// A field in which no cell is reached, and which has allocated nothing yet.
    pub fn new() -> Self {
        let size = C::Size::from_point([0; 3]);
        Self { search: Search::new(), size, store: Store::Stamps }
    }

    /// Replaces the field with every cell's distance from the nearest of `starts`.
    pub fn fill(&mut self, maze: &impl GridMaze<C>, starts: &[C]) {
        (self.size, self.store) = maze.fill(&mut self.search, starts, None);
    }

    /// Replaces the field with the distances that are at most `moves`.
    ///
    /// Its cost, and that of [`iter`](Self::iter) afterwards, follows the cells reached. Only a
    /// grid's first search of this kind goes over all of it.
    ///
    /// ```
    /// use maze_core::{Cell, Distances, Grid, Size};
    ///
    /// let (grid, mut near) = (Grid::new(Size { rows: 100, cols: 100 })?, Distances::new());
    /// near.fill_within(&grid, &[Cell::new(50, 50)], 2);
    /// assert_eq!(near.iter().count(), 13);
    /// assert_eq!(near.get(Cell::new(50, 53)), None);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn fill_within(&mut self, maze: &impl GridMaze<C>, starts: &[C], moves: usize) {
        (self.size, self.store) = maze.fill(&mut self.search, starts, Some(moves));
    }

    /// The moves to `cell`, or `None` if it was not reached, in constant time.
    #[inline(always)]
    pub fn get(&self, cell: C) -> Option<usize> {
        self.field().get(cell)
    }

    /// Each cell that was reached, with its distance, in no stated order.
    pub fn iter(&self) -> impl Iterator<Item = (C, usize)> {
        self.into_iter()
    }

    /// Copies every cell's distance into `distances`, in reading order, as [`Field::copy_to`] does.
    ///
    /// # Errors
    ///
    /// [`Error::WrongLength`] unless the slice has one item for each cell of the maze that was last
    /// searched.
    pub fn copy_to(&self, distances: &mut [u32]) -> Result<(), Error> {
        self.field().copy_to(distances)
    }

    /// Each open neighbour of `cell` that is a move nearer to the starts, as in [`Field::nearer`].
    /// `cell` may be blocked.
    pub fn nearer(&self, maze: &impl Maze<Cell = C>, cell: C) -> impl Iterator<Item = C> {
        self.field().nearer(maze, cell)
    }

    /// The first neighbour of `cell` that is a move nearer to the starts, as in [`Field::downhill`].
    pub fn downhill(&self, maze: &impl Maze<Cell = C>, cell: C) -> Option<C> {
        self.field().downhill(maze, cell)
    }

    /// The route from `cell` to a start, as in [`Field::route`].
    pub fn route(&self, maze: &impl Maze<Cell = C>, cell: C) -> Option<Route<C>> {
        self.field().route(maze, cell)
    }

    #[inline]
    fn field(&self) -> Field<'_, C> {
        self.search.view(self.size, self.store)
    }
}

impl<'a, C: GridCell> IntoIterator for &'a Distances<C> {
    type Item = (C, usize);
    type IntoIter = FieldIter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        self.field().into_iter()
    }
}

impl<C: GridCell> Default for Distances<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: GridCell> fmt::Debug for Distances<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("size", &self.size).finish_non_exhaustive()
    }
}
