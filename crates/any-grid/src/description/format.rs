//! Reading and writing the input that a description lays out.

use std::io::{self, Write};

use anyhow::Result;
use itertools::Itertools;
use maze_core::Cell3;
use maze_inputs::{Inputs, Spot};
use maze_judge::{Format, Framing};
use maze_model::{Case, Details};
use maze_text::{Diagnostic, EachCase, Reader, TRY_MAZE};

use super::Description;
use super::layout::{Field, Line};
use super::numbers::{Meaning, Number};
use super::parts::contents;
use super::places::Coordinate;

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
                error.help.take_if(|help| help == TRY_MAZE);
            }
            error
        })
    }

    fn write_header(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        self.write_lines(self.header_and_body().0, case, out)
    }

    fn write_body(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        self.write_lines(self.header_and_body().1, case, out)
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
        let (format, mut cases): (&dyn Format, _) = (self, Vec::new());
        format.read_all(&mut Reader::new(name, input, drop), &mut |case| {
            cases.push(case);
            Ok(())
        })?;
        Ok(cases)
    }

    /// The input that holds `cases`.
    pub fn text_of(&self, cases: &[Case]) -> String {
        <dyn Format>::input_text(self, cases)
    }

    fn header_and_body(&self) -> (&[Line], &[Line]) {
        self.layout.split_at(matches!(self.layout[0], Line::Fields(_)).into())
    }

    fn write_lines(&self, lines: &[Line], case: &Case, out: &mut dyn Write) -> io::Result<()> {
        let after_level = if self.has_level_gap { "\n" } else { "" };
        let values = self.values(case);
        let value = |field: &Field| match field {
            &Field::Number(index) => values[index],
            Field::Coordinate(it) => {
                let cell =
                    case.marked(self.limits.places[it.place].mark).next().unwrap_or_default();
                it.first + cell[it.axis] as i64
            }
        };
        lines.iter().try_for_each(|line| match *line {
            Line::Grid => self.limits.alphabet.write(case, after_level, out),
            Line::Part(index) => self.parts[index].write(&contents(case)[index], out),
            Line::Fields(ref fields) => writeln!(out, "{}", fields.iter().map(value).join(" ")),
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
        let mut read =
            Read { values: self.numbers.mosts(), said: Vec::new(), coordinates: Vec::new() };
        let (mut grid, mut parts) = (None, vec![None; self.parts.len()]);
        input.skip_blanks();
        let header = input.position();
        for line in &self.layout {
            match *line {
                Line::Fields(ref fields) => {
                    fields.iter().try_for_each(|field| self.read_field(field, input, &mut read))?
                }
                Line::Part(index) => {
                    parts[index] = Some(self.parts[index].read(input, &read.values)?)
                }
                Line::Grid => {
                    let size = self.numbers.size(&read.values);
                    input.check_size(header, size)?;
                    grid = Some(input.rows(size, &self.rows)?);
                }
            }
        }
        let size = self.numbers.size(&read.values);
        input.check_size(header, size)?;
        let mut case = grid.unwrap_or_else(|| Case::new(self.board_with(size, &[])));
        if !parts.is_empty() {
            case.details = Details::new(parts.into_iter().flatten().collect_vec());
        }
        self.completed(case, &read).map_err(|message| input.error_since(header, message))
    }

    fn read_field<'a>(
        &self,
        field: &'a Field,
        input: &mut Reader,
        read: &mut Read<'a>,
    ) -> maze_text::Result<()> {
        match field {
            &Field::Number(index) => {
                let Number { name, least, most, .. } = &self.numbers.list[index];
                let value = input.number(&format!("`{name}`"), *least, *most)?;
                read.said.push(index);
                for (other, number) in self.numbers.list.iter().enumerate() {
                    if other == index || number.equals == Some(index) && !read.said.contains(&other)
                    {
                        read.values[other] = value;
                    }
                }
            }
            Field::Coordinate(it) => {
                let range = it.range(self.numbers.size(&read.values));
                read.coordinates
                    .push((it, input.number(&format!("`{}`", it.name), it.first, *range.end())?));
            }
        }
        Ok(())
    }

    /// `case` with the numbers and the places that were `read`, or why they do not fit its grid.
    fn completed(&self, mut case: Case, read: &Read) -> Result<Case, String> {
        case.numbers = self.numbers.plain().map(|(index, _)| read.values[index]).collect();
        let mut cells = vec![Cell3::default(); self.limits.places.len()];
        for &(it, value) in &read.coordinates {
            if !it.range(case.board.size()).contains(&value) {
                return Err(format!("expected `{}` within the grid, found {value}", it.name));
            }
            cells[it.place][it.axis] = (value - it.first) as usize;
        }
        for (place, cell) in self.limits.places.iter().zip(cells) {
            case = case.with(place.mark, (place.spot == Spot::Anywhere).then_some(cell));
        }
        self.limits.mark_corners(&mut case);
        let values = self.values(&case);
        for &index in &read.said {
            let (Number { name, meaning, .. }, said, found) =
                (&self.numbers.list[index], read.values[index], values[index]);
            if let (&Meaning::Count(glyph), true) = (meaning, said != found) {
                let glyph = self.limits.alphabet.glyph(glyph).name();
                return Err(format!("expected {said} {glyph}, as `{name}` says, found {found}"));
            }
        }
        Ok(case)
    }
}

/// The numbers of a case, as far as they have been read.
struct Read<'a> {
    values: Vec<i64>,
    /// The indexes of the numbers that the input has given.
    said: Vec<usize>,
    coordinates: Vec<(&'a Coordinate, i64)>,
}
