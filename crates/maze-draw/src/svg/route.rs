//! The route, its direction and its ends.

use std::io::{self, Write};

use itertools::Itertools;
use maze_core::Direction;

use super::{INK, Sheet, round};
use crate::Scene;

pub(super) const ROUTE: &str = "#c2370f";

pub(super) fn write(scene: &Scene, sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let cell = sheet.cell * if scene.numbers { 0.6 } else { 1.0 };
    let width = round((cell * 0.11).max(cell.min(8.0) * 0.25 + 1.0));
    let mut line = String::new();
    let mut is_drawing = false;
    for (_, mut run) in &scene.moves().chunk_by(|&(_, direction, _)| direction) {
        let Some((from, _, next)) = run.next() else { continue };
        let to = run.last().map_or(next, |(_, _, to)| to);
        let ([x, y], [to_x, to_y]) = (sheet.centre(from), sheet.centre(to));
        if from.level == to.level {
            line += &if is_drawing { String::new() } else { format!("M{x} {y}") };
            line += &if from.row == to.row { format!("H{to_x}") } else { format!("V{to_y}") };
        }
        is_drawing = from.level == to.level;
    }
    if !line.is_empty() {
        writeln!(out, r#"<g fill="none" stroke-linejoin="round" stroke-linecap="round">"#)?;
        writeln!(
            out,
            r##"<path stroke="#fff" stroke-width="{}" d="{line}"/>"##,
            round(width * 1.7)
        )?;
        writeln!(out, r#"<path stroke="{ROUTE}" stroke-width="{width}" d="{line}"/></g>"#)?;
    }

    let (reach, every) = (round((cell * 0.17).max(4.0)), (60.0 / sheet.cell).ceil() as usize);
    let mut marks = String::new();
    let mut moves = scene.moves().enumerate().peekable();
    while let Some((index, (from, direction, to))) = moves.next() {
        let (here, there) = (sheet.centre(from), sheet.centre(to));
        if from.level == to.level {
            if index % every == 0 {
                marks += &triangle(
                    [0, 1].map(|axis| here[axis].midpoint(there[axis])),
                    direction,
                    reach,
                );
            }
            continue;
        }
        // An end's badge covers the middle of its cell.
        let aside = if index == 0 { cell * 0.34 } else { 0.0 };
        marks += &stair(
            [here[0] + aside, here[1] - aside],
            direction,
            reach * if index == 0 { 1.0 } else { 1.5 },
        );
        if moves.peek().is_some_and(|(_, (_, _, after))| after.level == to.level) {
            marks += &landing(there, reach);
        }
    }
    writeln!(out, r#"<g fill="{ROUTE}">{marks}</g>"#)?;

    let radius = round((cell * 0.3).max(6.5));
    for &goal in &scene.goals {
        writeln!(out, "{}", badge(sheet.centre(goal), 'E', radius))?;
    }
    for &start in &scene.starts {
        writeln!(out, "{}", badge(sheet.centre(start), 'S', radius))?;
    }
    Ok(())
}

pub(super) fn triangle([x, y]: [f64; 2], direction: Direction, reach: f64) -> String {
    let [dx, dy] = match direction {
        Direction::North | Direction::NextLevel => [0.0, -reach],
        Direction::South | Direction::PreviousLevel => [0.0, reach],
        Direction::West => [-reach, 0.0],
        Direction::East => [reach, 0.0],
    };
    let corners = [[dx, dy], [dy - dx * 0.7, dx - dy * 0.7], [-dy - dx * 0.7, -dx - dy * 0.7]];
    let corners = corners.iter().map(|[dx, dy]| format!("{} {}", round(x + dx), round(y + dy)));
    format!(r#"<path d="M{}z"/>"#, corners.format(" "))
}

/// Where the route leaves its level. Hollow, to differ from an arrow on the route.
pub(super) fn stair(centre: [f64; 2], direction: Direction, reach: f64) -> String {
    let shape = triangle(centre, direction, reach);
    format!(
        r##"<g fill="#fff" stroke="{ROUTE}" stroke-width="2" stroke-linejoin="round">{shape}</g>"##
    )
}

/// Where the route arrives from another level.
pub(super) fn landing([x, y]: [f64; 2], radius: f64) -> String {
    format!(
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{ROUTE}" stroke-width="2"/>"##
    )
}

pub(super) fn badge([x, y]: [f64; 2], letter: char, radius: f64) -> String {
    let (fill, ink) = if letter == 'S' { ("#fff", INK) } else { (ROUTE, "#fff") };
    let (size, baseline) = (round(radius * 1.25), round(y + radius * 0.44));
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{ink}" stroke-width="1.5"/><text x="{x}" y="{baseline}" fill="{ink}" font-size="{size}" font-weight="700" text-anchor="middle">{letter}</text>"#
    )
}
