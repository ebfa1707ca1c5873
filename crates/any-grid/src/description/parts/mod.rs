//! `[parts]`: whatever a case holds besides its numbers and its `GRID`.
//!
//! A part is another grid, or a list of lines. A word is a list of one line, and a row of numbers
//! is a grid of one row. Each part's size follows from the numbers of the case.

mod field;
mod figures;
mod grid;
mod list;

use std::io::{self, Write};

use itertools::Itertools;
use maze_model::Case;
use maze_text::{Reader, Result};

use super::{Bound, Cells, Entry, Location, Numbers};
pub use field::Item;
use field::{Field, Holds};
use figures::Figure;
use grid::OtherGrid;
use list::Lines;
pub use list::List;

const MOST_PARTS: usize = 20;

#[derive(Clone)]
pub struct Part {
    /// The word that stands for it in the layout.
    pub name: String,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    Grid(Box<OtherGrid>),
    List(List),
}

/// What one part holds in one case. A case keeps these as its details, in the order of the parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Grid(Case),
    List(Lines),
}

/// The contents of the parts of `case`.
pub fn contents(case: &Case) -> &[Content] {
    case.details.get::<Vec<Content>>().map_or(&[], Vec::as_slice)
}

/// Reads the `[parts]` table. `cells` are those of the `GRID`, on which the points of a list may be
/// promised to lie. They may also be promised to keep off some of the `locations`.
pub fn read_all(
    file: Entry,
    numbers: &Numbers,
    cells: &Cells,
    locations: &[Location],
) -> Result<Vec<Part>> {
    let part = |entry: Entry| {
        let form = if entry.get("line").is_some() {
            Form::List(List::read(entry, numbers, cells, locations)?)
        } else if entry.get("cells").is_some() {
            Form::Grid(OtherGrid::read(entry, numbers)?.into())
        } else {
            return Err(
                entry.expected("the key `line`, to make a list, or `cells`, to make a grid,")
            );
        };
        Ok(Part { name: entry.key.into(), form })
    };
    file.table("parts", MOST_PARTS)?.into_iter().map(part).collect()
}

impl Part {
    /// Its sides, or its number of lines and the bounds of the fields that are meant.
    fn bounds(&self, is_meant: fn(&Field) -> bool) -> Vec<&Bound> {
        match &self.form {
            Form::Grid(grid) => Vec::from_iter(&grid.sides),
            Form::List(list) => {
                let fields = list.fields.iter().filter(|field| is_meant(field));
                fields.flat_map(|field| [&field.least, &field.most]).chain([&list.count]).collect()
            }
        }
    }

    /// Whether the number with this index must be known before the part can be read.
    pub fn needs(&self, number: usize) -> bool {
        self.bounds(|_| true).iter().any(|bound| bound.factors.contains(&number))
    }

    /// The numbers that say how many lines, cells or letters it has.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.bounds(Field::has_letters).into_iter().filter_map(Bound::lone_name)
    }

    /// The fewest cells, numbers and letters that it has when the numbers have these `values`.
    pub fn volume(&self, values: &[i64]) -> usize {
        match &self.form {
            Form::Grid(grid) => maze_model::cell_count(grid.size(values)),
            Form::List(list) => {
                let size = |field: &Field| {
                    if field.has_letters() { field.least.value(values) as usize } else { 1 }
                };
                let line = list.fields.iter().map(size).fold(0, usize::saturating_add);
                line.saturating_mul(list.count.value(values) as usize)
            }
        }
    }

    /// Reads it from an input in which the numbers have these `values`.
    pub fn read(&self, input: &mut Reader, values: &[i64]) -> Result<Content> {
        match &self.form {
            Form::Grid(grid) => grid.read_cells(input, values).map(Content::Grid),
            Form::List(list) => list.read_lines(input, values).map(Content::List),
        }
    }

    pub fn write(&self, content: &Content, out: &mut dyn Write) -> io::Result<()> {
        if let (Form::Grid(grid), Content::Grid(cells)) = (&self.form, content) {
            return grid.limits.alphabet.write(cells, "", out);
        }
        content.lines().iter().try_for_each(|line| writeln!(out, "{}", line.iter().format(" ")))
    }

    /// The first promise that `content` breaks in `case`, whose numbers have these `values`.
    pub fn breach(&self, content: &Content, case: &Case, values: &[i64]) -> Option<String> {
        let message = match &self.form {
            Form::Grid(grid) => grid.breach(content.grid()?, values)?,
            Form::List(list) => list.breach(content.lines(), case, values)?,
        };
        Some(format!("in `{}`, {message}", self.name))
    }
}

impl Content {
    /// The lines of a list. A grid has none.
    pub fn lines(&self) -> &[Vec<Item>] {
        if let Self::List(lines) = self { lines } else { &[] }
    }

    pub fn grid(&self) -> Option<&Case> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }
}
