//! Changing as few cells as it takes to keep the promises.

use std::cmp::Reverse;

use maze_model::{Axis, UNREACHED, cell_at};

use super::glyph_grid::GlyphGrid;
use crate::Rng;
use crate::geometry::around;

impl GlyphGrid<'_> {
    /// Changes the grid to keep its promises. One repair can undo another, so the result must still
    /// be checked.
    pub fn repaired(mut self, rng: &mut Rng) -> Self {
        self.separate_values(Some(rng));
        self.keep_forced_promises();
        if !self.has_its_counts(&self.counts()) {
            let mut ranks: Vec<_> = self.ranks().collect();
            self.keep_counts((0..ranks.len()).map(|next| {
                let other = next + rng.below(ranks.len() - next);
                ranks.swap(next, other);
                ranks[next]
            }));
        }
        self.confine(rng);
        if self.join(rng) && !self.has_its_counts(&self.counts()) {
            self.keep_counts(self.least_needed_first().into_iter());
        }
        self
    }

    /// How many of each glyph the input shows.
    fn counts(&self) -> [usize; 256] {
        let mut counts = [0_usize; 256];
        self.glyphs.iter().for_each(|&glyph| counts[usize::from(glyph)] += 1);
        for pin in &self.pins {
            if let Some(glyph) = pin.glyph {
                let under = &mut counts[usize::from(self.glyphs[self.rank(pin.cell)])];
                *under = under.saturating_sub(1);
                counts[usize::from(glyph)] += 1;
            }
        }
        counts
    }

    fn has_its_counts(&self, counts: &[usize; 256]) -> bool {
        let mut kinds = self.limits.alphabet.glyphs.iter().zip(counts);
        kinds.all(|(kind, count)| (kind.least..=kind.most).contains(count))
    }

    /// Changes free cells, in the order of `ranks`, until no glyph has too few cells or too many.
    fn keep_counts(&mut self, ranks: impl Iterator<Item = usize>) {
        let (limits, mut counts) = (self.limits, self.counts());
        for rank in ranks {
            let count = |glyph: u8| counts[usize::from(glyph)];
            let (old, kinds) = (self.glyphs[rank], || limits.alphabet.iter());
            let (has, bounds) = (count(old), limits.alphabet.glyph(old));
            let lacking = kinds().find(|&(glyph, kind)| count(glyph) < kind.least);
            let with_room = kinds().find(|&(glyph, kind)| count(glyph) < kind.most);
            let new =
                lacking.filter(|_| has > bounds.least).or(with_room.filter(|_| has > bounds.most));
            if let Some((new, _)) = new.filter(|_| self.is_free(rank)) {
                self.set(rank, limits.symbol(new));
                counts[usize::from(old)] -= 1;
                counts[usize::from(new)] += 1;
                if self.has_its_counts(&counts) {
                    return;
                }
            }
        }
    }

    /// Every cell, starting with those furthest from the routes between the joined marks. Walling
    /// cells up in this order never cuts off a cell that is still open.
    fn least_needed_first(&self) -> Vec<usize> {
        let (case, alphabet) = (self.clone().into_case(), &self.limits.alphabet);
        let marks = || self.limits.joined.iter().copied();
        let ends = marks().filter(|&mark| Some(mark) != alphabet.mark(alphabet.floor()));
        let any = marks().flat_map(|mark| case.marks.ranks(mark)).take(1);
        let ends: Vec<_> = ends.flat_map(|mark| case.marks.ranks(mark)).chain(any).collect();
        let cell = |rank| cell_at(self.size, rank);
        let (mut moves, mut routes) = (case.board.distances(&[cell(ends[0])]), Vec::new());
        for end in ends {
            let mut next = Some(end);
            while let Some(rank) = next.filter(|&rank| moves[rank] != UNREACHED) {
                let nearer = std::mem::replace(&mut moves[rank], UNREACHED).checked_sub(1);
                let neighbours = around(self.size, cell_at(self.size, rank), 1);
                next = neighbours.map(|it| self.rank(it)).find(|&it| Some(moves[it]) == nearer);
                routes.push(cell(rank));
            }
        }
        let (moves, mut ranks) = (case.board.distances(&routes), Vec::from_iter(0..moves.len()));
        ranks.sort_by_key(|&rank| Reverse(moves[rank]));
        ranks
    }

    /// Digs from each cell that must be joined toward the first, and tells whether it had to.
    fn join(&mut self, rng: &mut Rng) -> bool {
        if self.limits.joined.is_empty() {
            return false;
        }
        let case = self.clone().into_case();
        let ranks: Vec<_> =
            self.limits.joined.iter().flat_map(|&it| case.marks.ranks(it)).collect();
        let Some(&first) = ranks.first().filter(|_| !self.limits.is_joined(&case)) else {
            return false;
        };
        let home = cell_at(self.size, first);
        let mut distances = case.board.distances(&[home]);
        distances[first] = 0;
        for mut rank in ranks {
            let mut here = cell_at(self.size, rank);
            while std::mem::replace(&mut distances[rank], 0) == UNREACHED {
                if self.is_wall(rank) && self.is_free(rank) {
                    self.set(rank, self.limits.floor());
                }
                let axes: Vec<_> =
                    Axis::ALL.into_iter().filter(|&axis| here[axis] != home[axis]).collect();
                let axis = rng.pick(&axes);
                here[axis] = if here[axis] < home[axis] { here[axis] + 1 } else { here[axis] - 1 };
                rank = self.rank(here);
            }
        }
        true
    }
}
