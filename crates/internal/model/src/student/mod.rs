//! A model of a student's search. Each known mistake changes one part of it, and `stress` compares
//! the model's answers with the student's.

mod mistake;
mod run;

use std::borrow::Cow;
use std::ops::Range;

use maze_core::{Cell3, Direction, GridCell, GridSize, Size3};
pub use mistake::{Change, Mistake};
pub use run::{Seen, Visit};

use crate::{Case, Mark, flat};

/// A level, a row and a column, each with a sign. It stands for a move, or for a cell that may be
/// off the grid, as the cells of a flawed search can be.
pub type Offset = [isize; 3];

/// One bit, which stands for a mistake that only one problem knows of.
pub type Switch = u32;

/// Where a search keeps the cells that it has yet to visit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frontier {
    /// First in, first out.
    Queue,
    /// Last in, first out.
    Stack,
}

/// When a search marks a cell as seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    /// As the cell joins the frontier.
    OnJoining,
    /// The same, except that it forgets to mark its starts.
    NotTheStarts,
    /// As the cell leaves, and then it passes over a cell that is marked already. With a stack,
    /// that is how a recursion works.
    OnFirstLeaving,
    /// As the cell leaves, and it visits a cell as often as the cell has joined.
    OnEachLeaving,
}

/// What a search finds when it tries a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Neighbour {
    /// A place beyond its bounds.
    Outside,
    /// A wall.
    Blocked,
    /// A cell that it has marked.
    Marked,
    /// A cell that joins the frontier.
    New,
}

/// A search as a student writes it, with every part open to change.
#[derive(Clone)]
pub struct ModelSearch<'a> {
    /// The maze, as it has read it.
    pub case: Cow<'a, Case>,
    /// Where it starts.
    pub starts: Vec<Offset>,
    /// Where it may end.
    pub goals: Vec<Offset>,
    /// The moves, in the order that it tries them.
    pub moves: Vec<Offset>,
    /// The coordinates that pass its test of the bounds.
    pub bounds: [Range<isize>; 3],
    /// Whether a start must pass the tests too, as in a recursion that begins with them.
    pub tests_starts: bool,
    /// Where a move leads from a cell, before the bounds are tested. A thin wall gives `None`.
    pub step: fn(&ModelSearch, Offset, Offset) -> Option<Offset>,
    /// Whether each move begins where the one before it ended, and not at the cell that is visited.
    pub drifts: bool,
    /// Whether it takes a cell for floor.
    pub is_floor: fn(&ModelSearch, Offset) -> bool,
    /// The neighbours after which it tries no more moves from a cell.
    pub stops_after: &'static [Neighbour],
    /// Which item of its arrays it uses for a cell.
    pub item: fn(&ModelSearch, Offset) -> Offset,
    /// Whether it keeps distances in an array, where they can be overwritten, and not in its
    /// frontier.
    pub has_distance_array: bool,
    /// Whether it tries the moves from its starts alone.
    pub stays_beside_starts: bool,
    /// Whether it turns back at a goal and leaves it unmarked, to reach it again by other ways.
    pub turns_at_goals: bool,
    /// Which cell it visits next.
    pub frontier: Frontier,
    /// When it marks a cell.
    pub marking: Marking,
    /// Replaces the true distances of its visits with those that it counts.
    pub recount: fn(&mut [Visit]),
    /// The visit whose distance it gives as the length of the route.
    pub arrival: fn(&ModelSearch, &[Visit]) -> Option<Visit>,
    /// What it adds to its answer.
    pub excess: i64,
    /// Whether it knows what to print when it finds no answer.
    pub can_say_none: bool,
    /// The mistakes that the problem's own code looks for with [`has`](Self::has).
    pub switches: Switch,
}

fn offset(Cell3 { level, row, col }: Cell3) -> Offset {
    [level, row, col].map(|place| place as isize)
}

fn sides_of(case: &Case) -> Offset {
    let Size3 { levels, rows, cols } = case.board.size();
    offset(Cell3::new(levels, rows, cols))
}

/// A `Cell3` cannot be negative, so the step is taken from (1,1,1).
fn offset_of(direction: Direction) -> Offset {
    offset(Cell3::new(1, 1, 1).step(direction).unwrap_or_default()).map(|place| place - 1)
}

impl<'a> ModelSearch<'a> {
    /// The right search.
    pub fn new(case: &'a Case) -> Self {
        Self {
            case: Cow::Borrowed(case),
            starts: case.marked(Mark::Start).map(offset).collect(),
            goals: case.marked(Mark::Goal).map(offset).collect(),
            moves: case.board.order().iter().copied().map(offset_of).collect(),
            bounds: sides_of(case).map(|side| 0..side),
            tests_starts: false,
            step: |search, from, by| search.right_step(from, by),
            drifts: false,
            is_floor: |search, cell| !search.is_wall(cell),
            stops_after: &[],
            item: |_, cell| cell,
            has_distance_array: false,
            stays_beside_starts: false,
            turns_at_goals: false,
            frontier: Frontier::Queue,
            marking: Marking::OnJoining,
            recount: |_| {},
            arrival: |search, visits| visits.iter().find(|it| search.is_goal(it.cell)).copied(),
            excess: 0,
            can_say_none: true,
            switches: 0,
        }
    }

    /// The search that tries `moves` in that order, and has every one of the `changes`.
    pub fn changed(case: &'a Case, moves: &[Offset], changes: &[Change]) -> Self {
        let mut search = Self { moves: moves.to_vec(), ..Self::new(case) };
        for change in changes {
            change(&mut search);
        }
        search
    }

    /// Whether it makes one of the problem's own mistakes.
    pub fn has(&self, switch: Switch) -> bool {
        self.switches & switch != 0
    }

    /// A cell after a move, or two moves as one.
    pub fn sum(a: Offset, b: Offset) -> Offset {
        [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
    }

    /// The levels, rows and columns of the grid.
    pub fn sides(&self) -> Offset {
        sides_of(&self.case)
    }

    /// The same cell, if it is on the grid.
    pub fn on_grid(&self, cell: Offset) -> Option<Cell3> {
        // The cast makes a negative coordinate huge, so one comparison tests both bounds.
        let [level, row, col] = cell.map(|place| place as usize);
        let Size3 { levels, rows, cols } = self.case.board.size();
        (level < levels && row < rows && col < cols).then(|| Cell3::new(level, row, col))
    }

    /// Whether the cell is blocked. A cell off the grid is not, because a student's array holds no
    /// wall there.
    pub fn is_wall(&self, cell: Offset) -> bool {
        self.on_grid(cell).is_some_and(|cell| !self.case.board.is_open(cell))
    }

    /// Whether the input has a start on the cell, wherever this search starts.
    pub fn is_start(&self, cell: Offset) -> bool {
        self.on_grid(cell).is_some_and(|cell| self.case.has(Mark::Start, cell))
    }

    /// Whether it takes the cell for a goal. A search that reads its answer from an array cannot
    /// tell apart two cells that share an item.
    pub fn is_goal(&self, cell: Offset) -> bool {
        let name = |cell| if self.has_distance_array { (self.item)(self, cell) } else { cell };
        self.goals.iter().any(|&goal| name(goal) == name(cell))
    }

    /// Whether a thin wall stands across a move. A move that leaves the grid is never barred here,
    /// because the test of the bounds decides that.
    pub fn is_barred(&self, from: Offset, by: Offset) -> bool {
        let Some(walls) = self.case.board.thin_walls() else { return false };
        let ends = self.on_grid(from).zip(self.on_grid(Self::sum(from, by)));
        ends.is_some_and(|(from, to)| {
            from.direction_to(to).is_some_and(|direction| walls.has_wall(flat(from), direction))
        })
    }

    /// Where a move leads in a right search, unless a thin wall bars it.
    pub fn right_step(&self, from: Offset, by: Offset) -> Option<Offset> {
        (!self.is_barred(from, by)).then(|| Self::sum(from, by))
    }

    /// Whether the cell passes its test of the bounds.
    pub fn is_within(&self, cell: Offset) -> bool {
        (0..3).all(|axis| self.bounds[axis].contains(&cell[axis]))
    }

    /// The cells of the grid, in reading order.
    pub fn cells(&self) -> Vec<Offset> {
        self.case.board.size().cells().map(offset).collect()
    }

    /// The cells of the grid that it takes for floor, in reading order.
    pub fn floor(&self) -> Vec<Offset> {
        self.cells().into_iter().filter(|&cell| (self.is_floor)(self, cell)).collect()
    }

    /// The cells within bounds that are one move away, floor or not.
    pub fn beside(&self, from: Offset) -> Vec<Offset> {
        let cells = self.moves.iter().filter_map(|&by| (self.step)(self, from, by));
        cells.filter(|&cell| self.is_within(cell)).collect()
    }

    /// The moves that it counts from a start to a goal.
    pub fn distance(&self) -> Option<i64> {
        let visits = self.visits(&self.starts, &mut Seen::new(self));
        (self.arrival)(self, &visits).map(|visit| visit.moves)
    }
}
