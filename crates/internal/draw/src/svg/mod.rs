//! Draws a scene as an SVG picture. It has its own light background, so it can be read on a dark page
//! too. From the top, it has a worksheet's question, the caption, the grids, the legend and a
//! worksheet's box for the answer. All lengths are in pixels.

mod floor;
mod footer;
mod layout;
mod marks;
mod shapes;
mod worksheet;

use std::io::{self, Write};

use crate::{Scene, Stage, escape};
use footer::Footer;
use layout::Layout;

/// The most cells that a picture may hold.
pub const MAX_CELLS: usize = 16_000_000;
/// The most levels that a picture may hold. Levels have a limit of their own because even a level
/// of one cell adds a frame and labels to the file.
pub const MAX_LEVELS: usize = 10_000;
/// The most cells that a picture with printed numbers may hold.
pub const MAX_NUMBERED_CELLS: usize = 40_000;

/// The width and the height that a browser can print on one page, both of A4 and of Letter.
const PAPER_WIDTH: f64 = 690.0;
const PAPER_HEIGHT: f64 = 930.0;

const INK: &str = "#1f2733";
const FAINT_INK: &str = "#5b6675";
const MARGIN: f64 = 18.0;
/// The greatest width that a character of a label is expected to have.
const GLYPH_WIDTH: f64 = 7.0;

/// How far a place is from the left and from the top.
type Point = [f64; 2];

/// Writes the picture.
pub fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let mut layout = Layout::new(scene);
    let is_worksheet = scene.stage == Stage::Unsolved;
    let least_width = if is_worksheet { worksheet::LEAST_WIDTH } else { footer::LEAST_WIDTH };
    let caption_width = 9.0 * scene.caption.chars().count() as f64;
    let inner_width = layout.width().max(least_width).max(caption_width);
    let width = inner_width + 2.0 * MARGIN;

    let mut heading = String::new();
    if is_worksheet {
        (heading, layout.top) = worksheet::heading(scene, inner_width);
    }
    let footer = Footer::new(&layout, inner_width);
    let mut height = footer.y + MARGIN + 6.0;
    let mut answer_box = String::new();
    if is_worksheet {
        answer_box = worksheet::answer_box(scene, height, inner_width);
        height += worksheet::BOX_HEIGHT + MARGIN;
    }

    // A question and its answer are printed. A tint would only use ink, and they must fit one page.
    let (background, scale) = if scene.is_solved() {
        ("#f6f7f9", 1.0)
    } else {
        ("#fff", (PAPER_WIDTH / width).min(PAPER_HEIGHT / height).min(1.0))
    };
    let caption = escape(&scene.caption);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui,sans-serif" font-size="11" fill="{INK}">
<title>{caption}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="8" fill="{background}" stroke="#c9cfd8"/>
{heading}<text x="{MARGIN}" y="{}" font-size="15" font-weight="600">{caption}</text>"##,
        round(width * scale),
        round(height * scale),
        width - 1.0,
        height - 1.0,
        layout.top + MARGIN + 12.0,
    )?;
    for grid in 0..scene.grid_count() {
        layout.write_labels(grid, out)?;
        floor::write(&layout, grid, out)?;
    }
    marks::write(&layout, out)?;
    writeln!(out, "{}{answer_box}</svg>", footer.svg)
}

/// Rounds a length to a tenth of a pixel, which keeps the file short.
fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
