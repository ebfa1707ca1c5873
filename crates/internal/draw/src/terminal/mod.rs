//! A maze as text. Whatever a colour says, a glyph says too, so the picture can be read without
//! colour.

mod cells;
mod lattice;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use maze_core::Size3;

use crate::grids::{digits, label_step};
use crate::{Scene, wrapped};
use cells::CellPainter;

const DIM: Style = AnsiColor::BrightBlack.on_default();
/// How many empty columns stand between two grids.
const GAP: usize = 3;

/// A scene that is laid out for a terminal of a given width.
pub struct Text<'a> {
    scene: &'a Scene<'a>,
    cells: CellPainter<'a>,
    size: Size3,
    /// How many columns it is from the left of one cell to the left of the next.
    pitch: usize,
    /// The width of a row label and the space after it.
    gutter: usize,
    grid_width: usize,
    grids_across: usize,
    has_grid_names: bool,
    /// How many columns the terminal has.
    width: usize,
}

impl<'a> Text<'a> {
    /// Puts as many grids side by side as fit in `width` columns, and at least one.
    pub fn new(scene: &'a Scene<'a>, width: usize) -> Self {
        let (cells, size) = (CellPainter::new(scene), scene.case.board.size());
        let lines = usize::from(scene.has_thin_walls());
        let pitch = cells.width + lines;
        let gutter = digits(size.rows - 1 + scene.wording.notation.origin) + 1;
        let grid_width = gutter + scene.grid_name_width().max(size.cols * pitch + lines);
        let grids_across =
            (width.saturating_add(GAP) / (grid_width + GAP)).clamp(1, scene.grid_count());
        let has_grid_names = scene.grid_name_width() > 0;
        Self { scene, cells, size, pitch, gutter, grid_width, grids_across, has_grid_names, width }
    }

    /// How many columns and how many lines the maze takes.
    pub fn extent(&self) -> (usize, usize) {
        let bands = self.scene.grid_count().div_ceil(self.grids_across);
        (self.grids_across * (self.grid_width + GAP) - GAP, bands * (self.grid_height() + 1) + 2)
    }

    /// Writes the caption, the maze and a legend, with ANSI colours.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let bold = Style::new().bold();
        writeln!(out, "{bold}{}{bold:#}", self.scene.caption)?;
        let question = &self.scene.question;
        if question.is_about_a_search {
            let text = format!("{} {}.", question.text, question.form);
            writeln!(out, "{}", wrapped(text.split_whitespace(), " ", self.width).join("\n"))?;
        }
        for first in (0..self.scene.grid_count()).step_by(self.grids_across) {
            if first > 0 {
                writeln!(out)?;
            }
            for index in 0..self.grid_height() {
                let mut line = Line::default();
                for (place, grid) in
                    (first..self.scene.grid_count()).take(self.grids_across).enumerate()
                {
                    line.pad_to(place * (self.grid_width + GAP));
                    self.grid_line(&mut line, grid, index);
                }
                writeln!(out, "{}", line.finish())?;
            }
        }
        if self.scene.is_searching() {
            writeln!(out, "{}", wrapped(self.scene.waiting_list(), "  ", self.width).join("\n"))?;
        }
        let legend = wrapped(self.cells.legend(), "  ", self.width);
        legend.iter().try_for_each(|line| writeln!(out, "{DIM}{line}{DIM:#}"))
    }

    fn headings(&self) -> usize {
        1 + usize::from(self.has_grid_names)
    }

    fn grid_height(&self) -> usize {
        let is_thin = self.scene.has_thin_walls();
        self.headings() + if is_thin { 2 * self.size.rows + 1 } else { self.size.rows }
    }

    fn grid_line(&self, line: &mut Line, grid: usize, index: usize) {
        let (left, origin) = (line.width + self.gutter, self.scene.wording.notation.origin);
        let Some(index) = index.checked_sub(self.headings()) else {
            if index + 1 < self.headings() {
                line.pad_to(left);
                line.push(Style::new(), &self.scene.grid_name(grid));
            } else {
                self.column_labels(line, left);
            }
            return;
        };
        let walls = self.scene.case.board.thin_walls();
        if let Some(walls) = walls.filter(|_| index % 2 == 0) {
            line.pad_to(left);
            return lattice::between_rows(line, walls, index / 2, self.cells.width);
        }
        let row = if walls.is_some() { index / 2 } else { index };
        line.pad_to(left - 1 - digits(row + origin));
        line.push(DIM, &format!("{} ", row + origin));
        for col in 0..=self.size.cols {
            if let Some(walls) = walls {
                lattice::between_cols(line, walls, row, col);
            }
            if col < self.size.cols {
                self.cells.draw(line, self.scene.state_at(grid, row, col));
            }
        }
    }

    fn column_labels(&self, line: &mut Line, left: usize) {
        let origin = self.scene.wording.notation.origin;
        let widest = digits(self.size.cols - 1 + origin);
        let step = label_step(self.pitch as f64, widest as f64 + 1.0);
        let indent = self.pitch - self.cells.width + self.cells.anchor;
        let end = left - self.gutter + self.grid_width + GAP;
        for col in (0..self.size.cols).filter(|col| (col + origin).is_multiple_of(step)) {
            let label = (col + origin).to_string();
            let start = left + col * self.pitch + indent.saturating_sub(label.len() - 1);
            if start + label.len() < end {
                line.pad_to(start);
                line.push(DIM, &label);
            }
        }
    }
}

/// A line of text that is being built. It holds a colour code only where the style changes.
#[derive(Default)]
struct Line {
    text: String,
    style: Style,
    width: usize,
}

impl Line {
    fn push(&mut self, style: Style, text: &str) {
        if style != self.style && !text.trim_start().is_empty() {
            self.text += &format!("{:#}{style}", self.style);
            self.style = style;
        }
        self.text += text;
        self.width += text.chars().count();
    }

    fn pad_to(&mut self, width: usize) {
        self.push(self.style, &" ".repeat(width.saturating_sub(self.width)));
    }

    fn finish(self) -> String {
        format!("{}{:#}", self.text.trim_end(), self.style)
    }
}
