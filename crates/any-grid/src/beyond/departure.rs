//! The ways in which an input can depart from the samples, and the descriptions that allow them.

use itertools::Itertools;
use maze_core::Size3;
use maze_inputs::{Distinct, Inputs, Rng};
use maze_model::{Axis, Case, Details, cell_count};

use super::amount::{Amount, End};
use super::grids::Kind;
use super::promise::{Promise, distinct};
use crate::description::Description;
use crate::description::parts::{Content, contents};

/// No grid beyond the samples has more cells, unless a sample has.
const MOST_CELLS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Departure {
    Breaks(Promise),
    /// An amount passes one of its bounds, and goes as far as this value.
    Passes(Amount, End, i64),
}

impl Departure {
    /// All the ways in which `cases` depart from the `draft`, each with a sentence that says so.
    pub fn all(draft: &Description, cases: &[Case]) -> Vec<(Self, String)> {
        // Each departure is allowed in `wider` as soon as it is found, so that its consequences are
        // not listed too. A square with more rows, for example, also has more columns.
        let (mut wider, mut all) = (draft.clone(), Vec::new());
        for promise in Promise::all(draft) {
            if let Some(sentence) = cases.iter().find_map(|case| promise.breach(&wider, case)) {
                let departure = Self::Breaks(promise);
                departure.allow(&mut wider);
                all.push((departure, sentence));
            }
        }
        for amount in Amount::all(draft) {
            let found = amount.values(&wider, cases).into_iter().minmax().into_option();
            let (Some((lowest, highest)), [least, most]) = (found, amount.bounds(&wider)) else {
                continue;
            };
            let ends = [(End::Least, lowest, lowest < least), (End::Most, highest, highest > most)];
            for (end, value, _) in ends.into_iter().filter(|it| it.2) {
                let (it_has, they_have) =
                    (amount.phrase(draft, value), in_samples(amount, end, draft));
                let sentence = format!("It has {it_has}, and {they_have}.");
                let departure = Self::Passes(amount, end, value);
                departure.allow(&mut wider);
                all.push((departure, sentence));
            }
        }
        all
    }

    /// Whether both break the same promise or pass the same bound, however far.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Passes(a, a_end, _), Self::Passes(b, b_end, _)) => (a, a_end) == (b, b_end),
            _ => self == other,
        }
    }

    fn allow(self, description: &mut Description) {
        match self {
            Self::Breaks(promise) => promise.drop(description),
            Self::Passes(amount, end, value) => {
                let [least, most] = amount.bounds(description);
                let bounds = if end == End::Least {
                    [least.min(value), most]
                } else {
                    [least, most.max(value)]
                };
                amount.set_bounds(description, bounds);
            }
        }
    }
}

/// What the samples have at this `end` of an amount, as a clause.
pub fn in_samples(amount: Amount, end: End, draft: &Description) -> String {
    let bounds @ [least, most] = amount.bounds(draft);
    let bound = amount.spelt(draft, bounds[end as usize]);
    match (amount, end) {
        (Amount::Value(_) | Amount::Field(..), End::Least) => {
            format!("no sample goes below {bound}")
        }
        (Amount::Value(_) | Amount::Field(..), End::Most) => {
            format!("no sample goes above {bound}")
        }
        _ if least == most => format!("each sample has {bound}"),
        (_, End::Least) => format!("each sample has {bound} or more"),
        (_, End::Most) => format!("no sample has more than {bound}"),
    }
}

impl Description {
    /// This draft, just wide enough for the `departures`. It can make and write inputs, but it still
    /// reads only the draft's cells.
    pub fn allowing(&self, departures: &[Departure]) -> Self {
        let mut wider = self.clone();
        departures.iter().for_each(|departure| departure.allow(&mut wider));
        wider.limits.most_cells = MOST_CELLS.max(cell_count(self.limits.most));
        let cells = cell_count(wider.limits.most).min(wider.limits.most_cells) as i64;
        for kind in Kind::all(self) {
            if distinct(kind, &wider) == Some(Distinct::Permutation)
                && wider.limits.most != self.limits.most
            {
                let (first, last) = kind.glyph(self).values();
                Amount::Value(kind)
                    .set_bounds(&mut wider, [first, last.max(first.saturating_add(cells - 1))]);
            }
        }
        wider
    }

    /// `cases` with as little changed as it takes to fit this description, if that can be done.
    pub fn conformed(&self, cases: &[Case]) -> Option<Vec<Case>> {
        let first = cases.len().saturating_sub(self.most_cases());
        cases[first..].iter().map(|case| self.conformed_case(case)).collect()
    }

    fn conformed_case(&self, case: &Case) -> Option<Case> {
        let (mut case, limits) = (case.clone(), &self.limits);
        let mut parts = contents(&case).to_vec();
        for kind in Kind::all(self).into_iter().filter(|it| it.limits(self).alphabet.has_values()) {
            let (ranks, (least, most)) = (kind.ranks(self, &case), kind.glyph(self).values());
            let grid = match kind.part.map(|part| &mut parts[part]) {
                Some(Content::Grid(grid)) => grid,
                _ => &mut case,
            };
            ranks
                .into_iter()
                .for_each(|rank| grid.values[rank] = grid.values[rank].clamp(least, most));
        }
        let size = self.nearest_size(case.board.size());
        let mut padded = case.board.size();
        Axis::ALL.into_iter().for_each(|axis| padded[axis] = padded[axis].max(size[axis]));
        case = Case { details: Details::new(parts), ..limits.padded(&case, padded) };
        for axis in Axis::ALL.into_iter().filter(|&axis| padded[axis] > size[axis]) {
            // The last row stays, since it may be a border or hold a corner.
            case = self.cut(&case, axis, &(size[axis] - 1..padded[axis] - 1))?;
        }
        let case = self.refitted(limits.repaired(&case, &mut Rng::new(0)), contents(&case))?;
        self.is_fair(&case).then_some(case)
    }

    /// The size that is allowed and is nearest to `size`.
    fn nearest_size(&self, mut size: Size3) -> Size3 {
        let (least, most) = (self.limits.least, self.limits.most);
        Axis::ALL
            .into_iter()
            .for_each(|axis| size[axis] = size[axis].clamp(least[axis], most[axis]));
        self.limits.raised(size).unwrap_or(size)
    }
}
