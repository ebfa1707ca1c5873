//! Dungeon Master: the fewest minutes from `S` to `E` through a 3D dungeon.
//!
//! It is the 2D maze with two more neighbours, so breadth-first search still finds the answer.

use std::process::ExitCode;

use maze_core::Direction::{East, NextLevel, North, PreviousLevel, South, West};
use maze_core::{Search, Size3};
use maze_kit::prelude::*;

const STATEMENT: Statement = Statement {
    name: "dungeon",
    about: "The quickest way out of a 3D dungeon (POJ 2251, UVa 532)",
    question: "How many minutes does the quickest way from S to E take? Each move takes one \
        minute. It goes one cell north, south, east or west, or one level up or down, and never \
        into a wall.",
    manual: "\
Input:   For each case `levels rows cols`, then the rows of each level; `0 0 0` ends it.
         S is the start, E the exit, # or * is rock, and . is open.
Output:  `Escaped in N minute(s).` or `Trapped!`. Cells are (level,row,col) from 0.

Example: 2 1 2       gives   Escaped in 2 minute(s).
         S.

         #E

         0 0 0",
    megabytes: 256,
    seconds: None,
    wording: Wording {
        notation: Notation::LEVEL_ROW_COL,
        around: ("Escaped in ", " minute(s)."),
        none: Some("Trapped!"),
        ..Wording::MOVES
    },
    legend: Legend {
        idea: "A cell has six neighbours: four on its own level, one above and one below. \
            Breadth-first search works just as it does in a flat maze.",
        directions: Legend::COMPASS,
        shade: "minute",
        ..Legend::MAZE
    },
};

struct Dungeon;

impl Problem for Dungeon {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        let alphabet = Alphabet::packed([
            Glyph::open("."),
            Glyph::wall("#").or("*"),
            Glyph::one("S", Mark::Start),
            Glyph::one("E", Mark::Goal),
        ]);
        let limits = Limits {
            order: &[East, West, South, North, NextLevel, PreviousLevel],
            most: Size3 { levels: 30, rows: 30, cols: 30 },
            most_cases: usize::MAX,
            ..Limits::up_to(30, alphabet)
        };
        Box::new(GridFormat::new(&Axis::ALL, limits).until_zeros())
    }

    /// `search.distance` is a breadth-first search that is built for speed. For the same search as
    /// a textbook has it, with a queue and a loop, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        let (start, exit) = case.ends()?;
        // A dungeon of one level is kept as a flat grid, which is quicker to search.
        let minutes = match &case.board {
            Board::Levels(grid) => search.distance(grid, start, exit)?,
            one_level => search.distance(one_level.grid(), flat(start), flat(exit))?,
        };
        Some(Answer::Number(minutes))
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }
}

fn main() -> ExitCode {
    maze_kit::main(&Dungeon)
}

#[cfg(test)]
mod twin;
