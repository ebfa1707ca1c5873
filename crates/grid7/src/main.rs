//! The 7×7 grid: the fewest moves from the top left to the bottom right, and how many routes
//! there are.
//!
//! Breadth-first search answers the first. It cannot answer the second, since it keeps only one way
//! to each cell.

use std::io::{self, Write};
use std::process::ExitCode;

use maze_core::Direction::{East, North, South, West};
use maze_core::{Cell, Search, Size, count_routes};
use maze_judge::{Companion, EachCase, Framing, Limits, Problem, Result, Statement};
use maze_model::{Answer, Board, Case, Notation, Solver, Wording};
use maze_text::{Reader, TRY_MAZE, describe};

const SIDE: usize = 7;
const SIZE: Size = Size { rows: SIDE, cols: SIDE };
const START: Cell = Cell { row: 0, col: 0 };
const END: Cell = Cell { row: SIDE - 1, col: SIDE - 1 };

const STATEMENT: Statement = Statement {
    name: "grid7",
    about: "The fewest moves across a 7x7 grid of 0 and 1",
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
    order: &[East, West, South, North],
    framing: Framing::Single,
    limits: Limits::Corners(SIZE),
};

struct Grid7;

impl Problem for Grid7 {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        input.case = Some(1);
        // The walker stands on the start, whatever is there.
        let mut open = 1;
        for index in 0..SIDE * SIDE {
            match skip_separators(input, true) {
                Some('0') => open |= 1 << index,
                Some('1') if index == 0 => {
                    input.warn_since(input.position(), "the start is a wall; it is taken as open");
                }
                Some('1') => {}
                found => {
                    let message = format!(
                        "expected value {} of 49, 0 or 1, found {}",
                        index + 1,
                        describe(found)
                    );
                    return Err(input.error_here(message).with_help(TRY_MAZE).into());
                }
            }
            input.bump();
        }
        if let found @ Some(_) =
            skip_separators(input, !input.is_typed).filter(|&next| next != '\n')
        {
            let message = format!("expected just 49 values, found {} after them", describe(found));
            return Err(input.error_here(message).with_help(TRY_MAZE).into());
        }
        each(Case::between(Board::from_bits(SIZE.into(), &[open], STATEMENT.order)?, START, END))
    }

    fn write(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        (0..SIDE).try_for_each(|row| {
            let value = |col| if case.board.is_open(Cell { row, col }.into()) { "0" } else { "1" };
            writeln!(out, "{}", (0..SIDE).map(value).collect::<Vec<_>>().join(" "))
        })
    }

    fn companion(&self) -> Option<Companion> {
        let answer = |case: &Case| Ok(count_routes(case.board.grid(), START, END)?.to_string());
        Some(Companion {
            name: "count",
            about: "Count the routes that visit no cell twice",
            answer,
        })
    }
}

/// Moves past blanks, commas, semicolons and brackets, and returns what comes next.
fn skip_separators(input: &mut Reader, across_lines: bool) -> Option<char> {
    while input
        .peek()
        .is_some_and(|next| " ,;[](){}".contains(next) || across_lines && next == '\n')
    {
        input.bump();
    }
    input.peek()
}

impl Solver for Grid7 {
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        let (grid, start, end) = case.grid_and_ends()?;
        search.distance(grid, start, end).map(Answer::Number)
    }

    fn wording(&self) -> Wording {
        Wording { notation: Notation { origin: 1, ..Notation::ROW_COL }, ..Wording::MOVES }
    }
}

fn main() -> ExitCode {
    maze_judge::main(&Grid7)
}

#[test]
fn reads_what_it_writes_in_every_form() {
    maze_judge::selftest::run(&Grid7);
}
