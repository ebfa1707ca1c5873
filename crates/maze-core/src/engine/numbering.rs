//! Turning an index in reading order back into its cell.

use crate::GridCell;
use crate::cell::Point;

/// The numbering of the cells within an extent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbering {
    cols: u32,
    rows: u32,
    /// Multiplying by this divides by `cols`, in a fraction of the time that a division takes.
    inverse: u64,
}

impl Numbering {
    #[inline]
    pub fn new([cols, rows, _]: Point) -> Self {
        let inverse = u64::MAX / cols.max(1) as u64;
        Self { cols: cols as u32, rows: rows as u32, inverse }
    }

    /// The cell that has `index`, which must lie within the extent.
    #[inline]
    pub fn cell<C: GridCell>(&self, index: u32) -> C {
        // The inverse is rounded down, and adding one to the index makes up for that.
        let line = ((u128::from(self.inverse) * (u128::from(index) + 1)) >> 64) as u32;
        let [row, level] =
            if C::AXES == 2 { [line, 0] } else { [line % self.rows, line / self.rows] };
        C::from_point([(index - line * self.cols) as usize, row as usize, level as usize])
    }
}
