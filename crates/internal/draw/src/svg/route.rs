//! Draws the route, the arrows along it, and the starts and goals.

use std::f64::consts::PI;
use std::io::{self, Write};

use maze_core::Direction;
use maze_model::Mark;

use super::{INK, Sheet, round};
use crate::grids::State;
use crate::scene::Move;
use crate::{Scene, escape};

pub(super) const ROUTE: &str = "#c2370f";
/// A start or a goal with this glyph is drawn as a plain dot, and not as a letter in a circle.
const DOT: char = '●';

pub(super) fn write(scene: &Scene, sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let cell = sheet.cell * if scene.has_numbers { 0.6 } else { 1.0 };
    let width = round((cell * 0.11).max(cell.min(8.0) * 0.25 + 1.0));
    let is_flat = |from, to| scene.grid_of(from) == scene.grid_of(to);
    let mut line = String::new();
    let mut is_drawing = false;
    let mut moves = scene.moves().peekable();
    while let Some(Move { from, direction, mut to }) = moves.next() {
        while let Some(Move { to: further, .. }) =
            moves.next_if(|onward| onward.direction == direction && is_flat(from, onward.to))
        {
            to = further;
        }
        let ([x, y], [to_x, to_y]) = (sheet.centre(from), sheet.centre(to));
        if is_flat(from, to) {
            line += &if is_drawing { String::new() } else { format!("M{x} {y}") };
            line +=
                &if from.cell.row == to.cell.row { format!("H{to_x}") } else { format!("V{to_y}") };
        }
        is_drawing = is_flat(from, to);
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
    while let Some((index, Move { from, direction, to })) = moves.next() {
        let (here, there) = (sheet.centre(from), sheet.centre(to));
        if from.cell.level == to.cell.level {
            if is_flat(from, to) && index % every == 0 {
                marks += &triangle(
                    [0, 1].map(|axis| here[axis].midpoint(there[axis])),
                    direction,
                    reach,
                );
            }
            continue;
        }
        // The start's badge covers the middle of its cell, so a stair there is drawn beside it.
        let aside = if index == 0 { cell * 0.34 } else { 0.0 };
        marks += &stair(
            [here[0] + aside, here[1] - aside],
            direction,
            reach * if index == 0 { 1.0 } else { 1.5 },
        );
        if moves.peek().is_some_and(|(_, next)| next.stays_in_grid()) {
            marks += &landing(there, reach);
        }
    }
    for (from, to) in scene.crossings() {
        marks += &crossing(sheet.centre(from), sheet.centre(to), sheet.cell);
    }
    for Move { to: wall, .. } in scene.moves().filter(|it| !scene.is_open(it.to)) {
        marks += &burst(sheet.centre(wall), (cell * 0.4).max(9.0));
    }
    writeln!(out, r#"<g fill="{ROUTE}">{marks}</g>"#)?;

    for (mark, (glyph, _)) in scene.ends().into_iter().rev() {
        // A letter needs room to be read. Dots may be many, and must keep to their cells.
        let radius = round((cell * 0.3).max(if glyph == DOT { 0.6 } else { 6.5 }));
        let in_each_layer = |cell| (0..scene.layer_count()).map(move |layer| State { layer, cell });
        for end in scene.case.marked(mark).flat_map(in_each_layer).filter(|&it| scene.has(mark, it))
        {
            writeln!(out, "{}", badge(sheet.centre(end), mark, glyph, radius))?;
        }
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
    format!(r#"<path d="M{}z"/>"#, corners.collect::<Vec<_>>().join(" "))
}

/// Marks where the route leaves its level. The triangle is hollow, so that it does not look like
/// one of the arrows along the route.
pub(super) fn stair(centre: [f64; 2], direction: Direction, reach: f64) -> String {
    let shape = triangle(centre, direction, reach);
    format!(
        r##"<g fill="#fff" stroke="{ROUTE}" stroke-width="2" stroke-linejoin="round">{shape}</g>"##
    )
}

/// Marks where the route arrives from another level.
pub(super) fn landing([x, y]: [f64; 2], radius: f64) -> String {
    format!(
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{ROUTE}" stroke-width="2"/>"##
    )
}

/// A dashed arrow for a move from one layer to another. It runs below the middle of its two cells,
/// whose side is `cell`, so that it misses their numbers.
pub(super) fn crossing(from: [f64; 2], to: [f64; 2], cell: f64) -> String {
    let toward = if from[0] <= to[0] { Direction::East } else { Direction::West };
    let inset = if toward == Direction::East { cell * 0.25 } else { cell * -0.25 };
    let [x, y] = [from[0] + inset, from[1] + cell * 0.3].map(round);
    let [to_x, to_y] = [to[0] - inset, to[1] + cell * 0.3].map(round);
    let middle = round(x.midpoint(to_x));
    let curve = format!("M{x} {y}C{middle} {y} {middle} {to_y} {to_x} {to_y}");
    let head = triangle([to_x, to_y], toward, 6.0);
    format!(
        r##"<path d="{curve}" fill="none" stroke="#fff" stroke-width="4.5"/><path d="{curve}" fill="none" stroke="{ROUTE}" stroke-width="2.5" stroke-dasharray="6 3"/><g fill="{ROUTE}" stroke="#fff">{head}</g>"##
    )
}

/// Marks where the route breaks through a wall.
pub(super) fn burst([x, y]: [f64; 2], reach: f64) -> String {
    let corners = (0..16).map(|corner| {
        let (dx, dy) = (f64::from(corner) * PI / 8.0).sin_cos();
        let radius = if corner % 2 == 0 { reach } else { reach / 2.0 };
        format!("{} {}", round(x + dx * radius), round(y + dy * radius))
    });
    format!(
        r##"<path d="M{}z" fill="#fff" stroke="{ROUTE}" stroke-width="1.5"/>"##,
        corners.collect::<Vec<_>>().join(" ")
    )
}

pub(super) fn badge([x, y]: [f64; 2], mark: Mark, glyph: char, radius: f64) -> String {
    if glyph == DOT {
        return format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{ROUTE}"/>"#);
    }
    let letter = escape(&glyph.to_string());
    let (fill, ink) = if mark == Mark::Start { ("#fff", INK) } else { (ROUTE, "#fff") };
    let (size, baseline) = (round(radius * 1.25), round(y + radius * 0.44));
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{ink}" stroke-width="1.5"/><text x="{x}" y="{baseline}" fill="{ink}" font-size="{size}" font-weight="700" text-anchor="middle">{letter}</text>"#
    )
}
