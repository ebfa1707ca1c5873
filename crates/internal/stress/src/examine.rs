//! The whole test of a program, from its first run to its report.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};
use maze_judge::Answers;
use maze_model::Case;
use maze_run::Checks;

use crate::hunt::{Hunt, LargeEdges};
use crate::report::Origin;
use crate::trial::Trial;
use crate::{Activity, Finding, Report, Subject, hints, is_forbidden};

impl<'a> Subject<'a> {
    /// Tests the program on the edge cases, and on random inputs.
    pub fn examine(&self, seed: u64) -> Result<Report<'a>> {
        let large = &LargeEdges::default();
        let has_failed = &AtomicBool::new(false);
        // The build with checks is slow to make and to run, so it has a thread of its own.
        let check = || -> Result<_> {
            let checks = self.program.with_checks(self.runner)?;
            let quiet = Subject { progress: &|_| {}, ..*self };
            let hidden =
                quiet.with_checks(&checks).map(|it| it.hunt_hidden(large, seed, has_failed));
            let hidden = hidden.transpose()?.flatten();
            Ok((checks, hidden))
        };
        let (hunt, checked) = std::thread::scope(|scope| {
            let checker = scope.spawn(check);
            let hunt = self.hunt(large, seed);
            has_failed
                .store(!hunt.as_ref().is_ok_and(|it| it.failure.is_none()), Ordering::Relaxed);
            (self.progress)(Activity::Stage("checking its use of memory"));
            (hunt, checker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let mut hunt = hunt?;
        let (checks, hidden) = checked?;
        let checked = self.with_checks(&checks);
        let finding = if let Some((_, failure)) = hunt.failure.take() {
            Some(self.study(failure, hunt.quickest, checked)?)
        } else if let Some((failure, checked)) = hidden.zip(checked) {
            Some(Finding { is_hidden: true, ..checked.shrunk(failure, None)? })
        } else {
            None
        };
        let failure = finding.as_ref().filter(|finding| !finding.is_hidden);
        let following = failure.map(|it| self.follow(&it.shrunk)).transpose()?.flatten();
        Report::new(self, Origin::Hunt { seed }, hunt, checks, finding, following)
    }

    /// Tests the program on one input, which is not shrunk.
    pub fn examine_input(&self, cases: &[Case]) -> Result<Report<'a>> {
        let expected = match self.referee.answers(cases)? {
            Answers::Known(expected) => expected,
            Answers::Skipped(why) => bail!("the input has no sure answer, since {why}"),
        };
        let trial = self.judge_fairly(cases, &self.input_text(cases), expected)?;
        let following = self.follow(&trial)?;
        let checks = self.program.with_checks(self.runner)?;
        let checked = self.with_checks(&checks);
        let mut hunt = Hunt::default();
        let finding = if trial.has_failed() {
            let probes = hints::probe(self, &trial, None)?;
            Some(self.explain(Finding::new(trial), probes, checked)?)
        } else {
            hunt.add(0, trial, self);
            let caught = checked.map(|checked| checked.run(cases)).transpose()?.flatten();
            let hidden = caught.filter(|trial| trial.crash().is_some_and(is_forbidden));
            hidden.map(|trial| Finding { is_hidden: true, ..Finding::new(trial) })
        };
        Report::new(self, Origin::File, hunt, checks, finding, following)
    }

    /// Reports on a failure that was found elsewhere, as in a test set.
    pub(crate) fn examine_failure(&self, failure: Trial) -> Result<Report<'a>> {
        let checks = self.program.with_checks(self.runner)?;
        let finding = self.study(failure, None, self.with_checks(&checks))?;
        let following = self.follow(&finding.shrunk)?;
        Report::new(self, Origin::Suite, Hunt::default(), checks, Some(finding), following)
    }

    pub(crate) fn with_checks<'b>(&self, checks: &'b Checks) -> Option<Subject<'b>>
    where
        'a: 'b,
    {
        let (Checks::Full(program) | Checks::IndexesOnly(program)) = checks else { return None };
        Some(Subject { program, time_limit: self.time_limit.saturating_mul(3), ..*self })
    }
}
