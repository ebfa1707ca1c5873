//! Grids of open and blocked cells.

use std::fmt;

use crate::cell::{Axes, cell_count, points, reading_index};
use crate::engine::{Tables, Terrain, Tiles};
use crate::error::expect_length;
use crate::{Cell, Cell3, Direction, Error, GridCell, GridSize, Maze};

/// A grid of open and blocked cells, one bit each. `Grid` is 2D and [`Grid3`] is 3D.
///
/// A move goes to an open cell that shares a side. Searches only read the grid, so threads can
/// share one, each with a [`Search`](crate::Search) of its own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<C: GridCell = Cell> {
    pub(crate) tiles: Tiles<C>,
    order: [Direction; 6],
    tables: Tables,
}

/// A 3D [`Grid`].
pub type Grid3 = Grid<Cell3>;

impl<C: GridCell> Grid<C> {
    /// A grid in which every cell is open.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`].
    pub fn new(size: impl GridSize<Cell = C>) -> Result<Self, Error> {
        Self::from_bits(size, &vec![u64::MAX; word_count(size)?])
    }

    /// Asks `is_open` about each cell, in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`].
    pub fn from_fn(
        size: impl GridSize<Cell = C>,
        mut is_open: impl FnMut(C) -> bool,
    ) -> Result<Self, Error> {
        let mut words = vec![0; word_count(size)?];
        points(size.point()).enumerate().for_each(|(index, point)| {
            words[index / 64] |= u64::from(is_open(C::from_point(point))) << (index % 64);
        });
        Self::from_bits(size, &words)
    }

    /// Reads one item for each cell, in reading order.
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Size};
    ///
    /// let grid = Grid::from_slice(Size { rows: 2, cols: 2 }, &[0, 1, 0, 0], |&item| item == 0)?;
    /// assert!(!grid.is_open(Cell { row: 0, col: 1 }));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] or [`Error::WrongLength`].
    pub fn from_slice<T>(
        size: impl GridSize<Cell = C>,
        items: &[T],
        mut is_open: impl FnMut(&T) -> bool,
    ) -> Result<Self, Error> {
        expect_length(cell_count(size.point())?, items.len())?;
        let pack = |chunk: &[T]| {
            let bits = chunk.iter().enumerate();
            bits.fold(0, |word, (bit, item)| word | u64::from(is_open(item)) << bit)
        };
        Self::from_bits(size, &items.chunks(64).map(pack).collect::<Vec<_>>())
    }

    /// The fastest way in: cell `i` in reading order is open if bit `i % 64` of `words[i / 64]` is
    /// set. Rows are not padded, and the last word's spare bits are ignored.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] or [`Error::WrongLength`].
    pub fn from_bits(size: impl GridSize<Cell = C>, words: &[u64]) -> Result<Self, Error> {
        expect_length(word_count(size)?, words.len())?;
        let tiles = Tiles::from_bits(size.point(), words);
        Ok(Self { tiles, order: Direction::ALL, tables: Tables::default() })
    }

    /// Sets the neighbour order, which decides between equally short routes. The directions in
    /// `first` are tried first, and the others after them in the order of [`Direction::ALL`].
    #[must_use]
    pub fn with_order(mut self, first: &[Direction]) -> Self {
        self.order = Direction::ranked(first, C::AXES);
        self
    }

    /// The neighbour order: four directions in 2D, and six in 3D.
    #[inline]
    pub fn order(&self) -> &[Direction] {
        &self.order[..2 * C::AXES]
    }

    /// The number of open cells, in constant time.
    pub fn count_open(&self) -> usize {
        self.tiles.count_open()
    }

    /// The extent that the grid was built with.
    pub fn size(&self) -> C::Size {
        C::Size::from_point(self.tiles.extent())
    }

    /// Whether `cell` can be entered. A cell off the grid cannot.
    #[inline]
    pub fn is_open(&self, cell: C) -> bool {
        self.tiles.is_open(cell.point())
    }

    /// Opens or blocks a cell, in constant time.
    ///
    /// In a tower defence, each new wall has to leave a way through. Search again only when the wall
    /// lies on the current route, because a wall anywhere else leaves that route open and still
    /// shortest. That spares most of the searches. When a wall is taken away, always search again.
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search, Size};
    ///
    /// let mut grid = Grid::new(Size::new(2, 4))?;
    /// let mut search = Search::new();
    /// let (gate, base) = (Cell::new(0, 0), Cell::new(0, 3));
    /// let mut route = search.direct_route(&grid, gate, base).expect("the grid is open");
    ///
    /// for tower in [Cell::new(1, 0), Cell::new(0, 2), Cell::new(1, 2)] {
    ///     grid.set_open(tower, false)?;
    ///     if route.cells().contains(&tower) {
    ///         match search.direct_route(&grid, gate, base) {
    ///             Some(detour) => route = detour,
    ///             // This tower would shut the way, so refuse it.
    ///             None => grid.set_open(tower, true)?,
    ///         }
    ///     }
    /// }
    /// assert_eq!(route.moves(), 5);
    /// assert!(grid.is_open(Cell::new(1, 2)));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OffGrid`].
    #[inline]
    pub fn set_open(&mut self, cell: C, open: bool) -> Result<(), Error> {
        let was_open = self.tiles.replace(cell.point(), open).ok_or(Error::OffGrid)?;
        if self.tables.are_in_use() && open != was_open {
            self.tables.toggle_cell(&self.tiles, cell);
        }
        Ok(())
    }
}

/// How many words it takes to hold a bit for each cell.
fn word_count(size: impl GridSize) -> Result<usize, Error> {
    Ok(cell_count(size.point())?.div_ceil(64))
}

impl<C: GridCell> Maze for Grid<C> {
    type Cell = C;

    #[inline]
    fn cell_count(&self) -> usize {
        self.tiles.extent().into_iter().fold(1, usize::wrapping_mul)
    }

    #[inline]
    fn index(&self, cell: C) -> Option<usize> {
        let index = reading_index(self.tiles.extent(), cell.point())?;
        if self.tiles.get(cell.point()) { Some(index) } else { None }
    }

    #[inline]
    fn neighbours(&self, cell: C) -> impl Iterator<Item = C> {
        self.order().iter().filter_map(move |&direction| cell.step(direction))
    }
}

impl<C: GridCell> Terrain<C> for Grid<C> {
    const THIN: bool = false;

    #[inline(always)]
    fn layout(&self) -> &Tiles<C> {
        &self.tiles
    }

    #[inline(always)]
    fn links(&self, tile: usize, axis: usize) -> u64 {
        self.tiles.words()[tile] & self.tiles.before_open(tile, axis)
    }

    #[inline(always)]
    fn ranking(&self) -> &[Direction; 6] {
        &self.order
    }

    #[inline(always)]
    fn tables(&self) -> &Tables {
        &self.tables
    }
}

impl<C: GridCell> fmt::Debug for Grid<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Grid");
        fields.field("size", &self.size()).field("order", &self.order()).finish_non_exhaustive()
    }
}
