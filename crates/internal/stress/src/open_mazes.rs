//! Open mazes, each a row or a column larger than the last. A search that enters its cells again
//! and again becomes too slow on one of them, while the maze is still small enough to read.

use std::time::Duration;

use anyhow::Result;
use maze_core::Size3;
use maze_inputs::{Generator, Shape};
use maze_model::{Case, Mark};

use crate::Subject;
use crate::trial::Trial;

/// A size here is the sum of the rows and the columns.
const SMALLEST_SIZE: usize = 4;
const LARGEST_SIZE: usize = 60;
/// This is long enough to see that the time grows. The real limit would be slow to reach.
const TIME_LIMIT: Duration = Duration::from_secs(1);

/// The runs of a program on ever larger open mazes.
#[derive(Default)]
pub struct Growth {
    pub passed: Vec<Trial>,
    /// The run on which it failed, if it did.
    pub failure: Option<Trial>,
    /// The size of the last maze.
    size: usize,
}

impl Subject<'_> {
    /// Whether the program has to be stopped on the largest open maze.
    pub(crate) fn runs_away_in_the_open(&self) -> Result<bool> {
        Ok(self.run_open_maze(LARGEST_SIZE)?.is_some_and(|trial| trial.is_runaway()))
    }

    /// Runs an open maze of each size, until one fails.
    pub(crate) fn growth(&self) -> Result<Growth> {
        let hurried = Subject { time_limit: self.time_limit.min(TIME_LIMIT), ..*self };
        let mut growth = Growth::default();
        for size in SMALLEST_SIZE..=LARGEST_SIZE {
            let Some(trial) = hurried.run_open_maze(size)? else { continue };
            growth.size = size;
            if trial.has_failed() {
                growth.failure = Some(trial);
                break;
            }
            growth.passed.push(trial);
        }
        Ok(growth)
    }

    /// A run on a small open maze that breaks the real limits, and not just that of `growth`.
    pub(crate) fn confirm(&self, growth: &Growth) -> Result<Option<Trial>> {
        let Some(stopped) = growth.failure.as_ref().filter(|it| it.is_runaway()) else {
            return Ok(None);
        };
        if self.time_limit <= TIME_LIMIT || !stopped.has_timed_out() {
            return Ok(Some(stopped.clone()));
        }
        // Each size has about twice as many shortest routes as the one before. So one jump usually
        // reaches the real limit, and no time is spent on runs that end just within it.
        let jump = self.time_limit.div_duration_f64(TIME_LIMIT).log2().ceil().max(1.0) as usize;
        for size in (growth.size + jump..LARGEST_SIZE).step_by(jump).chain([LARGEST_SIZE]) {
            if let Some(trial) = self.run_open_maze(size)?.filter(Trial::has_failed) {
                return Ok(trial.is_runaway().then_some(trial));
            }
        }
        Ok(None)
    }

    /// Whether some of the `passed` runs are clearly slower than others.
    pub(crate) fn has_slowed<'t>(&self, passed: impl Iterator<Item = &'t Trial> + Clone) -> bool {
        let times = passed.map(|trial| trial.time);
        let margin = Duration::from_millis(30).min(self.time_limit / 50);
        times.clone().max() > times.min().map(|time| time * 2 + margin)
    }

    /// The result is `None` if the problem has no open maze of that size.
    fn run_open_maze(&self, size: usize) -> Result<Option<Trial>> {
        let inputs = self.inputs();
        if !inputs.has_free_size() {
            return Ok(None);
        }
        let size = Size3 { rows: size / 2, cols: size - size / 2, ..*inputs.sides().start() };
        let Some(case) = Generator::new(inputs, 0).case(size, Shape::Open) else { return Ok(None) };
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
        if inputs.is_fair(&case) { self.run(&[case]) } else { Ok(None) }
    }
}
