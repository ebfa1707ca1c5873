//! Finding the limit or promise that a case breaks.

use std::fmt::Display;

use maze_core::{Search, Size3};
use maze_model::{Axis, Case, Glyph, Symbol, UNREACHED, cell_at, cell_count};

use super::glyph_grid::GlyphGrid;
use super::{Limits, Place, Quantity};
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
        (self.broken_number(case).or_else(|| self.broken_count(case)))
            .or_else(|| self.broken_cell(case))
            .or_else(|| {
                let message = "expected a maze with a route, as the judge promises";
                (!self.is_joined(case)).then(|| message.into())
            })
    }

    fn broken_number(&self, case: &Case) -> Option<String> {
        let name = |quantity| match quantity {
            Quantity::Side(axis) => format!("the number of {}", SIDES[axis as usize]),
            Quantity::Number(index) => format!("`{}`", self.numbers[index].name),
        };
        for (&found, bounds) in case.numbers.iter().zip(&self.numbers) {
            let super::Number { ref name, least, most } = *bounds;
            if !(least..=most).contains(&found) {
                return Some(format!("expected `{name}` from {least} to {most}, found {found}"));
            }
        }
        self.at_most.iter().find_map(|&pair| {
            let [low, high] = pair.map(|quantity| quantity.of(case.board.size(), &case.numbers));
            (low > high).then(|| {
                let [first, second] = pair.map(name);
                let is_mutual = self.at_most.contains(&[pair[1], pair[0]]);
                let relation = if is_mutual { "equal to" } else { "at most" };
                format!("expected {first} to be {relation} {second}, which is {high}, found {low}")
            })
        })
    }

    fn broken_count(&self, case: &Case) -> Option<String> {
        let miscounted = |(glyph, kind): (u8, &Glyph)| {
            let is_bounded = (kind.least, kind.most) != (0, usize::MAX);
            let count = is_bounded.then(|| self.alphabet.count(glyph, case))?;
            outside(count, kind.least, kind.most, kind.name())
        };
        let noun = if self.least_open == 1 { "open cell" } else { "open cells" };
        self.alphabet.iter().find_map(miscounted).or_else(|| {
            let open = (self.least_open > 0).then(|| case.board.count_open())?;
            outside(open, self.least_open, usize::MAX, noun)
        })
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

    /// Whether routes join all the cells that are promised to be joined.
    pub fn is_joined(&self, case: &Case) -> bool {
        let cells: Vec<_> = self.joined.iter().flat_map(|&mark| case.marked(mark)).collect();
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

fn outside(found: usize, least: usize, most: usize, noun: impl Display) -> Option<String> {
    match found {
        _ if found > most => Some(format!("expected at most {most} {noun}, found {found}")),
        _ if found < least => Some(format!("expected at least {least} {noun}, found {found}")),
        _ => None,
    }
}
