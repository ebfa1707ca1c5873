//! Making a failing input small. Every step keeps it one that the judge could give, and on which
//! the program fails the same way.

use std::time::{Duration, Instant};

use anyhow::Result;
use maze_core::Maze;
use maze_inputs::{Generator, spans};
use maze_model::Case;

use crate::trial::{Symptom, Trial, cell_count};
use crate::{Activity, Subject};

/// How long shrinking may take. If each run takes seconds to fail, that allows only a few steps.
const PATIENCE: Duration = Duration::from_secs(30);
/// A maze of this many cells is small enough that no fresh one is looked for.
const TINY: usize = 12;
/// Nobody reads a maze of more than `LARGE` cells cell by cell, so making it a little smaller is of
/// no use. Shrinking gives up on such a maze once `LARGE_TRIES` steps in a row have failed.
const LARGE: usize = 2500;
const LARGE_TRIES: usize = 60;

/// The smallest failure found, and whether time ran out first.
pub fn shrink(subject: &Subject, failure: Trial) -> Result<(Trial, bool)> {
    (subject.progress)(Activity::Stage("found a failure; shrinking it"));
    let (began, mut failure) = (Instant::now(), failure);
    if matches!(failure.symptom, Some(Symptom::OutOfTime)) {
        // Each step that still times out costs the whole time limit. So the input is first shrunk
        // under a tenth of the limit, and a binary search then finds the last of those steps that
        // also times out under the real limit.
        let hasty = Subject { time_limit: subject.time_limit / 10, ..*subject };
        let mut steps = &Shrinker::run(&hasty, failure.clone(), began + PATIENCE / 3)?.steps[..];
        let mut index = steps.len().saturating_sub(1);
        while let Some(cases) = steps.get(index).filter(|_| began.elapsed() < PATIENCE) {
            match subject.run(cases)?.filter(|trial| trial.is_like(&failure)) {
                Some(trial) => (failure, steps) = (trial, &steps[index + 1..]),
                None => steps = &steps[..index],
            }
            index = steps.len() / 2;
        }
    }
    let shrinker = Shrinker::run(subject, failure, began + PATIENCE)?;
    let is_cut_short = shrinker.is_late();
    Ok((shrinker.best, is_cut_short))
}

struct Shrinker<'a> {
    subject: &'a Subject<'a>,
    best: Trial,
    /// Each input that has been the best.
    steps: Vec<Vec<Case>>,
    deadline: Instant,
}

impl<'a> Shrinker<'a> {
    fn run(subject: &'a Subject<'a>, failure: Trial, deadline: Instant) -> Result<Self> {
        let mut shrinker = Self { subject, best: failure, steps: Vec::new(), deadline };
        shrinker.drop_cases()?;
        shrinker.look_among_small_mazes()?;
        while shrinker.drop_cases()? | shrinker.simplify_cases()? {}
        Ok(shrinker)
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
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
        let failure = self.subject.run(cases)?.filter(is_kept);
        let Some(failure) = failure else { return Ok(false) };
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
