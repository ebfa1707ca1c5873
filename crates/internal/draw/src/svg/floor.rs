//! Draws the walls, the shades and the numbers. To keep the file small, neighbouring cells of one
//! colour in a row are drawn as a single thick stroke.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use maze_core::{Size3, WallGrid};
use maze_model::Mark;

use super::{INK, Sheet, round};
use crate::grids::{State, wall_above, wall_left_of};
use crate::{Scene, Stage};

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

pub(super) fn write(
    scene: &Scene,
    sheet: &Sheet,
    grid: usize,
    deepest: u32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Size3 { rows, cols, .. } = scene.case.board.size();
    let ([left, top], cell) = (sheet.corner(grid), sheet.cell);
    let colours: &[&str] = match scene.stage {
        Stage::Solved if scene.legend.is_ordered => &HEAT,
        Stage::Solved => &GROUPS,
        _ => &[VISITED],
    };
    let paint = |state| match scene.shade(state) {
        _ if !scene.case.board.is_open(state.cell) => Some(colours.len()),
        Some(shade) if scene.legend.is_ordered => {
            Some(shade as usize * (colours.len() - 1) / deepest.max(1) as usize)
        }
        group => group.map(|group| group as usize % colours.len()),
    };
    let mut paths = vec![Strokes::default(); colours.len() + 1];
    for row in 0..rows {
        runs((0..cols).map(|col| paint(scene.state_at(grid, row, col))), |paint, col, len| {
            paths[paint].add([col, row], 0, len);
        });
    }

    writeln!(out, r#"<g transform="translate({left} {top}) scale({cell})" fill="none">"#)?;
    writeln!(out, r#"<path d="M0 0h{cols}v{rows}H0z" fill="{BARE}"/>"#)?;
    writeln!(out, r#"<g transform="translate(0 .5)" shape-rendering="crispEdges">"#)?;
    for (path, colour) in paths.iter().zip(colours.iter().chain([&INK])) {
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
        let down = (1..cols).map(|col| format!("M{col} 0v{rows}"));
        let opacity = if scene.is_solved() { 0.13 } else { 0.35 };
        lines(&across.chain(down).collect::<String>(), 1.0, opacity)?;
    }
    match scene.case.board.thin_walls() {
        Some(walls) => {
            lines(&wall_strokes(walls).data, (cell / 9.0).max(cell.min(4.0) / 2.0), 1.0)?
        }
        None => lines(&format!("h{cols}v{rows}H0z"), 1.0, 1.0)?,
    }
    writeln!(out, "</g>")
}

/// Whether a route or a badge may take the middle of a cell.
pub(super) fn is_covered(scene: &Scene, state: State) -> bool {
    scene.route.is_some() || scene.has(Mark::Start, state) || scene.has(Mark::Goal, state)
}

/// Prints each number in the middle of its cell, or in the corner if the middle may be covered.
pub(super) fn write_numbers(scene: &Scene, sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let case = scene.case;
    let is_boxed = scene.has_thin_walls() || scene.is_searching();
    let inset = if is_boxed { (sheet.cell * 0.1).max(3.0) } else { 1.5 } - sheet.cell / 2.0;
    let small = (sheet.cell * 0.3).clamp(8.0, 12.0).round();
    let large = (sheet.cell * 0.36).clamp(11.0, 18.0).round();
    let lit: HashSet<_> =
        scene.waiting.iter().chain(&scene.current).map(|arrival| arrival.state).collect();
    let (mut cornered, mut centred) = (String::new(), String::new());
    for state in scene.states() {
        let Some(shade) = scene.shade(state) else { continue };
        let is_dark = !case.board.is_open(state.cell) && !lit.contains(&state);
        let fill = if is_dark { r##" fill="#fff""## } else { "" };
        let (texts, shift, drop) = match is_covered(scene, state) {
            true => (&mut cornered, inset, small * 0.8),
            false => (&mut centred, 0.0, large * 0.35),
        };
        let [x, y] = sheet.centre(state).map(|middle| middle + shift);
        let (x, y, number) = (round(x), round(y + drop), scene.number(shade));
        let _ = write!(texts, r#"<text x="{x}" y="{y}"{fill}>{number}</text>"#);
    }
    writeln!(out, r#"<g font-size="{small}">{cornered}</g>"#)?;
    writeln!(out, r#"<g font-size="{large}" text-anchor="middle">{centred}</g>"#)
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

/// Finds every run of equal values, and calls `each` with the run's value, start and length.
fn runs<T: PartialEq>(
    values: impl Iterator<Item = Option<T>>,
    mut each: impl FnMut(T, usize, usize),
) {
    let (mut start, mut current) = (0, None);
    for (index, value) in values.chain([None]).enumerate() {
        if value != current {
            if let Some(ended) = std::mem::replace(&mut current, value) {
                each(ended, start, index - start);
            }
            start = index;
        }
    }
}

/// The data of an SVG path. Each stroke is placed relative to the last, which takes fewer digits.
#[derive(Clone, Default)]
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
