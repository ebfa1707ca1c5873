//! What a picture shows.

use itertools::{Itertools, izip};
use maze_core::{Cell, Cell3, Direction, WallGrid};
use maze_model::{Answer, Board, Case, Notation, Route, Solver, UNREACHED, Wording};
use maze_text::count_of;

/// A maze with a route through it.
pub struct Scene<'a> {
    /// The walls.
    pub board: &'a Board,
    /// How the axes are labelled.
    pub notation: Notation,
    /// The line above the picture.
    pub caption: String,
    /// Marked `S`.
    pub starts: Vec<Cell3>,
    /// Marked `E`.
    pub goals: Vec<Cell3>,
    /// The route to draw, if there is one.
    pub route: Option<Route>,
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

impl<'a> Scene<'a> {
    /// A case as `solver` sees it.
    pub fn new(solver: &dyn Solver, case: &'a Case, caption: String, route: Option<Route>) -> Self {
        Self {
            board: &case.board,
            notation: solver.wording().notation,
            caption,
            starts: case.starts(),
            goals: case.goals(),
            route,
            distances: solver.shades(case),
            numbers: false,
            slip: None,
        }
    }

    pub(crate) fn distance(&self, cell: Cell3) -> Option<u32> {
        Some(self.distances[self.board.rank(cell)]).filter(|&moves| moves != UNREACHED)
    }

    pub(crate) fn furthest(&self) -> u32 {
        self.distances.iter().copied().filter(|&moves| moves != UNREACHED).max().unwrap_or(0)
    }

    /// Each move of the route: from, which way, to.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Cell3, Direction, Cell3)> {
        let moves = self.route.iter().flat_map(|it| izip!(it.cells().tuple_windows(), it.moves()));
        moves.map(|((from, to), &direction)| (from, direction, to))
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

/// An answer in a few words, for a caption.
pub fn summary(wording: Wording, answer: Option<&Answer>) -> String {
    match answer {
        Some(answer) => count_of(wording.unit.of(answer), wording.unit.noun()),
        None if wording.unit.is_length() => "no route".into(),
        None => format!("the answer is {}", wording.none.unwrap_or_default()),
    }
}
