//! A number for each cell that never needs clearing.

use crate::cell::{Point, reading_index};

/// This many values are read or written at once, so the last piece may overhang the grid.
pub(super) const PIECE: usize = 16;

/// A cell is marked if its value is at least `base`. Raising `base` forgets every mark at once.
#[derive(Clone, Default)]
pub(super) struct Stamps {
    /// The extent of the grid's table of moves, whose rows are padded. No cell of the padding is
    /// ever marked.
    pub extent: Point,
    /// A value for each cell within `extent`, in reading order.
    pub values: Vec<u32>,
    pub base: u32,
    /// A search with a limit lists here the indexes of the cells that it marks.
    pub list: Vec<u32>,
    /// The greatest value that may have been written.
    top: u32,
}

impl Stamps {
    /// Forgets every mark and makes room for the cells within `extent`.
    pub fn reset(&mut self, extent: Point) {
        self.extent = extent;
        let cells: usize = extent.iter().product();
        if self.values.len() < cells + PIECE {
            self.values = vec![0; cells + PIECE];
            self.top = 0;
        } else if u64::from(self.top) + (cells + PIECE) as u64 > u64::from(u32::MAX) {
            self.values.fill(0);
            self.top = 0;
        }
        self.top += 1;
        self.base = self.top;
    }

    /// Notes that values up to `base + span` are in use.
    pub fn cover(&mut self, span: usize) {
        self.top = self.top.max(self.base + span as u32);
    }

    /// Copies the numbers from `index` on into `piece`, and returns a bit for each that is marked.
    #[inline]
    pub fn read(&self, index: usize, piece: &mut [u32; PIECE]) -> u32 {
        let mut marked = 0;
        for (place, (slot, &value)) in
            piece.iter_mut().zip(&self.values[index..index + PIECE]).enumerate()
        {
            *slot = value.wrapping_sub(self.base);
            marked |= u32::from(value >= self.base) << place;
        }
        marked
    }

    /// Fills `numbers` with those of a `row` of the grid. A cell that is not marked gets `u32::MAX`.
    #[inline(always)]
    pub fn copy_row(&self, row: usize, numbers: &mut [u32]) {
        let base = self.base;
        for (number, value) in numbers.iter_mut().zip(&self.values[row * self.extent[0]..]) {
            *number = value.checked_sub(base).unwrap_or(u32::MAX);
        }
    }

    #[inline]
    pub fn get(&self, point: Point) -> Option<usize> {
        let index = reading_index(self.extent, point)?;
        self.values[index].checked_sub(self.base).map(|value| value as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_marks_stay_forgotten_when_the_numbers_run_out() {
        let mut stamps = Stamps::default();
        stamps.reset([100, 1, 1]);
        stamps.cover(u32::MAX as usize - 50);
        stamps.values[7] = u32::MAX - 49;
        stamps.reset([100, 1, 1]);
        assert_eq!((stamps.get([7, 0, 0]), stamps.base), (None, 1));
    }
}
