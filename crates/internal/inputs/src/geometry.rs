//! Cells and sizes, for code that treats the three axes alike.

use maze_core::{Cell3, Size3};
use maze_model::Axis;

/// The top left cell of the first level.
pub(crate) const FIRST_CELL: Cell3 = Cell3::new(0, 0, 0);

/// A size that is too large for any grid. The allowed size nearest to it is the largest.
pub(crate) const BOUNDLESS: Size3 = cube(usize::MAX);

pub(crate) const fn cube(side: usize) -> Size3 {
    Size3 { levels: side, rows: side, cols: side }
}

/// A size of one level.
pub(crate) const fn plane(rows: usize, cols: usize) -> Size3 {
    Size3 { levels: 1, rows, cols }
}

/// Where `cell` is, counted from 1. The level is named only if a grid of this size has several.
pub(crate) fn in_words(size: Size3, Cell3 { level, row, col }: Cell3) -> String {
    let level = if size.levels > 1 { format!("level {}, ", level + 1) } else { String::new() };
    format!("{level}row {}, column {}", row + 1, col + 1)
}

/// The cell with the coordinates that `along` gives. It is called for the level, the row and the
/// column in that order, which matters if it draws random numbers.
#[inline]
pub(crate) fn cell_by(mut along: impl FnMut(Axis) -> usize) -> Cell3 {
    Cell3 { level: along(Axis::Level), row: along(Axis::Row), col: along(Axis::Col) }
}

/// The size with the sides that `side` gives. It is called in the same order as in [`cell_by`].
#[inline]
pub(crate) fn size_by(mut side: impl FnMut(Axis) -> usize) -> Size3 {
    Size3 { levels: side(Axis::Level), rows: side(Axis::Row), cols: side(Axis::Col) }
}

/// The bottom right cell of the last level.
pub(crate) fn last_cell(size: Size3) -> Cell3 {
    cell_by(|axis| size[axis] - 1)
}

/// The cells of a grid that are `reach` cells from `cell` in a straight line.
pub(crate) fn around(size: Size3, cell: Cell3, reach: isize) -> impl Iterator<Item = Cell3> {
    (0..6).filter_map(move |side| {
        let axis = Axis::ALL[side / 2];
        let step = if side % 2 == 0 { -reach } else { reach };
        let mut next = cell;
        next[axis] = cell[axis].checked_add_signed(step).filter(|&along| along < size[axis])?;
        Some(next)
    })
}
