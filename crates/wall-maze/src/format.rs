//! The input: two cells and three walls for each case.

use std::io::{self, Write};

use maze_core::Cell;
use maze_kit::prelude::*;

use crate::inputs::WallInputs;
use crate::layout::{Layout, SIDE, Wall, X, Y};

pub struct WallFormat;

impl Format for WallFormat {
    fn framing(&self) -> Framing {
        Framing::Terminated("0 0".into())
    }

    fn inputs(&self) -> &dyn Inputs {
        &WallInputs
    }

    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        while input.next_case() {
            let line = input.position();
            let start = match read_pair(input, "the start's column and row", 0)? {
                [0, 0] => break,
                [0, _] | [_, 0] => {
                    let message = "expected a start from 1 to 6, or `0 0` to end the input";
                    return Err(input.error_since(line, message).into());
                }
                start => start,
            };
            let end = read_pair(input, "the end's column and row", 1)?;
            let walls = [read_wall(input)?, read_wall(input)?, read_wall(input)?];
            let ends = [start, end].map(|[col, row]| Cell { row: row - 1, col: col - 1 });
            each(Layout { ends, walls }.to_case())?;
        }
        Ok(())
    }

    fn write_header(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        write_cell(Layout::of(case).ends[0], out)
    }

    fn write_body(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        let Layout { ends: [_, end], walls } = Layout::of(case);
        write_cell(end, out)?;
        for Wall { from: [x1, y1], to: [x2, y2] } in walls {
            writeln!(out, "{x1} {y1} {x2} {y2}")?;
        }
        Ok(())
    }
}

/// Reads two numbers from `least` to 6. An error calls them `what`.
fn read_pair(input: &mut Reader, what: &str, least: i64) -> Result<[usize; 2]> {
    let mut number = || input.number(what, least, SIDE as i64).map(|number| number as usize);
    Ok([number()?, number()?])
}

fn read_wall(input: &mut Reader) -> Result<Wall> {
    input.skip_blanks();
    let line = input.position();
    let from = read_pair(input, "a wall's coordinates", 0)?;
    let to = read_pair(input, "a wall's coordinates", 0)?;
    if from[X] != to[X] && from[Y] != to[Y] {
        let message = "expected a wall along a grid line, found a diagonal one";
        return Err(input.error_since(line, message).into());
    }
    Ok(Wall { from, to })
}

fn write_cell(cell: Cell, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} {}", cell.col + 1, cell.row + 1)
}
