//! Looking for an input on which the program fails.
//!
//! Several inputs are run at once, but their results are taken in the order of the inputs, and the
//! hunt ends by what the runs have cost and not by the clock. So the same seed gives the same
//! result on any number of cores, and on a busy computer.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use maze_core::Maze;
use maze_judge::Answers;
use maze_model::Case;
use maze_run::{Checks, in_parallel};

use crate::plan::Planned;
use crate::trial::{Trial, cell_count};
use crate::{Activity, Subject};

/// What has been seen of a program so far.
#[derive(Default)]
pub struct Hunt {
    /// How many inputs it got right.
    pub inputs: u64,
    pub cases: u64,
    /// How many inputs the referee had no sure answer to.
    pub skipped: u64,
    /// Whether a right answer came with cells that the judge does not want.
    pub lists_cells: bool,
    /// The maze with the most cells that it got right.
    pub largest: Option<Case>,
    /// The right run that took longest.
    pub slowest: Option<Trial>,
    /// The least time of a run in which it was right.
    pub quickest: Option<Duration>,
    pub failure: Option<Trial>,
    /// The fewest cells of an input for which its `at` lines made it too slow. It is not blamed for
    /// that, and is run on no larger input.
    pub cells_beyond_lines: Option<usize>,
}

impl Hunt {
    /// Takes note of one more run.
    pub fn add(&mut self, trial: Trial, subject: &Subject) {
        if trial.has_failed() {
            self.failure = Some(trial);
            return;
        }
        self.inputs += 1;
        self.cases += trial.cases.len() as u64;
        self.lists_cells |= subject.lists_cells(&trial.stdout);
        self.quickest = Some(self.quickest.map_or(trial.time, |time| time.min(trial.time)));
        let mazes = trial.cases.iter().chain(&self.largest);
        self.largest = mazes.max_by_key(|case| case.board.cell_count()).cloned();
        let is_slowest = self.slowest.as_ref().is_none_or(|slowest| trial.time > slowest.time);
        if is_slowest && !trial.is_slowed_by_lines() {
            self.slowest = Some(trial);
        }
    }
}

/// What came of one input.
struct Outcome {
    is_optional: bool,
    /// There is no trial if the referee skipped the input.
    trial: Option<Trial>,
    cost: Duration,
}

/// A hunt that is under way, which the threads share.
#[derive(Default)]
struct Shared {
    hunt: Hunt,
    /// The cost of the outcomes that `hunt` has taken in.
    cost: Duration,
    /// The index of the outcome that it must take in next.
    next: usize,
    /// Later outcomes, by their indexes, which wait for that one.
    waiting: BTreeMap<usize, Outcome>,
    /// Whether any outcome is a failure, even one that waits. No more runs are then begun.
    has_seen_failure: bool,
}

impl Shared {
    /// Takes in `outcome`, and all that were waiting for it.
    fn add(&mut self, index: usize, outcome: Outcome, allowed: Duration, subject: &Subject) {
        if let Some(trial) = &outcome.trial {
            if trial.is_stopped_by_lines() {
                let fewest = self.hunt.cells_beyond_lines.get_or_insert(usize::MAX);
                *fewest = trial.cells().min(*fewest);
            } else if trial.has_failed() {
                self.has_seen_failure = true;
            }
        }
        self.waiting.insert(index, outcome);
        while let Some(Outcome { is_optional, trial, cost }) = self.waiting.remove(&self.next) {
            if self.hunt.failure.is_some() || is_optional && self.cost >= allowed {
                return;
            }
            self.next += 1;
            self.cost += cost;
            match trial {
                None => self.hunt.skipped += 1,
                Some(trial) if trial.is_stopped_by_lines() => {}
                Some(trial) => self.hunt.add(trial, subject),
            }
        }
    }
}

impl Subject<'_> {
    /// Follows `plan` until the program fails, or until the runs have cost what is `allowed`.
    pub(crate) fn hunt(
        &self,
        mut plan: impl Iterator<Item = Planned> + Send,
        allowed: Duration,
    ) -> Result<Hunt> {
        let shared = Mutex::new(Shared::default());
        let next_input = || {
            while !locked(&shared).has_seen_failure {
                let next = plan.next()?;
                let Shared { hunt, cost, .. } = &*locked(&shared);
                if next.is_optional && *cost >= allowed {
                    break;
                }
                let cells = cell_count(&next.test.cases);
                if hunt.cells_beyond_lines.is_none_or(|too_many| cells < too_many) {
                    (self.progress)(Activity::Hunting(
                        cost.div_duration_f64(allowed),
                        &next.test.name,
                    ));
                    return Some(next);
                }
            }
            None
        };
        let subject = Subject { runner: &self.runner.branch(), ..*self };
        let try_and_add = |(index, planned)| {
            let outcome = subject.try_one(planned)?;
            let mut shared = locked(&shared);
            shared.add(index, outcome, allowed, self);
            // The runs that are still under way are of later inputs, and may be slow to fail.
            if shared.hunt.failure.is_some() {
                subject.runner.call_off();
            }
            Ok(())
        };
        let tried =
            in_parallel(std::iter::from_fn(next_input).enumerate(), self.threads(), try_and_add);
        let hunt = std::mem::take(&mut locked(&shared).hunt);
        if hunt.failure.is_none() {
            tried?;
        }
        Ok(hunt)
    }

    fn try_one(&self, Planned { test, is_optional }: Planned) -> Result<Outcome> {
        let (answers, mut cost) = self.referee.answers_and_cost(&test.cases)?;
        let mut trial = None;
        if let Answers::Known(expected) = answers {
            let judged = self.judge_fairly(&test.cases, &expected)?;
            cost += judged.cost;
            trial = self.unless_in_doubt(judged)?;
        }
        Ok(Outcome { is_optional, trial, cost })
    }

    /// Follows `plan` with the build that has `checks`, until one of the checks stops it, or until
    /// the runs have cost what is `allowed`.
    pub(crate) fn hunt_hidden(
        &self,
        checks: &Checks,
        plan: impl Iterator<Item = Planned>,
        allowed: Duration,
    ) -> Result<Option<Trial>> {
        let Some(checked) = self.with_checks(checks) else { return Ok(None) };
        let mut cost = Duration::ZERO;
        for Planned { test, is_optional } in plan {
            if is_optional && cost >= allowed {
                break;
            }
            let Some(trial) = checked.run(&test.cases)? else { continue };
            if trial.has_tripped_a_check() {
                return Ok(Some(trial));
            }
            cost += trial.cost;
        }
        Ok(None)
    }
}

/// A hunt is only ever added to, so it is sound even after a panic.
fn locked(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
