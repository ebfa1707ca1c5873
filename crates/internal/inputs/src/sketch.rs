//! A maze of open and blocked cells in a form that is easy to change.

use maze_core::{Cell3, Direction, GridSize, Size3};
use maze_model::Axis::{self, Col, Level, Row};
use maze_model::{Board, Case, cell_at, cell_count, rank_in};
use maze_text::Bits;

use crate::Rng;
use crate::geometry::{FIRST_CELL, cell_by, last_cell, plane, size_by};

/// A maze under construction. Its ends count as open.
#[derive(Clone, PartialEq, Eq)]
pub struct Sketch {
    /// The size, which has at most `MAX_CELLS` cells.
    pub size: Size3,
    /// Whether each cell is open, in reading order.
    pub open: Vec<bool>,
    /// The start and the goal.
    pub ends: [Cell3; 2],
}

/// A way to turn and mirror a maze. Both lists have an item for each axis of the result.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// The axis that it was before the turn.
    pub from: [Axis; 3],
    is_mirrored: [bool; 3],
}

impl Turn {
    /// The turn that swaps the rows and the columns.
    pub const DIAGONAL: Self = Self { from: [Level, Col, Row], is_mirrored: [false; 3] };
}

impl Sketch {
    /// A sketch whose cells are open where `is_open` says so. Its ends are opposite corners.
    pub fn from_fn(size: Size3, mut is_open: impl FnMut(Cell3) -> bool) -> Self {
        let mut open = Vec::with_capacity(cell_count(size));
        size.cells().for_each(|cell| open.push(is_open(cell)));
        Self { size, open, ends: [FIRST_CELL, last_cell(size)] }
    }

    /// One level, from rows of `S`, `E`, `.` and `#` with `/` between.
    pub(crate) fn from_text(text: &str) -> Self {
        let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
        let size = plane(rows.len(), rows[0].len());
        let find = |mark| {
            let rank = rows.concat().iter().position(|&glyph| glyph == mark).unwrap_or(0);
            cell_at(size, rank)
        };
        Self {
            ends: [b'S', b'E'].map(find),
            ..Self::from_fn(size, |Cell3 { row, col, .. }| rows[row][col] != b'#')
        }
    }

    /// The case with these walls and ends.
    pub fn to_case(&self, order: &[Direction]) -> Case {
        let mut bits = Bits::default();
        for &open in &self.open {
            bits.push(open.into(), 1);
        }
        let mut words = bits.into_words();
        let [start, goal] = self.ends;
        for end in [self.index(start), self.index(goal)] {
            words[end / 64] |= 1 << (end % 64);
        }
        let board = Board::from_bits(self.size, &words, order);
        Case::between(
            board.expect("a sketch has a bit for each cell, and not too many"),
            start,
            goal,
        )
    }

    /// The place of `cell` in `open`.
    pub fn index(&self, cell: Cell3) -> usize {
        rank_in(self.size, cell)
    }

    /// The inverse of [`index`](Self::index).
    pub fn cell(&self, index: usize) -> Cell3 {
        cell_at(self.size, index)
    }

    pub(crate) fn is_open(&self, cell: Cell3) -> bool {
        self.open[self.index(cell)]
    }

    /// Opens a cell.
    pub(crate) fn dig(&mut self, cell: Cell3) {
        self.open[rank_in(self.size, cell)] = true;
    }

    /// Moves the ends to two different cells.
    pub fn scatter_ends(&mut self, rng: &mut Rng) {
        let count = self.open.len();
        let first = rng.below(count);
        let second = (first + 1 + rng.below(count - 1)) % count;
        self.ends = [self.cell(first), self.cell(second)];
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let source = |to: Axis| turn.from[to as usize];
        let size = size_by(|to| self.size[source(to)]);
        let mirror = |to: Axis, along: usize| {
            if turn.is_mirrored[to as usize] { size[to] - 1 - along } else { along }
        };
        let turned = Self::from_fn(size, |cell| {
            let mut before = FIRST_CELL;
            for to in Axis::ALL {
                before[source(to)] = mirror(to, cell[to]);
            }
            self.is_open(before)
        });
        Self { ends: self.ends.map(|end| cell_by(|to| mirror(to, end[source(to)]))), ..turned }
    }
}

/// Every way to turn and mirror a maze of this size, beginning with the one that changes nothing. A
/// maze of one level stays flat.
pub(crate) fn turns(size: Size3) -> Vec<Turn> {
    let flat = [[Level, Row, Col], [Level, Col, Row]];
    let upright = [[Row, Level, Col], [Row, Col, Level], [Col, Level, Row], [Col, Row, Level]];
    let mut turns = Vec::new();
    for from in flat.into_iter().chain(upright) {
        // Counting in binary goes through every choice of the axes to mirror.
        for bits in 0..8 {
            let is_mirrored = [4, 2, 1].map(|bit| bits & bit != 0);
            if size.levels > 1 || from[0] == Level && !is_mirrored[0] {
                turns.push(Turn { from, is_mirrored });
            }
        }
    }
    turns
}
