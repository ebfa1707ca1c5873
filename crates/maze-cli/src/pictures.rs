//! What `maze-draw` needs to know about a case.

use maze_core::{Cell3, plain};
use maze_draw::Scene;
use maze_draw::page::{MAX_BACKTRACK_STEPS, Replay, Trace};
use maze_model::{Case, Notation};
use maze_text::count_of;

use maze_model::Method;

pub fn scene(case: &Case, notation: Notation, caption: String, route: Vec<Cell3>) -> Scene<'_> {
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

pub fn length(route: &[Cell3]) -> String {
    (route.len() as u64).checked_sub(1).map_or("no route".into(), |moves| count_of(moves, "move"))
}

pub fn replay(number: u64, case: &Case, notation: Notation) -> Replay<'_> {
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
