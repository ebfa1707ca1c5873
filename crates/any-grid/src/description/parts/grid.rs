//! A grid besides the `GRID`, with its own cells and size.

use maze_core::Size3;
use maze_inputs::{Inputs, Limits, Rng, Shape};
use maze_model::{Axis, Case};
use maze_text::{Reader, Result, RowFormat};

use super::{Bound, Cells, Entry, Numbers};

#[derive(Clone)]
pub struct OtherGrid {
    /// The rows and the columns.
    pub sides: [Bound; 2],
    /// What its cells promise. The sides here are as wide as can be, since `sides` settles them.
    pub limits: Limits,
    row_format: RowFormat,
}

impl OtherGrid {
    pub fn read(entry: Entry, numbers: &Numbers) -> Result<Self> {
        entry.allow(&["rows", "cols", "separator", "cells"])?;
        let side = |key| numbers.read_length(&entry.require(key)?, 1);
        let cells = Cells::read(entry)?;
        if let Some(count) = cells.entries.iter().find_map(|cell| cell.get("count")) {
            return Err(count.error("only the cells of `GRID` can have a `count`"));
        }
        let limits = cells.limits()?;
        let row_format = RowFormat::new(&limits.alphabet, limits.order);
        Ok(Self { sides: [side("rows")?, side("cols")?], limits, row_format })
    }

    /// Its size in a case whose numbers have these `values`.
    pub fn size(&self, values: &[i64]) -> Size3 {
        let [rows, cols] = self.sides.each_ref().map(|side| side.value(values).max(1) as usize);
        Size3 { levels: 1, rows, cols }
    }

    pub fn read_cells(&self, input: &mut Reader, values: &[i64]) -> Result<Case> {
        let size = self.size(values);
        input.skip_blanks();
        input.check_size(input.position(), size)?;
        input.rows(size, &self.row_format)
    }

    pub fn breach(&self, cells: &Case, values: &[i64]) -> Option<String> {
        let size = self.size(values);
        if cells.board.size() != size {
            return Some(format!("expected {}×{} cells", size.rows, size.cols));
        }
        Some(self.limits.breach(cells)?.message)
    }

    /// The top left part of `old` if that is large enough, and otherwise a random grid.
    pub fn filled(
        &self,
        old: Option<&Case>,
        values: &[i64],
        shape: Shape,
        rng: &mut Rng,
    ) -> Option<Case> {
        let size = self.size(values);
        let is_large =
            |old: &&Case| old.board.size().rows >= size.rows && old.board.size().cols >= size.cols;
        let Some(mut grid) = old.filter(is_large).cloned() else {
            return self.limits.random(size, shape, rng);
        };
        for axis in Axis::ALL {
            let excess = size[axis]..grid.board.size()[axis];
            if !excess.is_empty() {
                grid = self.limits.without(&grid, axis, excess);
            }
        }
        Some(self.limits.repaired(&grid, rng))
    }
}
