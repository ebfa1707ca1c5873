//! Basic Wall Maze: a shortest route over a 6×6 board with three thin walls.
//!
//! A wall bars the moves across it, both ways. With that settled it is breadth-first search, and
//! the route is read back from each cell's parent.

mod edges;
mod format;
mod inputs;
mod layout;
mod mistakes;

use std::io::{self, Write};
use std::process::ExitCode;

use maze_core::{Search, WallSearch};
use maze_kit::prelude::*;

use format::WallFormat;

const STATEMENT: Statement = Statement {
    name: "wall-maze",
    about: "A shortest route over a 6x6 board with three walls (POJ 2935, UVa 11049)",
    question: "Which moves make a shortest route from S to E? A move goes one cell north (N, up), \
        east (E), south (S) or west (W), and never through a wall.",
    manual: "\
Input:   For each case the start `col row` and the end `col row`, from 1 to 6, then three
         walls `x1 y1 x2 y2` along grid lines, from 0 to 6; `0 0` ends it.
Output:  The route as letters from NESW, or -1. Cells are (col,row) from 1.

Example: 1 6         gives   NEEESWW
         2 6
         0 0 1 0
         1 5 1 6
         1 5 3 5
         0 0",
    megabytes: 256,
    seconds: None,
    wording: Wording { notation: NOTATION, ..Wording::MOVES },
    legend: Legend {
        idea: "Two cells with a wall between them are not neighbours. Each cell remembers where it \
            was reached from, so the route can be read back from E.",
        directions: Legend::COMPASS,
        ..Legend::MAZE
    },
};

struct WallMaze;

const NOTATION: Notation =
    Notation { axes: &[Axis::Col, Axis::Row], origin: 1, ..Notation::ROW_COL };

impl Problem for WallMaze {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        Box::new(WallFormat)
    }

    /// `WallSearch` is a breadth-first search that is built for speed. For the same search as
    /// a textbook has it, with a queue and a loop, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, _: &mut Search) -> Option<Answer> {
        let walls = case.board.thin_walls()?;
        let (start, end) = case.ends()?;
        let cells = WallSearch::new().route(walls, flat(start), flat(end))?;
        PackedRoute::along(cells).map(Answer::Route)
    }

    fn print(&self, answer: Option<&Answer>, out: &mut dyn Write) -> io::Result<()> {
        match answer {
            Some(Answer::Route(route)) => NOTATION.write_moves(route.moves(), out),
            _ => STATEMENT.wording.print(answer, out),
        }
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn read_claim(&self, case: &Case, output: &mut Lines) -> Result<Option<Claim>, Fault> {
        // If the start is the end, the route is an empty line. As the last line of an output, that
        // is dropped with the trailing blanks, so a missing line is read as an empty one.
        let line = output.next().or_else(|| (case.starts() == case.goals()).then(String::new));
        if line.as_deref() == STATEMENT.wording.none {
            return Ok(None);
        }
        let moves = line.as_deref().and_then(|line| NOTATION.parse_moves(line));
        let moves = moves.ok_or_else(|| Fault::unreadable("letters from NESW", line.as_deref()))?;
        Ok(Some(Claim { number: moves.len() as i64, route: Some(ClaimedRoute::Moves(moves)) }))
    }
}

fn main() -> ExitCode {
    maze_kit::main(&WallMaze)
}

#[cfg(test)]
mod twin;
