//! The pictures in a verdict, where they are small enough to print.

use maze_core::{Maze, Search};
use maze_draw::terminal::Text;
use maze_draw::{Scene, summary};
use maze_model::{Answer, Case, Method, Solver};
use maze_text::text_of;

use crate::Fault;

/// A case with its answer. `number` is counted from 1.
pub fn solved(solver: &dyn Solver, case: &Case, number: usize, width: usize) -> Option<String> {
    in_verdict(case, width, || {
        // Only backtracking ever refuses a case.
        let answer = solver.solve_with_route(case, Method::Bfs, &mut Search::new()).unwrap_or(None);
        let caption = format!("Case {number}, solved: {}", summary(solver, answer.as_ref()));
        Scene::new(solver, case, caption, answer.and_then(Answer::into_route))
    })
}

/// The route that `fault` is in, if it is in one, marked where it goes wrong.
pub fn wrong_route(
    solver: &dyn Solver,
    case: &Case,
    fault: &Fault,
    width: usize,
) -> Option<String> {
    let (route, wrong_move) = *fault.drawing.clone()?;
    let caption = format!("Case {}, your route", fault.case + 1);
    let scene =
        || Scene { wrong_move: Some(wrong_move), ..Scene::new(solver, case, caption, Some(route)) };
    in_verdict(case, width, scene)
}

/// A scene of `case` as text that fits in `width` columns and on a screen or two.
pub fn in_verdict<'a>(
    case: &Case,
    width: usize,
    scene: impl FnOnce() -> Scene<'a>,
) -> Option<String> {
    const MOST_LINES: usize = 60;
    // Making the scene takes a search, which is wasted on a maze that cannot fit.
    if case.board.cell_count() > MOST_LINES * width {
        return None;
    }
    let scene = scene();
    let text = Text::new(&scene, width);
    let (wide, high) = text.extent();
    (wide <= width && high <= MOST_LINES).then(|| text_of(|out| text.write(out)))
}
