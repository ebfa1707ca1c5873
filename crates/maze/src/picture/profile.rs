//! Counting the walls and their edges in each row, or in each column, of a part of a picture.

use maze_core::Cell;

use super::bitmap::Bitmap;
use crate::area::Area;

/// A line is looked at in at most this many places, so that a large picture costs little more than
/// a small one.
const SAMPLES: usize = 256;

/// What was seen in one row or column. Each figure is a share of its length.
pub(crate) struct PixelLine {
    pub wall: f64,
    /// Where a wall begins, since the line before has floor there.
    pub begun: f64,
    /// Where a wall has ended, since the line before has wall there and this one has floor.
    pub ended: f64,
}

/// The rows of `area`, from the top.
pub(crate) fn rows(walls: &Bitmap, area: &Area) -> Vec<PixelLine> {
    lines(area, &|row, col| walls.contains(Cell { row, col }))
}

/// The columns of `area`, from the left.
pub(crate) fn cols(walls: &Bitmap, area: &Area) -> Vec<PixelLine> {
    let turned = Area { rows: area.cols.clone(), cols: area.rows.clone() };
    lines(&turned, &|col, row| walls.contains(Cell { row, col }))
}

fn lines(Area { rows, cols }: &Area, is_wall: &dyn Fn(usize, usize) -> bool) -> Vec<PixelLine> {
    let step = cols.len().div_ceil(SAMPLES);
    let places: Vec<usize> =
        cols.clone().filter(|&col| is_sample(col - cols.start, step)).collect();
    let share = |count: usize| count as f64 / places.len() as f64;
    let mut before: Vec<bool> = places.iter().map(|&col| is_wall(rows.start, col)).collect();
    let line = |row| {
        let [mut wall, mut begun, mut ended] = [0; 3];
        for (&col, was_wall) in places.iter().zip(&mut before) {
            let is_wall = is_wall(row, col);
            wall += usize::from(is_wall);
            begun += usize::from(is_wall & !*was_wall);
            ended += usize::from(*was_wall & !is_wall);
            *was_wall = is_wall;
        }
        PixelLine { wall: share(wall), begun: share(begun), ended: share(ended) }
    };
    rows.clone().map(line).collect()
}

/// Picks one `index` in every `step`. Evenly spaced samples could all fall on the lines of a grid,
/// so each lies a little further on than the one before.
pub(crate) fn is_sample(index: usize, step: usize) -> bool {
    index % step == index / step % step
}
