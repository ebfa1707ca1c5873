//! Draws all that stands on the floor: the marks of a search, the route, the starts and goals, and
//! the numbers. What is written later covers what was written earlier.

use std::collections::HashSet;
use std::io::{self, Write};

use maze_model::Mark;

use super::shapes::{self, DOT, ROUTE};
use super::{Layout, round};
use crate::Scene;
use crate::grids::State;

pub(super) fn write(layout: &Layout, out: &mut dyn Write) -> io::Result<()> {
    let Layout { scene, side, .. } = *layout;
    for arrival in &scene.waiting {
        writeln!(out, "{}", shapes::waiting_box(layout.centre(arrival.state), side))?;
    }
    if let Some(current) = scene.current {
        // A large ring goes round a number in the middle of the cell. If the number is in the
        // corner, the ring is smaller, so that it does not cross the number.
        let radius = side * if is_covered(scene, current.state) { 0.28 } else { 0.42 };
        writeln!(out, "{}", shapes::current_ring(layout.centre(current.state), round(radius)))?;
    }

    // The route and its ends are drawn for a smaller cell if they must leave room for a number.
    let room = if scene.has_numbers { side * 0.6 } else { side };
    let line = route_line(layout);
    if !line.is_empty() {
        let width = round((room * 0.11).max(room.min(8.0) * 0.25 + 1.0));
        let outline = round(width * 1.7);
        writeln!(
            out,
            r##"<g fill="none" stroke-linejoin="round" stroke-linecap="round">
<path stroke="#fff" stroke-width="{outline}" d="{line}"/>
<path stroke="{ROUTE}" stroke-width="{width}" d="{line}"/></g>"##
        )?;
    }
    writeln!(out, r#"<g fill="{ROUTE}">{}</g>"#, route_shapes(layout, room))?;

    for (mark, (glyph, _)) in scene.ends().into_iter().rev() {
        // A letter needs room to be read. Dots may be many, and must keep to their cells.
        let radius = round((room * 0.3).max(if glyph == DOT { 0.6 } else { 6.5 }));
        for cell in scene.case.marked(mark) {
            for layer in 0..scene.layer_count() {
                let end = State { layer, cell };
                if scene.has(mark, end) {
                    writeln!(out, "{}", shapes::badge(layout.centre(end), mark, glyph, radius))?;
                }
            }
        }
    }
    if scene.has_numbers {
        writeln!(out, "{}", numbers(layout))?;
    }
    Ok(())
}

/// The path of the route, with one line for each straight stretch. It breaks where the route leaves
/// its grid.
fn route_line(layout: &Layout) -> String {
    let mut line = String::new();
    let mut is_drawing = false;
    let mut moves = layout.scene.moves().peekable();
    while let Some(this) = moves.next() {
        if this.stays_in_grid() && !is_drawing {
            let [x, y] = layout.centre(this.from);
            line += &format!("M{x} {y}");
        }
        is_drawing = this.stays_in_grid();
        let goes_straight_on = moves
            .peek()
            .is_some_and(|next| next.stays_in_grid() && next.direction == this.direction);
        if is_drawing && !goes_straight_on {
            let [x, y] = layout.centre(this.to);
            let is_across = this.from.cell.row == this.to.cell.row;
            line += &if is_across { format!("H{x}") } else { format!("V{y}") };
        }
    }
    line
}

/// The shapes along the route: its arrows, its stairs, its moves into another layer and the walls
/// that it breaks. They are drawn for a cell whose side is `room`.
fn route_shapes(layout: &Layout, room: f64) -> String {
    let Layout { scene, side, .. } = *layout;
    let reach = round((room * 0.17).max(4.0));
    let moves_an_arrow = (60.0 / side).ceil() as usize;
    let mut svg = String::new();
    let mut moves = scene.moves().enumerate().peekable();
    while let Some((index, this)) = moves.next() {
        let [x, y] = layout.centre(this.from);
        let [to_x, to_y] = layout.centre(this.to);
        if this.changes_level() {
            svg += &if index == 0 {
                // The start's badge covers the middle of its cell, so this stair is drawn beside it.
                shapes::stair([x + room * 0.34, y - room * 0.34], this.direction, reach)
            } else {
                shapes::stair([x, y], this.direction, reach * 1.5)
            };
            if moves.peek().is_some_and(|(_, next)| next.stays_in_grid()) {
                svg += &shapes::landing([to_x, to_y], reach);
            }
        } else if !this.changes_layer() && index % moves_an_arrow == 0 {
            svg += &shapes::triangle([x.midpoint(to_x), y.midpoint(to_y)], this.direction, reach);
        }
    }
    for (from, to) in scene.crossings() {
        svg += &shapes::crossing(layout.centre(from), layout.centre(to), side);
    }
    for into_wall in scene.moves().filter(|it| !scene.is_open(it.to)) {
        svg += &shapes::burst(layout.centre(into_wall.to), (room * 0.4).max(9.0));
    }
    svg
}

/// Whether a route or a badge may take the middle of a cell.
fn is_covered(scene: &Scene, state: State) -> bool {
    scene.route.is_some() || scene.has(Mark::Start, state) || scene.has(Mark::Goal, state)
}

/// Each number in the middle of its cell, or in the corner if the middle may be covered.
fn numbers(layout: &Layout) -> String {
    let Layout { scene, side, .. } = *layout;
    // A number in the corner keeps clear of a thin wall, and of the box round a waiting cell.
    let is_boxed = scene.has_thin_walls() || scene.is_searching();
    let inset = if is_boxed { (side * 0.1).max(3.0) } else { 1.5 };
    let to_corner = inset - side / 2.0;
    let small_font = (side * 0.3).clamp(8.0, 12.0).round();
    let large_font = (side * 0.36).clamp(11.0, 18.0).round();
    // A box or a ring is light, even on a wall.
    let light: HashSet<_> = scene.waiting.iter().chain(&scene.current).map(|it| it.state).collect();

    let mut in_corners = String::new();
    let mut in_middles = String::new();
    for state in scene.states() {
        let Some(shade) = scene.shade(state) else { continue };
        let number = scene.number(shade);
        let is_light = scene.is_open(state) || light.contains(&state);
        let fill = if is_light { "" } else { r##" fill="#fff""## };
        let text =
            |x, y| format!(r#"<text x="{}" y="{}"{fill}>{number}</text>"#, round(x), round(y));
        let [x, y] = layout.centre(state);
        if is_covered(scene, state) {
            in_corners += &text(x + to_corner, y + to_corner + small_font * 0.8);
        } else {
            in_middles += &text(x, y + large_font * 0.35);
        }
    }
    format!(
        r#"<g font-size="{small_font}">{in_corners}</g>
<g font-size="{large_font}" text-anchor="middle">{in_middles}</g>"#
    )
}
