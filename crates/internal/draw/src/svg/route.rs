//! Draws the route, the arrows along it, and the starts and goals.

use std::io::{self, Write};

use super::shapes::{DOT, ROUTE, badge, burst, crossing, landing, stair, triangle};
use super::{Sheet, round};
use crate::Scene;
use crate::grids::State;
use crate::scene::Move;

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
