//! Finding the cell of a place or a corner in a case, by the name that a description gives it.

use itertools::Itertools;
use maze_core::Cell3;
use maze_inputs::{Place, Spot};
use maze_model::{Axis, Case, Mark};
use maze_text::Result;

use super::entry::Entry;
use super::formula::Formula;
use super::numbers::{Meaning, Number, Numbers};
use super::places::{Coordinate, Places};
use super::relations::Relation;

/// The name that stands for the top left and the bottom right cell.
const CORNERS: &str = "corners";

#[derive(Clone)]
pub enum Location {
    /// The cell of the board that has this mark.
    Marked(Mark),
    /// The cell whose level, row and column, counted from 0, follow from the numbers.
    Numbered(Box<[Formula<usize>; 3]>),
}

/// Each location with its name.
#[derive(Clone)]
pub struct Locations(Vec<(String, Location)>);

impl Location {
    /// Its cell in `case`, whose numbers have these `values`.
    pub fn cell(&self, case: &Case, values: &[i64]) -> Cell3 {
        match self {
            Self::Marked(mark) => case.marked(*mark).next().unwrap_or_default(),
            Self::Numbered(formulas) => {
                let [level, row, col] = formulas.each_ref().map(|it| it.value(values) as usize);
                Cell3 { level, row, col }
            }
        }
    }
}

impl Locations {
    /// A huge grid has no board to mark places on, so its `places` are moved among the `numbers`.
    pub fn new(places: &mut Places, numbers: &mut Numbers) -> Self {
        let first = Axis::ALL.map(|_| Formula::constant(0));
        let last = Axis::ALL.map(|axis| last_along(axis, numbers));
        let mut all =
            Vec::from([first, last].map(|it| (CORNERS.into(), Location::Numbered(it.into()))));
        for (index, Place { name, mark, spot, .. }) in places.list.iter().enumerate() {
            let name = name.trim_matches('`').into();
            if numbers.is_huge {
                let mut cell = Axis::ALL.map(|_| Formula::constant(0));
                for (coordinate, _) in places.coordinates.iter().filter(|(it, _)| it.place == index)
                {
                    cell[coordinate.axis as usize] = add_number(coordinate, numbers);
                }
                all.push((name, Location::Numbered(cell.into())));
            } else if *spot == Spot::Anywhere {
                all.push((name, Location::Marked(*mark)));
            }
        }
        if numbers.is_huge {
            *places = Places::default();
        }
        Self(all)
    }

    /// The locations that an item of a description names.
    pub fn named(&self, entry: &Entry) -> Result<Vec<Location>> {
        let word = entry.text()?;
        let found =
            self.0.iter().filter(|(name, _)| name == word).map(|(_, it)| it.clone()).collect_vec();
        if found.is_empty() {
            let known = self.0.iter().map(|(name, _)| &name[..]).collect_vec();
            return Err(entry.unknown("place", word, &known));
        }
        Ok(found)
    }

    /// Whether no two places are the same cell of `case`.
    pub fn are_apart(&self, case: &Case, values: &[i64]) -> bool {
        let places = self.0.iter().filter(|(name, _)| name != CORNERS);
        places.map(|(_, place)| place.cell(case, values)).all_unique()
    }
}

/// The last level, row or column, counted from 0.
fn last_along(axis: Axis, numbers: &Numbers) -> Formula<usize> {
    numbers.side(axis).map_or(Formula::constant(0), |side| Formula::sum(side, -1))
}

/// Makes `coordinate` a number that stays within its side. The result counts it from 0.
fn add_number(coordinate: &Coordinate, numbers: &mut Numbers) -> Formula<usize> {
    let Coordinate { name, axis, first, .. } = coordinate.clone();
    let last = last_along(axis, numbers);
    let most = first + last.value(&numbers.mosts());
    let from_0 = Formula::sum(numbers.list.len(), -first);
    numbers.list.push(Number { name, least: first, most, meaning: Meaning::Plain, equals: None });
    numbers.relations.push(Relation { low: from_0.clone(), high: last });
    from_0
}
