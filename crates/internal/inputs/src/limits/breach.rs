//! Finding the first limit or promise that a case breaks. Each function gives the message that
//! `validate` prints, or `None` if all is well.

use maze_core::{Cell3, Search, Size3};
use maze_model::{Axis, Case, Symbol, UNREACHED, cell_at, cell_count};

use super::glyph_grid::GlyphGrid;
use super::{Limits, Number, Place, Quantity};
use crate::geometry::in_words;

const SIDES: [&str; 3] = ["levels", "rows", "columns"];

impl Limits {
    pub(super) fn broken_size(&self, size: Size3) -> Option<String> {
        Axis::ALL
            .into_iter()
            .find_map(|axis| {
                outside(size[axis], self.least[axis], self.most[axis], SIDES[axis as usize])
            })
            .or_else(|| outside(cell_count(size), 0, self.most_cells, "cells"))
    }

    pub(super) fn broken_promise(&self, case: &Case) -> Option<String> {
        let no_route = "expected a maze with a route, as the judge promises";
        self.broken_number(case)
            .or_else(|| self.broken_count(case))
            .or_else(|| self.broken_cell(case))
            .or_else(|| (!self.is_joined(case)).then(|| no_route.into()))
    }

    fn broken_number(&self, case: &Case) -> Option<String> {
        let name = |quantity| match quantity {
            Quantity::Side(axis) => format!("the number of {}", SIDES[axis as usize]),
            Quantity::Number(index) => format!("`{}`", self.numbers[index].name),
        };
        for (found, Number { name, least, most }) in case.numbers.iter().zip(&self.numbers) {
            if found < least || found > most {
                return Some(format!("expected `{name}` from {least} to {most}, found {found}"));
            }
        }
        for &[first, second] in &self.at_most {
            let found = first.of(case.board.size(), &case.numbers);
            let bound = second.of(case.board.size(), &case.numbers);
            if found > bound {
                let is_mutual = self.at_most.contains(&[second, first]);
                let relation = if is_mutual { "equal to" } else { "at most" };
                return Some(format!(
                    "expected {} to be {relation} {}, which is {bound}, found {found}",
                    name(first),
                    name(second)
                ));
            }
        }
        None
    }

    fn broken_count(&self, case: &Case) -> Option<String> {
        for (glyph, kind) in self.alphabet.iter() {
            // Counting can take a pass over every cell, so only a glyph with bounds is counted.
            if (kind.least > 0 || kind.most < usize::MAX)
                && let Some(message) =
                    outside(self.alphabet.count(glyph, case), kind.least, kind.most, &kind.name())
            {
                return Some(message);
            }
        }
        let noun = match self.least_open {
            0 => return None,
            1 => "open cell",
            _ => "open cells",
        };
        outside(case.board.count_open(), self.least_open, usize::MAX, noun)
    }

    fn broken_cell(&self, case: &Case) -> Option<String> {
        // Making the grid takes a pass over every cell, which most problems can do without.
        if self.border.is_none()
            && self.regions.is_empty()
            && self.distinct.is_empty()
            && self.places.iter().all(|place| place.on.is_none())
        {
            return None;
        }
        let grid = GlyphGrid::of(self, case);
        let spell = |symbol: Symbol| self.alphabet.glyph(symbol.glyph).spell(symbol.value);
        let differs = |rank: usize, wanted: Symbol, place: &str| {
            let found = grid.shown(rank);
            (found != wanted).then(|| {
                let cell = in_words(grid.size, cell_at(grid.size, rank));
                format!("expected `{}` {place}, found `{}` in {cell}", spell(wanted), spell(found))
            })
        };
        let broken_border = || {
            let border = self.border?;
            grid.ranks()
                .filter(|&rank| {
                    grid.is_on_border(rank) && !self.may_break_border(grid.shown(rank).glyph)
                })
                .find_map(|rank| differs(rank, border, "all round the edge"))
        };
        let broken_place = |place: &Place| {
            differs(grid.rank(grid.cell_of(place.mark)?), place.on?, &format!("at {}", place.name))
        };
        grid.misplaced()
            .or_else(|| grid.repeated())
            .or_else(broken_border)
            .or_else(|| self.places.iter().find_map(broken_place))
    }

    /// The cells that are promised to be joined.
    pub(super) fn joined_cells(&self, case: &Case) -> Vec<Cell3> {
        self.joined.iter().flat_map(|&mark| case.marked(mark)).collect()
    }

    /// Whether routes join all of those cells.
    pub(super) fn is_joined(&self, case: &Case) -> bool {
        let cells = self.joined_cells(case);
        match cells[..] {
            [] => true,
            [start, goal] => case.board.distance(&mut Search::new(), start, goal).is_some(),
            _ => {
                let distances = case.board.distances(&cells[..1]);
                cells.iter().all(|&cell| distances[case.board.rank(cell)] != UNREACHED)
            }
        }
    }
}

/// The message for a count that is out of its bounds, if it is.
fn outside(found: usize, least: usize, most: usize, noun: &str) -> Option<String> {
    if found > most {
        return Some(format!("expected at most {most} {noun}, found {found}"));
    }
    (found < least).then(|| format!("expected at least {least} {noun}, found {found}"))
}
