//! Open mazes, each a row or a column larger than the last. A search that enters its cells again
//! and again becomes too slow on one of them, while the maze is still small enough to read.

use std::ops::RangeInclusive;

use anyhow::Result;
use maze_core::Size3;
use maze_inputs::{Generator, Shape};
use maze_model::{Case, Mark};

use crate::Subject;
use crate::trial::Trial;

/// A size here is the sum of the rows and the columns.
pub const LARGEST_SIZE: usize = 60;
pub const ALL_SIZES: RangeInclusive<usize> = 4..=LARGEST_SIZE;

impl Subject<'_> {
    /// Runs an open maze of each of the `sizes`, until one fails.
    pub(crate) fn run_open_mazes(&self, sizes: RangeInclusive<usize>) -> Result<Vec<Trial>> {
        let inputs = self.inputs();
        let mut trials = Vec::new();
        if !inputs.has_free_size() {
            return Ok(trials);
        }
        let mut generator = Generator::new(inputs, 0);
        for sum in sizes {
            let size = Size3 { rows: sum / 2, cols: sum - sum / 2, ..*inputs.sides().start() };
            let Some(case) = generator.case(size, Shape::Open) else { continue };
            // The farther apart the ends are, the more ways lie between them.
            let mut far = Case::new(case.board.clone()).corner_to_corner();
            if case.goals().is_empty() {
                far.marks.remove(Mark::Goal);
            }
            far.details = case.details.clone();
            // Only a case that has a start, and nothing but its walls and ends, can be remade so.
            let is_plain =
                case.values.is_empty() && case.numbers.is_empty() && !case.starts().is_empty();
            let case = if is_plain && inputs.is_fair(&far) { far } else { case };
            if inputs.is_fair(&case) {
                trials.extend(self.run(&[case])?);
            }
            if trials.last().is_some_and(Trial::has_failed) {
                break;
            }
        }
        Ok(trials)
    }
}
