//! The green mark and the red mark, which are the start and the goal of a picture.

use itertools::Itertools;
use maze_core::Cell;

use super::bitmap::Bitmap;
use super::colours::SortedPixels;
use super::reading::Reading;

/// A mark is found from at most about this many of its pixels.
const SAMPLES: usize = 10_000;

/// The cells of the start and the goal, if the maze has one mark of each colour.
pub(crate) fn ends(sorted: &SortedPixels, reading: &Reading) -> Option<(Cell, Cell)> {
    let cell_of = |coloured| Some(reading.cells.lattice.cell_at(middle(coloured, reading)?));
    cell_of(&sorted.green).zip(cell_of(&sorted.red))
}

/// The middle of the mark that the `coloured` pixels in the maze make, if they make exactly one.
///
/// A mark may have any shape, but it lies close together, which a drawn route and a pair of marks
/// do not. On a grid, a mark is little larger than a cell.
fn middle(coloured: &Bitmap, Reading { cells, area, .. }: &Reading) -> Option<Cell> {
    let step = coloured.len() / SAMPLES + 1;
    let pixels = coloured.iter().step_by(step).filter(|&it| area.contains(it)).collect_vec();
    let count = pixels.len();
    // A few stray pixels may lie anywhere, and do not move the median.
    let median = count.checked_sub(1)? / 2;
    let middle =
        Cell::new(pixels[median].row, pixels.iter().map(|it| it.col).sorted().nth(median)?);
    // Without a grid, a mark may be a thin bar, but it is still a small part of the maze.
    let reach = if cells.are_pixels() {
        (count * step / 2).min(area.rows.len().max(area.cols.len()) / 6)
    } else {
        (0.75 * cells.lattice.pitch()) as usize
    };
    let is_stray =
        |it: &&Cell| it.row.abs_diff(middle.row).max(it.col.abs_diff(middle.col)) > reach;
    // A smaller speck is the noise of a JPEG.
    let is_large = count as f64 >= cells.lattice.pitch() / 3.0;
    (is_large && pixels.iter().filter(is_stray).count() <= count / 10).then_some(middle)
}
