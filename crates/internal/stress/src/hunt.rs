//! Looking for an input on which the program fails.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use maze_inputs::{ROUND, Test, random_tests};
use maze_judge::Answers;

use crate::caution::Slowest;
use crate::trial::{Symptom, Trial, cell_count};
use crate::{Activity, Subject, is_forbidden};

/// The most random inputs that are tried.
const RANDOM_INPUTS: usize = 3000;
/// A maze with more cells than this is huge.
const HUGE: usize = 100_000;
/// The hunt stops with an error unless the referee answers one input in this many.
const TRIED_SHARE: u64 = 5;

/// How a search for a failure went.
#[derive(Default)]
pub struct Hunt {
    pub inputs: u64,
    pub cases: u64,
    /// Whether a right answer came with cells that the judge does not want.
    pub lists_cells: bool,
    pub slowest: Option<Slowest>,
    pub found: Option<Found>,
}

/// A failure, as it was first seen.
pub struct Found {
    pub trial: Trial,
    /// Whether the caller gave the test, as one that the program is known to fail.
    pub is_given: bool,
}

impl Found {
    /// Whether shrinking is worth its time. Each step of shrinking a time-out may take the whole
    /// limit, and a program that has passed the smaller tests of a set needs a huge maze to fail.
    pub fn is_worth_shrinking(&self) -> bool {
        let Trial { cases, symptom, .. } = &self.trial;
        let is_huge = cases.len() == 1 && cell_count(cases) > HUGE;
        !(self.is_given && is_huge && matches!(symptom, Some(Symptom::OutOfTime)))
    }
}

impl Subject<'_> {
    /// Tries `first`, the edge cases and one round of random inputs, and more while time allows.
    pub(crate) fn hunt(&self, first: &[Test], edges: &[Test], seed: u64) -> Result<Hunt> {
        let allowed = Duration::from_secs(if self.program.is_native() { 10 } else { 45 });
        let (began, listed) = (Instant::now(), first.len() + edges.len());
        let (least, most) = (listed + ROUND, listed + RANDOM_INPUTS);
        let tests = first.iter().chain(edges).cloned().chain(random_tests(self.inputs(), seed));
        let (mut hunt, mut time_on_skips) = (Hunt::default(), Duration::ZERO);
        for (index, Test { name, cases }) in tests.enumerate() {
            // Skipped inputs do not count against the hunt, until they have taken as long as it may.
            let spent = began.elapsed() - time_on_skips.min(allowed);
            let by_time = spent.div_duration_f64(allowed).min(index as f64 / least as f64);
            let done = by_time.max(hunt.inputs as f64 / most as f64);
            if done >= 1.0 {
                break;
            }
            (self.progress)(Activity::Hunting(done, &name));
            let asked = Instant::now();
            let Answers::Known(expected) = self.referee.answers(&cases)? else {
                time_on_skips += asked.elapsed();
                // Edge cases are the likeliest to break a promise, so the description is not blamed
                // until half a round of random inputs has been tried too.
                ensure!(
                    index + ROUND / 2 < least || TRIED_SHARE * hunt.inputs > index as u64,
                    "only {} of {} inputs got a sure answer: the description of the input is probably wrong",
                    hunt.inputs,
                    index + 1
                );
                continue;
            };
            (hunt.inputs, hunt.cases) = (hunt.inputs + 1, hunt.cases + cases.len() as u64);
            // A test that was given has had its second chance.
            let is_given = index < first.len();
            let judge = if is_given { Self::judge } else { Self::judge_fairly };
            let trial = judge(self, &cases, &self.input_text(&cases), expected)?;
            if trial.has_failed() {
                hunt.found = Some(Found { trial, is_given });
                break;
            }
            hunt.lists_cells |= self.lists_cells(&trial.stdout);
            if hunt.slowest.as_ref().is_none_or(|slowest| trial.time > slowest.time) {
                hunt.slowest = Some(Slowest { cases, time: trial.time });
            }
        }
        Ok(hunt)
    }

    /// Looks for an input on which a build with checks stops, until the other hunt `is_over`.
    pub(crate) fn hunt_hidden(
        &self,
        edges: &[Test],
        seed: u64,
        is_over: &AtomicBool,
    ) -> Result<Option<Found>> {
        const ALLOWED: Duration = Duration::from_secs(8);
        /// A test is quick, even with checks, if each of its mazes has fewer cells than this.
        const QUICK: usize = 2500;
        // Arrays overflow at the judge's limits, so the largest cases come early and are never left out.
        let largest = |test: &&Test| test.cases.chunks(1).map(cell_count).max();
        let (small, mut large): (Vec<_>, Vec<_>) =
            edges.iter().partition(|it| largest(it) < Some(QUICK));
        large.sort_by_key(|test| std::cmp::Reverse(largest(test)));
        let (began, needed) = (Instant::now(), small.len() + large.len().min(3));
        let random = random_tests(self.inputs(), seed).take(ROUND);
        for (index, Test { cases, .. }) in
            small.into_iter().chain(large).cloned().chain(random).enumerate()
        {
            if is_over.load(Ordering::Relaxed) || index >= needed && began.elapsed() > ALLOWED {
                break;
            }
            if let Some(trial) = self.run(&cases)?.filter(|it| it.crash().is_some_and(is_forbidden))
            {
                return Ok(Some(Found { trial, is_given: false }));
            }
        }
        Ok(None)
    }
}
