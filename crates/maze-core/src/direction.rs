//! The moves between adjacent cells, and their ranking.

use std::fmt;

use crate::cell::{Point, point_by};

/// A move to an adjacent cell. North is up. Directions sort as in [`ALL`](Self::ALL).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// To the previous row.
    North,
    /// To the next row.
    South,
    /// To the previous column.
    West,
    /// To the next column.
    East,
    /// To the next level. 2D grids have no such move.
    NextLevel,
    /// To the previous level. 2D grids have no such move.
    PreviousLevel,
}

impl Direction {
    /// Every direction, in the default neighbour order.
    pub const ALL: [Self; 6] =
        [Self::North, Self::South, Self::West, Self::East, Self::NextLevel, Self::PreviousLevel];

    /// The move that undoes this one.
    ///
    /// ```
    /// use maze_core::Direction;
    ///
    /// assert_eq!(Direction::North.opposite(), Direction::South);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        // Opposite directions stand side by side, the first of them at an even place.
        Self::ALL[self as usize ^ 1]
    }

    /// The index into a [`Point`] that this move changes.
    #[inline]
    pub(crate) const fn axis(self) -> usize {
        match self {
            Self::West | Self::East => 0,
            Self::North | Self::South => 1,
            Self::NextLevel | Self::PreviousLevel => 2,
        }
    }

    /// Whether the coordinate grows.
    #[inline]
    pub(crate) const fn is_forward(self) -> bool {
        matches!(self, Self::South | Self::East | Self::NextLevel)
    }

    /// The number by which the engines' tables know this move: twice its axis for a move forward,
    /// and one more than that for a move back.
    #[inline]
    pub(crate) const fn way(self) -> usize {
        2 * self.axis() + !self.is_forward() as usize
    }

    /// What this move adds to each coordinate, wrapping around.
    #[inline(always)]
    pub(crate) fn change(self) -> Point {
        const BACK: usize = usize::MAX;
        const CHANGES: &[Point; 6] =
            &[[0, BACK, 0], [0, 1, 0], [BACK, 0, 0], [1, 0, 0], [0, 0, 1], [0, 0, BACK]];
        CHANGES[self as usize]
    }

    /// The point that is reached by making this move `moves` times from `point`. Coordinates wrap
    /// around.
    #[inline(always)]
    pub(crate) fn moved(self, point: Point, moves: usize) -> Point {
        point_by(|axis| point[axis].wrapping_add(self.change()[axis].wrapping_mul(moves)))
    }

    /// A full neighbour order that begins with `first`. The moves that do not exist on a grid with
    /// this number of `axes` come last.
    pub(crate) fn ranked(first: &[Self], axes: usize) -> [Self; 6] {
        let rank = |direction| first.iter().position(|&other| other == direction);
        let mut order = Self::ALL;
        order.sort_by_key(|&next| (next.axis() >= axes, rank(next).unwrap_or(usize::MAX)));
        order
    }
}

/// Prints the name in lower case, such as `north` or `next level`.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::North => "north",
            Self::South => "south",
            Self::West => "west",
            Self::East => "east",
            Self::NextLevel => "next level",
            Self::PreviousLevel => "previous level",
        })
    }
}
