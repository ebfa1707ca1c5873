//! Mazes with a few thin walls.

use maze_core::{Cell, Direction, Size};

use super::Rng;
use crate::{Board, Case, Segment};
use maze_model::flat;

/// A maze with thin walls, in a form that is easy to change.
#[derive(Clone)]
pub(crate) struct Walled {
    pub side: usize,
    pub ends: [Cell; 2],
    pub segments: Vec<Segment>,
}

impl Walled {
    /// Opposite corners, and `count` short walls along the border, where they bar nothing.
    pub fn open(side: usize, count: usize) -> Self {
        let ends = [Cell::default(), Cell { row: side - 1, col: side - 1 }];
        Self { side, ends, segments: (0..count).map(|index| Self::harmless(side, index)).collect() }
    }

    pub fn harmless(side: usize, index: usize) -> Segment {
        let (x, y) = (index % side, index / side * side);
        Segment([x, y], [x + 1, y])
    }

    pub fn from_case(case: &Case, side: usize) -> Self {
        Self {
            side,
            ends: [case.start, case.goals[0]].map(flat),
            segments: case.board.segments.clone(),
        }
    }

    pub fn to_case(&self, order: &'static [Direction]) -> Case {
        let size = Size { rows: self.side, cols: self.side };
        let board = Board::from_segments(size, self.segments.clone(), order);
        Case::new(board.expect("generated walls lie on the grid"), self.ends[0], self.ends[1])
    }

    /// The same maze with one end or one wall placed anew. It may break the judge's promises.
    pub fn changed(&self, rng: &mut Rng) -> Self {
        let (mut next, side) = (self.clone(), self.side);
        match rng.below(self.segments.len() + 2) {
            end @ 0..2 => next.ends[end] = Cell { row: rng.below(side), col: rng.below(side) },
            wall => {
                let (line, length) = (rng.below(side + 1), 1 + rng.below(side));
                let from = rng.below(side - length + 1);
                next.segments[wall - 2] = match rng.percent(50) {
                    true => Segment([line, from], [line, from + length]),
                    false => Segment([from, line], [from + length, line]),
                };
            }
        }
        next
    }

    /// Mirrored in the diagonal.
    pub fn transposed(&self) -> Self {
        let swap = |[x, y]: [usize; 2]| [y, x];
        Self {
            side: self.side,
            ends: self.ends.map(|Cell { row, col }| Cell { row: col, col: row }),
            segments: self
                .segments
                .iter()
                .map(|&Segment(a, b)| Segment(swap(a), swap(b)))
                .collect(),
        }
    }
}
