//! The ways in which a piece can move.

use crate::Cell;

/// A number of rows to the south and a number of columns to the east.
pub(super) type Step = [isize; 2];

const KING: [Step; 8] = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];
const KNIGHT: [Step; 8] = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gait {
    King,
    KingCuttingCorners,
    Knight,
}

impl Gait {
    /// The steps, in the order of their bits in a table of moves. Each has its opposite among them.
    #[inline]
    pub fn steps(self) -> &'static [Step; 8] {
        if self == Self::Knight { &KNIGHT } else { &KING }
    }

    /// No route between two cells is shorter than this, and no move changes it by more than one.
    #[inline]
    pub fn least_moves(self, from: Cell, to: Cell) -> usize {
        let rows = from.row.abs_diff(to.row);
        let cols = from.col.abs_diff(to.col);
        match self {
            Self::Knight => rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3)),
            _ => rows.max(cols),
        }
    }

    /// Whether a diagonal step needs the two cells beside it to be open.
    #[inline]
    pub fn needs_sides(self) -> bool {
        self == Self::King
    }
}
