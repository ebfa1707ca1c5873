//! The 2D path maze: the fewest moves from `S` to `E`.
//!
//! Every move costs the same, so breadth-first search reaches `E` first by a shortest route.

use std::process::ExitCode;

use maze_core::Search;
use maze_kit::prelude::*;

const STATEMENT: Statement = Statement {
    name: "path-maze",
    about: "The fewest moves from S to E in a 2D maze (dotcpp 1672)",
    question: "How many moves are on a shortest route from S to E? A move goes one cell up, down, \
        left or right, and never into a wall.",
    manual: "\
Input:   T, then for each case `rows cols` and the rows.
         S is the start, E the end, # a wall, and - or . is open.
Output:  The number of moves or -1, then the route as (row,col) from 0.
         The judge wants the number alone: --cells none.

Example: 1           gives   2
         2 2                 (0,0) (1,0) (1,1)
         S-
         -E",
    megabytes: 256,
    seconds: None,
    wording: Wording { listing: Listing::Route, ..Wording::MOVES },
    legend: Legend::MAZE,
};

struct PathMaze;

impl Problem for PathMaze {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        // The rows are packed, which means that no spaces stand between the cells.
        let alphabet = Alphabet::packed([
            Glyph::open("-").or("."),
            Glyph::wall("#"),
            Glyph::one("S", Mark::Start),
            Glyph::one("E", Mark::Goal),
        ]);
        let limits = Limits { most_cases: usize::MAX, ..Limits::up_to(100, alphabet) };
        Box::new(GridFormat::new(&[Axis::Row, Axis::Col], limits).counted())
    }

    /// `search.distance` is a breadth-first search that is built for speed. For the same search as
    /// a textbook has it, with a queue and a loop, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        let (grid, start, end) = case.grid_and_ends()?;
        let moves = search.distance(grid, start, end)?;
        Some(Answer::Number(moves))
    }

    /// A tracer lists the steps of a search, so that `show` can replay them.
    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }
}

fn main() -> ExitCode {
    maze_kit::main(&PathMaze)
}

#[cfg(test)]
mod twin;
