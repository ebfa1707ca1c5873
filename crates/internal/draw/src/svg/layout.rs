//! Chooses the size of a cell, says where each grid and each cell goes, and labels the grids.

use std::io::{self, Write};

use maze_core::Size3;

use super::{FAINT_INK, GLYPH_WIDTH, MARGIN, Point};
use crate::grids::{State, digits, label_step};
use crate::{Scene, Stage, escape};

/// How long the longer side of a worksheet's maze may be, so that the sheet fits on one page.
const ROOM_ON_PAPER: usize = 600;
const ROOM_ON_SCREEN: usize = 1000;
/// The height of the caption with the margin above it.
const CAPTION_HEIGHT: f64 = 48.0;

pub(super) struct Layout<'a> {
    pub scene: &'a Scene<'a>,
    /// The scene's deepest shade, which is kept because finding it takes a pass over every cell.
    pub deepest: u32,
    /// The side of a cell. It is a whole number, so that the edges of cells stay sharp.
    pub side: f64,
    /// How much room is left free above the caption.
    pub top: f64,
    /// How many grids stand side by side.
    across: usize,
    /// The room for labels to the left of a grid and above it.
    left_gutter: f64,
    top_gutter: f64,
    /// The size of a grid with its labels and the gap after it.
    grid_width: f64,
    grid_height: f64,
}

impl<'a> Layout<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let Size3 { rows, cols, .. } = scene.case.board.size();
        let grids = scene.grid_count();
        // The grids are arranged so that the picture is wider than it is high, like a slide.
        let ideal_across = (grids as f64 * (rows + 2) as f64 / (cols + 2) as f64 * 2.5).sqrt();
        let down = grids.div_ceil((ideal_across.ceil() as usize).clamp(1, grids));
        let across = grids.div_ceil(down);

        let deepest = scene.deepest_shade();
        let least_side = if scene.has_numbers { 14 + 6 * digits(scene.number(deepest)) } else { 1 };
        // Cells may be larger if they hold a number, or if a student is to write one in by hand.
        let most_side = if scene.has_numbers || scene.shades.is_empty() { 60 } else { 44 };
        let room = if scene.stage == Stage::Unsolved { ROOM_ON_PAPER } else { ROOM_ON_SCREEN };
        let longest = (across * cols).max(down * rows);
        let side = (room / longest).min(most_side).max(least_side) as f64;

        let name_width = (GLYPH_WIDTH + 0.5) * scene.grid_name_width() as f64;
        let left_gutter = 8.0 + GLYPH_WIDTH * digits(rows) as f64;
        let top_gutter = if name_width > 0.0 { 34.0 } else { 16.0 };
        Self {
            scene,
            deepest,
            side,
            top: 0.0,
            across,
            left_gutter,
            top_gutter,
            grid_width: left_gutter + (cols as f64 * side).max(name_width.ceil()) + 18.0,
            grid_height: top_gutter + rows as f64 * side + 16.0,
        }
    }

    /// The width of all the grids, without most of the gap after the last.
    pub fn width(&self) -> f64 {
        self.across as f64 * self.grid_width - 12.0
    }

    /// Where the last row of grids ends.
    pub fn bottom(&self) -> f64 {
        self.top_of(self.scene.grid_count().div_ceil(self.across))
    }

    /// Where a band begins. A band is a row of grids.
    fn top_of(&self, band: usize) -> f64 {
        self.top + CAPTION_HEIGHT + band as f64 * self.grid_height
    }

    /// The top left of a grid's first cell.
    pub fn corner(&self, grid: usize) -> Point {
        let left = MARGIN + (grid % self.across) as f64 * self.grid_width;
        [left + self.left_gutter, self.top_of(grid / self.across) + self.top_gutter]
    }

    pub fn centre(&self, state: State) -> Point {
        let [left, top] = self.corner(self.scene.grid_of(state));
        [left + self.middle_of(state.cell.col), top + self.middle_of(state.cell.row)]
    }

    /// How far the middle of a row or a column is from the edge of its grid.
    fn middle_of(&self, index: usize) -> f64 {
        (index as f64 + 0.5) * self.side
    }

    /// Writes a grid's heading, and the numbers of its columns and rows.
    pub fn write_labels(&self, grid: usize, out: &mut dyn Write) -> io::Result<()> {
        let Size3 { rows, cols, .. } = self.scene.case.board.size();
        let origin = self.scene.wording.notation.origin;
        let [left, top] = self.corner(grid);
        let name = escape(&self.scene.grid_name(grid));
        if !name.is_empty() {
            let y = top - 21.0;
            writeln!(
                out,
                r#"<text x="{left}" y="{y}" font-size="12" font-weight="600">{name}</text>"#
            )?;
        }
        let labelled = |count: usize, label_size| {
            let step = label_step(self.side, label_size);
            (0..count).filter(move |at| (at + origin).is_multiple_of(step))
        };
        write!(out, r#"<g fill="{FAINT_INK}" text-anchor="middle">"#)?;
        for col in labelled(cols, GLYPH_WIDTH * digits(cols) as f64 + 12.0) {
            let x = left + self.middle_of(col);
            write!(out, r#"<text x="{x}" y="{}">{}</text>"#, top - 6.0, col + origin)?;
        }
        write!(out, "</g>\n<g fill=\"{FAINT_INK}\" text-anchor=\"end\">")?;
        for row in labelled(rows, 22.0) {
            let y = top + self.middle_of(row) + 4.0;
            write!(out, r#"<text x="{}" y="{y}">{}</text>"#, left - 6.0, row + origin)?;
        }
        writeln!(out, "</g>")
    }
}
