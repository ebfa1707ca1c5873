//! The numbers that give a maze's size.

use maze_core::{MAX_CELLS, Size3};

use crate::{Position, Reader, Result};

impl Reader<'_> {
    /// Refuses a size of no cells or of more than [`MAX_CELLS`] cells, whose header began at `header`.
    pub fn check_size(&mut self, header: Position, size: Size3) -> Result<()> {
        check_size(size).map_err(|message| self.error_since(header, message).suggesting_maze())
    }
}

/// Refuses a size of no cells, or of more than [`MAX_CELLS`], with the words for an error.
pub fn check_size(Size3 { levels, rows, cols }: Size3) -> std::result::Result<(), String> {
    match (levels as u128 * rows as u128).saturating_mul(cols as u128) {
        0 => Err("expected each side to be at least 1, found 0".into()),
        cells if cells <= MAX_CELLS as u128 => Ok(()),
        cells => Err(format!("expected at most {MAX_CELLS} cells, but this makes {cells}")),
    }
}
