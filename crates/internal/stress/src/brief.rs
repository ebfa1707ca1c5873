//! Short hunts on inputs of the caller's choice, after the program has been examined.

use std::time::Duration;

use anyhow::Result;
use maze_inputs::Test;
use maze_judge::Referee;
use maze_model::Case;
use maze_run::Checks;

use crate::plan::{LARGEST_CHECKED, planned};
use crate::trial::Trial;
use crate::{Activity, Finding, Subject};

/// A brief hunt always tries this many inputs.
const NEEDED: usize = 6;
/// What it may cost for a native program, and for any other.
const NATIVE_TIME: Duration = Duration::from_millis(800);
const OTHER_TIME: Duration = Duration::from_secs(2);

/// What came of a brief hunt.
#[derive(Default)]
pub struct BriefHunt {
    /// How many inputs the program got right.
    pub passed: u64,
    /// How many inputs the referee had no sure answer to.
    pub skipped: u64,
    /// The maze with the most cells that it got right.
    pub largest: Option<Case>,
    /// The input on which it is wrong, or does what its language forbids.
    pub failure: Option<String>,
}

/// A finding that the caller adds to a report.
pub struct ExtraFinding {
    /// The input, and what the program did.
    pub finding: Finding,
    /// The referee whose format that input has.
    pub referee: Box<dyn Referee>,
    /// Whether the input is known to be legal. If it is not, the finding is a warning.
    pub is_sure: bool,
    /// Sentences that stand above the finding. The first begins with a small letter.
    pub remarks: Vec<String>,
}

impl ExtraFinding {
    /// Whether the program is surely wrong, and not just right by luck.
    pub fn is_sure_failure(&self) -> bool {
        self.is_sure && !self.finding.fails_only_with_checks
    }
}

impl Subject<'_> {
    /// Tries as many of `tests` as there is time for. The build with `checks` gets the first few.
    pub fn hunt_briefly(
        &self,
        mut tests: impl Iterator<Item = Test> + Send,
        checks: Option<&Checks>,
    ) -> Result<BriefHunt> {
        // The caller shows how far it has come.
        let quiet = Subject { progress: &|_| (self.progress)(Activity::Tick), ..*self };
        let first: Vec<_> = tests.by_ref().take(LARGEST_CHECKED).collect();
        let allowed = if self.program.is_native() { NATIVE_TIME } else { OTHER_TIME };
        let mut hunt =
            quiet.hunt(planned(first.clone().into_iter().chain(tests), NEEDED), allowed)?;
        if hunt.failure.is_none()
            && let Some(checks) = checks
        {
            hunt.failure =
                quiet.hunt_hidden(checks, planned(first.into_iter(), NEEDED), allowed)?;
        }
        Ok(BriefHunt {
            passed: hunt.inputs,
            skipped: hunt.skipped,
            largest: hunt.largest,
            failure: hunt.failure.map(|trial| self.input_text(&trial.cases)),
        })
    }

    /// Shrinks `cases` and looks for the cause, if the program or its build with `checks` fails on them.
    pub fn diagnose(&self, cases: &[Case], checks: Option<&Checks>) -> Result<Option<Finding>> {
        let checks = checks.unwrap_or(&Checks::NotNeeded);
        match self.run(cases)?.filter(Trial::has_failed) {
            Some(failure) => self.study(failure, checks).map(Some),
            None => self.shrink_hidden(self.hidden_failure(cases, checks)?, checks),
        }
    }
}
