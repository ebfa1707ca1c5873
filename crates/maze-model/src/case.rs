//! One maze with its ends, of any kind. Cells always have a level, which is 0 in 2D.

use maze_core::{
    Cell, Cell3, Direction, Error, Grid, Grid3, GridCell, Maze, Size, Size3, WallGrid,
};

/// A maze and the ends of the route that is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The walls.
    pub board: Board,
    /// Where the route starts.
    pub start: Cell3,
    /// It ends at the nearest of these. A judge's case has one.
    pub goals: Vec<Cell3>,
}

/// A maze's walls and its neighbour order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) kind: Kind,
    pub order: &'static [Direction],
    /// The thin walls as the input listed them, if it did.
    pub segments: Vec<Segment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Flat(Grid),
    Levels(Grid3),
    Thin(Box<WallGrid>),
}

/// A wall along a grid line between two corners, each `[x, y]` from the top left of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment(pub [usize; 2], pub [usize; 2]);

impl Case {
    /// A case with one goal.
    pub fn new(board: Board, start: impl Into<Cell3>, goal: impl Into<Cell3>) -> Self {
        Self { board, start: start.into(), goals: vec![goal.into()] }
    }

    /// The size as people write it, such as `5×7`.
    pub fn size_text(&self, with_levels: bool) -> String {
        let Size3 { levels, rows, cols } = self.board.size();
        if with_levels { format!("{levels}×{rows}×{cols}") } else { format!("{rows}×{cols}") }
    }
}

impl Board {
    /// Open and blocked cells, as `Grid::from_bits` takes them.
    pub fn from_bits(
        size: Size3,
        words: &[u64],
        order: &'static [Direction],
    ) -> Result<Self, Error> {
        let kind = match size {
            Size3 { levels: 1, rows, cols } => {
                Kind::Flat(Grid::from_bits(Size { rows, cols }, words)?.with_order(order))
            }
            _ => Kind::Levels(Grid::from_bits(size, words)?.with_order(order)),
        };
        Ok(Self { kind, order, segments: Vec::new() })
    }

    /// Open cells with thin walls between them.
    pub fn from_walls(walls: WallGrid, order: &'static [Direction]) -> Self {
        Self { kind: Kind::Thin(walls.into()), order, segments: Vec::new() }
    }

    /// Thin walls along `segments`, each of which lies on one grid line, from either end.
    pub fn from_segments(
        size: Size,
        segments: Vec<Segment>,
        order: &'static [Direction],
    ) -> Result<Self, Error> {
        let mut walls = WallGrid::new(size)?;
        for &Segment(a, b) in &segments {
            let ([x, y], [right, bottom]) = (a.min(b), a.max(b));
            let beside = (y..bottom).map(|row| (Cell { row, col: x }, Direction::West));
            let above = (x..right).map(|col| (Cell { row: y, col }, Direction::North));
            // The far borders belong to no cell, and are walls already.
            for (cell, side) in beside.chain(above).filter(|_| x < size.cols && y < size.rows) {
                walls.set_wall(cell, side, true)?;
            }
        }
        Ok(Self { segments, ..Self::from_walls(walls, order) })
    }

    /// The grid, if it is one level of open and blocked cells.
    pub fn as_flat(&self) -> Option<&Grid> {
        if let Kind::Flat(grid) = &self.kind { Some(grid) } else { None }
    }

    /// The cell next to `cell`, unless a thin wall is between. It may be blocked or off the grid.
    #[inline]
    pub fn beyond(&self, cell: Cell3, direction: Direction) -> Option<Cell3> {
        match &self.kind {
            Kind::Thin(walls) if walls.has_wall(flat(cell), direction) => None,
            _ => cell.step(direction),
        }
    }
}

/// A cell without its level.
pub fn flat(Cell3 { row, col, .. }: Cell3) -> Cell {
    Cell { row, col }
}

impl Board {
    /// The levels, rows and columns.
    #[inline]
    pub fn size(&self) -> Size3 {
        match &self.kind {
            Kind::Flat(grid) => grid.size().into(),
            Kind::Levels(grid) => grid.size(),
            Kind::Thin(walls) => walls.size().into(),
        }
    }

    /// Whether `cell` is on the grid and not blocked.
    #[inline]
    pub fn is_open(&self, cell: Cell3) -> bool {
        self.index(cell).is_some()
    }

    /// The place in reading order of a cell on the grid.
    pub fn rank(&self, Cell3 { level, row, col }: Cell3) -> usize {
        let Size3 { rows, cols, .. } = self.size();
        (level * rows + row) * cols + col
    }

    /// The walls between cells, in a maze of that kind.
    pub fn thin_walls(&self) -> Option<&WallGrid> {
        if let Kind::Thin(walls) = &self.kind { Some(walls) } else { None }
    }
}

impl Maze for Board {
    type Cell = Cell3;

    #[inline]
    fn cell_count(&self) -> usize {
        let Size3 { levels, rows, cols } = self.size();
        levels * rows * cols
    }

    #[inline]
    fn index(&self, cell: Cell3) -> Option<usize> {
        match &self.kind {
            Kind::Levels(grid) => grid.index(cell),
            _ if cell.level > 0 => None,
            Kind::Flat(grid) => grid.index(flat(cell)),
            Kind::Thin(walls) => walls.index(flat(cell)),
        }
    }

    #[inline]
    fn neighbours(&self, cell: Cell3) -> impl Iterator<Item = Cell3> {
        self.order.iter().filter_map(move |&direction| self.beyond(cell, direction))
    }
}

impl Segment {
    /// Whether two walls share a point that is an end of neither.
    pub fn crosses(self, other: Self) -> bool {
        // In half units, a wall without its ends is a closed range along each axis.
        let inside = |Self(a, b): Self, axis: usize| match (2 * a[axis], 2 * b[axis]) {
            (from, to) if from < to => (from + 1, to - 1),
            line => line,
        };
        (0..2).all(|axis| {
            let (mine, theirs) = (inside(self, axis), inside(other, axis));
            mine.0.max(theirs.0) <= mine.1.min(theirs.1)
        })
    }
}
