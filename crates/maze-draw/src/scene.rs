//! What a picture shows.

use maze_core::{Cell, Cell3, Direction, GridCell, WallGrid};
use maze_model::{Board, Notation, UNREACHED};

/// A maze with a route through it.
pub struct Scene<'a> {
    /// The walls.
    pub board: &'a Board,
    /// How the axes are labelled.
    pub notation: Notation,
    /// The line above the picture.
    pub caption: String,
    /// Marked `S`.
    pub start: Cell3,
    /// Marked `E`.
    pub goals: &'a [Cell3],
    /// Adjacent cells from the start on. Empty if there is no route.
    pub route: Vec<Cell3>,
    /// Each cell's distance from the start, in reading order.
    pub distances: Vec<u32>,
    /// Whether to print the distances.
    pub numbers: bool,
    /// Where someone's route goes wrong.
    pub slip: Option<Slip>,
}

/// The point at which a route goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The last cell that is right.
    pub cell: Cell3,
    /// The wrong move out of it, if there is one.
    pub direction: Option<Direction>,
}

impl Scene<'_> {
    pub(crate) fn distance(&self, cell: Cell3) -> Option<u32> {
        Some(self.distances[self.board.rank(cell)]).filter(|&moves| moves != UNREACHED)
    }

    pub(crate) fn furthest(&self) -> u32 {
        self.distances.iter().copied().filter(|&moves| moves != UNREACHED).max().unwrap_or(0)
    }

    /// Each move of the route: from, which way, to.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Cell3, Direction, Cell3)> {
        let pairs = self.route.array_windows();
        pairs.filter_map(|&[from, to]| Some((from, from.direction_to(to)?, to)))
    }

    pub(crate) fn changes_level(&self) -> bool {
        self.moves().any(|(from, _, to)| from.level != to.level)
    }
}

/// The least round step between axis labels that leaves `needed` room when a cell has `room`.
pub(crate) fn label_step(room: f64, needed: f64) -> usize {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power)));
    steps.find(|&step| step as f64 * room >= needed).unwrap_or(usize::MAX)
}

pub(crate) fn digits(number: usize) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// Whether a wall runs along the top of a cell. The row after the last gives the bottom border.
pub(crate) fn wall_above(walls: &WallGrid, row: usize, col: usize) -> bool {
    col < walls.size().cols && walls.has_wall(Cell { row, col }, Direction::North)
}

/// Whether a wall runs along the left of a cell. The column after the last gives the right border.
pub(crate) fn wall_left_of(walls: &WallGrid, row: usize, col: usize) -> bool {
    row < walls.size().rows && walls.has_wall(Cell { row, col }, Direction::West)
}
