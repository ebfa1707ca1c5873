//! Reading each cell of a picture's grid, and the line between each two neighbours.
//!
//! The result is held in parts, which are laid out as in a drawing: the cell `(row,col)` is the
//! part `(2 row + 1, 2 col + 1)`, and its four sides are the parts next to that.

use std::ops::Range;

use itertools::Itertools;
use maze_core::{Cell, Direction, GridCell, GridSize, Size, WallGrid};

use super::bitmap::Bitmap;
use super::colours::SortedPixels;
use super::lattice::{Lattice, Spacing};
use super::pitch::LEAST_LINED_PITCH;
use crate::area::Area;
use crate::border::Border;
use crate::plan::Walls;

/// This share of a cell's width is read as its middle. Lines, blur and noise lie in the rest.
const MIDDLE: f64 = 0.6;

/// The middle of a cell is looked at in about this many places each way.
const SAMPLES: usize = 5;

/// What was read on a grid.
pub(crate) struct PictureCells {
    pub lattice: Lattice,
    /// Whether lines between cells are walls. If not, they are only ruling, or there are none.
    pub is_thin: bool,
    /// The cells that are walls.
    pub blocks: Bitmap,
    /// The sides that are walls, as parts.
    pub lines: Bitmap,
    /// The parts that are partly wall. They are taken to be open, but no route may rely on that.
    unclear: Bitmap,
}

/// The part that lies halfway between two cells. For a cell and itself, that is the cell.
fn between(one: Cell, other: Cell) -> Cell {
    Cell::new(one.row + other.row + 1, one.col + other.col + 1)
}

/// The pixels of each part along the rows or the columns, in a picture that is `length` pixels
/// long.
fn spans(spacing: Spacing, length: usize) -> Vec<Range<usize>> {
    let reach = ((spacing.pitch - spacing.line) * MIDDLE / 2.0 - 0.5).max(0.0);
    let middles = (0..spacing.count).map(|cell| spacing.centre(cell));
    let bounds = middles.flat_map(|centre| [centre - reach, centre + reach + 1.0]);
    let first = spacing.centre(0) - spacing.pitch + reach + 1.0;
    let last = spacing.centre(spacing.count) - reach;
    let pixels =
        [first].into_iter().chain(bounds).chain([last]).map(|it| (it as usize).min(length));
    pixels.tuple_windows().map(|(start, end)| start..end).collect()
}

/// The share of a part's pixels that are in `set`.
fn share(set: &Bitmap, Area { rows, cols }: Area) -> f64 {
    let samples = |span: Range<usize>| span.clone().step_by(span.len().div_ceil(SAMPLES));
    let [mut found, mut all] = [0; 2];
    for row in samples(rows) {
        for col in samples(cols.clone()) {
            found += usize::from(set.contains(Cell { row, col }));
            all += 1;
        }
    }
    found as f64 / all as f64
}

/// The share of the straight ways across the side `part` that meet a wall.
fn blocked(part: Cell, Area { rows, cols }: Area, is_wall: impl Fn(Cell) -> bool) -> f64 {
    let is_horizontal = part.row.is_multiple_of(2);
    let (along, across) = if is_horizontal { (cols, rows) } else { (rows, cols) };
    let pixel = |way, step| if is_horizontal { Cell::new(step, way) } else { Cell::new(way, step) };
    let blocked = along.clone().filter(|&way| across.clone().any(|step| is_wall(pixel(way, step))));
    blocked.count() as f64 / along.len() as f64
}

/// How many sides between two cells are open, and how many are walls, along one line of the grid.
#[derive(Clone, Default)]
struct Tally {
    open: usize,
    closed: usize,
}

impl PictureCells {
    /// Cells with no lines between them.
    pub fn of_blocks(blocks: Bitmap, lattice: Lattice) -> Self {
        Self {
            lattice,
            is_thin: false,
            blocks,
            lines: Bitmap::default(),
            unclear: Bitmap::default(),
        }
    }

    pub fn are_pixels(&self) -> bool {
        self.lattice.pitch() == 1.0
    }

    /// Reads the walls on `lattice`. This is `None` if so much is unclear that the maze is not
    /// drawn on that grid.
    pub fn read(sorted: &SortedPixels, has_light_walls: bool, lattice: Lattice) -> Option<Self> {
        let walls = sorted.walls(has_light_walls);
        let rows = spans(lattice.rows, walls.size.rows);
        let cols = spans(lattice.cols, walls.size.cols);
        let pixels =
            |part: Cell| Area { rows: rows[part.row].clone(), cols: cols[part.col].clone() };
        let [lines, unclear] = [Size { rows: rows.len(), cols: cols.len() }; 2].map(Bitmap::new);
        let mut cells =
            Self { lines, unclear, ..Self::of_blocks(Bitmap::new(lattice.size()), lattice) };
        for cell in lattice.size().cells() {
            match share(walls, pixels(between(cell, cell))) {
                ..0.34 => {}
                ..0.66 => cells.unclear.insert(between(cell, cell)),
                _ => cells.blocks.insert(cell),
            }
        }
        if lattice.rows.pitch.min(lattice.cols.pitch) >= LEAST_LINED_PITCH {
            cells.read_sides(sorted, has_light_walls, pixels);
        }
        // The two ends may be letters or dots in the colour of the walls.
        let most_unclear = 2 + (cells.blocks.len() + cells.lines.len()) / 20;
        (cells.unclear.len() <= most_unclear).then_some(cells)
    }

    /// Reads the sides that no block touches, and keeps them unless they are ruling.
    fn read_sides(
        &mut self,
        sorted: &SortedPixels,
        has_light_walls: bool,
        pixels: impl Fn(Cell) -> Area,
    ) {
        let walls = sorted.walls(has_light_walls);
        let floor = sorted.walls(!has_light_walls);
        // Blur and noise may eat into a wall. In a crisp picture, the smallest hole is a door.
        let least_wall = if sorted.is_smooth { 0.6 } else { 1.0 };
        let is_bare = |cell| share(floor, pixels(between(cell, cell))) > 0.9;
        // Some sides are unclear only if the lines turn out to be walls, and this has those too.
        let mut unclear = self.unclear.clone();
        let parts = self.lines.size;
        let mut tallies = vec![Tally::default(); parts.rows + parts.cols];
        let cells = Area::whole(self.blocks.size);
        for part @ Cell { row, col } in parts.cells() {
            let before = Cell::new(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2);
            let after = cells.nearest(Cell::new(row / 2, col / 2));
            let is_side = row % 2 != col % 2;
            if !is_side || self.blocks.contains(before) || self.blocks.contains(after) {
                continue;
            }
            let wall = blocked(part, pixels(part), |pixel| walls.contains(pixel));
            let covered =
                blocked(part, pixels(part), |it| walls.contains(it) || !floor.contains(it));
            // A route or a mark may have been drawn over a part of a wall.
            let is_wall = wall >= least_wall || wall > 0.3 && covered == 1.0 && !sorted.is_smooth;
            if is_wall {
                self.lines.insert(part);
            } else if wall > 0.3 && !sorted.is_smooth {
                // Ruling has no doors, so this is unclear whatever the other lines are.
                self.unclear.insert(part);
                unclear.insert(part);
                continue;
            } else if wall > 0.3 || covered > 0.6 && is_bare(before) && is_bare(after) {
                // Paint that only parts two cells is no route, and may be a wall in another colour.
                unclear.insert(part);
                continue;
            }
            let line = if row % 2 == 0 { row } else { parts.rows + col };
            let tally = &mut tallies[line];
            let count = if is_wall { &mut tally.closed } else { &mut tally.open };
            // A side in the border has the same cell before and after it, and is not counted.
            *count += usize::from(before != after);
        }
        // Ruling parts nearly all neighbours. If it is so pale that only some of its lines are
        // seen, those run from edge to edge. Walls do neither.
        let open: usize = tallies.iter().map(|tally| tally.open).sum();
        let closed: usize = tallies.iter().map(|tally| tally.closed).sum();
        let drawn = tallies.iter().filter(|tally| tally.closed > 0);
        let broken = drawn.clone().filter(|tally| tally.open > 0);
        self.is_thin = 3 * open > closed && 2 * broken.count() > drawn.count();
        if self.is_thin || self.blocks.len() == 0 {
            self.unclear = unclear;
        }
    }

    /// Whether a move between two neighbours, or a cell that is given twice, is partly wall.
    pub fn is_unclear(&self, from: Cell, to: Cell) -> bool {
        self.unclear.contains(between(from, to))
    }

    pub fn border(&self) -> Border {
        Border::of(&Area::whole(self.blocks.size), |cell, side| self.is_open(cell, side))
    }

    /// Whether `cell` is no block, and has no thin wall on this `side`.
    fn is_open(&self, cell: Cell, side: Direction) -> bool {
        let is_line = || between(cell, cell).step(side).is_some_and(|it| self.lines.contains(it));
        !(self.blocks.contains(cell) || self.is_thin && is_line())
    }

    /// Hands over the walls. A block among thin walls becomes a cell with a wall on every side.
    pub fn take_walls(&mut self) -> Result<Walls, maze_core::Error> {
        if !self.is_thin {
            return Ok(Walls::Blocks(std::mem::take(&mut self.blocks).into_others()));
        }
        let mut walls = WallGrid::new(self.blocks.size)?;
        for cell in self.blocks.size.cells() {
            for &side in &Direction::ALL[..4] {
                if !self.is_open(cell, side) {
                    walls.set_wall(cell, side, true)?;
                }
            }
        }
        Ok(Walls::Thin(walls.into(), self.border()))
    }
}
