//! Looking for an input on which the program fails.
//!
//! Small inputs come first, because they are quick and show most mistakes. Several are run at once,
//! and the failure that counts is the first in the order of the inputs.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use maze_core::Maze;
use maze_inputs::{ROUND, Test, large_edge_tests, random_tests, small_edge_tests};
use maze_judge::Answers;
use maze_model::Case;
use maze_run::{cores, in_parallel};

use crate::caution::Slowest;
use crate::trial::{Trial, cell_count};
use crate::{Activity, Subject, is_forbidden};

/// The most random inputs that are tried.
const RANDOM_INPUTS: usize = 3000;
/// The hunt stops with an error unless the referee answers one input in this many.
const TRIED_SHARE: u64 = 5;

/// What has been seen of a program so far.
#[derive(Default)]
pub struct Hunt {
    pub inputs: u64,
    pub cases: u64,
    /// Whether a right answer came with cells that the judge does not want.
    pub lists_cells: bool,
    /// The maze with the most cells that it got right.
    pub largest: Option<Case>,
    pub slowest: Option<Slowest>,
    /// The least time of a run in which it was right.
    pub quickest: Option<Duration>,
    /// The first failure, and the place of its input in the order.
    pub failure: Option<(usize, Trial)>,
    /// The fewest cells of an input for which its `at` lines made it too slow. It is not blamed for
    /// that, and is run on no larger input.
    pub cells_beyond_lines: Option<usize>,
    skipped: u64,
    time_on_skips: Duration,
}

impl Hunt {
    /// Takes note of the trial of the input that has this `place` in the order.
    pub fn add(&mut self, place: usize, trial: Trial, subject: &Subject) {
        if trial.has_failed() {
            if self.failure.as_ref().is_none_or(|(first, _)| place < *first) {
                self.failure = Some((place, trial));
            }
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
            self.slowest = Some(Slowest { cases: trial.cases, time: trial.time });
        }
    }
}

/// The large edge cases, which both hunts share. They are made when one of them first needs them.
#[derive(Default)]
pub struct LargeEdges(OnceLock<Vec<Test>>);

impl LargeEdges {
    fn tests<'a>(&'a self, subject: &'a Subject) -> impl Iterator<Item = &'a Test> {
        std::iter::once_with(|| self.0.get_or_init(|| large_edge_tests(subject.inputs()))).flatten()
    }
}

impl Subject<'_> {
    /// Tries the edge cases and one round of random inputs, and more while time allows.
    pub(crate) fn hunt(&self, large: &LargeEdges, seed: u64) -> Result<Hunt> {
        let allowed = Duration::from_secs(if self.program.is_native() { 10 } else { 15 });
        let small = small_edge_tests(self.inputs());
        let mut random = random_tests(self.inputs(), seed).take(RANDOM_INPUTS);
        let early: Vec<_> = small.into_iter().chain(random.by_ref().take(ROUND / 2)).collect();
        let early_count = early.len();
        // The hunt may end before any input that is optional.
        let needed = early.into_iter().chain(large.tests(self).cloned()).map(|test| (test, false));
        let later = random.zip(ROUND / 2..).map(|(test, index)| (test, index >= ROUND));

        let began = Instant::now();
        let hunt = Mutex::new(Hunt::default());
        // Skipped inputs do not count against the hunt, until they have taken as long as it may.
        let share_of_time = || {
            let spent = began.elapsed().saturating_sub(locked(&hunt).time_on_skips.min(allowed));
            spent.div_duration_f64(allowed)
        };
        let mut tests = needed.chain(later);
        let next = || {
            if locked(&hunt).failure.is_some() {
                return None;
            }
            let (test, is_optional) = tests.next()?;
            (!is_optional || share_of_time() < 1.0).then_some(test)
        };
        // A command that was given runs in the current folder, where two runs could share a file.
        let threads = if self.program.source().is_some() { cores() } else { 1 };
        in_parallel(std::iter::from_fn(next).enumerate(), threads, |(place, test)| {
            let done = share_of_time().min(place as f64 / (early_count + ROUND) as f64);
            (self.progress)(Activity::Hunting(
                done.max(place as f64 / RANDOM_INPUTS as f64),
                &test.name,
            ));
            self.try_one(place, &test.cases, &hunt)?;
            // Edge cases are the likeliest to break a promise, so the description is not blamed
            // until some random inputs have been tried too.
            let Hunt { inputs, skipped, .. } = *locked(&hunt);
            ensure!(
                place < early_count || TRIED_SHARE * inputs > inputs + skipped,
                "only {inputs} of {} inputs got a sure answer: the description of the input is probably wrong",
                inputs + skipped
            );
            Ok(())
        })?;
        Ok(std::mem::take(&mut locked(&hunt)))
    }

    fn try_one(&self, place: usize, cases: &[Case], hunt: &Mutex<Hunt>) -> Result<()> {
        let cells = cell_count(cases);
        if locked(hunt).cells_beyond_lines.is_some_and(|too_many| cells >= too_many) {
            return Ok(());
        }
        let asked = Instant::now();
        let Answers::Known(expected) = self.referee.answers(cases)? else {
            let mut hunt = locked(hunt);
            hunt.skipped += 1;
            hunt.time_on_skips += asked.elapsed();
            return Ok(());
        };
        let trial = self.judge_fairly(cases, &self.input_text(cases), expected)?;
        let mut hunt = locked(hunt);
        if trial.has_timed_out() && trial.is_slowed_by_lines() {
            hunt.cells_beyond_lines = Some(cells.min(hunt.cells_beyond_lines.unwrap_or(cells)));
        } else {
            hunt.add(place, trial, self);
        }
        Ok(())
    }

    /// Looks for an input on which a build with checks stops, until the other hunt `has_failed`.
    pub(crate) fn hunt_hidden(
        &self,
        large: &LargeEdges,
        seed: u64,
        has_failed: &AtomicBool,
    ) -> Result<Option<Trial>> {
        const ALLOWED: Duration = Duration::from_secs(8);
        /// Arrays overflow at the judge's limits, so this many of the largest cases are never left out.
        const LARGEST: usize = 3;
        let small = small_edge_tests(self.inputs());
        let needed = small.len() + LARGEST;
        let largest_first = std::iter::once_with(|| {
            let mut tests: Vec<_> = large.tests(self).cloned().collect();
            tests.sort_by_key(|it| {
                std::cmp::Reverse(it.cases.iter().map(|it| it.board.cell_count()).max())
            });
            tests
        });
        let random = random_tests(self.inputs(), seed).take(ROUND);
        let began = Instant::now();
        for (index, test) in
            small.into_iter().chain(largest_first.flatten()).chain(random).enumerate()
        {
            if has_failed.load(Ordering::Relaxed) || index >= needed && began.elapsed() > ALLOWED {
                break;
            }
            let trial = self.run(&test.cases)?;
            if trial.as_ref().and_then(Trial::crash).is_some_and(is_forbidden) {
                return Ok(trial);
            }
        }
        Ok(None)
    }
}

/// A hunt is only ever added to, so it is sound even after a panic.
fn locked(hunt: &Mutex<Hunt>) -> MutexGuard<'_, Hunt> {
    hunt.lock().unwrap_or_else(PoisonError::into_inner)
}
