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
use maze_inputs::Test;
use maze_judge::Answers;
use maze_model::Case;
use maze_run::{cores, in_parallel};

use crate::trial::{Trial, cell_count};
use crate::{Activity, Subject, is_forbidden};

/// One input of a hunt.
pub enum Step {
    /// It is tried whatever the hunt has cost so far.
    Needed(Test),
    /// It is tried only while the hunt has time.
    Optional(Test),
}

/// The first `needed` of `tests` as needed steps, and the rest as optional ones.
pub fn steps(tests: impl Iterator<Item = Test>, needed: usize) -> impl Iterator<Item = Step> {
    let step =
        move |(index, test)| if index < needed { Step::Needed(test) } else { Step::Optional(test) };
    tests.enumerate().map(step)
}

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

/// What came of one step.
struct Outcome {
    is_optional: bool,
    /// There is no trial if the referee skipped the input.
    trial: Option<Trial>,
    cost: Duration,
}

/// A hunt that is under way, which the threads share.
#[derive(Default)]
struct Progress {
    hunt: Hunt,
    /// The cost of the steps that the hunt has taken in.
    cost: Duration,
    /// The index of the step that it must take in next.
    next: usize,
    /// The outcomes of later steps, by their indexes, which wait for that one.
    waiting: BTreeMap<usize, Outcome>,
    has_seen_failure: bool,
}

impl Progress {
    fn add(&mut self, index: usize, outcome: Outcome, allowed: Duration, subject: &Subject) {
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
    /// Takes the `steps` until the program fails, or until they have cost what is `allowed`.
    pub(crate) fn hunt(
        &self,
        mut steps: impl Iterator<Item = Step> + Send,
        allowed: Duration,
    ) -> Result<Hunt> {
        let progress = Mutex::new(Progress::default());
        let next_step = || loop {
            if locked(&progress).has_seen_failure {
                return None;
            }
            let step = steps.next()?;
            let Progress { hunt, cost, .. } = &*locked(&progress);
            let (test, is_optional) = match step {
                Step::Needed(test) => (test, false),
                Step::Optional(_) if *cost >= allowed => return None,
                Step::Optional(test) => (test, true),
            };
            if hunt.cells_beyond_lines.is_none_or(|too_many| cell_count(&test.cases) < too_many) {
                (self.progress)(Activity::Hunting(cost.div_duration_f64(allowed), &test.name));
                return Some((test, is_optional));
            }
        };
        // A command that was given runs in the current folder, where two runs could share a file.
        let threads = if self.program.source().is_some() { cores() } else { 1 };
        in_parallel(std::iter::from_fn(next_step).enumerate(), threads, |(index, step)| {
            let (test, is_optional) = step;
            let (trial, cost) = self.try_one(&test.cases)?;
            let mut progress = locked(&progress);
            match &trial {
                Some(trial) if trial.is_stopped_by_lines() => {
                    let cells = cell_count(&trial.cases);
                    let fewest = progress.hunt.cells_beyond_lines.get_or_insert(cells);
                    *fewest = cells.min(*fewest);
                }
                Some(trial) => progress.has_seen_failure |= trial.has_failed(),
                None => {}
            }
            progress.add(index, Outcome { is_optional, trial, cost }, allowed, self);
            Ok(())
        })?;
        Ok(std::mem::take(&mut locked(&progress).hunt))
    }

    /// The trial of `cases`, unless the referee skips them, and what it has cost.
    fn try_one(&self, cases: &[Case]) -> Result<(Option<Trial>, Duration)> {
        let (answers, cost_of_answers) = self.referee.answers_and_cost(cases)?;
        let Answers::Known(expected) = answers else { return Ok((None, cost_of_answers)) };
        let trial = self.judge_fairly(cases, &self.input_text(cases), expected)?;
        let cost = cost_of_answers + trial.cost;
        let is_in_doubt = trial.has_failed() && self.referee.has_doubts(cases)?;
        Ok(((!is_in_doubt).then_some(trial), cost))
    }

    /// Takes the `steps` with a build that has checks, until one of the checks stops it, or until
    /// they have cost what is `allowed`.
    pub(crate) fn hunt_hidden(
        &self,
        steps: impl Iterator<Item = Step>,
        allowed: Duration,
    ) -> Result<Option<Trial>> {
        let mut cost = Duration::ZERO;
        for step in steps {
            let test = match step {
                Step::Optional(_) if cost >= allowed => break,
                Step::Needed(test) | Step::Optional(test) => test,
            };
            let Some(trial) = self.run(&test.cases)? else { continue };
            if trial.crash().is_some_and(is_forbidden) {
                return Ok(Some(trial));
            }
            cost += trial.cost;
        }
        Ok(None)
    }
}

/// A hunt is only ever added to, so it is sound even after a panic.
fn locked(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}
