//! Named coordinates and sizes.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;

use crate::engine::Compiled;
use crate::{Direction, Error, MAX_CELLS};

/// A cell of a 2D grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Grows to the south.
    pub row: usize,
    /// Grows to the east.
    pub col: usize,
}

/// A cell of a 3D grid, counted from 0. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell3 {
    /// Grows toward [`Direction::NextLevel`].
    pub level: usize,
    /// Grows to the south.
    pub row: usize,
    /// Grows to the east.
    pub col: usize,
}

impl Cell {
    /// The cell in `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl Cell3 {
    /// The cell in `row` and `col` of `level`.
    #[inline]
    pub const fn new(level: usize, row: usize, col: usize) -> Self {
        Self { level, row, col }
    }
}

/// The extent of a 2D grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

/// The extent of a 3D grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size3 {
    /// The number of levels.
    pub levels: usize,
    /// The height of a level.
    pub rows: usize,
    /// The width of a level.
    pub cols: usize,
}

impl Size {
    /// An extent of `rows` by `cols`.
    #[inline]
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }
}

impl Size3 {
    /// An extent of `levels`, each of `rows` by `cols`.
    #[inline]
    pub const fn new(levels: usize, rows: usize, cols: usize) -> Self {
        Self { levels, rows, cols }
    }
}

/// [`Cell`] or [`Cell3`]. This trait is sealed.
pub trait GridCell: Axes + Compiled + Copy + Debug + Ord + Hash + Send + Sync + 'static {
    /// [`Size`] or [`Size3`].
    type Size: GridSize<Cell = Self>;

    /// The adjacent cell, or `None` if there is no such coordinate.
    ///
    /// ```
    /// use maze_core::{Cell, Direction, GridCell};
    ///
    /// let corner = Cell { row: 0, col: 0 };
    /// assert_eq!(corner.step(Direction::South), Some(Cell { row: 1, col: 0 }));
    /// assert_eq!(corner.step(Direction::North), None);
    /// ```
    #[inline]
    fn step(self, direction: Direction) -> Option<Self> {
        let mut point = self.point();
        let along = point[..Self::AXES].get_mut(direction.axis())?;
        *along = along.checked_add_signed(if direction.is_forward() { 1 } else { -1 })?;
        Some(Self::from_point(point))
    }

    /// The direction in which `other` lies, if it is adjacent.
    fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(other))
    }

    /// The number of moves to `other` if nothing were in the way, saturating at `usize::MAX`.
    #[inline]
    fn manhattan(self, other: Self) -> usize {
        let a = self.point();
        let b = other.point();
        (0..Self::AXES).fold(0, |sum, axis| sum.saturating_add(a[axis].abs_diff(b[axis])))
    }
}

/// [`Size`] or [`Size3`]. This trait is sealed.
pub trait GridSize: Axes + Copy + Debug + Eq {
    /// [`Cell`] or [`Cell3`].
    type Cell: GridCell;

    /// Every cell of a grid of this size, in reading order: by level, then row, then column.
    fn cells(self) -> impl Iterator<Item = Self::Cell> {
        points(self.point()).map(Self::Cell::from_point)
    }
}

impl GridSize for Size {
    type Cell = Cell;
}

impl GridSize for Size3 {
    type Cell = Cell3;
}

impl GridCell for Cell {
    type Size = Size;
}

impl GridCell for Cell3 {
    type Size = Size3;
}

/// The pair is `(row, col)`.
impl From<(usize, usize)> for Cell {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

/// The triple is `(level, row, col)`.
impl From<(usize, usize, usize)> for Cell3 {
    #[inline]
    fn from((level, row, col): (usize, usize, usize)) -> Self {
        Self { level, row, col }
    }
}

/// The same cell on level 0.
impl From<Cell> for Cell3 {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { level: 0, row, col }
    }
}

/// The same extent, one level deep.
impl From<Size> for Size3 {
    fn from(Size { rows, cols }: Size) -> Self {
        Self { levels: 1, rows, cols }
    }
}

/// Prints `(row,col)`.
impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// Prints `(level,row,col)`.
impl Display for Cell3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{},{})", self.level, self.row, self.col)
    }
}

/// Column, row, level: the one form in which the code treats 2D and 3D alike.
pub(crate) type Point = [usize; 3];

/// Converts a cell or a size to and from a `Point`. The crate does not export this trait, so no
/// other crate can implement [`GridCell`] or [`GridSize`].
pub trait Axes {
    #[doc(hidden)]
    const AXES: usize;
    #[doc(hidden)]
    fn point(self) -> Point;
    #[doc(hidden)]
    fn from_point(point: Point) -> Self;
}

macro_rules! axes {
    ($type:ty, $axes:literal, $($field:ident = $axis:literal),+ $(; $third:literal)?) => {
        impl Axes for $type {
            const AXES: usize = $axes;

            #[inline]
            fn point(self) -> Point {
                [$(self.$field),+ $(, $third)?]
            }

            #[inline]
            fn from_point(point: Point) -> Self {
                Self { $($field: point[$axis]),+ }
            }
        }
    };
}

axes!(Cell, 2, col = 0, row = 1; 0);
axes!(Size, 2, cols = 0, rows = 1; 1);
axes!(Cell3, 3, col = 0, row = 1, level = 2);
axes!(Size3, 3, cols = 0, rows = 1, levels = 2);

/// The point that has these coordinates `along` each axis.
#[inline(always)]
pub(crate) fn point_by(along: impl Fn(usize) -> usize) -> Point {
    [along(0), along(1), along(2)]
}

/// The point that `change` leads to from `point`. Coordinates wrap around, so that a change can
/// stand for a move back.
#[inline(always)]
pub(crate) fn moved(point: Point, change: Point) -> Point {
    point_by(|axis| point[axis].wrapping_add(change[axis]))
}

/// The number of cells within `extent`, if a grid can hold them.
pub(crate) fn cell_count(extent: Point) -> Result<usize, Error> {
    let count = extent.into_iter().fold(1, usize::saturating_mul);
    if count <= MAX_CELLS { Ok(count) } else { Err(Error::TooLarge) }
}

/// The place of `point` in reading order, if it lies within `extent`.
#[inline]
pub(crate) fn reading_index(extent: Point, [col, row, level]: Point) -> Option<usize> {
    let [cols, rows, levels] = extent;
    (col < cols && row < rows && level < levels).then(|| (level * rows + row) * cols + col)
}

/// Every point within `extent`, in reading order.
pub(crate) fn points(extent: Point) -> impl Iterator<Item = Point> {
    let [cols, rows, levels] = if extent.contains(&0) { [0; 3] } else { extent };
    (0..levels).flat_map(move |level| {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| [col, row, level]))
    })
}
