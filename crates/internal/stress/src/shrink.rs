//! Making a failing input small. Every step keeps it one that the judge could give, and on which
//! the program fails the same way.

use std::time::Duration;

use anyhow::Result;
use maze_core::Maze;
use maze_inputs::{Generator, spans};
use maze_judge::Fault;
use maze_model::Case;

use crate::trial::{LARGE, Trial};
use crate::{Activity, Finding, Subject};

/// The processor time that shrinking may take, so that a busy computer gives the same input as an
/// idle one.
const TIME: Duration = Duration::from_secs(20);
/// What an input costs if the referee skips it.
const COST_OF_A_SKIP: Duration = Duration::from_millis(5);
/// The fixed price of a run on a huge input would allow only a few steps, so no run is charged more
/// than this unless it really takes longer.
const HIGHEST_PRICE: Duration = Duration::from_millis(200);
/// A maze of this many cells is small enough that no fresh one is looked for.
const TINY: usize = 12;
/// Making a large maze a little smaller is of no use, so shrinking gives up on one once this many
/// steps in a row have failed.
const LARGE_TRIES: usize = 60;
/// Where a program has to be stopped, this many runs may use up the short time limit, and then this
/// many the real one.
const SHORT_RUNS: u32 = 12;
const FULL_RUNS: usize = 3;

impl Subject<'_> {
    /// A finding with the smallest input that can be had, and no hint. `quickest` is the least time
    /// of a run that has ended, if one has.
    pub(crate) fn shrink(&self, first: Trial, quickest: Option<Duration>) -> Result<Finding> {
        (self.progress)(Activity::Stage("found a failure; shrinking it"));
        if !first.is_runaway() {
            let shrinker = Shrinker::run(self, first.clone(), TIME)?;
            let is_cut_short = shrinker.is_late();
            return Ok(Finding { first, is_cut_short, ..Finding::new(shrinker.best) });
        }
        // A program that has never ended cannot be seen to slow down.
        let may_grow = first.is_large() || quickest.is_some();
        let mut growth = None;
        if may_grow && self.with_short_limit(quickest).runs_away_in_the_open()? {
            growth = Some(self.growth()?);
        }
        let open = match &growth {
            Some(growth) if first.is_large() || self.has_slowed(growth.passed.iter()) => {
                self.confirm(growth)?
            }
            _ => None,
        };
        let shrunk = match open {
            Some(open) if open.cells() < first.cells() => open,
            // Making a large maze a little smaller would be slow, and would not help the reader.
            _ if first.is_large() => first.clone(),
            _ => self.shrink_runaway(first.clone(), quickest)?,
        };
        Ok(Finding { first, growth, ..Finding::new(shrunk) })
    }

    /// Each step on which the program must be stopped costs the whole limit. So the input is shrunk
    /// under a short limit, and a binary search finds a late step that breaks the real limit too.
    fn shrink_runaway(&self, mut failure: Trial, quickest: Option<Duration>) -> Result<Trial> {
        let hurried = self.with_short_limit(quickest);
        let time = TIME.min(SHORT_RUNS * hurried.time_limit + TIME / 20);
        let mut steps = &Shrinker::run(&hurried, failure.clone(), time)?.steps[..];
        let mut index = steps.len().saturating_sub(1);
        for _ in 0..FULL_RUNS {
            let Some(cases) = steps.get(index) else { break };
            match self.run(cases)?.filter(Trial::is_runaway) {
                Some(trial) => {
                    failure = trial;
                    steps = &steps[index + 1..];
                }
                None => steps = &steps[..index],
            }
            index = steps.len() / 2;
        }
        // The short limit may have picked a case that is only slow, where another breaks the real limit.
        if failure.cases.len() > 1 {
            failure =
                Shrinker::run(self, failure, TIME.min(self.time_limit.saturating_mul(5)))?.best;
        }
        Ok(failure)
    }
}

/// The smallest failure so far, and the time that is left to find a smaller one.
struct Shrinker<'a> {
    subject: &'a Subject<'a>,
    best: Trial,
    /// Each input that has been the best.
    steps: Vec<Vec<Case>>,
    time_left: Duration,
}

impl<'a> Shrinker<'a> {
    fn run(subject: &'a Subject<'a>, failure: Trial, time_left: Duration) -> Result<Self> {
        let mut shrinker = Self { subject, best: failure, steps: Vec::new(), time_left };
        shrinker.drop_cases()?;
        shrinker.look_among_small_mazes()?;
        // Each kind of step can make room for the other, so both are taken until neither helps.
        while shrinker.drop_cases()? | shrinker.simplify_cases()? {}
        Ok(shrinker)
    }

    fn is_late(&self) -> bool {
        self.time_left.is_zero()
    }

    /// Keeps `cases` if the program fails on them as before.
    fn attempt(&mut self, cases: &[Case]) -> Result<bool> {
        if self.is_late() {
            return Ok(false);
        }
        // A mistake in one case can spoil the next case in many ways, so any wrong answer counts as
        // the same failure if it takes fewer cases.
        let is_fewer = cases.len() < self.best.cases.len() && self.best.fault().is_some();
        let is_kept =
            |failure: &Trial| failure.is_like(&self.best) || is_fewer && failure.fault().is_some();
        let trial = self.subject.run(cases)?;
        let cost = match &trial {
            Some(trial) if trial.has_timed_out() => trial.cost,
            Some(trial) => trial.cost.min(HIGHEST_PRICE).max(trial.time),
            None => COST_OF_A_SKIP,
        };
        self.time_left = self.time_left.saturating_sub(cost);
        let Some(failure) = trial.filter(is_kept) else { return Ok(false) };
        self.steps.push(cases.to_vec());
        self.best = failure;
        Ok(true)
    }

    /// Leaves out as many cases as it can, and says whether there are fewer.
    fn drop_cases(&mut self) -> Result<bool> {
        let before = self.best.cases.len();
        // The case at fault may fail alone, or else with just those before it.
        if before > 1
            && let Some(&Fault { case, .. }) = self.best.fault()
        {
            let cases = self.best.cases.clone();
            if !self.attempt(&cases[case..=case])? {
                self.attempt(&cases[..=case])?;
            }
        }
        'smaller: while self.best.cases.len() > 1 {
            for gap in spans(self.best.cases.len()).skip(1) {
                let mut cases = self.best.cases.clone();
                cases.drain(gap);
                if self.attempt(&cases)? {
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(self.best.cases.len() < before)
    }

    /// Cutting a maze down can end in a small one that is not the smallest, so try fresh ones too.
    fn look_among_small_mazes(&mut self) -> Result<()> {
        let inputs = self.subject.inputs();
        if !inputs.has_free_size() {
            return Ok(());
        }
        let mut generator = Generator::new(inputs, 0);
        // A file of many cases tries many mazes at once.
        let tries = if inputs.most_cases() == 1 { 30 } else { 6 };
        for (side, most_cells) in [(3, TINY), (4, TINY), (6, TINY), (8, 64)] {
            for _ in 0..tries {
                if self.best.cells() <= most_cells * self.best.cases.len() {
                    return Ok(());
                }
                let mut cases = generator.file(100, side);
                cases.retain(|case| case.board.cell_count() <= most_cells);
                cases.truncate(50);
                let before = self.best.clone();
                let steps_before = self.steps.len();
                if !cases.is_empty() && self.attempt(&cases)? {
                    self.drop_cases()?;
                    if self.best.cells() >= before.cells() {
                        self.best = before;
                        self.steps.truncate(steps_before);
                    }
                }
            }
        }
        Ok(())
    }

    /// Makes each case as simple as it can, and says whether any has changed.
    fn simplify_cases(&mut self) -> Result<bool> {
        let inputs = self.subject.inputs();
        let steps_before = self.steps.len();
        for index in 0..self.best.cases.len() {
            // After a step succeeds, the search goes on from the same place in the list, since the
            // steps before it have only just been refused. A smaller maze has a new list.
            let mut refused = 0;
            'smaller: loop {
                let mut cases = self.best.cases.clone();
                let case = cases[index].clone();
                let weight_before = inputs.weight(&case);
                let tries = if case.board.cell_count() > LARGE { LARGE_TRIES } else { usize::MAX };
                for simpler in inputs.simpler(&case).skip(refused).take(tries) {
                    if self.is_late() {
                        break;
                    }
                    if inputs.is_fair(&simpler) && inputs.weight(&simpler) < weight_before {
                        let has_fewer_cells = inputs.weight(&simpler)[0] < weight_before[0];
                        cases[index] = simpler;
                        if self.attempt(&cases)? {
                            if has_fewer_cells {
                                refused = 0;
                            }
                            continue 'smaller;
                        }
                    }
                    refused += 1;
                }
                break;
            }
        }
        Ok(self.steps.len() > steps_before)
    }
}
