//! Draws the cells of one grid in their colours, and the lines and walls between them. Lengths here
//! are in cells. To keep the file small, all the cells of one colour are a single path, in which
//! neighbours in a row make one thick stroke.

use std::fmt::Write as _;
use std::io::{self, Write};

use maze_core::{Size3, WallGrid};

use super::{INK, Layout};
use crate::grids::{wall_above, wall_left_of};

/// The colours of distances, from near to far. Each is darker than the one before, so a reader who
/// cannot tell the hues apart still sees the order.
pub(super) const HEAT: [&str; 10] = [
    "#fdf0a6", "#e4eaa4", "#c8e3a8", "#aadab0", "#8ed0ba", "#77c4c3", "#69b6ca", "#66a6ce",
    "#6b95ce", "#7583c8",
];
/// The colours that groups of cells take in turn. Walls stand between the groups, so the groups can
/// be told apart when they are printed in grey too.
pub(super) const GROUPS: [&str; 6] =
    ["#b5d9f2", "#f7c6c0", "#bfe5b4", "#dcc8f2", "#f9e29a", "#a3e3dc"];
pub(super) const VISITED: &str = "#c3d5e6";
/// The colour of an open cell that has no shade.
pub(super) const BARE: &str = "#fff";

/// Where the two coordinates stand in a pair.
const ACROSS: usize = 0;
const DOWN: usize = 1;

pub(super) fn write(layout: &Layout, grid: usize, out: &mut dyn Write) -> io::Result<()> {
    let Layout { scene, side, deepest, .. } = *layout;
    let Size3 { rows, cols, .. } = scene.case.board.size();
    let colours: &[&str] = if !scene.is_solved() {
        &[VISITED]
    } else if scene.legend.is_ordered {
        &HEAT
    } else {
        &GROUPS
    };
    // There is a path for each colour, and a last one for the walls.
    let mut paths = vec![Strokes::default(); colours.len() + 1];
    for row in 0..rows {
        for col in 0..cols {
            let state = scene.state_at(grid, row, col);
            let colour = match scene.shade(state) {
                _ if !scene.is_open(state) => colours.len(),
                Some(shade) if scene.legend.is_ordered => {
                    shade as usize * (colours.len() - 1) / deepest.max(1) as usize
                }
                Some(group) => group as usize % colours.len(),
                None => continue,
            };
            paths[colour].add([col, row], ACROSS);
        }
    }

    let [left, top] = layout.corner(grid);
    writeln!(
        out,
        r#"<g transform="translate({left} {top}) scale({side})" fill="none">
<path d="M0 0h{cols}v{rows}H0z" fill="{BARE}"/>
<g transform="translate(0 .5)" shape-rendering="crispEdges">"#
    )?;
    for (path, colour) in paths.iter_mut().zip(colours.iter().chain([&INK])) {
        path.end_stroke();
        if !path.data.is_empty() {
            writeln!(out, r#"<path stroke="{colour}" d="M0 0{}"/>"#, path.data)?;
        }
    }
    writeln!(out, "</g>")?;

    let mut write_lines = |data: String, pixels: f64, opacity: f64| {
        let width = pixels / side;
        writeln!(
            out,
            r#"<path stroke="{INK}" stroke-opacity="{opacity}" stroke-width="{width:.3}" stroke-linecap="square" d="M0 0{data}"/>"#
        )
    };
    if side >= 12.0 {
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let down = (1..cols).map(|col| format!("M{col} 0v{rows}"));
        let opacity = if scene.is_solved() { 0.13 } else { 0.35 };
        write_lines(across.chain(down).collect(), 1.0, opacity)?;
    }
    match scene.case.board.thin_walls() {
        Some(walls) => write_lines(wall_path(walls), (side / 9.0).max(side.min(4.0) / 2.0), 1.0)?,
        None => write_lines(format!("h{cols}v{rows}H0z"), 1.0, 1.0)?,
    }
    writeln!(out, "</g>")
}

fn wall_path(walls: &WallGrid) -> String {
    let size = walls.size();
    let mut path = Strokes::default();
    for row in 0..=size.rows {
        for col in (0..size.cols).filter(|&col| wall_above(walls, row, col)) {
            path.add([col, row], ACROSS);
        }
    }
    path.end_stroke();
    for col in 0..=size.cols {
        for row in (0..size.rows).filter(|&row| wall_left_of(walls, row, col)) {
            path.add([col, row], DOWN);
        }
    }
    path.end_stroke();
    path.data
}

/// The data of an SVG path. Each stroke is placed relative to the last, which takes fewer digits.
#[derive(Clone, Default)]
struct Strokes {
    data: String,
    /// Where the last stroke has come to.
    pen: [usize; 2],
    /// The length of a stroke that may still grow, and so has not been written yet.
    length: usize,
}

impl Strokes {
    /// Draws a line of one cell along `axis`. If it begins at the pen, it extends the last stroke,
    /// so that stroke must be ended before the axis changes.
    fn add(&mut self, from: [usize; 2], axis: usize) {
        if self.length == 0 || from != self.pen {
            self.end_stroke();
            let [dx, dy] = [ACROSS, DOWN].map(|axis| from[axis] as i64 - self.pen[axis] as i64);
            let _ = write!(self.data, "m{dx} {dy}{}", ['h', 'v'][axis]);
            self.pen = from;
        }
        self.length += 1;
        self.pen[axis] += 1;
    }

    fn end_stroke(&mut self) {
        if self.length > 0 {
            self.data += &self.length.to_string();
            self.length = 0;
        }
    }
}
