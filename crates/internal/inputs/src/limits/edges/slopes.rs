//! Grids whose values fall steadily. There are very many ways down such a slope, so a search that
//! does not remember its results never ends on one.

use maze_core::{Cell3, GridCell, GridSize, Size3};
use maze_model::Symbol;

use super::collection::{EdgeCases, open};
use crate::geometry::{BOUNDLESS, FIRST_CELL, cell_by, cube};

/// Adds slopes on a small grid and on the largest, for each range of the alphabet.
pub(super) fn all(edges: &mut EdgeCases) {
    for size in [cube(5), BOUNDLESS].map(|size| edges.inside(size)) {
        let Some(floor) = edges.paint(&open(size)) else { continue };
        for (glyph, kind) in edges.limits.alphabet.iter() {
            let (first, last) = kind.values();
            if first >= last {
                continue;
            }
            for (name, steps_down) in SLOPES {
                let steps: Vec<_> =
                    floor.size.cells().map(|cell| steps_down(floor.size, cell) as i128).collect();
                let longest = steps.iter().copied().max().unwrap_or(0).max(1);
                // Each step is one lower, unless the range is too narrow for that.
                let height = longest.min(i128::from(last) - i128::from(first));
                for is_rising in [false, true] {
                    let mut grid = floor.clone();
                    for (rank, &step) in steps.iter().enumerate() {
                        let steps_up = if is_rising { step } else { longest - step };
                        let above = steps_up * height / longest;
                        grid.set(rank, Symbol { glyph, value: (i128::from(first) + above) as i64 });
                    }
                    edges.add_grids(name, vec![grid]);
                }
            }
        }
    }
}

/// A slope's name, and how many steps a cell is from its top.
type Slope = (&'static str, fn(Size3, Cell3) -> usize);

const SLOPES: [Slope; 3] = [
    ("slope-from-a-corner", |_, cell| cell.manhattan(FIRST_CELL)),
    ("slope-from-the-middle", |size, cell| cell.manhattan(cell_by(|axis| size[axis] / 2))),
    ("slope-to-and-fro", |size, Cell3 { level, row, col }| {
        let along = if row % 2 == 0 { col } else { size.cols - 1 - col };
        (level * size.rows + row) * size.cols + along
    }),
];
