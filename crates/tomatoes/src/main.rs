//! Tomatoes: the days until ripeness has spread to every tomato in a box.
//!
//! Breadth-first search starts from all the ripe ones at once, so each ring of it is a day.

mod mistakes;

use std::process::ExitCode;

use maze_core::Search;
use maze_kit::prelude::*;

const STATEMENT: Statement = Statement {
    name: "tomatoes",
    about: "The days until every tomato in a box is ripe (BOJ 7576)",
    question: "After how many days is every tomato ripe? Each open cell holds a tomato, and those \
        with a dot are ripe. Each day, a ripe one ripens those above, below, left and right of it.",
    manual: "\
Input:   `cols rows`, columns first, then the rows as numbers with spaces between.
         1 is a ripe tomato, 0 an unripe one, and -1 is empty.
Output:  The days until all are ripe, if each day a ripe one ripens its four neighbours;
         or -1 if some never ripen.

Example: 3 2         gives   1
         1 -1 0
         0 0 1",
    megabytes: 256,
    seconds: Some(1),
    wording: Wording { unit: Unit::Other("day"), ..Wording::MOVES },
    legend: Legend {
        idea: "All the ripe tomatoes enter the queue first, so a cell's distance is the day on \
            which it ripens. A tomato that is never reached makes the answer -1.",
        start: ('●', "ripe at first"),
        wall: "no tomato",
        unreached: "never ripens",
        no_answer: "some tomato never ripens",
        shade: "day",
        ..Legend::MAZE
    },
};

struct Tomatoes;

impl Problem for Tomatoes {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        let ripe = Glyph { role: Some(Mark::Start), ..Glyph::open("1") };
        let alphabet = Alphabet::spaced([Glyph::open("0"), ripe, Glyph::wall("-1")]);
        let limits = Limits {
            least: Limits::square(2),
            least_open: 1,
            examples: vec![
                ("ripe-at-both-ends", "1 0 0 0 1/-1 -1 -1 -1 -1"),
                ("none-unripe", "1 -1/-1 1"),
            ],
            ..Limits::up_to(1000, alphabet)
        };
        Box::new(GridFormat::new(&[Axis::Col, Axis::Row], limits))
    }

    /// `rings` is a breadth-first search that counts the cells at each distance. For the search as
    /// a textbook has it, with a queue and a loop, read `crates/maze-core/src/plain/bfs.rs`.
    fn solve(&self, case: &Case, _: &mut Search) -> Option<Answer> {
        let grid = case.board.grid();
        let ripe_at_first = case.marked(Mark::Start).map(flat);
        let mut last_day = 0;
        let mut ripe = 0;
        for (day, ripened) in grid.rings(ripe_at_first).enumerate() {
            last_day = day;
            ripe += ripened;
        }
        if ripe < grid.count_open() {
            return None;
        }
        Some(Answer::Number(last_day))
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }

    fn solve_by(&self, search: &ModelSearch) -> Option<i64> {
        mistakes::days(search)
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn usual_waste(&self) -> Option<&'static str> {
        Some("a pass over the whole box for each day, a new search for each ripe tomato")
    }
}

fn main() -> ExitCode {
    maze_kit::main(&Tomatoes)
}

#[cfg(test)]
mod twin;
