//! One maze of an input, with all that the input says about it.

use maze_core::{Cell, Cell3, Grid, Size3};

use crate::{Board, Details, Mark, Marks, cell_at, flat};

/// A maze, with any number of starts and goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The walls.
    pub board: Board,
    /// The starts, the goals and any other cells that stand out.
    pub marks: Marks,
    /// Each cell's value in reading order, where cells hold numbers or letters. Otherwise empty.
    pub values: Vec<i64>,
    /// The numbers that the input gives besides its size and its marks, in the order of its limits.
    pub numbers: Vec<i64>,
    /// Whatever else the input says, which only the problem understands.
    pub details: Details,
}

impl Case {
    /// A case with no marks.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            marks: Marks::default(),
            values: Vec::new(),
            numbers: Vec::new(),
            details: Details::default(),
        }
    }

    /// A case with one start and one goal.
    pub fn between(board: Board, start: impl Into<Cell3>, goal: impl Into<Cell3>) -> Self {
        Self::new(board).with(Mark::Start, [start.into()]).with(Mark::Goal, [goal.into()])
    }

    /// The same case, with `cells` of its grid marked too.
    pub fn with(mut self, mark: Mark, cells: impl IntoIterator<Item = Cell3>) -> Self {
        for cell in cells {
            self.marks.insert(mark, self.board.rank(cell));
        }
        self
    }

    /// The same case, with a start on its first cell and a goal on its last.
    pub fn corner_to_corner(self) -> Self {
        let Size3 { levels, rows, cols } = self.board.size();
        let last = Cell3::new(levels - 1, rows - 1, cols - 1);
        self.with(Mark::Start, [Cell3::default()]).with(Mark::Goal, [last])
    }

    /// The cells that have `mark`, in reading order.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Cell3> {
        let size = self.board.size();
        self.marks.ranks(mark).map(move |rank| cell_at(size, rank))
    }

    /// Whether `cell`, which is on the grid, has `mark`.
    pub fn has(&self, mark: Mark, cell: Cell3) -> bool {
        self.marks.contains(mark, self.board.rank(cell))
    }

    /// Every start.
    pub fn starts(&self) -> Vec<Cell3> {
        self.marked(Mark::Start).collect()
    }

    /// Every goal.
    pub fn goals(&self) -> Vec<Cell3> {
        self.marked(Mark::Goal).collect()
    }

    /// The first start and the first goal, if there are both.
    pub fn ends(&self) -> Option<(Cell3, Cell3)> {
        let first = |mark| Some(cell_at(self.board.size(), self.marks.first(mark)?));
        first(Mark::Start).zip(first(Mark::Goal))
    }

    /// The start and the goal, if there is exactly one of each.
    pub(crate) fn only_ends(&self) -> Option<(Cell3, Cell3)> {
        if self.marks.is_single(Mark::Start) && self.marks.is_single(Mark::Goal) {
            self.ends()
        } else {
            None
        }
    }

    /// The [`grid`](Board::grid) and the [`ends`](Self::ends) of a 2D problem's case.
    pub fn grid_and_ends(&self) -> Option<(&Grid, Cell, Cell)> {
        self.ends().map(|(start, goal)| (self.board.grid(), flat(start), flat(goal)))
    }

    /// The size as people write it, such as `5×7`.
    pub fn size_text(&self, with_levels: bool) -> String {
        let Size3 { levels, rows, cols } = self.board.size();
        if with_levels { format!("{levels}×{rows}×{cols}") } else { format!("{rows}×{cols}") }
    }
}
