//! What `maze-draw` needs to know about a case.

use maze_draw::page::{MAX_BACKTRACK_STEPS, Replay, Trace};
use maze_model::{Case, Mark, Method, Solver};

pub fn replay<'a>(solver: &dyn Solver, number: u64, case: &'a Case) -> Replay<'a> {
    let trace = |case: &Case, method, most_steps| {
        let mut trace = Trace::default();
        let route = solver.trace(case, method, &mut |step| {
            if trace.steps() <= most_steps {
                trace.record(step);
            }
        });
        route.ok()?;
        (trace.steps() <= most_steps).then_some(trace)
    };
    let mut endless = case.clone();
    endless.marks.remove(Mark::Goal);
    Replay {
        number,
        board: &case.board,
        notation: solver.wording().notation,
        starts: case.starts(),
        goals: case.goals(),
        survey: trace(&endless, Method::Bfs, usize::MAX).unwrap_or_default(),
        bfs: trace(case, Method::Bfs, usize::MAX).unwrap_or_default(),
        dfs: trace(case, Method::Dfs, usize::MAX).unwrap_or_default(),
        backtrack: trace(case, Method::Backtrack, MAX_BACKTRACK_STEPS),
    }
}
