//! The key under the maze.

use std::io::{self, Write};

use maze_core::Direction;

use super::floor::{CUT_OFF, HEAT};
use super::route::{ROUTE, badge, landing, stair, triangle};
use super::{FAINT_INK, GLYPH_WIDTH, INK, MARGIN};
use crate::Scene;

pub(super) const WIDTH: f64 = 370.0;
const LINE: f64 = 22.0;

pub(super) fn height(scene: &Scene) -> f64 {
    LINE * if scene.changes_level() { 3.0 } else { 2.0 }
}

pub(super) fn write(scene: &Scene, furthest: u32, top: f64, out: &mut dyn Write) -> io::Result<()> {
    const AT: [f64; 2] = [9.0, 0.0];
    let swatch = |fill| format!(r#"<path d="M2-7h14v14H2z" fill="{fill}" stroke="{FAINT_INK}"/>"#);
    let arrow = triangle(AT, Direction::East, 5.0);
    let line = format!(r#"<g fill="{ROUTE}"><path d="M0-1.5h18v3H0z"/>{arrow}</g>"#);
    let wall = match scene.board.thin_walls() {
        Some(_) => r#"<path d="M0-2h18v4H0z"/>"#.to_owned(),
        None => swatch(INK),
    };
    let mut marks = vec![(badge(AT, 'S', 7.0), "start"), (badge(AT, 'E', 7.0), "end")];
    marks.extend((scene.route.is_some()).then_some((line, "route")));
    marks.extend([(wall, "wall"), (swatch(CUT_OFF), "cut off")]);
    let mut rows = vec![marks];
    if scene.changes_level() {
        rows.push(vec![
            (stair(AT, Direction::NextLevel, 7.0), "up a level"),
            (stair(AT, Direction::PreviousLevel, 7.0), "down a level"),
            (landing(AT, 5.0), "arrives"),
        ]);
    }

    let mut y = top + 6.0;
    for row in rows {
        let mut x = MARGIN;
        for (mark, name) in row {
            writeln!(
                out,
                r#"<g transform="translate({x} {y})">{mark}<text x="23" y="4">{name}</text></g>"#
            )?;
            x += 38.0 + GLYPH_WIDTH * name.len() as f64;
        }
        y += LINE;
    }
    write!(out, r#"<g transform="translate({MARGIN} {y})"><text x="2" y="4">0</text>"#)?;
    for (x, colour) in (14..).step_by(8).zip(HEAT) {
        write!(out, r#"<path d="M{x}-6h8v12h-8z" fill="{colour}"/>"#)?;
    }
    let names = scene.notation.names();
    writeln!(out, r#"<text x="99" y="4">{furthest} moves from S; cells are {names}</text></g>"#)
}
