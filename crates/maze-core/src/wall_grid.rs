//! Grids whose walls stand between cells.

use std::fmt;

use crate::cell::{Axes, reading_index};
use crate::engine::{Tables, Terrain, Tiles};
use crate::{Cell, Direction, Error, Grid, GridCell, Maze, Size};

/// A 2D grid in which every cell is open and thin walls stand between cells, two bits a cell.
/// The outer border is always a wall. Search it with a [`WallSearch`](crate::WallSearch).
///
/// ```
/// use maze_core::{Cell, Direction, Size, WallGrid, plain};
///
/// let (left, right) = (Cell { row: 0, col: 0 }, Cell { row: 0, col: 1 });
/// let mut maze = WallGrid::new(Size { rows: 2, cols: 2 })?;
/// maze.set_wall(left, Direction::East, true)?;
/// assert!(maze.has_wall(right, Direction::West));
/// assert_eq!(plain::bfs(&maze, &[left], &[right], |_| {}).unwrap().moves(), 3);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WallGrid {
    /// The cells that have no wall on their east side, and then those that have none on their south
    /// side. The border counts as a wall.
    passages: [Grid; 2],
    order: [Direction; 6],
    tables: Tables,
}

impl WallGrid {
    /// A grid with no wall but its border.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`].
    pub fn new(size: Size) -> Result<Self, Error> {
        let mut east = Grid::new(size)?;
        let mut south = east.clone();
        if east.cell_count() > 0 {
            for row in 0..size.rows {
                east.set_open(Cell { row, col: size.cols - 1 }, false)?;
            }
            for col in 0..size.cols {
                south.set_open(Cell { row: size.rows - 1, col }, false)?;
            }
        }
        Ok(Self { passages: [east, south], order: Direction::ALL, tables: Tables::default() })
    }

    /// Sets the neighbour order, as [`Grid::with_order`] does.
    #[must_use]
    pub fn with_order(mut self, first: &[Direction]) -> Self {
        self.order = Direction::ranked(first, Cell::AXES);
        self
    }

    /// The neighbour order.
    #[inline]
    pub fn order(&self) -> &[Direction] {
        &self.order[..2 * Cell::AXES]
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.passages[0].size()
    }

    /// Whether a wall bars the move from `cell` toward `side`. A move across the border is always
    /// barred, and so is a move from a cell that is off the grid.
    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.owner(cell, side).is_none_or(|owner| !self.passages[side.axis()].is_open(owner))
    }

    /// Builds or removes the wall on one side of `cell`, for both ways through. The border stays.
    ///
    /// # Errors
    ///
    /// [`Error::OffGrid`] if `cell` is off the grid or `side` leads to another level.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, side: Direction, wall: bool) -> Result<(), Error> {
        if self.index(cell).is_none() || side.axis() >= Cell::AXES {
            return Err(Error::OffGrid);
        }
        let Some(owner) = self.owner(cell, side) else { return Ok(()) };
        let passages = &mut self.passages[side.axis()];
        let had_wall = !passages.is_open(owner);
        passages.set_open(owner, !wall)?;
        if wall != had_wall {
            self.tables.toggle_link(owner.point(), side.axis());
        }
        Ok(())
    }

    /// Of the two cells beside an inner wall, the one that stores it.
    fn owner(&self, cell: Cell, side: Direction) -> Option<Cell> {
        let other = cell.step(side)?;
        let both_are_on_grid = self.index(cell.max(other)).is_some();
        both_are_on_grid.then_some(cell.min(other))
    }
}

impl Maze for WallGrid {
    type Cell = Cell;

    #[inline]
    fn cell_count(&self) -> usize {
        self.passages[0].cell_count()
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        reading_index(self.size().point(), cell.point())
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let open = self.order.iter().filter(move |&&side| !self.has_wall(cell, side));
        open.filter_map(move |&side| cell.step(side))
    }
}

impl Terrain<Cell> for WallGrid {
    const THIN: bool = true;

    #[inline(always)]
    fn layout(&self) -> &Tiles<Cell> {
        &self.passages[0].tiles
    }

    #[inline(always)]
    fn links(&self, tile: usize, axis: usize) -> u64 {
        self.passages[axis].tiles.words()[tile]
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

impl fmt::Debug for WallGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("WallGrid");
        fields.field("size", &self.size()).field("order", &self.order()).finish_non_exhaustive()
    }
}
