//! Counting Rooms: the groups of floor cells that are joined by their sides.
//!
//! A search from any cell fills just that cell's room. So the number of rooms is the number of
//! searches that it takes to fill the whole floor.

mod filling;
mod mistakes;

use std::process::ExitCode;

use maze_core::Search;
use maze_kit::prelude::*;

const STATEMENT: Statement = Statement {
    name: "rooms",
    about: "The number of rooms on a map (CSES 1192)",
    question: "How many rooms are there? Two floor cells are in the same room if you can walk from \
        one to the other by going up, down, left and right, and never into a wall.",
    manual: "\
Input:   `rows cols`, then the rows. # is a wall and . is floor.
Output:  The number of rooms: groups of floor cells that are joined by their sides.

Example: 2 3         gives   2
         .#.
         .#.",
    megabytes: 512,
    seconds: Some(1),
    wording: Wording { unit: Unit::Other("room"), none: None, ..Wording::MOVES },
    legend: Legend {
        idea: "A search fills one whole room and cannot leave it. So start a new search at each \
            floor cell that is not filled yet, and count the searches.",
        shade: "room",
        is_ordered: false,
        ..Legend::MAZE
    },
};

struct Rooms;

impl Problem for Rooms {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        let alphabet = Alphabet::packed([Glyph::open("."), Glyph::wall("#")]);
        let limits = Limits::up_to(1000, alphabet);
        Box::new(GridFormat::new(&[Axis::Row, Axis::Col], limits))
    }

    /// `count_components` is a quick way to count the searches that fill the floor. For one such
    /// search as a textbook has it, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, _: &mut Search) -> Option<Answer> {
        Some(Answer::Number(case.board.grid().count_components()))
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer { trace: filling::room_by_room, shades: filling::labels, ..Tracer::SIDE_MOVES })
    }

    fn solve_by(&self, search: &ModelSearch) -> Option<i64> {
        Some(mistakes::rooms(search))
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn usual_waste(&self) -> Option<&'static str> {
        Some("a visited array that is made or cleared again for each room")
    }
}

fn main() -> ExitCode {
    maze_kit::main(&Rooms)
}

#[cfg(test)]
mod twin;
