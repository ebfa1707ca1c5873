//! Choosing how to read a picture: where its maze lies, on which grid, and which colour is the
//! wall.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use maze_core::{Cell, Grid, Size};

use super::cells::PictureCells;
use super::colours::SortedPixels;
use super::lattice::Lattice;
use super::{margin, pitch};
use crate::area::Area;
use crate::options::Options;

/// A grid with no more cells than this along a side is believed only if it fills its maze evenly.
const FEW_CELLS: usize = 5;

/// One way to read a picture.
pub(crate) struct Reading {
    pub cells: PictureCells,
    /// The pixels of the maze. It is the whole picture if no border of walls was found.
    pub area: Area,
    pub has_light_walls: bool,
}

impl Reading {
    /// Reads the squares that `--cell` gives, or else the picture's own grid, or else its pixels.
    pub fn choose(sorted: &SortedPixels, options: &Options) -> Result<Self> {
        if options.cell.is_none()
            && !sorted.is_robot_map
            && let Some(reading) = Self::on_own_grid(sorted)
        {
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
            1 => PictureCells::of_blocks(sorted.wall_pixels(), lattice),
            _ => PictureCells::read(sorted, has_light_walls, lattice).with_context(|| {
                format!("with --cell {side}, many cells are partly wall: leave out --cell")
            })?,
        };
        let whole = Area::whole(walls.size);
        let drawn = if cells.are_pixels() { &cells.blocks } else { walls };
        // A robot's map has open surroundings, which are no margin.
        let area = if sorted.is_robot_map {
            whole
        } else {
            margin::walled_maze(drawn, &whole).unwrap_or(whole)
        };
        Ok(Self { cells, area, has_light_walls })
    }

    /// The walls are dark, unless only the light colour makes a whole maze.
    fn on_own_grid(sorted: &SortedPixels) -> Option<Self> {
        let usual = Self::with_walls(sorted, sorted.is_inverted);
        if sorted.is_wall_known || usual.as_ref().is_some_and(Self::is_whole_maze) {
            return usual;
        }
        // Dark obstacles in a light field also look like floor within a light border, but they lie
        // apart, and a floor is in one piece.
        let is_joined = |PictureCells { blocks, .. }: &PictureCells| {
            let floor = Grid::from_bits(blocks.size, &blocks.clone().into_others());
            floor.is_ok_and(|floor| floor.count_components() == 1)
        };
        let light = Self::with_walls(sorted, !sorted.is_inverted);
        light.filter(|it| it.is_whole_maze() && is_joined(&it.cells)).or(usual)
    }

    /// The grid on which the maze lies if its walls have this colour, if there is such a grid.
    fn with_walls(sorted: &SortedPixels, has_light_walls: bool) -> Option<Self> {
        let walls = sorted.walls(has_light_walls);
        let read = |area| {
            let cells = PictureCells::read(sorted, has_light_walls, pitch::find(walls, &area)?)?;
            Some(Self { cells, area, has_light_walls }).filter(Self::is_no_accident)
        };
        let whole = Area::whole(walls.size);
        let outer = read(margin::walled_maze(walls, &whole).unwrap_or(whole));
        if outer.as_ref().is_some_and(Self::is_whole_maze) {
            return outer;
        }
        // The border that was found may be a window's frame, with a margin and the maze inside it.
        let inner = margin::busiest_part(walls).and_then(|part| margin::walled_maze(walls, &part));
        let is_even = outer.as_ref().is_some_and(Self::is_even);
        inner.and_then(read).filter(|inner| !is_even || inner.is_whole_maze()).or(outer)
    }

    /// Whether the edges of the maze are lines of its grid.
    pub fn is_even(&self) -> bool {
        self.cells.lattice.fills(&self.area)
    }

    /// Whether the maze was drawn on this grid, and is not a map with a cell in each pixel. A few
    /// rectangles can fit a coarse grid by chance, and a map that was once enlarged fits a fine
    /// one.
    fn is_no_accident(&self) -> bool {
        let PictureCells { lattice, blocks, lines, .. } = &self.cells;
        let Size { rows, cols } = blocks.size;
        let pitch = lattice.pitch();
        let is_fine = pitch < 4.0 && (pitch - pitch.round()).abs() > 0.1;
        let has_walls = blocks.len() + lines.len() > 0;
        let has_floor = blocks.len() < rows * cols;
        let fits_well = self.is_even() || rows.min(cols) > FEW_CELLS;
        self.is_whole_maze() || !is_fine && fits_well && has_walls && has_floor
    }

    /// Whether this looks like a whole maze: a border that is one wall thick and has at most two
    /// gaps, round some walls and more floor.
    fn is_whole_maze(&self) -> bool {
        let PictureCells { is_thin, blocks, .. } = &self.cells;
        let Size { rows, cols } = blocks.size;
        let border = self.cells.border();
        let open = border.count_open();
        // The border lists each corner twice.
        let inner_blocks = (blocks.len() + open + 4).saturating_sub(border.sides.len());
        let most_blocks = (rows - 2) * (cols - 2) * 3 / 5;
        self.is_even()
            && border.gaps().len() <= 2
            && 6 * open <= border.sides.len()
            && (1..cols - 1).any(|col| !blocks.contains(Cell { row: 1, col }))
            && (*is_thin || (1..=most_blocks).contains(&inner_blocks))
    }

    /// Says what was read, and so what the answer counts.
    pub fn summary(&self, options: &Options) -> String {
        let Lattice { rows, cols } = self.cells.lattice;
        if self.cells.are_pixels() {
            let reason = if options.cell.is_none() { ", since no grid was found" } else { "" };
            return format!("moves are pixels{reason}");
        }
        let pitch = [rows, cols].iter().map(|spacing| spacing.pitch.round()).dedup().join("×");
        let colour = if self.has_light_walls { "light " } else { "" };
        let walls = if self.cells.is_thin { "thin walls" } else { "blocks" };
        format!("{}×{} cells of {pitch} pixels, {colour}{walls}", rows.count, cols.count)
    }
}
