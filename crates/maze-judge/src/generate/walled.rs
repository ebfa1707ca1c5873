//! Mazes with a few thin walls.

use maze_core::{Cell, Direction, Size, WallGrid};

use super::Rng;
use crate::{Board, Case};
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
            ends: [case.starts()[0], case.goals()[0]].map(flat),
            segments: crate::Segment::all_of(case),
        }
    }

    pub fn to_case(&self, order: &'static [Direction]) -> Case {
        walled_case(self.side, &self.segments, self.ends, order)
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

/// A wall along a grid line between two corners, each `[x, y]` from the top left of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment(pub [usize; 2], pub [usize; 2]);

impl Segment {
    /// The walls of a case, as its input listed them.
    pub fn all_of(case: &Case) -> Vec<Self> {
        let corners = case.numbers.as_chunks().0.iter().map(|wall| wall.map(|at| at as usize));
        corners.map(|[x1, y1, x2, y2]| Self([x1, y1], [x2, y2])).collect()
    }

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

/// Thin walls along `segments`, each of which lies on one grid line, from either end.
pub fn walled_case(
    side: usize,
    segments: &[Segment],
    ends: [Cell; 2],
    order: &[Direction],
) -> Case {
    let mut walls = WallGrid::new(Size { rows: side, cols: side }).expect("the board is small");
    for &Segment(a, b) in segments {
        let ([x, y], [right, bottom]) = (a.min(b), a.max(b));
        let beside = (y..bottom).map(|row| (Cell { row, col: x }, Direction::West));
        let above = (x..right).map(|col| (Cell { row: y, col }, Direction::North));
        // This fails only on the far borders, which belong to no cell and are walls already.
        beside.chain(above).for_each(|(cell, side)| _ = walls.set_wall(cell, side, true));
    }
    let numbers = segments.iter().flat_map(|&Segment(a, b)| [a, b].concat()).map(|at| at as i64);
    let case = Case::between(Board::from_walls(walls, order), ends[0], ends[1]);
    Case { numbers: numbers.collect(), ..case }
}
