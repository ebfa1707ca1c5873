//! A maze as an SVG picture. It has its own light background, so it can be read on a dark page too.

mod floor;
mod footer;
mod route;
mod search;
mod shapes;
mod worksheet;

use std::io::{self, Write};

use maze_core::Size3;

use crate::grids::{State, digits, label_step};
use crate::{Scene, Stage, escape};
use footer::Footer;
use worksheet::Part;

/// The most cells that a picture may hold.
pub const MAX_CELLS: usize = 16_000_000;
/// The most levels that a picture may hold. Levels have a limit of their own because even a level
/// of one cell adds a frame and labels to the file.
pub const MAX_LEVELS: usize = 10_000;
/// The most cells that a picture with printed numbers may hold.
pub const MAX_NUMBERED_CELLS: usize = 40_000;

/// The width and the height that a browser can print on one page, both of A4 and of Letter.
const PAPER: [f64; 2] = [690.0, 930.0];
/// How much of that page the longer side of a worksheet's maze may take.
const MAZE_ON_PAPER: usize = 600;

const INK: &str = "#1f2733";
const FAINT_INK: &str = "#5b6675";
const MARGIN: f64 = 18.0;
const CAPTION_HEIGHT: f64 = 30.0;
/// The greatest width that a character of a label is expected to have.
const GLYPH_WIDTH: f64 = 7.0;

/// Writes the picture.
pub fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let mut sheet = Sheet::new(scene);
    let is_worksheet = matches!(scene.stage, Stage::Unsolved);
    let caption_width = 9.0 * scene.caption.chars().count() as f64;
    let content = (sheet.across as f64 * sheet.grid_width - 12.0)
        .max(if is_worksheet { worksheet::LEAST_WIDTH } else { footer::LEAST_WIDTH })
        .max(caption_width);
    let heading = if is_worksheet { worksheet::heading(scene, content) } else { Part::default() };
    sheet.top += heading.height;
    let bands = scene.grid_count().div_ceil(sheet.across);
    let footer = Footer::new(scene, sheet.top + bands as f64 * sheet.grid_height, content);
    let bottom = footer.y + MARGIN + 6.0;
    let answer =
        if is_worksheet { worksheet::answer_box(scene, bottom, content) } else { Part::default() };
    let (width, height) = (content + 2.0 * MARGIN, bottom + answer.height);
    // A worksheet is printed, and a tint would only use ink.
    let paper = if scene.is_solved() { "#f6f7f9" } else { "#fff" };
    // A question, and its answer too, must not be cut in two when it is printed.
    let fitting = (PAPER[0] / width).min(PAPER[1] / height).min(1.0);
    let scale = if scene.is_solved() { 1.0 } else { fitting };
    let [shown_width, shown_height] = [width, height].map(|length| round(length * scale));
    let caption = escape(&scene.caption);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui,sans-serif" font-size="11" fill="{INK}">
<title>{caption}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="8" fill="{paper}" stroke="#c9cfd8"/>
{}<text x="{MARGIN}" y="{}" font-size="15" font-weight="600">{caption}</text>"##,
        width - 1.0,
        height - 1.0,
        heading.svg,
        heading.height + MARGIN + 12.0,
    )?;
    let deepest = scene.deepest_shade();
    for grid in 0..scene.grid_count() {
        sheet.label_axes(grid, out)?;
        floor::write(scene, &sheet, grid, deepest, out)?;
    }
    search::write(scene, &sheet, out)?;
    route::write(scene, &sheet, out)?;
    if scene.has_numbers {
        floor::write_numbers(scene, &sheet, out)?;
    }
    writeln!(out, "{}{}</svg>", footer.svg, answer.svg)
}

/// Where the parts of the picture go. All lengths are in pixels.
struct Sheet<'a> {
    scene: &'a Scene<'a>,
    /// The side of a cell. It is a whole number, so that the edges of cells stay sharp.
    cell: f64,
    /// Where the first row of grids begins.
    top: f64,
    /// How many grids stand side by side.
    across: usize,
    /// The room for labels to the left of a grid and above it.
    gutter: [f64; 2],
    grid_width: f64,
    grid_height: f64,
}

impl<'a> Sheet<'a> {
    fn new(scene: &'a Scene) -> Self {
        let (Size3 { rows, cols, .. }, grids) = (scene.case.board.size(), scene.grid_count());
        // The grids are arranged so that the picture is wider than it is high, like a slide.
        let fitting = (grids as f64 * (rows + 2) as f64 / (cols + 2) as f64 * 2.5).sqrt();
        let across = grids.div_ceil(grids.div_ceil((fitting.ceil() as usize).clamp(1, grids)));
        let longest = (across * cols).max(grids.div_ceil(across) * rows);
        let widest = || digits(scene.number(scene.deepest_shade()));
        let least = if scene.has_numbers { 14 + 6 * widest() } else { 1 };
        // Cells may be larger if they hold a number, or if a student is to write one in by hand.
        let most = if scene.has_numbers || scene.shades.is_empty() { 60 } else { 44 };
        let room = if matches!(scene.stage, Stage::Unsolved) { MAZE_ON_PAPER } else { 1000 };
        let cell = (room / longest).min(most).max(least) as f64;
        let name_width = (GLYPH_WIDTH + 0.5) * scene.grid_name_width() as f64;
        let heading = if name_width > 0.0 { 18.0 } else { 0.0 };
        let gutter = [8.0 + GLYPH_WIDTH * digits(rows) as f64, 16.0 + heading];
        Self {
            scene,
            cell,
            top: MARGIN + CAPTION_HEIGHT,
            across,
            gutter,
            grid_width: gutter[0] + (cols as f64 * cell).max(name_width.ceil()) + 18.0,
            grid_height: gutter[1] + rows as f64 * cell + 16.0,
        }
    }

    fn corner(&self, grid: usize) -> [f64; 2] {
        let [across, down] = [grid % self.across, grid / self.across].map(|at| at as f64);
        [
            MARGIN + across * self.grid_width + self.gutter[0],
            self.top + down * self.grid_height + self.gutter[1],
        ]
    }

    fn centre(&self, state: State) -> [f64; 2] {
        let ([left, top], cell) = (self.corner(self.scene.grid_of(state)), state.cell);
        [left + (cell.col as f64 + 0.5) * self.cell, top + (cell.row as f64 + 0.5) * self.cell]
    }

    fn label_axes(&self, grid: usize, out: &mut dyn Write) -> io::Result<()> {
        let scene = self.scene;
        let (Size3 { rows, cols, .. }, origin) =
            (scene.case.board.size(), scene.wording.notation.origin);
        let [left, top] = self.corner(grid);
        let (y, name) = (top - 21.0, escape(&scene.grid_name(grid)));
        if !name.is_empty() {
            writeln!(
                out,
                r#"<text x="{left}" y="{y}" font-size="12" font-weight="600">{name}</text>"#
            )?;
        }
        let labelled = |count: usize, needed| {
            let step = label_step(self.cell, needed);
            (0..count).filter(move |at| (at + origin).is_multiple_of(step))
        };
        write!(out, r#"<g fill="{FAINT_INK}" text-anchor="middle">"#)?;
        for col in labelled(cols, GLYPH_WIDTH * digits(cols) as f64 + 12.0) {
            let [x, _] = self.centre(scene.state_at(grid, 0, col));
            write!(out, r#"<text x="{x}" y="{}">{}</text>"#, top - 6.0, col + origin)?;
        }
        write!(out, "</g>\n<g fill=\"{FAINT_INK}\" text-anchor=\"end\">")?;
        for row in labelled(rows, 22.0) {
            let [_, y] = self.centre(scene.state_at(grid, row, 0));
            write!(out, r#"<text x="{}" y="{}">{}</text>"#, left - 6.0, y + 4.0, row + origin)?;
        }
        writeln!(out, "</g>")
    }
}

/// Rounds a length to a tenth of a pixel, which keeps the file short.
fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
