//! The whole test of a program, from its first run to its report.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use maze_run::Checks;

use crate::hunt::{Hunt, LargeEdges};
use crate::trial::Trial;
use crate::{Activity, Finding, Report, Subject};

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
        Report::new(self, Some(seed), hunt, checks, finding)
    }

    /// Reports on a failure that was found elsewhere, as in a test set.
    pub(crate) fn examine_failure(&self, failure: Trial) -> Result<Report<'a>> {
        let checks = self.program.with_checks(self.runner)?;
        let finding = self.study(failure, None, self.with_checks(&checks))?;
        Report::new(self, None, Hunt::default(), checks, Some(finding))
    }

    pub(crate) fn with_checks<'b>(&self, checks: &'b Checks) -> Option<Subject<'b>>
    where
        'a: 'b,
    {
        let (Checks::Full(program) | Checks::IndexesOnly(program)) = checks else { return None };
        Some(Subject { program, time_limit: self.time_limit.saturating_mul(3), ..*self })
    }
}
