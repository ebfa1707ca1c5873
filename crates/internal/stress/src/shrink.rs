//! Making a failing input small. Every step keeps it one that the judge could give, and on which
//! the program fails the same way.

use std::time::Duration;

use anyhow::Result;
use maze_core::Maze;
use maze_inputs::{Generator, spans};
use maze_model::Case;

use crate::open_mazes::{ALL_SIZES, LARGEST_SIZE};
use crate::trial::{LARGE, Trial, cell_count};
use crate::{Activity, Subject};

/// The processor time that shrinking may take, so that a busy computer gives the same input as an
/// idle one.
const TIME: Duration = Duration::from_secs(20);
/// What an input costs if the referee skips it.
const COST_OF_A_SKIP: Duration = Duration::from_millis(5);
/// A maze of this many cells is small enough that no fresh one is looked for.
const TINY: usize = 12;
/// Making a large maze a little smaller is of no use, so shrinking gives up on one once this many
/// steps in a row have failed.
const LARGE_TRIES: usize = 60;
/// The most steps with a short time limit, and then with the real one, that a runaway may use up.
const HASTY_RUNS: u32 = 12;
const FULL_RUNS: usize = 3;

/// The smallest failure found, and whether time ran out first. `hasty` is the subject with a short
/// time limit.
pub fn shrink(subject: &Subject, hasty: &Subject, mut failure: Trial) -> Result<(Trial, bool)> {
    (subject.progress)(Activity::Stage("found a failure; shrinking it"));
    if !failure.is_runaway() {
        let shrinker = Shrinker::run(subject, failure, TIME)?;
        let is_cut_short = shrinker.is_late();
        return Ok((shrinker.best, is_cut_short));
    }
    // Making a large maze a little smaller would be slow, and would not help the reader. So either
    // the program is too slow on a far smaller one as well, or the large one is kept.
    if failure.is_large() {
        let mut smaller = subject.run_open_mazes(LARGEST_SIZE..=LARGEST_SIZE)?;
        if smaller.iter().any(Trial::is_runaway) {
            smaller.extend(subject.run_open_mazes(ALL_SIZES)?);
        }
        return Ok((smaller.into_iter().rfind(Trial::is_runaway).unwrap_or(failure), false));
    }
    // Each step on which the program must be stopped costs the whole limit. So the input is shrunk
    // under a short limit, and a binary search finds a late step that breaks the real limit too.
    let shrinker =
        Shrinker::run(hasty, failure.clone(), TIME.min(HASTY_RUNS * hasty.time_limit + TIME / 20))?;
    let mut steps = &shrinker.steps[..];
    let mut index = steps.len().saturating_sub(1);
    for _ in 0..FULL_RUNS {
        let Some(cases) = steps.get(index) else { break };
        match subject.run(cases)?.filter(Trial::is_runaway) {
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
            Shrinker::run(subject, failure, TIME.min(subject.time_limit.saturating_mul(5)))?.best;
    }
    Ok((failure, false))
}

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
        let cost = trial.as_ref().map_or(COST_OF_A_SKIP, |trial| trial.cost);
        self.time_left = self.time_left.saturating_sub(cost);
        let Some(failure) = trial.filter(is_kept) else { return Ok(false) };
        self.steps.push(cases.to_vec());
        self.best = failure;
        Ok(true)
    }

    fn drop_cases(&mut self) -> Result<bool> {
        let before = self.best.cases.len();
        if let Some(index) = self.best.fault().map(|fault| fault.case).filter(|_| before > 1) {
            let cases = self.best.cases.clone();
            let _ = self.attempt(&cases[index..=index])? || self.attempt(&cases[..=index])?;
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
        let tries = if inputs.most_cases() == 1 { 30 } else { 6 };
        for (side, most) in
            [(3, TINY), (4, TINY), (6, TINY), (8, 64)].into_iter().flat_map(|it| vec![it; tries])
        {
            if cell_count(&self.best.cases) <= most * self.best.cases.len() {
                break;
            }
            let mut cases = generator.file(100, side);
            cases.retain(|case| case.board.cell_count() <= most);
            cases.truncate(50);
            let (before, steps) = (self.best.clone(), self.steps.len());
            if !cases.is_empty() && self.attempt(&cases)? {
                self.drop_cases()?;
                if cell_count(&self.best.cases) >= cell_count(&before.cases) {
                    self.best = before;
                    self.steps.truncate(steps);
                }
            }
        }
        Ok(())
    }

    fn simplify_cases(&mut self) -> Result<bool> {
        let inputs = self.subject.inputs();
        let mut has_shrunk = false;
        for index in 0..self.best.cases.len() {
            // After a step succeeds, the search goes on from the same place in the list, since the
            // steps before it have only just been refused.
            let mut refused = 0;
            'smaller: loop {
                let mut cases = self.best.cases.clone();
                let (case, weight_before) = (cases[index].clone(), inputs.weight(&cases[index]));
                let tries = if case.board.cell_count() > LARGE { LARGE_TRIES } else { usize::MAX };
                for simpler in inputs.simpler(&case).skip(refused).take(tries) {
                    if self.is_late() {
                        break;
                    }
                    if inputs.is_fair(&simpler) && inputs.weight(&simpler) < weight_before {
                        let has_fewer_cells = inputs.weight(&simpler)[0] < weight_before[0];
                        cases[index] = simpler;
                        if self.attempt(&cases)? {
                            (has_shrunk, refused) =
                                (true, if has_fewer_cells { 0 } else { refused });
                            continue 'smaller;
                        }
                    }
                    refused += 1;
                }
                break;
            }
        }
        Ok(has_shrunk)
    }
}
