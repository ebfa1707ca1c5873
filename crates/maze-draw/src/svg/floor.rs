//! The walls and the heat map. Each run of like cells in a row is one stroke of a path.

use std::fmt::Write as _;
use std::io::{self, Write};

use itertools::Itertools;
use maze_core::{Cell3, GridSize, Size3, WallGrid};

use super::{INK, Sheet, round};
use crate::Scene;
use crate::scene::{wall_above, wall_left_of};

/// Near to far. Each is darker than the last, so the order does not rest on hue.
pub(super) const HEAT: [&str; 10] = [
    "#fdf0a6", "#e4eaa4", "#c8e3a8", "#aadab0", "#8ed0ba", "#77c4c3", "#69b6ca", "#66a6ce",
    "#6b95ce", "#7583c8",
];
pub(super) const CUT_OFF: &str = "#fff";

pub(super) fn write(
    scene: &Scene,
    sheet: &Sheet,
    level: usize,
    furthest: u32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Size3 { rows, cols, .. } = scene.board.size();
    let ([left, top], cell) = (sheet.corner(level), sheet.cell);
    let paint = |cell| match scene.distance(cell) {
        Some(moves) => Some(moves as usize * (HEAT.len() - 1) / furthest.max(1) as usize),
        None => (!scene.board.is_open(cell)).then_some(HEAT.len()),
    };
    let mut paths: [Strokes; HEAT.len() + 1] = Default::default();
    for row in 0..rows {
        runs((0..cols).map(|col| paint(Cell3 { level, row, col })), |paint, col, len| {
            paths[paint].add([col, row], 0, len);
        });
    }

    writeln!(out, r#"<g transform="translate({left} {top}) scale({cell})" fill="none">"#)?;
    writeln!(out, r#"<path d="M0 0h{cols}v{rows}H0z" fill="{CUT_OFF}"/>"#)?;
    writeln!(out, r#"<g transform="translate(0 .5)" shape-rendering="crispEdges">"#)?;
    for (path, colour) in paths.iter().zip(HEAT.iter().chain([&INK])) {
        if !path.data.is_empty() {
            writeln!(out, r#"<path stroke="{colour}" d="M0 0{}"/>"#, path.data)?;
        }
    }
    writeln!(out, "</g>")?;
    let mut lines = |data: &str, pixels: f64, opacity: f64| {
        let width = pixels / cell;
        writeln!(
            out,
            r#"<path stroke="{INK}" stroke-opacity="{opacity}" stroke-width="{width:.3}" stroke-linecap="square" d="M0 0{data}"/>"#
        )
    };
    if cell >= 12.0 {
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        lines(&across.chain((1..cols).map(|col| format!("M{col} 0v{rows}"))).join(""), 1.0, 0.13)?;
    }
    match scene.board.thin_walls() {
        Some(walls) => {
            lines(&wall_strokes(walls).data, (cell / 9.0).max(cell.min(4.0) / 2.0), 1.0)?
        }
        None => lines(&format!("h{cols}v{rows}H0z"), 1.0, 1.0)?,
    }
    writeln!(out, "</g>")
}

/// Prints each distance in the corner of its cell, clear of the route.
pub(super) fn write_numbers(scene: &Scene, sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let size = (sheet.cell * 0.3).clamp(8.0, 12.0).round();
    let inset = if scene.board.thin_walls().is_some() { 4.0 } else { 1.5 } - sheet.cell / 2.0;
    write!(out, r#"<g font-size="{size}">"#)?;
    for cell in scene.board.size().cells() {
        let Some(moves) = scene.distance(cell) else { continue };
        let [x, y] = sheet.centre(cell).map(|middle| middle + inset);
        write!(out, r#"<text x="{}" y="{}">{moves}</text>"#, round(x), round(y + size * 0.8))?;
    }
    writeln!(out, "</g>")
}

fn wall_strokes(walls: &WallGrid) -> Strokes {
    let (size, mut path) = (walls.size(), Strokes::default());
    for row in 0..=size.rows {
        let line = (0..size.cols).map(|col| wall_above(walls, row, col).then_some(()));
        runs(line, |(), col, len| path.add([col, row], 0, len));
    }
    for col in 0..=size.cols {
        let line = (0..size.rows).map(|row| wall_left_of(walls, row, col).then_some(()));
        runs(line, |(), row, len| path.add([col, row], 1, len));
    }
    path
}

/// Tells `each` the value, start and length of every run of equal values.
fn runs<T: PartialEq>(
    values: impl Iterator<Item = Option<T>>,
    mut each: impl FnMut(T, usize, usize),
) {
    let mut start = 0;
    for (len, value) in values.dedup_with_count() {
        if let Some(value) = value {
            each(value, start, len);
        }
        start += len;
    }
}

/// Path data in relative moves, which are short.
#[derive(Default)]
struct Strokes {
    data: String,
    pen: [usize; 2],
}

impl Strokes {
    fn add(&mut self, from: [usize; 2], axis: usize, len: usize) {
        let [dx, dy] = [0, 1].map(|axis| from[axis] as i64 - self.pen[axis] as i64);
        let _ = write!(self.data, "m{dx} {dy}{}{len}", ['h', 'v'][axis]);
        self.pen = from;
        self.pen[axis] += len;
    }
}
