//! A description: the TOML file that says what inputs a judge can give.
//!
//! The text of the file goes in. Out comes a [`Description`], which reads and writes those inputs
//! (`format`), makes them (`inputs`) and shrinks them (`simpler`). Most other modules read one key.
//! Users keep these files, so whatever opens as version 1 must always open.

mod cells;
mod entry;
mod filling;
mod format;
mod formula;
mod inputs;
mod layout;
mod locations;
mod numbers;
mod objection;
mod parts;
mod places;
mod possible;
mod relations;
mod simpler;

use itertools::Itertools;
use maze_core::{Cell3, Direction, Size3};
use maze_inputs::Limits;
use maze_judge::Framing;
use maze_model::{Board, Case, Legend, Statement, Wording};
use maze_text::{Result, RowFormat};

use cells::{Cells, MOST_GLYPHS};
pub use cells::{DISTINCT, REGIONS};
use entry::Entry;
use formula::Bound;
pub use formula::Formula;
use layout::Block;
use locations::{CORNERS, Location};
use numbers::{Meaning, Number, Numbers};
pub use parts::contents;
use parts::{Content, Form, Item, List, Part};
use places::Places;
pub use places::word_for;
use relations::Relation;

/// What is true of every described problem.
pub const STATEMENT: Statement = Statement {
    name: "any-grid",
    about: "Test a program for any grid problem, with no generator to write",
    question: "What does the right program print for this grid?",
    manual: "\
Start with the samples of the statement and a program that is known to be right:

    any-grid stress my.cpp --against accepted.cpp --like sample1.in --like sample2.in --ask

It asks for the statement's limits, which you can also give as options:

    any-grid stress my.cpp --against accepted.cpp --like sample1.in --limit rows=1..1000 --limit F=0..

Within the limits, a difference is a failure. Beyond what is known, it is a warning.",
    megabytes: 256,
    seconds: None,
    wording: Wording::MOVES,
    legend: Legend::MAZE,
};

const KEYS: &[&str] = &[
    "version",
    "layout",
    "numbers",
    "cells",
    "separator",
    "level-gap",
    "cases",
    "terminator",
    "most-cases",
    "most-cells",
    "corners",
    "border",
    "places",
    "parts",
    "places-may-meet",
    "joined",
];

const KEYS_OF_THE_GRID: [&str; 6] =
    ["cells", "separator", "level-gap", "corners", "border", "joined"];

/// A problem's input, which is a [`maze_judge::Format`].
#[derive(Clone)]
pub struct Description {
    pub limits: Limits,
    row_format: RowFormat,
    framing: Framing,
    layout: Vec<Block>,
    numbers: Numbers,
    locations: Vec<Location>,
    pub parts: Vec<Part>,
    has_level_gap: bool,
    /// Why no input can be generated, if all of them are too large.
    too_large: Result<()>,
    /// In a draft whose samples cannot tell whether places count from 0 or from 1, this is the
    /// description that counts from 0. Only a case that fits both is fair.
    pub from_0: Option<Box<Description>>,
}

impl Description {
    /// Reads `text`, and calls it `name` in errors. A description is refused if no input can be
    /// found that keeps all its promises.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        entry::read_file(name, text, Self::read)
    }

    fn read(file: Entry) -> Result<Self> {
        // The version is checked before the keys, since a later version may have keys that this one
        // lacks.
        if let Some(version) = file.get("version")
            && version.integer()? != 1
        {
            return Err(version.error("this any-grid reads `version = 1` alone"));
        }
        file.allow(KEYS)?;
        refuse_strays(file)?;
        file.require("version")?;

        let has_grid = layout::has_grid(file)?;
        if !has_grid && KEYS_OF_THE_GRID.iter().any(|key| file.get(key).is_some()) {
            let keys = KEYS_OF_THE_GRID.join("`, `");
            let error = file.require("layout")?.expected("a line with the word `GRID`");
            return Err(error.with_help(format!("a grid that is not printed has none of `{keys}`")));
        }
        let mut cells = if has_grid { Cells::read(file)? } else { Cells::unprinted(file) };
        let most_cells = file.count("most-cells", 1, usize::MAX)?;
        let mut numbers = Numbers::read(file, &mut cells, has_grid, most_cells)?;
        let places = Places::read(file, &mut cells, &mut numbers)?;
        let parts = parts::read_all(file, &numbers, &cells, &places.locations)?;
        let layout = layout::read(file, &numbers, &places.coordinates, &parts)?;
        let (framing, most_cases) = layout::framing(file)?;

        let most = numbers.size(&numbers.mosts());
        let plain_numbers = numbers.plain().map(|(_, number)| maze_inputs::Number {
            name: number.name.clone(),
            least: number.least,
            most: number.most,
        });
        let limits = Limits {
            order: &Direction::ALL[..if most.levels > 1 { 6 } else { 4 }],
            least: numbers.size(&numbers.leasts()),
            most,
            most_cases,
            most_cells,
            border: cells.symbol_at(file, "border")?,
            places: places.list,
            places_may_meet: file.flag("places-may-meet")?,
            joined: places.joined,
            numbers: plain_numbers.collect(),
            at_most: numbers.relations.iter().filter_map(|it| numbers.order_in(it)).collect(),
            ..cells.limits()?
        };
        if let Framing::Terminated(line) = &framing
            && layout::may_begin_with(line, &layout, &numbers, &limits)
        {
            let message = "a case could begin with this line, so it cannot end the input";
            return Err(file.require("terminator")?.error(message));
        }
        possible::check(&limits, file, &cells.entries)?;
        let description = Self {
            has_level_gap: file.flag("level-gap")?,
            too_large: possible::check_can_generate(&limits, &parts, &numbers, file),
            row_format: RowFormat::new(&limits.alphabet, limits.order),
            limits,
            framing,
            layout,
            numbers,
            locations: places.locations,
            parts,
            from_0: None,
        };
        possible::check_parts(&description, file)?;
        Ok(description)
    }

    /// Whether the input prints the grid.
    pub fn has_grid(&self) -> bool {
        self.layout.contains(&Block::Grid)
    }

    /// The lists, each with its index among the parts.
    pub fn lists(&self) -> impl Iterator<Item = (usize, &List)> {
        self.parts.iter().enumerate().filter_map(|(index, part)| match &part.form {
            Form::List(list) => Some((index, list)),
            Form::Grid(_) => None,
        })
    }

    /// The value that each number has in `case`.
    pub fn values(&self, case: &Case) -> Vec<i64> {
        let mut plain = case.numbers.iter().copied();
        let value = |number: &Number| match number.meaning {
            Meaning::Plain => plain.next().unwrap_or_default(),
            Meaning::Side(axis) => case.board.size()[axis] as i64,
            Meaning::Count(glyph) => self.limits.alphabet.count(glyph, case) as i64,
            Meaning::Coordinate { place, axis } => {
                let cell = case.marked(self.limits.places[place].mark).next().unwrap_or_default();
                number.least + cell[axis] as i64
            }
        };
        self.numbers.list.iter().map(value).collect()
    }

    /// A board of a size that has been checked, which is open except for `walls`.
    pub fn board_with(&self, size: Size3, walls: &[Cell3]) -> Board {
        let mut words = vec![u64::MAX; maze_model::cell_count(size).div_ceil(64)];
        for rank in walls.iter().map(|&wall| maze_model::rank_in(size, wall)) {
            words[rank / 64] &= !(1 << (rank % 64));
        }
        Board::from_bits(size, &words, self.limits.order).expect("the size has been checked")
    }

    /// The number, 0 or 1, that the input gives to the first row. There is none if the input has no
    /// places or points, or if they do not all count from the same number.
    pub fn origin(&self) -> Option<usize> {
        let is_coordinate = |number: &&Number| matches!(number.meaning, Meaning::Coordinate { .. });
        let of_places = self.numbers.list.iter().filter(is_coordinate).map(|number| number.least);
        let in_lists = self.lists().flat_map(|(_, list)| &list.figure.coordinates);
        let of_lists = in_lists.filter(|it| it.near_side.is_none()).map(|it| it.first);
        of_places.chain(of_lists).all_equal_value().ok().map(|first| first as usize)
    }

    /// Refuses a description whose inputs can be read, but are too large to make.
    pub fn check_can_generate(&self) -> Result<()> {
        self.too_large.clone()
    }
}

/// Refuses a key of the top level that stands in a table. That is an easy slip, because in TOML a
/// key that is added at the end of a file belongs to the last table.
fn refuse_strays(file: Entry) -> Result<()> {
    for name in ["numbers", "cells", "places", "parts"] {
        for entry in file.table(name, usize::MAX)? {
            let key = entry.key;
            let is_at_home = match name {
                "numbers" => entry.pair("").is_ok_and(|[least, _]| least.integer().is_ok()),
                _ => entry.entries().is_ok(),
            };
            if KEYS.contains(&key) && !is_at_home {
                let message =
                    format!("`{key}` stands in [{name}]: move it above the first [table]");
                return Err(entry.error(message));
            }
        }
    }
    Ok(())
}
