//! The corner maze: the fewest cells on a route from the top left to the bottom right.
//!
//! Breadth-first search counts moves, and a route has one cell more than it has moves.

use std::process::ExitCode;

use maze_core::Search;
use maze_kit::prelude::*;

const STATEMENT: Statement = Statement {
    name: "corner-maze",
    about: "The fewest cells from corner to corner, where 1 is open (BOJ 2178)",
    question: "How many cells are on a shortest route from S to E, counting both? A move goes one \
        cell up, down, left or right, and never into a wall.",
    manual: "\
Input:   `rows cols`, then the rows as digits with no spaces. 1 is open and 0 is a wall.
Output:  The cells on a shortest route from the top left to the bottom right, both included,
         or -1. Cells are (row,col) from 0.

Example: 2 3         gives   4
         110
         011",
    megabytes: 192,
    seconds: Some(1),
    wording: Wording { unit: Unit::Cells, ..Wording::MOVES },
    legend: Legend {
        idea: "The start is one cell, and each move adds one more. So find the fewest moves, and \
            add 1.",
        ..Legend::MAZE
    },
};

struct CornerMaze;

impl Problem for CornerMaze {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        let alphabet = Alphabet::packed([Glyph::open("1"), Glyph::wall("0")]);
        let limits = Limits {
            least: Limits::square(2),
            places: vec![Place::open_top_left(), Place::open_bottom_right()],
            joined: vec![Mark::Start, Mark::Goal],
            ..Limits::up_to(100, alphabet)
        };
        Box::new(GridFormat::new(&[Axis::Row, Axis::Col], limits))
    }

    /// `search.distance` is a breadth-first search that is built for speed. For the same search as
    /// a textbook has it, with a queue and a loop, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        let (grid, top_left, bottom_right) = case.grid_and_ends()?;
        let moves = search.distance(grid, top_left, bottom_right)?;
        Some(Answer::Number(moves + 1))
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }
}

fn main() -> ExitCode {
    maze_kit::main(&CornerMaze)
}

#[cfg(test)]
mod twin;
