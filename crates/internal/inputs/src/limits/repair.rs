//! Changing as few cells as it takes to keep the promises.

use std::cmp::Reverse;

use maze_core::Cell3;
use maze_model::{Axis, Case, UNREACHED};

use super::Limits;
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
            // The cells are shuffled one at a time, since only the first few are usually needed.
            let mut ranks: Vec<_> = self.ranks().collect();
            self.keep_counts(self.ranks().map(|next| {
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
        for &glyph in &self.glyphs {
            counts[usize::from(glyph)] += 1;
        }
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
        let alphabet = &self.limits.alphabet;
        let mut counts = self.counts();
        for rank in ranks {
            let count = |glyph: u8| counts[usize::from(glyph)];
            let old = self.glyphs[rank];
            let mut new = None;
            // A cell that can be spared goes to a glyph that lacks one. A cell that is one too many
            // goes to any glyph that has room.
            if count(old) > alphabet.glyph(old).least {
                new = alphabet.iter().find(|&(glyph, kind)| count(glyph) < kind.least);
            }
            if new.is_none() && count(old) > alphabet.glyph(old).most {
                new = alphabet.iter().find(|&(glyph, kind)| count(glyph) < kind.most);
            }
            if let Some((new, _)) = new
                && self.is_free(rank)
            {
                self.set(rank, self.limits.symbol(new));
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
        let case = self.clone().into_case();
        let moves_from_routes = case.board.distances(&self.joining_routes(&case));
        let mut ranks: Vec<_> = self.ranks().collect();
        ranks.sort_by_key(|&rank| Reverse(moves_from_routes[rank]));
        ranks
    }

    /// The cells of a route from each joined mark to the first of them.
    fn joining_routes(&self, case: &Case) -> Vec<Cell3> {
        let Limits { alphabet, joined, .. } = self.limits;
        // If the floor itself is joined, any of its cells may be walled up, so none is an end. One
        // joined cell of any kind comes last, so that there is always an end.
        let floor = alphabet.mark(alphabet.floor());
        let marks = joined.iter().filter(|&&mark| Some(mark) != floor);
        let mut ends: Vec<_> = marks.flat_map(|&mark| case.marked(mark)).collect();
        ends.push(self.limits.joined_cells(case)[0]);

        let mut moves = case.board.distances(&ends[..1]);
        let mut routes = Vec::new();
        for end in ends {
            let mut next = Some(end);
            // A cell's distance is wiped as it is passed, so a route stops where it meets another.
            while let Some(cell) = next
                && moves[self.rank(cell)] != UNREACHED
            {
                let nearer =
                    std::mem::replace(&mut moves[self.rank(cell)], UNREACHED).checked_sub(1);
                next = around(self.size, cell, 1).find(|&it| Some(moves[self.rank(it)]) == nearer);
                routes.push(cell);
            }
        }
        routes
    }

    /// Digs from each cell that must be joined toward the first, and tells whether it had to.
    fn join(&mut self, rng: &mut Rng) -> bool {
        if self.limits.joined.is_empty() {
            return false;
        }
        let case = self.clone().into_case();
        if self.limits.is_joined(&case) {
            return false;
        }
        let cells = self.limits.joined_cells(&case);
        let home = cells[0];
        let mut distances = case.board.distances(&[home]);
        distances[self.rank(home)] = 0;
        for mut here in cells {
            // A cell that has been passed counts as reached, so digging stops at an earlier tunnel.
            while distances[self.rank(here)] == UNREACHED {
                let rank = self.rank(here);
                distances[rank] = 0;
                if self.is_wall(rank) && self.is_free(rank) {
                    self.set(rank, self.limits.floor());
                }
                let axes: Vec<_> =
                    Axis::ALL.into_iter().filter(|&axis| here[axis] != home[axis]).collect();
                let axis = rng.pick(&axes);
                here[axis] = if here[axis] < home[axis] { here[axis] + 1 } else { here[axis] - 1 };
            }
        }
        true
    }
}
