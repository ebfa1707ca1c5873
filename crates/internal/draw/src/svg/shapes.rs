//! The shapes that stand on cells. Each function gives the SVG of one shape at a place. The maze and
//! its legend both use them, so a shape looks the same in both.

use std::f64::consts::PI;

use maze_core::Direction;
use maze_model::Mark;

use super::{INK, round};
use crate::escape;

pub(super) const ROUTE: &str = "#c2370f";
/// A start or a goal with this glyph is drawn as a plain dot, and not as a letter in a circle.
pub(super) const DOT: char = '●';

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

pub(super) fn waiting_box(centre: [f64; 2], cell: f64) -> String {
    let [x, y] = centre.map(|middle| round(middle - cell * 0.44));
    let [side, bend] = [0.88, 0.12].map(|share| round(cell * share));
    format!(
        r##"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{bend}" fill="#ffe9a8" stroke="{INK}" stroke-width="1.5" stroke-dasharray="4 2"/>"##
    )
}

pub(super) fn current_ring([x, y]: [f64; 2], radius: f64) -> String {
    format!(
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{INK}" stroke-width="3"/>"##
    )
}
