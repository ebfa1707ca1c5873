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
    rows: RowFormat,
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
        let rows = RowFormat::new(&limits.alphabet, limits.order);
        Ok(Self { sides: [side("rows")?, side("cols")?], limits, rows })
    }

    /// Its size in a case whose numbers have these `values`.
    pub fn size(&self, values: &[i64]) -> Size3 {
        let [rows, cols] = self.sides.each_ref().map(|side| side.value(values).max(1) as usize);
        Size3 { levels: 1, rows, cols }
    }

    pub fn read_cells(&self, input: &mut Reader, values: &[i64]) -> Result<Case> {
        input.skip_blanks();
        input.check_size(input.position(), self.size(values))?;
        input.rows(self.size(values), &self.rows)
    }

    pub fn breach(&self, cells: &Case, values: &[i64]) -> Option<String> {
        let Size3 { rows, cols, .. } = self.size(values);
        match cells.board.size() == self.size(values) {
            true => self.limits.breach(cells).map(|breach| breach.message),
            false => Some(format!("expected {rows}×{cols} cells")),
        }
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
            |old: &&Case| Axis::ALL.iter().all(|&axis| old.board.size()[axis] >= size[axis]);
        let Some(old) = old.filter(is_large) else {
            return self.limits.random(size, shape, rng);
        };
        let cropped = |grid: Case, axis| match size[axis]..grid.board.size()[axis] {
            rest if rest.is_empty() => grid,
            rest => self.limits.without(&grid, axis, rest),
        };
        Some(self.limits.repaired(&Axis::ALL.into_iter().fold(old.clone(), cropped), rng))
    }
}
