//! Labyrinth: a shortest route from `A` to `B`, spelt out.
//!
//! Breadth-first search keeps each cell's parent, and the route is read back from `B`.

use std::io::{self, Write};
use std::process::ExitCode;

use maze_core::Search;
use maze_kit::prelude::*;

const STATEMENT: Statement = Statement {
    name: "labyrinth",
    about: "A shortest route from A to B, as letters (CSES 1193)",
    question: "Which moves make a shortest route from A to B? A move goes one cell left (L), right \
        (R), up (U) or down (D), and never into a wall.",
    manual: "\
Input:   `rows cols`, then the rows. A is the start, B the end, # a wall, and . is open.
Output:  NO; or YES, the number of moves and the moves from LRUD, a line each.
         Cells are (row,col) from 0.

Example: 2 2         gives   YES
         A#                  2
         .B                  DR",
    megabytes: 512,
    seconds: Some(1),
    wording: Wording { notation: NOTATION, none: Some("NO"), ..Wording::MOVES },
    legend: Legend {
        idea: "Each cell remembers the cell that it was reached from. So the route can be read \
            back from B to A, and then reversed.",
        start: ('A', "start"),
        goal: ('B', "end"),
        ..Legend::MAZE
    },
};

const NOTATION: Notation = Notation { letters: "UDLR", ..Notation::ROW_COL };

struct Labyrinth;

impl Problem for Labyrinth {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        let alphabet = Alphabet::packed([
            Glyph::open("."),
            Glyph::wall("#"),
            Glyph::one("A", Mark::Start),
            Glyph::one("B", Mark::Goal),
        ]);
        let limits = Limits::up_to(1000, alphabet);
        Box::new(GridFormat::new(&[Axis::Row, Axis::Col], limits))
    }

    /// `search.walk` is a breadth-first search that is built for speed. For the same search as
    /// a textbook has it, with a queue and a loop, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        let (grid, start, end) = case.grid_and_ends()?;
        let cells = search.walk(grid, start, end)?;
        PackedRoute::along(cells).map(Answer::Route)
    }

    fn print(&self, answer: Option<&Answer>, out: &mut dyn Write) -> io::Result<()> {
        let Some(Answer::Route(route)) = answer else { return writeln!(out, "NO") };
        writeln!(out, "YES\n{}", route.moves().len())?;
        NOTATION.write_moves(route.moves(), out)
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }

    fn read_claim(&self, _: &Case, output: &mut Lines) -> Result<Option<Claim>, Fault> {
        let yes_or_no = |line: &str| ["YES", "NO"].into_iter().find(|&word| word == line);
        if output.parse("`YES` or `NO`", yes_or_no)? == "NO" {
            return Ok(None);
        }
        let number = output.parse("the number of moves", Claim::number)?;
        let moves = output.parse("letters from LRUD", |line| NOTATION.parse_moves(line))?;
        Ok(Some(Claim { number, route: Some(ClaimedRoute::Moves(moves)) }))
    }
}

fn main() -> ExitCode {
    maze_kit::main(&Labyrinth)
}

#[cfg(test)]
mod twin;
