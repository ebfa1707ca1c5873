//! Break a wall: the fewest cells from corner to corner, if one wall may be broken on the way.
//!
//! It is breadth-first search over states: a cell, and whether the wall has been spent.

mod mistakes;
mod states;

use std::process::ExitCode;

use maze_core::Search;
use maze_kit::prelude::*;

const STATEMENT: Statement = Statement {
    name: "break-wall",
    about: "The fewest cells from corner to corner, breaking at most one wall (BOJ 2206)",
    question: "How many cells are on a shortest route from S to E, counting both? A move goes one \
        cell up, down, left or right. You may break one wall and walk through it, but only one.",
    manual: "\
Input:   `rows cols`, then the rows as digits with no spaces. 0 is open and 1 is a wall.
Output:  The cells on a shortest route from the top left to the bottom right that enters
         at most one wall, both ends included; or -1. Cells are (row,col) from 0.

Example: 2 3         gives   4
         010
         110",
    megabytes: 192,
    seconds: Some(2),
    wording: Wording { unit: Unit::Cells, ..Wording::MOVES },
    legend: Legend {
        idea: "It may be best to break a wall later. So the search has two grids: one before it \
            has broken a wall, and one after (*). It can visit a cell once in each grid.",
        layers: &["no wall broken", "one wall broken"],
        crossing: "breaks a wall",
        ..Legend::MAZE
    },
};

struct BreakWall;

impl Problem for BreakWall {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        let alphabet = Alphabet::packed([Glyph::open("0"), Glyph::wall("1")]);
        let limits = Limits {
            places: vec![Place::open_top_left(), Place::open_bottom_right()],
            examples: vec![
                ("one-wall", "010"),
                ("two-walls", "01010"),
                ("thick-wall", "0110/0110"),
                ("break-to-save-a-detour", "010/010/000/111/000"),
                ("save-the-break-for-last", "010001/010101/000111/111100"),
                ("break-away-from-the-end", "0110000/0110110/0001110/1111110"),
            ],
            ..Limits::up_to(1000, alphabet)
        };
        Box::new(GridFormat::new(&[Axis::Row, Axis::Col], limits))
    }

    /// `distance_through_walls` is built for speed. `states.rs` gets the same answer from the
    /// textbook's breadth-first search, which is in `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        let (grid, start, end) = case.grid_and_ends()?;
        // The judge promises open corners, and the fast search needs them.
        if !grid.is_open(start) || !grid.is_open(end) {
            return states::route(case, search).map(Answer::Route);
        }
        let moves = grid.distance_through_walls(start, end, 1)?;
        Some(Answer::Number(moves + 1))
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(states::TRACER)
    }

    fn solve_by(&self, search: &ModelSearch) -> Option<i64> {
        mistakes::cells(search)
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn usual_waste(&self) -> Option<&'static str> {
        Some("a new search for each wall")
    }
}

fn main() -> ExitCode {
    maze_kit::main(&BreakWall)
}

#[cfg(test)]
mod twin;
