//! The question that `maze` answers: how many moves is it from the start to the nearest goal?

use std::borrow::Cow;

use itertools::Itertools;
use maze_core::Search;
use maze_model::{Answer, Board, Case, Legend, Mark, Solver, Statement, Tracer, Wording, flat};

/// The program's name and help, and the words of its answers in 2D.
pub const STATEMENT: Statement = Statement {
    name: "maze",
    about: "A shortest route through a maze file",
    question: "How many moves are on a shortest route from S to E? No move may go through a wall.",
    manual: "\
Formats: text     # is a wall; . or - is open, or a space in a maze drawn with them
         padded   the same, without the spaces around the rows or between the glyphs
         digits   0 and 1 (a wall): packed, spaced, CSV, JSON or nested brackets
         drawing  thin walls, as in o---o, +--+ or |_ _|
         map      Moving AI .map
         voxel    Moving AI .3dmap
         A PNG, JPEG, GIF, BMP, WebP, PBM, PGM or PPM picture is read too. Its grid
         of cells is found; if it has none, a pixel is a cell.
Ends:    S and E, S and G, S and T, or A and B; of several goals, the nearest.
         In a picture, one green mark and one red mark.
         A grid with no marks goes from its top left to its bottom right, or else
         between the two gaps in its border.
Output:  The number of moves, or -1. Cells are (row,col) or (level,row,col) from 0.

Example: S.#         gives   3
         #.E",
    megabytes: 256,
    seconds: None,
    wording: Wording::MOVES,
    legend: Legend::MAZE,
};

/// Finds the fewest moves to a goal, in memory that does not depend on the number of goals.
pub struct NearestGoal(pub Statement);

impl Solver for NearestGoal {
    fn statement(&self) -> &Statement {
        &self.0
    }

    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        without_far_goals(case, search).distance(search).map(Answer::Number)
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer {
            route: |case, search| without_far_goals(case, search).route(search),
            ..Tracer::SIDE_MOVES
        })
    }
}

/// The same maze with only its nearest goals, which has the same shortest routes.
///
/// A search toward several goals sets out from each of them, and takes hundreds of bytes for each.
/// The distances from the start take five bytes for each cell, however many cells are goals.
fn without_far_goals<'a>(case: &'a Case, search: &mut Search) -> Cow<'a, Case> {
    let has_several = case.marked(Mark::Goal).nth(1).is_some();
    let grid = match &case.board {
        Board::Flat(grid) if has_several => grid,
        _ => return Cow::Borrowed(case),
    };
    let field = search.field(grid, &case.marked(Mark::Start).map(flat).collect_vec());
    let reached = case.marked(Mark::Goal).filter_map(|goal| Some((field.get(flat(goal))?, goal)));
    let nearest = reached.min_set_by_key(|&(moves, _)| moves).into_iter().map(|(_, goal)| goal);
    let mut case = case.clone();
    case.marks.remove(Mark::Goal);
    Cow::Owned(case.with(Mark::Goal, nearest))
}
