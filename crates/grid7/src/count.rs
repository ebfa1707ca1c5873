//! `grid7 count`: how many routes across the same grid visit no cell twice.

use std::io::{self, Write};

use maze_core::{Search, count_routes};
use maze_inputs::Inputs;
use maze_judge::{EachCase, Format, Problem, Result, Statement};
use maze_model::{Answer, Case, Solver, Unit, Wording};
use maze_text::Reader;

use crate::Grid7;
use crate::listable::Listable;

const STATEMENT: Statement = Statement {
    name: "count",
    about: "Count the routes that visit no cell twice",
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
    ..crate::STATEMENT
};

pub struct Count;

impl Format for Count {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn inputs(&self) -> &dyn Inputs {
        &Listable
    }

    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        Grid7.read(input, each)
    }

    fn write(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        Grid7.write(case, out)
    }
}

impl Solver for Count {
    fn solve(&self, case: &Case, _: &mut Search) -> Option<Answer> {
        let (grid, start, end) = case.grid_and_ends()?;
        // The open grid has the most routes, and they are far within every limit.
        Some(Answer::Number(count_routes(grid, start, end).ok()? as usize))
    }

    fn wording(&self) -> Wording {
        Wording { unit: Unit::Other("route"), none: None, ..Grid7.wording() }
    }
}

impl Problem for Count {}
