//! The commonest form of input: a size, and then rows.
//!
//! Reading begins at `read`, which `read_all` calls for any [`Format`].

use std::io::{self, Write};

use anyhow::Result;
use maze_core::{MAX_CELLS, Size3};
use maze_inputs::{Inputs, Limits};
use maze_model::{Axis, Case};
use maze_text::{EachCase, Position, Reader, RowFormat};

use crate::{Format, Framing};

/// A line with the sides of a grid, and then its rows. If the grid has levels, an empty line
/// follows each.
pub struct GridFormat {
    sides: Vec<Axis>,
    limits: Limits,
    rows: RowFormat,
    framing: Framing,
}

impl GridFormat {
    /// One case a file, whose first line gives these `sides` in this order.
    pub fn new(sides: &[Axis], limits: Limits) -> Self {
        let rows = RowFormat::new(&limits.alphabet, limits.order);
        Self { sides: sides.to_vec(), limits, rows, framing: Framing::Single }
    }

    /// The same, with a line that counts the cases before them.
    pub fn counted(self) -> Self {
        Self { framing: Framing::Counted, ..self }
    }

    /// The same, with any number of cases and then a size whose sides are all 0.
    pub fn until_zeros(self) -> Self {
        Self { framing: Framing::Terminated(vec!["0"; self.sides.len()].join(" ")), ..self }
    }

    fn read_counted(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        let at_count = input.position();
        let count = input.number("the number of cases", 0, MAX_CELLS as i64)? as usize;
        if count == 0 && input.skip_blanks().is_none() {
            return Ok(());
        }
        input.case = Some(1);
        input.skip_blanks();
        let header = input.position();
        let (first_sides, last_side) = self.sides.split_at(self.sides.len() - 1);
        let mut size = read_sides(input, first_sides, 1, ONE_CELL)?;
        // If the numbers run out one short of a size, the file has left out its count. The number
        // that was read as the count is then the first side, and the others move along by one.
        if self.may_omit_count() && !input.is_at_number() {
            let mut side = count;
            for &axis in &self.sides {
                std::mem::swap(&mut size[axis], &mut side);
            }
            return self.read_rows(input, at_count, size, each);
        }
        size = read_sides(input, last_side, 1, size)?;
        if count > 0 {
            self.read_rows(input, header, size, each)?;
        }
        for number in 2..=count {
            input.case = Some(number as u64);
            self.read_case(input, each)?;
        }
        Ok(())
    }

    fn read_until_zeros(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        while input.next_case() {
            let header = input.position();
            let size = read_sides(input, &self.sides, 0, ONE_CELL)?;
            if self.sides.iter().all(|&axis| size[axis] == 0) {
                break;
            }
            self.read_rows(input, header, size, each)?;
        }
        Ok(())
    }

    fn read_case(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        input.skip_blanks();
        let header = input.position();
        let size = read_sides(input, &self.sides, 1, ONE_CELL)?;
        self.read_rows(input, header, size, each)
    }

    /// Reads the rows of a grid whose `size` was read at `header`, and hands over the case.
    fn read_rows(
        &self,
        input: &mut Reader,
        header: Position,
        size: Size3,
        each: &mut EachCase,
    ) -> Result<()> {
        input.check_size(header, size)?;
        let mut case = input.rows(size, &self.rows)?;
        self.limits.mark_corners(&mut case);
        each(case)
    }
}

const ONE_CELL: Size3 = Limits::square(1);

/// `size`, with its sides along `axes` read from the input. Each must be at least `least`.
fn read_sides(input: &mut Reader, axes: &[Axis], least: i64, mut size: Size3) -> Result<Size3> {
    let names = ["the number of levels", "the number of rows", "the number of columns"];
    for &axis in axes {
        size[axis] = input.number(names[axis as usize], least, MAX_CELLS as i64)? as usize;
    }
    Ok(size)
}

impl Format for GridFormat {
    fn framing(&self) -> Framing {
        self.framing.clone()
    }

    fn inputs(&self) -> &dyn Inputs {
        &self.limits
    }

    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        match self.framing {
            Framing::Single => self.read_case(input, each),
            Framing::Counted => self.read_counted(input, each),
            Framing::Terminated(_) => self.read_until_zeros(input, each),
        }
    }

    fn write_header(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        let size = case.board.size();
        let sides: Vec<_> = self.sides.iter().map(|&axis| size[axis].to_string()).collect();
        writeln!(out, "{}", sides.join(" "))
    }

    fn write_body(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        let after_level = if self.sides.contains(&Axis::Level) { "\n" } else { "" };
        self.limits.alphabet.write(case, after_level, out)
    }

    /// The count may be left out only if no row can begin with a digit. Otherwise nothing would
    /// show whether a number is a side or a cell.
    fn may_omit_count(&self) -> bool {
        !self.limits.alphabet.has_digits()
    }
}
