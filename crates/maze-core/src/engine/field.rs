//! The distance to every cell.

use std::fmt;

use super::stamps::Stamps;
use crate::cell::{Point, reading_index};
use crate::{Cell, GridCell, GridSize};

/// Each cell's distance from the nearest start. Made by [`Search::field`](crate::Search::field).
#[derive(Clone, Copy)]
pub struct Field<'a, C: GridCell = Cell> {
    pub(super) size: C::Size,
    /// The padded extent that `stamps` is laid out in. No cell of the padding is ever stamped.
    pub(super) extent: Point,
    pub(super) stamps: &'a Stamps,
}

impl<'a, C: GridCell> Field<'a, C> {
    /// The moves to `cell`, or `None` if it is blocked, off the grid or cut off. This is one read
    /// from an array.
    #[inline]
    pub fn get(&self, cell: C) -> Option<usize> {
        self.stamps.get(reading_index(self.extent, cell.point())?)
    }

    /// Each cell that can be reached, with its distance, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (C, usize)> + use<'a, C> {
        let field = *self;
        self.size.cells().filter_map(move |cell| Some((cell, field.get(cell)?)))
    }
}

impl<C: GridCell> fmt::Debug for Field<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("size", &self.size).finish_non_exhaustive()
    }
}
