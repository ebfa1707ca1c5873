//! The places and the corners as the key `off` of a list names them.
//!
//! A huge grid has no board to mark them on, so each is worked out from the numbers of a case.

use maze_core::Cell3;
use maze_model::Axis;

use super::{Bound, Numbers};

/// The name that stands for the top left and the bottom right cell.
pub const CORNERS: &str = "corners";

#[derive(Clone)]
pub struct Location {
    pub name: String,
    /// Its level, row and column, counted from 0.
    pub coordinates: [Bound; 3],
}

impl Location {
    /// The top left and the bottom right cell.
    pub fn corners(numbers: &Numbers) -> [Self; 2] {
        let first = Axis::ALL.map(|_| Bound::constant(0));
        let last = Axis::ALL
            .map(|axis| numbers.side(axis).map_or(Bound::constant(0), |side| Bound::sum(side, -1)));
        [first, last].map(|coordinates| Self { name: CORNERS.into(), coordinates })
    }

    /// Its cell in a case whose numbers have these `values`.
    pub fn cell(&self, values: &[i64]) -> Cell3 {
        let [level, row, col] = self.coordinates.each_ref().map(|it| it.value(values) as usize);
        Cell3 { level, row, col }
    }
}
