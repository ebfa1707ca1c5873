//! The whole test of a program, from its first run to its report.
//!
//! A C or C++ program is also built with checks, which stop it at a bad index even where its answers
//! are right by luck. A failure that only the checks show is called *hidden*.

use std::panic::resume_unwind;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use maze_judge::Answers;
use maze_model::Case;
use maze_run::{Checks, Runner};

use crate::hunt::Hunt;
use crate::plan::Plan;
use crate::report::Origin;
use crate::trial::Trial;
use crate::{Activity, Finding, Report, Subject, hints};

/// What the hunt may cost for a native program, for any other, and for the build with checks.
const NATIVE_TIME: Duration = Duration::from_secs(10);
const OTHER_TIME: Duration = Duration::from_secs(25);
const CHECKED_TIME: Duration = Duration::from_secs(8);
/// It is an error if the referee skips more than this many inputs for each one that it answers.
const MOST_SKIPS_FOR_AN_ANSWER: u64 = 4;

impl<'a> Subject<'a> {
    /// Tests the program on the edge cases, and on random inputs.
    pub fn examine(&self, seed: u64) -> Result<Report<'a>> {
        let plan = &Plan::new(self.inputs(), seed);
        let checkers_runner = &self.runner.branch();
        std::thread::scope(|scope| {
            // The build with checks is slow to make and to run, so it has a thread of its own.
            let checker = scope.spawn(|| self.check_memory(plan, checkers_runner));
            let allowed = if self.program.is_native() { NATIVE_TIME } else { OTHER_TIME };
            let hunt = self.hunt(plan.for_answers(), allowed);
            // A plain failure is reported first, so the checker need not go on after one.
            if !hunt.as_ref().is_ok_and(|hunt| hunt.failure.is_none()) {
                checkers_runner.call_off();
            }
            let mut hunt = hunt?;
            let shrunk = hunt.failure.take().map(|it| self.shrink_and_probe(it, hunt.quickest));
            let shrunk = shrunk.transpose()?;

            (self.progress)(Activity::Stage("checking its use of memory"));
            let (checks, hidden) = checker.join().unwrap_or_else(|panic| resume_unwind(panic))?;
            let finding = if let Some((finding, probes)) = shrunk {
                Some(self.explain(finding, probes, &checks)?)
            } else {
                let Hunt { inputs, skipped, .. } = hunt;
                ensure!(
                    skipped <= MOST_SKIPS_FOR_AN_ANSWER * inputs,
                    "only {inputs} of {} inputs got a sure answer: the description of the input is probably wrong",
                    inputs + skipped
                );
                self.shrink_hidden(hidden?, &checks)?
            };
            Report::new(*self, Origin::Hunt { seed }, hunt, checks, finding)
        })
    }

    /// Builds the program with checks, and has `runner` look for an input that trips them. The
    /// build is of use even if that hunt is called off, so the hunt has a result of its own.
    fn check_memory(
        &self,
        plan: &Plan,
        runner: &Runner,
    ) -> Result<(Checks, Result<Option<Trial>>)> {
        let checks = self.program.with_checks(self.runner)?;
        let quiet = Subject { runner, progress: &|_| {}, ..*self };
        let hidden = quiet.hunt_hidden(&checks, plan.for_checks(), CHECKED_TIME);
        Ok((checks, hidden))
    }

    /// Tests the program on one input, which is not shrunk.
    pub fn examine_input(&self, cases: &[Case]) -> Result<Report<'a>> {
        let trial = match self.referee.answers(cases)? {
            Answers::Known(expected) => self.judge_fairly(cases, &expected)?,
            Answers::Skipped(why) => bail!("the input has no sure answer, since {why}"),
        };
        let checks = self.program.with_checks(self.runner)?;
        let mut hunt = Hunt::default();
        if trial.has_failed() {
            let probes = hints::probe(self, &trial, None)?;
            let finding = self.explain(Finding::new(trial), probes, &checks)?;
            return Report::new(*self, Origin::File, hunt, checks, Some(finding));
        }
        // The student may want to see the search even where its answer is right.
        let following = self.follow(&trial)?;
        hunt.add(trial, self);
        let hidden = self.hidden_failure(cases, &checks)?;
        let finding =
            hidden.map(|trial| Finding { fails_only_with_checks: true, ..Finding::new(trial) });
        let mut report = Report::new(*self, Origin::File, hunt, checks, finding)?;
        report.following = following;
        Ok(report)
    }

    /// Reports on a failure that was found elsewhere, as in a test set.
    pub(crate) fn examine_failure(&self, failure: Trial) -> Result<Report<'a>> {
        let checks = self.program.with_checks(self.runner)?;
        let finding = self.study(failure, &checks)?;
        Report::new(*self, Origin::Suite, Hunt::default(), checks, Some(finding))
    }

    /// The trial of the build with `checks` on `cases`, if one of the checks stops it.
    pub(crate) fn hidden_failure(&self, cases: &[Case], checks: &Checks) -> Result<Option<Trial>> {
        let Some(checked) = self.with_checks(checks) else { return Ok(None) };
        Ok(checked.run(cases)?.filter(Trial::has_tripped_a_check))
    }
}
