//! Reading a field out of the blocks. A search with no target leaves rows in every block's lines.

use super::links::index;
use super::{Blocks, FAR, Line, SIDE};
use crate::cell::{Point, reading_index};

impl Blocks {
    /// The distance of a cell, if it is on the grid and was reached.
    ///
    /// With bounds checks, it takes a sixth as long again.
    #[inline(always)]
    pub fn get_in_field(&self, point @ [col, row, _]: Point) -> Option<usize> {
        reading_index([self.cols, self.rows, 1], point)?;
        // SAFETY: `reset` sets `rows`, `cols` and `across` from one table, and gives `slots` an item for
        // each of that table's blocks. Every slot is a place in `reached`.
        #[allow(unsafe_code)]
        let block = unsafe {
            let slot = *self.slots.get_unchecked(index(point, self.across));
            self.reached.get_unchecked(slot as usize)
        };
        let moves = block.lines[row % SIDE].0[col % SIDE];
        (moves != FAR).then_some(moves.into())
    }

    /// Copies the distances of the block's row that begins at `point` into `piece`, and returns a
    /// bit for each cell that was reached.
    #[inline]
    pub fn read(&self, point: Point, piece: &mut [u32; SIDE]) -> u32 {
        if !self.has_reached(point) {
            return 0;
        }
        let Line(line) = *self.line(point);
        let mut reached = 0;
        for (lane, moves) in line.into_iter().enumerate() {
            piece[lane] = moves.into();
            reached |= u16::from(moves != FAR) << lane;
        }
        reached.into()
    }

    /// Fills `distances` with those of a `row` of the grid. A cell that was not reached gets
    /// `u32::MAX`.
    #[inline(always)]
    pub fn copy_row(&self, row: usize, distances: &mut [u32]) {
        let (pieces, rest) = distances.as_chunks_mut::<SIDE>();
        for (place, piece) in pieces.iter_mut().enumerate() {
            let point = [SIDE * place, row, 0];
            if self.has_reached(point) {
                widen(*self.line(point), piece);
            } else {
                *piece = [u32::MAX; SIDE];
            }
        }
        widen(*self.line([SIDE * pieces.len(), row, 0]), rest);
    }

    /// Whether the search reached the block that holds `point`.
    #[inline(always)]
    fn has_reached(&self, point: Point) -> bool {
        self.slots[index(point, self.across)] != 0
    }

    #[inline(always)]
    fn line(&self, point @ [_, row, _]: Point) -> &Line {
        &self.block(point).lines[row % SIDE]
    }
}

/// Adding one before the change of type and taking it off afterwards turns [`FAR`] into `u32::MAX`.
#[inline(always)]
fn widen(Line(line): Line, distances: &mut [u32]) {
    for (distance, moves) in distances.iter_mut().zip(line) {
        *distance = u32::from(moves.wrapping_add(1)).wrapping_sub(1);
    }
}
