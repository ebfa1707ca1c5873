//! Changing as few cells as it takes to keep the promises.

use maze_model::UNREACHED;

use super::breach::tally;
use super::glyph_grid::GlyphGrid;
use crate::Rng;
use crate::coords::{coords_at, rank_of};

impl GlyphGrid<'_> {
    /// Promises can pull against each other, so the result is still to be checked.
    pub fn repaired(mut self, rng: &mut Rng) -> Self {
        self.fix();
        self.keep_counts(rng);
        if self.join(rng) {
            self.keep_counts(rng);
        }
        self
    }

    /// Turns free cells into glyphs of which there are too few, and out of those with too many.
    fn keep_counts(&mut self, rng: &mut Rng) {
        let (limits, cells) = (self.limits, self.glyphs.len());
        let mut counts = tally(&self.glyphs);
        for (pin, &coords) in self.pins.iter().zip(&self.pinned) {
            if let Some(glyph) = pin.glyph {
                let under = &mut counts[usize::from(self.glyphs[rank_of(self.size, coords)])];
                *under = under.saturating_sub(1);
                counts[usize::from(glyph)] += 1;
            }
        }
        let count = |counts: &[usize; 256], glyph: u8| counts[usize::from(glyph)];
        let is_kept = |counts: &[usize; 256]| {
            let mut kinds = limits.alphabet.iter();
            kinds.all(|(glyph, kind)| (kind.least..=kind.most).contains(&count(counts, glyph)))
        };
        if is_kept(&counts) {
            return;
        }
        let mut ranks: Vec<_> = (0..cells as u32).collect();
        for next in 0..cells {
            ranks.swap(next, next + rng.below(cells - next));
            let rank = ranks[next] as usize;
            let (old, kinds) = (self.glyphs[rank], || limits.alphabet.iter());
            let (has, bounds) = (count(&counts, old), limits.alphabet.glyph(old));
            let lacking = kinds().find(|&(glyph, kind)| count(&counts, glyph) < kind.least);
            let with_room = kinds().find(|&(glyph, kind)| count(&counts, glyph) < kind.most);
            let new =
                lacking.filter(|_| has > bounds.least).or(with_room.filter(|_| has > bounds.most));
            if let Some((new, _)) = new.filter(|_| self.is_free(rank)) {
                self.set(rank, limits.symbol(new));
                counts[usize::from(old)] -= 1;
                counts[usize::from(new)] += 1;
                if is_kept(&counts) {
                    return;
                }
            }
        }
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
        let home = coords_at(self.size, first);
        let mut distances = case.board.distances(&[crate::coords::to_cell(home)]);
        distances[first] = 0;
        for mut rank in ranks {
            let mut here = coords_at(self.size, rank);
            while std::mem::replace(&mut distances[rank], 0) == UNREACHED {
                if self.is_wall(rank) && self.is_free(rank) {
                    self.set(rank, self.limits.floor());
                }
                let axes: Vec<_> = (0..3).filter(|&axis| here[axis] != home[axis]).collect();
                let axis = rng.pick(&axes);
                here[axis] = if here[axis] < home[axis] { here[axis] + 1 } else { here[axis] - 1 };
                rank = rank_of(self.size, here);
            }
        }
        true
    }
}
