//! What `maze-draw` needs to know about a case.

use maze_core::{Cell3, Maze, plain};
use maze_draw::Scene;
use maze_draw::page::{MAX_BACKTRACK_STEPS, Replay, Trace};
use maze_draw::terminal::Text;
use maze_model::Notation;
use maze_text::count_of;

use crate::Case;
use crate::checker::Fault;
use crate::problem::text_of;
use maze_model::Method;

pub(crate) fn scene(
    case: &Case,
    notation: Notation,
    caption: String,
    route: Vec<Cell3>,
) -> Scene<'_> {
    let Case { board, start, goals } = case;
    let distances = case.distances();
    Scene {
        board,
        notation,
        caption,
        start: *start,
        goals,
        route,
        distances,
        numbers: false,
        slip: None,
    }
}

pub(crate) fn length(route: &[Cell3]) -> String {
    (route.len() as u64).checked_sub(1).map_or("no route".into(), |moves| count_of(moves, "move"))
}

pub(crate) fn replay(number: u64, case: &Case, notation: Notation) -> Replay<'_> {
    let trace = |method, most_steps| {
        let mut trace = Trace::default();
        let route = case.trace(method, |step| {
            if trace.steps() <= most_steps {
                trace.record(step);
            }
        });
        route.ok()?;
        (trace.steps() <= most_steps).then_some(trace)
    };
    let mut survey = Trace::default();
    plain::bfs(&case.board, &[case.start], &[], |step| survey.record(step));
    Replay {
        number,
        board: &case.board,
        notation,
        start: case.start,
        goals: &case.goals,
        survey,
        bfs: trace(Method::Bfs, usize::MAX).unwrap_or_default(),
        dfs: trace(Method::Dfs, usize::MAX).unwrap_or_default(),
        backtrack: trace(Method::Backtrack, MAX_BACKTRACK_STEPS),
    }
}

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

/// The columns and lines of the terminal behind `stream`. Without one, `COLUMNS` or else 80 by 24.
pub(crate) fn screen(
    #[cfg(unix)] stream: impl std::os::fd::AsFd,
    #[cfg(windows)] stream: impl std::os::windows::io::AsHandle,
) -> (usize, usize) {
    match terminal_size::terminal_size_of(stream) {
        Some((width, height)) => (width.0.into(), height.0.into()),
        None => {
            let columns = std::env::var("COLUMNS").ok().and_then(|text| text.parse::<u16>().ok());
            (columns.unwrap_or(80).into(), 24)
        }
    }
}
