//! Finding an input on which a program fails, making it small, and saying why it fails. The module
//! [`grade`] does that for a whole class.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod caution;
pub mod grade;
mod hints;
mod hunt;
mod report;
mod sequel;
mod shrink;
mod subject;
mod trial;

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use maze_inputs::Test;
use maze_run::{Cause, Checks, Crash};

use hunt::Found;
pub use report::{Extras, Report};
pub use sequel::{Failure, Further, Outcome, Sequel};
pub use subject::{Activity, Subject};
use trial::Trial;

/// A failure, and all that is known of it.
pub struct Finding {
    /// The test that first showed it.
    found: Found,
    shrunk: Trial,
    is_cut_short: bool,
    /// Whether the same input gave different results.
    is_unsteady: bool,
    /// Whether the answers are right, and only the build with checks fails.
    is_hidden: bool,
    /// What the build with checks says of the shrunk input, or else the crash itself.
    crash: Option<Crash>,
    hint: Option<String>,
}

impl<'a> Subject<'a> {
    /// Tests the program: on the tests in `first`, on the edge cases, and on random inputs.
    pub fn examine(&self, seed: u64, first: Vec<Test>) -> Result<Report<'a>> {
        let (tests, is_over) = (maze_inputs::edge_tests(self.inputs()), AtomicBool::new(false));
        // The build with checks is slow to make and to run, so it has a thread of its own.
        let check = || -> Result<_> {
            let subject = Subject { progress: &|_| {}, ..*self };
            let checks = self.program.with_checks(self.runner)?;
            let checked = subject.with_checks(&checks);
            let hidden = checked.map(|it| it.hunt_hidden(&tests, seed, &is_over)).transpose()?;
            Ok((checks, hidden.flatten()))
        };
        let (hunt, checked) = std::thread::scope(|scope| {
            let checker = scope.spawn(check);
            let hunt = self.hunt(&first, &tests, seed);
            is_over.store(!hunt.as_ref().is_ok_and(|it| it.found.is_none()), Ordering::Relaxed);
            (self.progress)(Activity::Stage("checking its use of memory"));
            (hunt, checker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let (mut hunt, (checks, hidden)) = (hunt?, checked?);
        let checked = self.with_checks(&checks);
        let finding = match (hunt.found.take(), hidden.zip(checked)) {
            (Some(found), _) => Some(self.study(found, checked)?),
            (None, Some((found, checked))) => Some(checked.shrunk(found, true)?),
            (None, None) => None,
        };
        let has_passed = finding.as_ref().is_none_or(|finding| finding.is_hidden);
        let caution = if has_passed { self.caution(hunt.slowest.as_ref())? } else { None };
        Ok(Report::new(self, seed, hunt, checks, finding, caution))
    }

    fn with_checks<'b>(&self, checks: &'b Checks) -> Option<Subject<'b>>
    where
        'a: 'b,
    {
        let (Checks::Full(program) | Checks::IndexesOnly(program)) = checks else { return None };
        Some(Subject { program, time_limit: self.time_limit.saturating_mul(3), ..*self })
    }

    fn study(&self, found: Found, checked: Option<Subject>) -> Result<Finding> {
        let mut is_unsteady = self.is_unsteady(&found.trial)?;
        let (mut shrunk, mut is_cut_short) = match found.is_worth_shrinking() {
            true => shrink::shrink(self, found.trial.clone())?,
            false => (found.trial.clone(), false),
        };
        let probes = hints::probe(self)?;
        // Shrinking may end with several cases, even where one small maze shows the mistake better.
        let alone = probes.iter().find(|probe| probe.has_failed() && shrunk.cases.len() > 1);
        if let Some(alone) = alone.map(|probe| self.run(&probe.cases)).transpose()?.flatten()
            && alone.has_failed()
        {
            (shrunk, is_cut_short) = shrink::shrink(self, alone)?;
        }
        is_unsteady = is_unsteady || self.is_unsteady(&shrunk)?;

        let caught = checked.map(|checked| checked.run(&shrunk.cases)).transpose()?.flatten();
        // The checks make each call take more stack, so a recursion is blamed for its depth only if
        // the ordinary build crashes too.
        let is_telling = |crash: &&Crash| {
            is_forbidden(crash) || shrunk.crash().is_some() && crash.line.is_some()
        };
        let crash = caught.as_ref().and_then(Trial::crash).filter(is_telling).or(shrunk.crash());
        let evidence =
            hints::Evidence { subject: self, failure: &shrunk, crash, probes, is_unsteady };
        let (hint, crash) = (hints::hint(evidence)?, crash.cloned());
        Ok(Finding { found, shrunk, is_cut_short, is_unsteady, is_hidden: false, crash, hint })
    }

    /// A finding with no hint.
    fn shrunk(&self, found: Found, is_hidden: bool) -> Result<Finding> {
        let (shrunk, is_cut_short) = shrink::shrink(self, found.trial.clone())?;
        let crash = shrunk.crash().cloned();
        Ok(Finding {
            found,
            shrunk,
            is_cut_short,
            is_unsteady: false,
            is_hidden,
            crash,
            hint: None,
        })
    }

    fn is_unsteady(&self, trial: &Trial) -> Result<bool> {
        // The hunt has run a time-out twice already, and each run of one is slow.
        for _ in 0..if trial.is_runaway() { 0 } else { 4 } {
            if self.run(&trial.cases)?.is_some_and(|again| !again.has_same_result(trial)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether a build with checks stopped at something that the language forbids.
pub fn is_forbidden(crash: &Crash) -> bool {
    matches!(crash.cause, Cause::OutOfBounds | Cause::Undefined)
}
