//! A field that its caller owns.

use std::fmt;
use std::slice;

use super::field::{FieldIter, Store};
use super::numbering::Numbering;
use super::stamps::Stamps;
use super::{Field, GridMaze, Search, Terrain};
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
    pub(super) search: Search,
    pub(super) size: C::Size,
    pub(super) store: Store,
    /// After `fill_within`, the first `listed` items are the cells that were reached, each as its
    /// index into the stamps. After `fill`, `listed` is `None`.
    pub(super) list: Vec<u32>,
    pub(super) listed: Option<usize>,
}

impl<C: GridCell> Distances<C> {
    /// A field in which no cell is reached, and which has allocated nothing yet.
    pub fn new() -> Self {
        let size = C::Size::from_point([0; 3]);
        Self { search: Search::new(), size, store: Store::Stamps, list: Vec::new(), listed: None }
    }

    /// Replaces the field with every cell's distance from the nearest of `starts`.
    pub fn fill(&mut self, maze: &impl GridMaze<C>, starts: &[C]) {
        maze.fill(self, starts, None);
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
        maze.fill(self, starts, Some(moves));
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

    /// Finds the distances that are at `most` so many moves, or all of them.
    pub(super) fn fill_terrain(
        &mut self,
        terrain: &impl Terrain<C>,
        starts: &[C],
        most: Option<usize>,
    ) {
        let search = &mut self.search;
        self.size = C::Size::from_point(terrain.layout().extent());
        if let Some(most) = most {
            let count =
                search.sweep.within(terrain, &mut search.stamps, starts, most, &mut self.list);
            self.listed = Some(count);
            self.store = Store::Stamps;
        } else {
            self.listed = None;
            self.store = search.find_field(terrain, starts);
        }
    }
}

impl<'a, C: GridCell> IntoIterator for &'a Distances<C> {
    type Item = (C, usize);
    type IntoIter = DistancesIter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        let unlisted = if self.listed.is_none() { self.size } else { C::Size::from_point([0; 3]) };
        DistancesIter {
            listed: self.list[..self.listed.unwrap_or(0)].iter(),
            numbering: Numbering::new(self.search.stamps.extent),
            stamps: &self.search.stamps,
            unlisted: self.search.view(unlisted, self.store).into_iter(),
        }
    }
}

/// The cells and distances of [`Distances::iter`]. Either `listed` or `unlisted` has them all.
#[derive(Clone)]
pub struct DistancesIter<'a, C: GridCell> {
    listed: slice::Iter<'a, u32>,
    numbering: Numbering,
    stamps: &'a Stamps,
    unlisted: FieldIter<'a, C>,
}

impl<C: GridCell> DistancesIter<'_, C> {
    #[inline]
    fn item(&self, index: u32) -> (C, usize) {
        let moves = self.stamps.values[index as usize] - self.stamps.base;
        (self.numbering.cell(index), moves as usize)
    }
}

impl<C: GridCell> Iterator for DistancesIter<'_, C> {
    type Item = (C, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.listed.next() {
            Some(&index) => Some(self.item(index)),
            None => self.unlisted.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.listed.len(), None)
    }

    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, first: B, mut f: F) -> B {
        let result = self.listed.clone().map(|&index| self.item(index)).fold(first, &mut f);
        self.unlisted.fold(result, f)
    }
}

impl<C: GridCell> fmt::Debug for DistancesIter<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistancesIter").finish_non_exhaustive()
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
