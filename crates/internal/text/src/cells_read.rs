//! A grid while it is being read.

use maze_model::Marks;

use crate::Bits;

/// The cells that have been read so far.
#[derive(Default)]
pub(crate) struct CellsRead {
    pub open: Bits,
    pub marks: Marks,
    pub values: Vec<i64>,
    /// The index of each glyph that may stand only once and has been seen, with its line.
    pub singles: Vec<(u8, u64)>,
}

impl CellsRead {
    /// The line on which the glyph with this index has been seen.
    #[inline]
    pub fn line_of_single(&self, index: u8) -> Option<u64> {
        self.singles.iter().find(|(seen, _)| *seen == index).map(|&(_, line)| line)
    }
}
