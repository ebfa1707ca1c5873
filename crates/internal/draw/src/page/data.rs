//! Solves and searches the cases of a page, and writes all that its script needs to know as JSON.
//! `web/maze.js` says what each field means.

use maze_core::{Cell3, GridSize, Search, Size3};
use maze_model::{Answer, Board, Case, Listing, Mark, Method, Notation, Solver};
use maze_text::text_of;
use write_json::Object;

use super::trace::Trace;
use super::{MAX_BACKTRACK_STEPS, Page, StudentSearch};
use crate::grids::{wall_above, wall_left_of};
use crate::words::{Numbering, neighbour_order, summary};

pub(super) fn json(page: &Page) -> String {
    let mut json = String::new();
    add_page(&mut write_json::object(&mut json), page);
    // The JSON stands in a script element, which a `</script>` in a problem's words would end.
    json.replace('<', "\\u003c")
}

fn add_page(data: &mut Object, page: &Page) {
    let solver = page.solver;
    data.bool("backtrack", page.shows_backtracking)
        .bool("numbers", page.has_numbers)
        .number("mostSteps", MAX_BACKTRACK_STEPS as f64);
    let notation = page.student.as_ref().map_or(solver.wording().notation, |it| it.notation);
    add_problem(&mut data.object("problem"), solver, notation);
    let mut cases = data.array("cases");
    for (number, case) in page.cases {
        let maze = &mut cases.object();
        maze.number("number", *number as f64);
        add_board(maze, &case.board);
        maze.string("order", &neighbour_order(solver.legend(), case));
        add_answer(maze, solver, case);
        add_searches(maze, solver, case);
        if let Some(student) = &page.student {
            add_student(&mut maze.object("student"), student, &case.board);
        }
    }
}

fn add_problem(problem: &mut Object, solver: &dyn Solver, notation: Notation) {
    let legend = solver.legend();
    let numbering = Numbering::new(solver.wording().unit, legend);
    problem
        .string("names", &notation.names())
        .number("origin", notation.origin as f64)
        .string("unit", numbering.noun)
        .number("atStart", numbering.first as f64)
        .bool("isOrdered", legend.is_ordered);
    problem
        .object("terms")
        .string("question", solver.statement().question)
        .string("idea", legend.idea)
        .string("start", legend.start.1)
        .string("startLetter", &legend.start.0.to_string())
        .string("goal", legend.goal.1)
        .string("goalLetter", &legend.goal.0.to_string())
        .string("wall", legend.wall)
        .string("unreached", legend.unreached)
        .string("crossing", legend.crossing);
    add_words(problem, "directions", &legend.directions);
    add_words(problem, "layers", if legend.layers.is_empty() { &[""] } else { legend.layers });
}

fn add_words(object: &mut Object, name: &str, words: &[&str]) {
    let mut array = object.array(name);
    for word in words {
        array.string(word);
    }
}

fn add_board(maze: &mut Object, board: &Board) {
    let glyph = |cell @ Cell3 { row, col, .. }| match board.thin_walls() {
        Some(walls) => {
            let above = wall_above(walls, row, col) as u8;
            let left = wall_left_of(walls, row, col) as u8;
            char::from(b'0' + above + 2 * left)
        }
        None if board.is_open(cell) => '0',
        None => '#',
    };
    let Size3 { levels, rows, cols } = board.size();
    maze.number("levels", levels as f64)
        .number("rows", rows as f64)
        .number("cols", cols as f64)
        .bool("thin", board.thin_walls().is_some())
        .string("cells", &String::from_iter(board.size().cells().map(glyph)));
}

fn add_answer(maze: &mut Object, solver: &dyn Solver, case: &Case) {
    let wording = solver.wording();
    // This cannot fail, because only backtracking ever refuses a case.
    let answer = solver.solve_with_route(case, Method::Bfs, &mut Search::new()).unwrap_or(None);
    match &answer {
        Some(answer) => maze.string("answer", &summary(solver, Some(answer))),
        None => maze.string("answer", wording.none.unwrap_or_default()),
    };
    let mut output = text_of(|out| solver.print(answer.as_ref(), out));
    if let Some(route) = answer.and_then(Answer::into_route) {
        // If the output spells the route, the page reads the route back in the same letters.
        let spelt = text_of(|out| wording.notation.write_moves(route.moves(), out));
        if output.lines().any(|line| line == spelt.trim_end()) {
            maze.string("letters", wording.notation.letters);
        }
        if wording.listing == Listing::Route {
            output += &text_of(|out| wording.notation.write_cells(&mut route.cells(), out));
        }
    }
    maze.string("output", &output);
}

fn add_searches(maze: &mut Object, solver: &dyn Solver, case: &Case) {
    add_ranks(maze, "starts", case.marks.ranks(Mark::Start));
    add_ranks(maze, "goals", case.marks.ranks(Mark::Goal));
    let mut add_search = |name, case, method| {
        if let Some(trace) = Trace::of(solver, case, method) {
            add_ranks(maze.object(name).string("steps", &trace.steps), "jumps", trace.jumps);
        }
    };
    add_search("bfs", case, Method::Bfs);
    add_search("dfs", case, Method::Dfs);
    // A search that has no goal to stop at finds the distance of every cell.
    let mut without_goals = case.clone();
    without_goals.marks.remove(Mark::Goal);
    if without_goals != *case {
        add_search("survey", &without_goals, Method::Bfs);
        add_search("backtrack", case, Method::Backtrack);
    }
}

fn add_student(object: &mut Object, student: &StudentSearch, board: &Board) {
    object.bool("goesWrong", student.goes_wrong).string("finding", &student.finding);
    add_ranks(object, "cells", student.cells.iter().map(|&cell| board.rank(cell)));
    add_ranks(object, "wrongCells", student.wrong_cell.map(|cell| board.rank(cell)));
}

fn add_ranks(object: &mut Object, name: &str, ranks: impl IntoIterator<Item = usize>) {
    let mut array = object.array(name);
    for rank in ranks {
        array.number(rank as f64);
    }
}
