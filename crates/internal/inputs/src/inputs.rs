//! What the tools need to know about a problem's inputs.

use std::ops::{Range, RangeInclusive};

use maze_core::Size3;
use maze_model::Case;

use crate::{Generator, Rng, SHAPES, Shape};

/// The cases that a judge can give. They are stated once, here, so the validator, the generators
/// and the shrinker cannot disagree. [`Limits`](crate::Limits) serves every grid of glyphs.
pub trait Inputs: Sync {
    /// The least and the greatest of each side.
    fn sides(&self) -> RangeInclusive<Size3>;

    /// The most cases in a file.
    fn most_cases(&self) -> usize;

    /// The first limit or promise that `case` breaks. There is no need to look for what the reader
    /// refuses, or for what the writer would write differently.
    fn breach(&self, case: &Case) -> Option<Breach>;

    /// Whether to test a program on `case`: it breaks nothing, and the statement settles its answer.
    fn is_fair(&self, case: &Case) -> bool;

    /// Small cases that find mistakes. Those that are not fair are left out later.
    fn edge_cases(&self, generator: &mut Generator) -> Vec<Group>;

    /// The same at the judge's limits. These are slow to make, and most wrong programs have failed
    /// before they are needed.
    fn large_edge_cases(&self, _generator: &mut Generator) -> Vec<Group> {
        Vec::new()
    }

    /// The shapes that [`random`](Self::random) can make, with their names.
    fn shapes(&self) -> &'static [(&'static str, Shape)] {
        SHAPES
    }

    /// A size that the judge allows, with no side over `side` where there is a choice.
    fn random_size(&self, _side: usize, _rng: &mut Rng) -> Size3 {
        *self.sides().end()
    }

    /// A case of the given size that is fair in every other way. The size may be beyond the limits.
    /// It is `None` if no case of that size keeps the promises.
    fn random(&self, size: Size3, shape: Shape, rng: &mut Rng) -> Option<Case>;

    /// Simpler cases to try in place of `case`, with the greatest changes first. The shrinker
    /// passes over any that is unfair or no lighter.
    fn simpler(&self, case: &Case) -> Box<dyn Iterator<Item = Case> + '_>;

    /// How hard `case` is to read. Each step of shrinking must lower this, so that shrinking ends.
    fn weight(&self, case: &Case) -> Weight;

    /// Whether the size differs from case to case.
    fn has_free_size(&self) -> bool {
        self.sides().start() != self.sides().end()
    }
}

/// The number of cells, and then whatever else makes a case harder to read. Weights are compared in
/// this order.
pub type Weight = [u64; 4];

/// A name that says what some edge cases test and that suits a file, and those cases.
pub type Group = (String, Vec<Case>);

/// A limit or promise that a case breaks.
#[derive(Debug)]
pub struct Breach {
    /// The line at fault, counted from 0 within the case.
    pub line: usize,
    /// What was expected and what was found.
    pub message: String,
}

/// The whole of `0..len`, then its halves, then their halves, down to single items.
pub fn spans(len: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(len), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.filter(|&width| width > 0).flat_map(move |width| {
        (0..len).step_by(width).map(move |start| start..len.min(start + width))
    })
}

/// The number in a range that is nearest to 0.
pub fn plainest(least: i64, most: i64) -> i64 {
    least.max(most.min(0))
}

/// Numbers between `plainest` and `from`. The first is `plainest` itself, and each halves the
/// distance to `from`.
pub fn toward(from: i64, plainest: i64) -> Vec<i64> {
    let gap = i128::from(from) - i128::from(plainest);
    let steps = (0..64).map(|halvings| gap / (1 << halvings)).take_while(|&step| step != 0);
    steps.map(|step| (i128::from(from) - step) as i64).collect()
}
