//! The shapes that stand on cells. Each function gives the SVG of one shape at a place. The maze and
//! its legend both use them, so a shape looks the same in both.

use std::f64::consts::PI;

use maze_core::Direction;
use maze_model::Mark;

use super::{INK, Point, round};
use crate::escape;

pub const ROUTE: &str = "#c2370f";
/// A start or a goal with this glyph is drawn as a plain dot, and not as a letter in a circle.
pub const DOT: char = '●';

/// The closed path through `corners`, each of which is measured from `[x, y]`.
fn outline([x, y]: Point, corners: impl IntoIterator<Item = Point>) -> String {
    let corners =
        corners.into_iter().map(|[dx, dy]| format!("{} {}", round(x + dx), round(y + dy)));
    format!("M{}z", Vec::from_iter(corners).join(" "))
}

/// An arrowhead, whose tip is `reach` from its centre.
pub fn triangle(centre: Point, direction: Direction, reach: f64) -> String {
    let [dx, dy] = match direction {
        Direction::North | Direction::NextLevel => [0.0, -reach],
        Direction::South | Direction::PreviousLevel => [0.0, reach],
        Direction::West => [-reach, 0.0],
        Direction::East => [reach, 0.0],
    };
    let corners = [[dx, dy], [dy - dx * 0.7, dx - dy * 0.7], [-dy - dx * 0.7, -dx - dy * 0.7]];
    format!(r#"<path d="{}"/>"#, outline(centre, corners))
}

/// Marks where the route leaves its level. The triangle is hollow, so that it does not look like
/// one of the arrows along the route.
pub fn stair(centre: Point, direction: Direction, reach: f64) -> String {
    let shape = triangle(centre, direction, reach);
    format!(
        r##"<g fill="#fff" stroke="{ROUTE}" stroke-width="2" stroke-linejoin="round">{shape}</g>"##
    )
}

/// Marks where the route arrives from another level.
pub fn landing([x, y]: Point, radius: f64) -> String {
    format!(
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{ROUTE}" stroke-width="2"/>"##
    )
}

/// A dashed arrow for a move from one layer to another. It runs below the middle of its two cells,
/// which have this `side`, so that it misses their numbers.
pub fn crossing([x, y]: Point, [to_x, to_y]: Point, side: f64) -> String {
    let (toward, inset) =
        if x <= to_x { (Direction::East, side * 0.25) } else { (Direction::West, side * -0.25) };
    let [x, y] = [x + inset, y + side * 0.3].map(round);
    let [to_x, to_y] = [to_x - inset, to_y + side * 0.3].map(round);
    let middle = round(x.midpoint(to_x));
    let curve = format!("M{x} {y}C{middle} {y} {middle} {to_y} {to_x} {to_y}");
    let head = triangle([to_x, to_y], toward, 6.0);
    format!(
        r##"<path d="{curve}" fill="none" stroke="#fff" stroke-width="4.5"/><path d="{curve}" fill="none" stroke="{ROUTE}" stroke-width="2.5" stroke-dasharray="6 3"/><g fill="{ROUTE}" stroke="#fff">{head}</g>"##
    )
}

/// Marks where the route breaks through a wall.
pub fn burst(centre: Point, reach: f64) -> String {
    let corners = (0..16).map(|corner| {
        let (dx, dy) = (f64::from(corner) * PI / 8.0).sin_cos();
        let radius = if corner % 2 == 0 { reach } else { reach / 2.0 };
        [dx * radius, dy * radius]
    });
    format!(
        r##"<path d="{}" fill="#fff" stroke="{ROUTE}" stroke-width="1.5"/>"##,
        outline(centre, corners)
    )
}

/// Marks a start or a goal.
pub fn badge([x, y]: Point, mark: Mark, glyph: char, radius: f64) -> String {
    if glyph == DOT {
        return format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{ROUTE}"/>"#);
    }
    let letter = escape(&glyph.to_string());
    let (fill, ink) = if mark == Mark::Start { ("#fff", INK) } else { (ROUTE, "#fff") };
    let size = round(radius * 1.25);
    let baseline = round(y + radius * 0.44);
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{ink}" stroke-width="1.5"/><text x="{x}" y="{baseline}" fill="{ink}" font-size="{size}" font-weight="700" text-anchor="middle">{letter}</text>"#
    )
}

/// Marks a cell in the queue or on the stack. It differs from the current cell's ring in shape, so
/// the two can be told apart when they are printed in grey.
pub fn waiting_box(centre: Point, cell_side: f64) -> String {
    let [x, y] = centre.map(|middle| round(middle - cell_side * 0.44));
    let side = round(cell_side * 0.88);
    let bend = round(cell_side * 0.12);
    format!(
        r##"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{bend}" fill="#ffe9a8" stroke="{INK}" stroke-width="1.5" stroke-dasharray="4 2"/>"##
    )
}

/// Marks the current cell of a search.
pub fn current_ring([x, y]: Point, radius: f64) -> String {
    format!(
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{INK}" stroke-width="3"/>"##
    )
}
