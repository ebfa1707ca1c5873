//! Draws a scene as text. Whatever a colour says, a glyph says too, so the picture can be read
//! without colour. Each line is written as soon as it is made, since a maze may be very large.

mod cells;
mod lattice;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use maze_core::Size3;

use crate::grids::{digits, label_step, wall_left_of};
use crate::{Scene, wrapped};
use cells::CellPainter;

const PLAIN: Style = Style::new();
const DIM: Style = AnsiColor::BrightBlack.on_default();
/// How many empty columns stand between two grids.
const GAP: usize = 3;

/// A scene that is laid out for a terminal of a given width. Every width is in columns of the
/// terminal.
pub struct Text<'a> {
    scene: &'a Scene<'a>,
    cells: CellPainter<'a>,
    size: Size3,
    /// The number of the first row and column.
    origin: usize,
    /// How far it is from the left of one cell to the left of the next.
    pitch: usize,
    /// The width of a row label and the space after it.
    gutter: usize,
    /// The width of a grid with its labels and the gap after it.
    grid_width: usize,
    grids_across: usize,
    /// The width of the terminal.
    width: usize,
}

impl<'a> Text<'a> {
    /// Puts as many grids side by side as fit in `width` columns, and at least one.
    pub fn new(scene: &'a Scene, width: usize) -> Self {
        let cells = CellPainter::new(scene);
        let size = scene.case.board.size();
        let origin = scene.wording.notation.origin;
        let wall_width = usize::from(scene.has_thin_walls());
        let pitch = cells.width + wall_width;
        let gutter = digits(size.rows - 1 + origin) + 1;
        let grid_width = gutter + scene.grid_name_width().max(size.cols * pitch + wall_width) + GAP;
        let grids_across = (width.saturating_add(GAP) / grid_width).clamp(1, scene.grid_count());
        Self { scene, cells, size, origin, pitch, gutter, grid_width, grids_across, width }
    }

    /// How many columns and how many lines the maze takes.
    pub fn extent(&self) -> (usize, usize) {
        let Self { scene, size, .. } = self;
        let headings = if scene.grid_name_width() > 0 { 2 } else { 1 };
        let rows = if scene.has_thin_walls() { 2 * size.rows + 1 } else { size.rows };
        let bands = scene.grid_count().div_ceil(self.grids_across);
        (self.grids_across * self.grid_width - GAP, bands * (headings + rows + 1) + 2)
    }

    /// Writes the caption, the maze and a legend, with ANSI colours.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let scene = self.scene;
        let bold = PLAIN.bold();
        writeln!(out, "{bold}{}{bold:#}", scene.caption)?;
        if scene.question.is_about_a_search {
            let text = format!("{} {}.", scene.question.text, scene.question.form);
            writeln!(out, "{}", wrapped(text.split_whitespace(), " ", self.width).join("\n"))?;
        }
        for first in (0..scene.grid_count()).step_by(self.grids_across) {
            if first > 0 {
                writeln!(out)?;
            }
            self.write_band(first, out)?;
        }
        if scene.is_searching() {
            writeln!(out, "{}", wrapped(scene.waiting_list(), "  ", self.width).join("\n"))?;
        }
        for line in wrapped(self.cells.legend(), "  ", self.width) {
            writeln!(out, "{DIM}{line}{DIM:#}")?;
        }
        Ok(())
    }

    /// Writes a band, which is the grids that stand side by side, beginning with the grid `first`.
    fn write_band(&self, first: usize, out: &mut dyn Write) -> io::Result<()> {
        let Self { scene, size, .. } = self;
        // This writes one line, of which `draw` draws each grid's part.
        let mut write_line = |draw: &dyn Fn(&mut Line, usize)| {
            let mut line = Line::default();
            for (place, grid) in (first..scene.grid_count()).take(self.grids_across).enumerate() {
                line.pad_to(place * self.grid_width);
                draw(&mut line, grid);
            }
            writeln!(out, "{}{:#}", line.text.trim_end(), line.style)
        };
        if scene.grid_name_width() > 0 {
            write_line(&|line, grid| {
                line.pad(self.gutter);
                line.push(PLAIN, scene.grid_name(grid));
            })?;
        }
        write_line(&|line, _| self.draw_column_labels(line))?;
        for row in 0..=size.rows {
            if let Some(walls) = scene.case.board.thin_walls() {
                write_line(&|line, _| {
                    line.pad(self.gutter);
                    lattice::draw_above_row(line, walls, row, self.cells.width);
                })?;
            }
            if row < size.rows {
                write_line(&|line, grid| self.draw_row(line, grid, row))?;
            }
        }
        Ok(())
    }

    fn draw_row(&self, line: &mut Line, grid: usize, row: usize) {
        let label = format!("{} ", row + self.origin);
        line.pad(self.gutter - label.len());
        line.push(DIM, label);
        for col in 0..=self.size.cols {
            if let Some(walls) = self.scene.case.board.thin_walls() {
                line.push(PLAIN, if wall_left_of(walls, row, col) { '│' } else { ' ' });
            }
            if col < self.size.cols {
                self.cells.draw(line, self.scene.state_at(grid, row, col));
            }
        }
    }

    fn draw_column_labels(&self, line: &mut Line) {
        let Self { size, origin, pitch, .. } = *self;
        let widest = digits(size.cols - 1 + origin);
        let step = label_step(pitch as f64, widest as f64 + 1.0);
        // A label's last digit stands this far from the left of its column, if there is room.
        let indent = pitch - self.cells.width + self.cells.anchor;
        let left = line.width + self.gutter;
        let next_grid = line.width + self.grid_width;
        for col in (0..size.cols).filter(|col| (col + origin).is_multiple_of(step)) {
            let label = (col + origin).to_string();
            let start = left + col * pitch + indent.saturating_sub(label.len() - 1);
            if start + label.len() < next_grid {
                line.pad_to(start);
                line.push(DIM, label);
            }
        }
    }
}

/// A line of text that is being built. It holds a colour code only where the style changes.
#[derive(Default)]
struct Line {
    text: String,
    style: Style,
    /// How many columns the text takes, in which the colour codes take none.
    width: usize,
}

impl Line {
    fn push(&mut self, style: Style, text: impl Into<String>) {
        let text = text.into();
        if style != self.style && !text.trim_start().is_empty() {
            self.text += &format!("{:#}{style}", self.style);
            self.style = style;
        }
        self.text += &text;
        self.width += text.chars().count();
    }

    fn pad(&mut self, spaces: usize) {
        self.push(self.style, " ".repeat(spaces));
    }

    fn pad_to(&mut self, width: usize) {
        self.pad(width.saturating_sub(self.width));
    }
}
