//! The walls of a maze, of any kind. A board's cell is always a `Cell3`, whose level is 0 in 2D.

use maze_core::{
    Cell, Cell3, Direction, Error, Grid, Grid3, GridCell, Maze, Size, Size3, WallGrid,
};

/// A maze's walls and its neighbour order. The grids are boxed, because a case is moved several
/// times on its way from the reader, and they are large to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// One level of open and blocked cells.
    Flat(Box<Grid>),
    /// Several levels of open and blocked cells.
    Levels(Box<Grid3>),
    /// One level of open cells with thin walls between.
    Thin(Box<WallGrid>),
}

impl Board {
    /// A board of open and blocked cells, from bits as `Grid::from_bits` takes them. A size of one
    /// level makes a 2D grid, which is smaller and quicker to search.
    pub fn from_bits(size: Size3, words: &[u64], order: &[Direction]) -> Result<Self, Error> {
        Ok(match size {
            Size3 { levels: 1, rows, cols } => {
                Self::Flat(Grid::from_bits(Size { rows, cols }, words)?.with_order(order).into())
            }
            _ => Self::Levels(Grid::from_bits(size, words)?.with_order(order).into()),
        })
    }

    /// Open cells with thin walls between them.
    pub fn from_walls(walls: WallGrid, order: &[Direction]) -> Self {
        Self::Thin(walls.with_order(order).into())
    }

    /// The grid of a problem whose every board is [`Flat`](Self::Flat).
    ///
    /// # Panics
    ///
    /// If this board is of another kind.
    pub fn grid(&self) -> &Grid {
        match self {
            Self::Flat(grid) => grid,
            _ => panic!("a 2D problem was given a board of another kind"),
        }
    }

    /// The walls between cells, in a maze of that kind.
    pub fn thin_walls(&self) -> Option<&WallGrid> {
        if let Self::Thin(walls) = self { Some(walls) } else { None }
    }

    /// The levels, rows and columns.
    #[inline]
    pub fn size(&self) -> Size3 {
        match self {
            Self::Flat(grid) => grid.size().into(),
            Self::Levels(grid) => grid.size(),
            Self::Thin(walls) => walls.size().into(),
        }
    }

    /// The neighbour order, which breaks ties.
    #[inline]
    pub fn order(&self) -> &[Direction] {
        match self {
            Self::Flat(grid) => grid.order(),
            Self::Levels(grid) => grid.order(),
            Self::Thin(walls) => walls.order(),
        }
    }

    /// Whether `cell` is on the grid and not blocked.
    pub fn is_open(&self, cell: Cell3) -> bool {
        self.index(cell).is_some()
    }

    /// The number of cells that are not blocked.
    pub fn count_open(&self) -> usize {
        match self {
            Self::Flat(grid) => grid.count_open(),
            Self::Levels(grid) => grid.count_open(),
            Self::Thin(_) => self.cell_count(),
        }
    }

    /// The place in reading order of a cell on the grid.
    pub fn rank(&self, cell: Cell3) -> usize {
        rank_in(self.size(), cell)
    }

    /// The cell next to `cell`, unless a thin wall is between. It may be blocked or off the grid.
    #[inline]
    pub fn beyond(&self, cell: Cell3, direction: Direction) -> Option<Cell3> {
        match self {
            Self::Thin(walls) if walls.has_wall(flat(cell), direction) => None,
            _ => cell.step(direction),
        }
    }
}

impl Maze for Board {
    type Cell = Cell3;

    #[inline]
    fn cell_count(&self) -> usize {
        cell_count(self.size())
    }

    #[inline]
    fn index(&self, cell: Cell3) -> Option<usize> {
        match self {
            Self::Levels(grid) => grid.index(cell),
            _ if cell.level > 0 => None,
            Self::Flat(grid) => grid.index(flat(cell)),
            Self::Thin(walls) => walls.index(flat(cell)),
        }
    }

    #[inline]
    fn neighbours(&self, cell: Cell3) -> impl Iterator<Item = Cell3> {
        self.order().iter().filter_map(move |&direction| self.beyond(cell, direction))
    }
}

/// A cell without its level.
#[inline]
pub fn flat(Cell3 { row, col, .. }: Cell3) -> Cell {
    Cell { row, col }
}

/// The cells in a grid of this size, or `usize::MAX` if they are more.
#[inline]
pub fn cell_count(Size3 { levels, rows, cols }: Size3) -> usize {
    levels.saturating_mul(rows).saturating_mul(cols)
}

/// The rank of a cell in a grid of this size: its place in reading order, counted from 0.
#[inline]
pub fn rank_in(Size3 { rows, cols, .. }: Size3, Cell3 { level, row, col }: Cell3) -> usize {
    (level * rows + row) * cols + col
}

/// The inverse of [`rank_in`].
#[inline]
pub fn cell_at(Size3 { rows, cols, .. }: Size3, rank: usize) -> Cell3 {
    let line = rank / cols;
    let col = rank % cols;
    // Dividing is slow, and most cells are on the first level.
    let (level, row) = if line < rows { (0, line) } else { (line / rows, line % rows) };
    Cell3 { level, row, col }
}
