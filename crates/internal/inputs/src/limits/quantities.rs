//! Choosing sizes and numbers that keep their bounds, where one may be the bound of another.

use maze_core::Size3;
use maze_model::{Axis, cell_count};

use super::{Limits, Quantity, Spot};
use crate::Rng;
use crate::geometry::size_by;

/// No generated case has more cells than this unless it is asked for, or the limits force it.
pub const MOST_GENERATED_CELLS: usize = 1 << 22;

impl Quantity {
    pub(super) fn of(self, size: Size3, numbers: &[i64]) -> i64 {
        match self {
            Self::Side(axis) => size[axis] as i64,
            Self::Number(index) => numbers[index],
        }
    }
}

impl Limits {
    /// Pairs of axes in which the first may be no longer than the second. That may follow from a
    /// chain of bounds that passes through numbers.
    fn ordered_sides(&self) -> Vec<[Axis; 2]> {
        let mut pairs = self.at_most.clone();
        let mut next = 0;
        while let Some(&[low, middle]) = pairs.get(next) {
            for &[_, high] in self.at_most.iter().filter(|pair| pair[0] == middle) {
                if !pairs.contains(&[low, high]) {
                    pairs.push([low, high]);
                }
            }
            next += 1;
        }
        let axes = |pair: &[Quantity; 2]| match *pair {
            [Quantity::Side(low), Quantity::Side(high)] => Some([low, high]),
            _ => None,
        };
        pairs.iter().filter_map(axes).collect()
    }

    /// `size` with each side brought down to those that bound it.
    pub(super) fn lowered(&self, mut size: Size3) -> Size3 {
        let before = size;
        for [low, high] in self.ordered_sides() {
            size[low] = size[low].min(before[high]);
        }
        size
    }

    /// The least size that is allowed and holds `size`, if there is one.
    pub(super) fn raised(&self, size: Size3) -> Option<Size3> {
        let before = size_by(|axis| size[axis].max(self.least[axis]));
        let mut size = before;
        for [low, high] in self.ordered_sides() {
            size[high] = size[high].max(before[low]);
        }
        Axis::ALL.into_iter().all(|axis| size[axis] <= self.most[axis]).then_some(size)
    }

    /// An allowed size near `size`, with no more cells than a test should have.
    pub fn nearest(&self, size: Size3) -> Size3 {
        let Self { least, most, .. } = *self;
        let mut size = size_by(|axis| size[axis].min(most[axis]).max(least[axis]));
        while cell_count(size) > MOST_GENERATED_CELLS.min(self.most_cells) {
            // The side that is furthest above its least gives up a sixteenth of the difference.
            let spare = |axis: &Axis| size[*axis] - least[*axis];
            match Axis::ALL.into_iter().max_by_key(spare) {
                Some(axis) if spare(&axis) > 0 => size[axis] -= spare(&axis).div_ceil(16),
                _ => break,
            }
        }
        self.lowered(size)
    }

    /// The cells that the border takes from each end of each axis.
    pub(super) fn margin(&self) -> Size3 {
        let border = usize::from(self.border.is_some());
        Size3 { levels: 0, rows: border, cols: border }
    }

    /// `size` with any border round it.
    pub(super) fn with_border(&self, size: Size3) -> Size3 {
        size_by(|axis| size[axis] + 2 * self.margin()[axis])
    }

    /// `size` without its border.
    pub(super) fn inside(&self, size: Size3) -> Size3 {
        size_by(|axis| size[axis].saturating_sub(2 * self.margin()[axis]))
    }

    /// Whether the counts of the glyphs fit a grid of this size. It may yet break another promise.
    pub(super) fn has_room(&self, size: Size3) -> bool {
        let cells = cell_count(size);
        let inside = cell_count(self.inside(size));
        // The fewest and the most cells that the glyphs can fill inside any border.
        let mut needed = 0_usize;
        let mut allowed = 0_usize;
        for (glyph, kind) in self.alphabet.iter() {
            let in_border = match self.border {
                // A glyph that takes the place of a piece of the border needs no room inside it.
                Some(_) if self.may_break_border(glyph) => continue,
                Some(border) if border.glyph == glyph => cells - inside,
                _ => 0,
            };
            let Some(more) = kind.most.checked_sub(in_border) else { return false };
            needed = needed.saturating_add(kind.least.saturating_sub(in_border));
            allowed = allowed.saturating_add(more);
        }
        let movable = || self.places.iter().filter(|place| place.spot == Spot::Anywhere);
        let places_inside = movable().filter(|it| it.on.is_some() && it.on != self.border).count();
        needed = needed.max(self.least_open).max(places_inside).max(1);
        (needed..=allowed).contains(&inside) && movable().count() <= cells
    }

    /// A random size that has room for the glyphs, with no side over `side` where there is a
    /// choice.
    pub(super) fn size_within(&self, side: usize, rng: &mut Rng) -> Size3 {
        let Self { least, most, .. } = *self;
        if least == most {
            return self.nearest(most);
        }
        for failures in 0..100_usize {
            // If the glyphs' counts fit none of the first twenty sizes, the tries go further and
            // further from `side`, by turns above it and from the smallest size up.
            let side = match failures.saturating_sub(20) {
                more if more % 2 == 0 => side.saturating_add(more * more),
                more => 1 + more * more / 40,
            };
            let size = self.nearest(size_by(|axis| {
                // Even a side whose least is over `side` may vary a little.
                let longest = side.max(least[axis].saturating_add(side.min(2))).min(most[axis]);
                if rng.percent(25) {
                    longest
                } else {
                    least[axis] + rng.below(longest - least[axis] + 1)
                }
            }));
            if self.has_room(size) {
                return size;
            }
        }
        self.nearest(most)
    }

    /// Moves each number as little as keeps it within its bounds on a grid of this size.
    pub fn bound_numbers(&self, size: Size3, numbers: &mut [i64]) {
        // A bound may pass along a chain of pairs, so each pass is made as often as there are
        // pairs. The least values are raised first, and then the numbers are lowered to their
        // bounds.
        let mut lows: Vec<_> = self.numbers.iter().map(|number| number.least).collect();
        for _ in &self.at_most {
            for &[low, high] in &self.at_most {
                if let Quantity::Number(index) = high {
                    lows[index] = lows[index].max(low.of(size, &lows));
                }
            }
        }
        for ((number, low), bounds) in numbers.iter_mut().zip(lows).zip(&self.numbers) {
            *number = (*number).min(bounds.most).max(low);
        }
        for _ in &self.at_most {
            for &[low, high] in &self.at_most {
                if let Quantity::Number(index) = low {
                    numbers[index] = numbers[index].min(high.of(size, numbers));
                }
            }
        }
    }
}
