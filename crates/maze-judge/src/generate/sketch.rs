//! A maze of open and blocked cells in a form that is easy to change.

use itertools::iproduct;
use maze_core::{Cell3, Direction, GridSize, Size3};
use maze_text::Bits;

use super::Rng;
use crate::{Board, Case};

/// Level, row and column, or their extents.
pub type Point = [usize; 3];

/// A maze under construction. Its ends count as open.
#[derive(Clone)]
pub struct Sketch {
    /// Levels, rows and columns, at most `MAX_CELLS` together.
    pub size: Point,
    /// In reading order.
    pub open: Vec<bool>,
    /// The start and the goal.
    pub ends: [Point; 2],
}

/// For each axis of a turned maze, the axis that it was, and whether it is mirrored.
pub(crate) type Turn = [(usize, bool); 3];

impl Sketch {
    /// The ends are opposite corners.
    pub fn from_fn(size: Point, is_open: impl FnMut(Point) -> bool) -> Self {
        Self {
            size,
            open: points(size).map(is_open).collect(),
            ends: [[0; 3], size.map(|side| side - 1)],
        }
    }

    /// One level, from rows of `S`, `E`, `.` and `#` with `/` between.
    pub(crate) fn from_text(text: &str) -> Self {
        let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
        let size = [1, rows.len(), rows[0].len()];
        let find =
            |mark| points(size).find(|&[_, row, col]| rows[row][col] == mark).unwrap_or_default();
        Self {
            ends: [b'S', b'E'].map(find),
            ..Self::from_fn(size, |[_, row, col]| rows[row][col] != b'#')
        }
    }

    pub(crate) fn from_case(case: &Case) -> Self {
        let size = case.board.size();
        Self {
            size: [size.levels, size.rows, size.cols],
            open: size.cells().map(|cell| case.board.is_open(cell)).collect(),
            ends: [case.starts()[0], case.goals()[0]].map(|cell| [cell.level, cell.row, cell.col]),
        }
    }

    /// The finished case.
    pub fn to_case(&self, order: &'static [Direction]) -> Case {
        let (mut bits, ends) = (Bits::default(), self.ends.map(|end| self.index(end)));
        for (index, &open) in self.open.iter().enumerate() {
            bits.push((open || ends.contains(&index)).into(), 1);
        }
        let [levels, rows, cols] = self.size;
        let board = Board::from_bits(Size3 { levels, rows, cols }, &bits.into_words(), order);
        let [start, goal] = self.ends.map(|[level, row, col]| Cell3 { level, row, col });
        Case::between(
            board.expect("a sketch has a bit for each cell, and not too many"),
            start,
            goal,
        )
    }

    /// The place of `point` in `open`.
    pub fn index(&self, [level, row, col]: Point) -> usize {
        (level * self.size[1] + row) * self.size[2] + col
    }

    /// The inverse of [`index`](Self::index).
    pub fn point(&self, index: usize) -> Point {
        let [_, rows, cols] = self.size;
        [index / cols / rows, index / cols % rows, index % cols]
    }

    pub(crate) fn get(&self, point: Point) -> bool {
        self.open[self.index(point)]
    }

    pub(crate) fn set(&mut self, point: Point, open: bool) {
        let index = self.index(point);
        self.open[index] = open;
    }

    /// The points on the grid that are `reach` cells from `point` in a straight line.
    pub(crate) fn around(&self, point: Point, reach: isize) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        iproduct!(0..3, [-reach, reach]).filter_map(move |(axis, step): (usize, isize)| {
            let mut next = point;
            next[axis] =
                point[axis].checked_add_signed(step).filter(|&along| along < size[axis])?;
            Some(next)
        })
    }

    /// Moves the ends to two different cells.
    pub fn scatter_ends(&mut self, rng: &mut Rng) {
        let count = self.open.len();
        let first = rng.below(count);
        self.ends = [first, (first + 1 + rng.below(count - 1)) % count].map(|at| self.point(at));
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let size = turn.map(|(axis, _)| self.size[axis]);
        let mirror =
            |to: usize, along: usize| if turn[to].1 { size[to] - 1 - along } else { along };
        let turned = Self::from_fn(size, |point| {
            let mut source = [0; 3];
            (0..3).for_each(|to| source[turn[to].0] = mirror(to, point[to]));
            self.get(source)
        });
        Self {
            ends: self.ends.map(|end| [0, 1, 2].map(|to| mirror(to, end[turn[to].0]))),
            ..turned
        }
    }
}

/// Every way to turn and mirror a maze. Without levels, the first axis stays.
pub(crate) fn turns(has_levels: bool) -> Vec<Turn> {
    let axes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (orders, mirrors) = if has_levels { (6, 8) } else { (2, 4) };
    iproduct!(&axes[..orders], 0..mirrors)
        .map(|(axes, mirror)| [0, 1, 2].map(|to| (axes[to], mirror >> (2 - to) & 1 == 1)))
        .collect()
}

pub(crate) fn points([levels, rows, cols]: Point) -> impl Iterator<Item = Point> {
    Size3 { levels, rows, cols }.cells().map(|cell| [cell.level, cell.row, cell.col])
}
