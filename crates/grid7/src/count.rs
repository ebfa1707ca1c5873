//! `grid7 count`: how many routes across the same grid visit no cell twice.

use maze_core::{Search, count_routes};
use maze_kit::prelude::*;

use crate::format::{Values, limits};
use crate::listable::Listable;
use crate::mistakes;

const STATEMENT: Statement = Statement {
    name: "count",
    about: "Count the routes that visit no cell twice",
    question: "How many routes lead from S to E and visit no cell twice? A move goes one cell up, \
        down, left or right, and never into a wall.",
    manual: "\
Input:   49 values, row by row: 0 is open and 1 is a wall.
Output:  The number of routes from (1,1) to (7,7) that visit no cell twice.

Example: 0 0 0 0 0 0 0       gives   8
         0 1 1 1 1 1 0
         0 0 0 1 0 0 0
         1 1 0 1 0 1 1
         1 1 0 0 0 0 1
         1 1 0 1 1 0 0
         1 0 0 0 0 0 0",
    wording: Wording { unit: Unit::Other("route"), none: None, ..crate::STATEMENT.wording },
    ..crate::STATEMENT
};

pub struct Count;

impl Problem for Count {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn format(&self) -> Box<dyn Format> {
        Box::new(Values(Listable { limits: limits() }))
    }

    fn solve(&self, case: &Case, _: &mut Search) -> Option<Answer> {
        let (grid, start, end) = case.grid_and_ends()?;
        // Counting cannot fail here: even the open grid, which has the most routes, is far within
        // the library's limits.
        Some(Answer::Number(count_routes(grid, start, end).ok()? as usize))
    }

    fn tracer(&self) -> Option<Tracer> {
        // The plain searches keep only one way to each cell, so they cannot count routes.
        Some(Tracer { leads_to_answer: false, ..Tracer::SIDE_MOVES })
    }

    fn revisits_cells(&self) -> bool {
        true
    }

    fn solve_by(&self, search: &ModelSearch) -> Option<i64> {
        mistakes::routes(search)
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }
}
