//! Choosing how to read a picture: where its maze lies, on which grid, and which colour is the wall.

use std::fmt;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use maze_core::{Cell, Grid};

use super::area::Area;
use super::cells::Cells;
use super::colours::Sorted;
use super::lattice::Lattice;
use super::margin;
use crate::options::Options;

/// One way to read a picture.
pub(crate) struct Reading {
    pub cells: Cells,
    /// The pixels of the maze. It is the whole picture if no border of walls was found.
    pub area: Area,
    pub has_light_walls: bool,
}

impl Reading {
    /// Reads the squares that `--cell` gives, or else the picture's own grid, or else its pixels.
    pub fn choose(sorted: &Sorted, options: &Options) -> Result<Self> {
        let may_have_grid = options.cell.is_none() && !sorted.is_robot_map;
        if may_have_grid && let Some(reading) = Self::on_own_grid(sorted) {
            return Ok(reading);
        }
        let has_light_walls = sorted.is_inverted;
        let walls = sorted.walls(has_light_walls);
        let side = options.cell.map_or(1, |side| side.get().into());
        let lattice = Lattice::regular(walls.size, side, 0);
        ensure!(
            lattice.rows.count * lattice.cols.count > 0,
            "--cell {side} is too large for a picture of {}×{} pixels",
            walls.size.cols,
            walls.size.rows
        );
        let cells = match side {
            1 => Cells::of_blocks(sorted.wall_pixels(), lattice),
            _ => Cells::read(sorted, has_light_walls, lattice).with_context(|| {
                format!("with --cell {side}, many cells are partly wall: leave out --cell")
            })?,
        };
        let whole = Area::whole(walls.size);
        let area = match margin::walled_maze(if side == 1 { &cells.blocks } else { walls }, &whole)
        {
            Some(maze) if !sorted.is_robot_map => maze,
            _ => whole,
        };
        Ok(Self { cells, area, has_light_walls })
    }

    /// The walls are dark, unless only the light colour makes a whole maze.
    fn on_own_grid(sorted: &Sorted) -> Option<Self> {
        let usual = Self::with_walls(sorted, sorted.is_inverted);
        if sorted.is_wall_known || usual.as_ref().is_some_and(Self::is_whole_maze) {
            return usual;
        }
        // Dark obstacles in a light field also look like floor within a light border, but they lie
        // apart, and a floor is in one piece.
        let is_joined = |Cells { blocks, .. }: &Cells| {
            let floor = Grid::from_bits(blocks.size, &blocks.clone().into_others());
            floor.is_ok_and(|floor| floor.count_components() == 1)
        };
        let light = Self::with_walls(sorted, !sorted.is_inverted);
        light.filter(|it| it.is_whole_maze() && is_joined(&it.cells)).or(usual)
    }

    fn with_walls(sorted: &Sorted, has_light_walls: bool) -> Option<Self> {
        let walls = sorted.walls(has_light_walls);
        let read = |area| {
            let cells = Cells::read(sorted, has_light_walls, Lattice::find(walls, &area)?)
                .filter(Cells::is_varied)?;
            Some(Self { cells, area, has_light_walls })
        };
        let whole = Area::whole(walls.size);
        let plain = read(margin::walled_maze(walls, &whole).unwrap_or(whole));
        if plain.as_ref().is_some_and(Self::is_whole_maze) {
            return plain;
        }
        // The border that was found may be a window's frame, with a margin and the maze inside it.
        let inner = margin::busiest_part(walls).and_then(|part| margin::walled_maze(walls, &part));
        let is_even = plain.as_ref().is_some_and(|it| it.cells.lattice.fills(&it.area));
        inner.and_then(read).filter(|inner| !is_even || inner.is_whole_maze()).or(plain)
    }

    /// Whether this looks like a whole maze: a border that is one wall thick and has at most two
    /// gaps, round some walls and more floor.
    fn is_whole_maze(&self) -> bool {
        let Cells { lattice, is_thin, blocks, .. } = &self.cells;
        let border = self.cells.border();
        let open = border.iter().filter(|(_, is_open)| *is_open).count();
        let inner = Area { rows: 1..blocks.size.rows - 1, cols: 1..blocks.size.cols - 1 };
        let inner_blocks = (blocks.len() + open + 4).saturating_sub(border.len());
        let most_blocks = inner.rows.len() * inner.cols.len() * 3 / 5;
        lattice.fills(&self.area)
            && crate::gaps::runs(&border) <= 2
            && 6 * open <= border.len()
            && !inner.rows.is_empty()
            && inner.cols.clone().any(|col| !blocks.contains(Cell { row: 1, col }))
            && (*is_thin || (1..=most_blocks).contains(&inner_blocks))
    }
}

/// Says what was read, and so what the answer counts.
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Lattice { rows, cols } = self.cells.lattice;
        if self.cells.are_pixels() {
            return write!(f, "no grid of larger cells, so moves are pixels");
        }
        let pitch = [rows, cols].iter().map(|axis| axis.pitch.round()).dedup().join("×");
        let colour = if self.has_light_walls { "light " } else { "" };
        let walls = if self.cells.is_thin { "thin walls" } else { "blocks" };
        write!(f, "{}×{} cells of {pitch} pixels, {colour}{walls}", rows.count, cols.count)
    }
}
