//! Where the cells of a maze lie in its picture. A lattice is the grid without its walls, and turns
//! cells into pixels and pixels into cells.

use std::ops::Range;

use maze_core::{Cell, Size};

use crate::area::Area;

/// Where the cells lie in a picture.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub rows: Spacing,
    pub cols: Spacing,
}

/// Where the rows of cells lie, or the columns. All lengths are in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    /// The middle of the line before the first cell.
    pub origin: f64,
    /// The distance from one cell to the next.
    pub pitch: f64,
    /// The width of the line between two cells.
    pub line: f64,
    pub count: usize,
}

impl Lattice {
    /// Squares of `side` pixels from the top left of a picture, with lines of this width.
    pub fn regular(picture: Size, side: usize, line: usize) -> Self {
        let line = line as f64;
        let spacing = |length| Spacing::covering(&(0..length), line / 2.0, side as f64, line);
        Self { rows: spacing(picture.rows), cols: spacing(picture.cols) }
    }

    pub fn size(&self) -> Size {
        Size { rows: self.rows.count, cols: self.cols.count }
    }

    /// The longer side of a cell.
    pub fn pitch(&self) -> f64 {
        self.rows.pitch.max(self.cols.pitch)
    }

    /// The cells whose centres lie in an `area` of pixels.
    pub fn cells_in(&self, area: &Area) -> Area {
        Area { rows: self.rows.cells_in(&area.rows), cols: self.cols.cells_in(&area.cols) }
    }

    /// The cell that is nearest to `pixel`.
    pub fn cell_at(&self, pixel: Cell) -> Cell {
        Cell::new(self.rows.cell_at(pixel.row), self.cols.cell_at(pixel.col))
    }

    /// The pixel in the middle of `cell`.
    pub fn centre(&self, cell: Cell) -> Cell {
        Cell::new(self.rows.centre(cell.row) as usize, self.cols.centre(cell.col) as usize)
    }

    /// Whether the outermost lines of the grid are the edges of `area`.
    pub fn fills(&self, area: &Area) -> bool {
        self.rows.fills(&area.rows) && self.cols.fills(&area.cols)
    }
}

impl Spacing {
    /// The cells whose centres lie in `span`, on a grid that has a line at the place `through`.
    pub fn covering(span: &Range<usize>, through: f64, pitch: f64, line: f64) -> Self {
        let origin = through + ((span.start as f64 - through) / pitch - 0.5).ceil() * pitch;
        let count = ((span.end as f64 - origin) / pitch - 0.5).ceil() as usize;
        Self { origin, pitch, line, count }
    }

    pub fn centre(&self, cell: usize) -> f64 {
        self.origin + (cell as f64 + 0.5) * self.pitch
    }

    fn cell_at(&self, pixel: usize) -> usize {
        (((pixel as f64 + 0.5 - self.origin) / self.pitch) as usize).min(self.count - 1)
    }

    fn cells_in(&self, span: &Range<usize>) -> Range<usize> {
        let inset = ((self.pitch / 2.0) as usize).min(span.len() / 2);
        self.cell_at(span.start + inset)..self.cell_at(span.end - inset.max(1)) + 1
    }

    fn fills(&self, span: &Range<usize>) -> bool {
        let end = self.origin + self.count as f64 * self.pitch;
        let slack = self.line / 2.0 + (1.5 + self.pitch / 20.0).min(self.pitch / 4.0);
        (self.origin - span.start as f64).abs().max((end - span.end as f64).abs()) <= slack
    }
}
