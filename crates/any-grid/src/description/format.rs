//! Reading and writing the input that a description lays out, a block of the layout at a time.

use std::io::{self, Write};

use anyhow::Result;
use itertools::Itertools;
use maze_core::Cell3;
use maze_inputs::{Inputs, Spot};
use maze_judge::{Format, Framing};
use maze_model::{Case, Details};
use maze_text::{Diagnostic, EachCase, Reader, TRY_MAZE};

use super::{Block, Description, Meaning, Number, contents};

impl Format for Description {
    fn framing(&self) -> Framing {
        self.framing.clone()
    }

    fn inputs(&self) -> &dyn Inputs {
        self
    }

    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        self.read_cases(input, each).map_err(|mut error| {
            if let Some(error) = error.downcast_mut::<Box<Diagnostic>>() {
                // The program `maze` is no help with an input that has a description.
                error.help.take_if(|help| help == TRY_MAZE);
            }
            error
        })
    }

    fn write_header(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        self.write_blocks(&self.layout[..self.header_len()], case, out)
    }

    fn write_body(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        self.write_blocks(&self.layout[self.header_len()..], case, out)
    }

    fn allows_trailing_blanks(&self) -> bool {
        true
    }

    fn may_have_title(&self) -> bool {
        false
    }
}

impl Description {
    /// All the cases of the input that is called `name`.
    pub fn cases(&self, name: &str, input: impl io::Read) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        <dyn Format>::read_all(self, &mut Reader::new(name, input, drop), &mut |case| {
            cases.push(case);
            Ok(())
        })?;
        Ok(cases)
    }

    /// The input that holds `cases`.
    pub fn text_of(&self, cases: &[Case]) -> String {
        <dyn Format>::input_text(self, cases)
    }

    /// The header is the first block, if that is a line of numbers.
    fn header_len(&self) -> usize {
        matches!(self.layout[0], Block::Numbers(_)).into()
    }

    fn write_blocks(&self, blocks: &[Block], case: &Case, out: &mut dyn Write) -> io::Result<()> {
        let after_level = if self.has_level_gap { "\n" } else { "" };
        let values = self.values(case);
        blocks.iter().try_for_each(|block| match block {
            Block::Grid => self.limits.alphabet.write(case, after_level, out),
            &Block::Part(index) => self.parts[index].write(&contents(case)[index], out),
            Block::Numbers(indexes) => {
                writeln!(out, "{}", indexes.iter().map(|&index| values[index]).join(" "))
            }
        })
    }

    fn read_cases(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        match &self.framing {
            Framing::Single => each(self.read_case(input)?)?,
            Framing::Counted => {
                for _ in 0..input.number("the number of cases", 1, i64::MAX)? {
                    input.next_case();
                    each(self.read_case(input)?)?;
                }
            }
            Framing::Terminated(line) => {
                while input.next_case() && !input.skip_line(line) {
                    each(self.read_case(input)?)?;
                }
            }
        }
        Ok(())
    }

    fn read_case(&self, input: &mut Reader) -> maze_text::Result<Case> {
        // Each number starts at its most, so that a place that comes before the sides is checked
        // against the largest grid.
        let mut values = self.numbers.mosts();
        // These are the indexes of the numbers that the input has given.
        let mut given = Vec::new();
        let mut grid = None;
        let mut parts = vec![None; self.parts.len()];
        input.skip_blanks();
        let header = input.position();
        for block in &self.layout {
            match block {
                Block::Numbers(indexes) => {
                    for &index in indexes {
                        let Number { name, least, .. } = &self.numbers.list[index];
                        let most = self.numbers.most_of(index, &values);
                        values[index] = input.number(&format!("`{name}`"), *least, most)?;
                        given.push(index);
                        for (other, number) in self.numbers.list.iter().enumerate() {
                            if number.equals == Some(index) && !given.contains(&other) {
                                values[other] = values[index];
                            }
                        }
                    }
                }
                &Block::Part(index) => parts[index] = Some(self.parts[index].read(input, &values)?),
                Block::Grid => {
                    let size = self.numbers.size(&values);
                    input.check_size(header, size)?;
                    grid = Some(input.rows(size, &self.row_format)?);
                }
            }
        }
        let size = self.numbers.size(&values);
        input.check_size(header, size)?;
        let mut case = grid.unwrap_or_else(|| Case::new(self.board_with(size, &[])));
        if !parts.is_empty() {
            case.details = Details::new(parts.into_iter().flatten().collect_vec());
        }
        self.with_numbers(case, &values, &given)
            .map_err(|message| input.error_since(header, message))
    }

    /// `case` with the numbers and the places that these `values` give, or why one of the `given`
    /// numbers does not fit its grid.
    fn with_numbers(
        &self,
        mut case: Case,
        values: &[i64],
        given: &[usize],
    ) -> Result<Case, String> {
        case.numbers = self.numbers.plain().map(|(index, _)| values[index]).collect();
        let mut cells = vec![Cell3::default(); self.limits.places.len()];
        for &index in given {
            let Number { name, least, meaning, .. } = &self.numbers.list[index];
            let value = values[index];
            match *meaning {
                Meaning::Coordinate { .. } if value > self.numbers.most_of(index, values) => {
                    return Err(format!("expected `{name}` within the grid, found {value}"));
                }
                Meaning::Coordinate { place, axis } => {
                    cells[place][axis] = (value - least) as usize
                }
                Meaning::Count(glyph) => {
                    let found = self.limits.alphabet.count(glyph, &case);
                    if found as i64 != value {
                        let glyph = self.limits.alphabet.glyph(glyph).name();
                        return Err(format!(
                            "expected {value} {glyph}, as `{name}` says, found {found}"
                        ));
                    }
                }
                _ => {}
            }
        }
        for (place, cell) in self.limits.places.iter().zip(cells) {
            case = case.with(place.mark, (place.spot == Spot::Anywhere).then_some(cell));
        }
        self.limits.mark_corners(&mut case);
        Ok(case)
    }
}
