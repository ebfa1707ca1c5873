//! How a problem writes its cells and moves.

use std::fmt;

use maze_core::{Cell3, Direction, GridCell};

/// The order and origin of a cell's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `(row,col)`, counted from the given number.
    RowCol(usize),
    /// `(col,row)`, counted from the given number.
    ColRow(usize),
    /// `(level,row,col)`, counted from the given number.
    LevelRowCol(usize),
}

impl Notation {
    /// The number of the first row, column and level.
    pub fn origin(self) -> usize {
        let (Self::RowCol(origin) | Self::ColRow(origin) | Self::LevelRowCol(origin)) = self;
        origin
    }

    /// Whether cells have a level.
    pub fn has_levels(self) -> bool {
        matches!(self, Self::LevelRowCol(_))
    }

    /// The names of the coordinates, as in `(row,col)`.
    pub fn names(self) -> &'static str {
        match self {
            Self::RowCol(_) => "(row,col)",
            Self::ColRow(_) => "(col,row)",
            Self::LevelRowCol(_) => "(level,row,col)",
        }
    }

    /// The coordinates with commas between, and no brackets.
    pub fn bare(self, cell: Cell3) -> impl fmt::Display {
        let [level, row, col] = [cell.level, cell.row, cell.col].map(|at| at + self.origin());
        fmt::from_fn(move |f| match self {
            Self::RowCol(_) => write!(f, "{row},{col}"),
            Self::ColRow(_) => write!(f, "{col},{row}"),
            Self::LevelRowCol(_) => write!(f, "{level},{row},{col}"),
        })
    }

    /// The cell as the problem writes it.
    pub fn show(self, cell: Cell3) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "({})", self.bare(cell)))
    }

    /// The inverse of [`bare`](Self::bare).
    pub fn parse(self, text: &str) -> Option<Cell3> {
        let number = |text: &str| {
            usize::try_from(text.trim().parse::<u32>().ok()?).ok()?.checked_sub(self.origin())
        };
        match (self, &text.split(',').map(number).collect::<Option<Vec<_>>>()?[..]) {
            (Self::RowCol(_), &[row, col]) | (Self::ColRow(_), &[col, row]) => {
                Some(Cell3 { level: 0, row, col })
            }
            (Self::LevelRowCol(_), &[level, row, col]) => Some(Cell3 { level, row, col }),
            _ => None,
        }
    }
}

/// The [`letter`] of each move of a route.
pub fn letters(route: &[Cell3]) -> String {
    route.array_windows().filter_map(|&[from, to]| from.direction_to(to)).map(letter).collect()
}

/// `N`, `S`, `W` or `E`, with `U` for up to the next level and `D` for down.
pub fn letter(direction: Direction) -> char {
    match direction {
        Direction::North => 'N',
        Direction::South => 'S',
        Direction::West => 'W',
        Direction::East => 'E',
        Direction::NextLevel => 'U',
        Direction::PreviousLevel => 'D',
    }
}
