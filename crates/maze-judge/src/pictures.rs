//! The pictures in a verdict.

use maze_cli::pictures::{length, scene};
use maze_core::Maze;
use maze_draw::Scene;
use maze_draw::terminal::Text;
use maze_model::{Case, Notation};
use maze_text::text_of;

use crate::checker::Fault;

/// The maze with a right route, if it is small enough to print in a report.
pub(crate) fn right_route(
    case: &Case,
    number: usize,
    notation: Notation,
    width: usize,
) -> Option<String> {
    in_report(case, width, || {
        let route = case.shortest_route();
        scene(case, notation, format!("Case {number}, solved: {}", length(&route)), route)
    })
}

/// The route that `fault` is in, marked where it goes wrong, if there is one and it is small enough.
pub(crate) fn wrong_route(
    case: &Case,
    fault: &Fault,
    notation: Notation,
    width: usize,
) -> Option<String> {
    let (route, slip) = fault.drawing.clone()?;
    let caption = format!("Case {}, your route", fault.case + 1);
    in_report(case, width, || Scene { slip: Some(slip), ..scene(case, notation, caption, route) })
}

fn in_report<'a>(case: &Case, width: usize, scene: impl FnOnce() -> Scene<'a>) -> Option<String> {
    const MOST_LINES: usize = 60;
    let scene = (case.board.cell_count() <= MOST_LINES * width).then(scene)?;
    let text = Text::new(&scene, width);
    let (wide, high) = text.extent();
    (wide <= width && high <= MOST_LINES).then(|| text_of(|out| text.write(out)))
}
