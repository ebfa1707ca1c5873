//! Ranges in which no two cells hold the same value.

use super::glyph_grid::GlyphGrid;
use crate::Rng;

/// How the cells of one range differ from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distinct {
    /// They hold any values of the range, each at most once.
    Values,
    /// They hold the first values of the range, with no gap, each once.
    Permutation,
}

impl GlyphGrid<'_> {
    /// Changes values as little as it takes to make them distinct. A lower value stays lower, so a
    /// slope stays a slope. Equal values are put in a random order, or else in reading order.
    pub fn separate_values(&mut self, mut rng: Option<&mut Rng>) {
        for &(glyph, distinct) in &self.limits.distinct {
            let (first, last) = self.limits.alphabet.glyph(glyph).values();
            let mut ranks = self.ranks_of(glyph);
            if let Some(rng) = &mut rng {
                rng.shuffle(&mut ranks);
            }
            ranks.sort_by_key(|&rank| self.values[rank]);
            let mut least = first;
            for (index, &rank) in ranks.iter().enumerate() {
                // Each value leaves room above it for those that are still to come.
                let most = last.saturating_sub((ranks.len() - 1 - index) as i64);
                let wanted =
                    if distinct == Distinct::Permutation { least } else { self.values[rank] };
                self.values[rank] = wanted.min(most).max(least).min(last);
                least = self.values[rank].saturating_add(1);
            }
        }
    }

    /// What is wrong with the first value that is repeated or missing, if any is.
    pub fn repeated(&self) -> Option<String> {
        self.limits.distinct.iter().find_map(|&(glyph, distinct)| {
            let kind = self.limits.alphabet.glyph(glyph);
            let mut values: Vec<_> =
                self.ranks_of(glyph).iter().map(|&rank| self.values[rank]).collect();
            values.sort_unstable();
            if let Some(&[twice, _]) = values.windows(2).find(|pair| pair[0] == pair[1]) {
                return Some(format!(
                    "expected distinct values, found `{}` twice",
                    kind.spell(twice)
                ));
            }
            if distinct == Distinct::Values {
                return None;
            }
            let (first, last) = kind.values();
            let (missing, _) = (first..=last).zip(values).find(|(due, found)| due != found)?;
            Some(format!("expected a permutation, but no cell holds `{}`", kind.spell(missing)))
        })
    }

    /// The cells that show `glyph`. A cell under the glyph of a pin shows that one.
    fn ranks_of(&self, glyph: u8) -> Vec<usize> {
        self.ranks().filter(|&rank| self.shown(rank).glyph == glyph).collect()
    }
}
