//! Finding the limit or promise that a case breaks.

use std::fmt::Display;

use maze_core::{Search, Size3};
use maze_model::{Axis, Case, Glyph, Symbol, UNREACHED, cell_at, cell_count, rank_in};

use super::glyph_grid::GlyphGrid;
use super::{Limits, Quantity};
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
        let is_free = self.border.is_none() && self.regions.is_empty() && self.distinct.is_empty();
        if is_free && self.places.iter().all(|place| place.on.is_none()) {
            return None;
        }
        let grid = GlyphGrid::of(self, case);
        let spell = |symbol: Symbol| self.alphabet.glyph(symbol.glyph).spell(symbol.value);
        let differs = |rank: usize, wanted: Symbol, place: &str| {
            let found = grid.shown(rank);
            (found != wanted).then(|| {
                let cell = in_words(grid.size, cell_at(grid.size, rank));
                let (wanted, found) = (spell(wanted), spell(found));
                format!("expected `{wanted}` {place}, found `{found}` in {cell}")
            })
        };
        let places = self.places.iter().zip(&grid.pinned[grid.pinned.len() - self.places.len()..]);
        let on_border = |border| {
            let mut edge = grid.border();
            edge.retain(|&rank| !self.may_break_border(grid.shown(rank).glyph));
            edge.into_iter().find_map(|rank| differs(rank, border, "all round the edge"))
        };
        grid.misplaced()
            .or_else(|| grid.repeated())
            .or_else(|| self.border.and_then(on_border))
            .or_else(|| {
                places.into_iter().find_map(|(place, &cell)| {
                    differs(rank_in(grid.size, cell), place.on?, &format!("at {}", place.name))
                })
            })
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
