//! The 7×7 grid: the fewest moves from the top left to the bottom right, and how many routes
//! there are.
//!
//! Breadth-first search answers the first. It cannot answer the second, since it keeps only one way
//! to each cell.

mod count;
mod format;
mod listable;
mod mistakes;

use std::process::ExitCode;

use maze_core::Search;
use maze_kit::prelude::*;

use format::Values;

const SIDE: usize = 7;

const STATEMENT: Statement = Statement {
    name: "grid7",
    about: "The fewest moves across a 7x7 grid of 0 and 1",
    question: "How many moves are on a shortest route from S to E? A move goes one cell up, down, \
        left or right, and never into a wall.",
    manual: "\
Input:   49 values, row by row: 0 is open and 1 is a wall.
Output:  The moves from (1,1) to (7,7), or -1. Cells are (row,col) from 1.

Example: 0 0 0 0 0 0 0       gives   12
         0 1 1 1 1 1 0
         0 0 0 1 0 0 0
         1 1 0 1 0 1 1
         1 1 0 1 0 0 0
         1 0 0 0 1 0 0
         1 0 1 0 0 0 0",
    megabytes: 256,
    seconds: None,
    wording: Wording { notation: Notation { origin: 1, ..Notation::ROW_COL }, ..Wording::MOVES },
    legend: Legend::MAZE,
};

struct Grid7;

impl Problem for Grid7 {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        Box::new(Values(format::limits()))
    }

    /// `search.distance` is a breadth-first search that is built for speed. For the same search as
    /// a textbook has it, with a queue and a loop, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        let (grid, start, end) = case.grid_and_ends()?;
        let moves = search.distance(grid, start, end)?;
        Some(Answer::Number(moves))
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }
}

fn main() -> ExitCode {
    maze_kit::main_with(&Grid7, &[&count::Count])
}

#[cfg(test)]
mod twin;
