//! From a failure to all that can be learnt about it.

use std::time::Duration;

use anyhow::Result;
use maze_judge::Referee;
use maze_run::Crash;

use crate::shrink::shrink;
use crate::trial::Trial;
use crate::{Subject, hints, is_forbidden};

/// A failure, and all that is known of it.
pub struct Finding {
    /// The trial that first showed it.
    pub(crate) first: Trial,
    pub(crate) shrunk: Trial,
    pub(crate) is_cut_short: bool,
    /// Whether the same input gave different results.
    pub(crate) is_unsteady: bool,
    /// Whether the answers are right, and only the build with checks fails.
    pub(crate) is_hidden: bool,
    /// What the build with checks says of the shrunk input, or else the crash itself.
    pub(crate) crash: Option<Crash>,
    pub(crate) hint: Option<hints::Hint>,
}

impl Finding {
    /// A failure as it was first seen.
    pub(crate) fn new(failure: Trial) -> Self {
        Self {
            first: failure.clone(),
            crash: failure.crash().cloned(),
            shrunk: failure,
            is_cut_short: false,
            is_unsteady: false,
            is_hidden: false,
            hint: None,
        }
    }

    /// The shrunk input, in the format of the `referee` that found it.
    pub fn input_text(&self, referee: &dyn Referee) -> String {
        referee.format().input_text(&self.shrunk.cases)
    }

    /// Whether the program had to be stopped, as when it is too slow.
    pub fn is_runaway(&self) -> bool {
        self.shrunk.is_runaway()
    }

    /// Whether the answers are right, and only the build with checks fails.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }
}

impl Subject<'_> {
    /// A finding with no hint. `quickest` is the least time of a run that has ended, if one has.
    pub(crate) fn shrunk(&self, failure: Trial, quickest: Option<Duration>) -> Result<Finding> {
        let (shrunk, is_cut_short) =
            shrink(self, &self.with_short_limit(quickest), failure.clone())?;
        Ok(Finding { first: failure, is_cut_short, ..Finding::new(shrunk) })
    }

    /// The same for a failure that only this build, which has checks, shows.
    pub(crate) fn shrunk_as_hidden(&self, failure: Trial) -> Result<Finding> {
        Ok(Finding { is_hidden: true, ..self.shrunk(failure, None)? })
    }

    /// Shrinks `failure`, and looks for its cause. `checked` is the build with checks.
    pub(crate) fn study(
        &self,
        failure: Trial,
        quickest: Option<Duration>,
        checked: Option<Subject>,
    ) -> Result<Finding> {
        let was_unsteady = self.is_unsteady(&failure)?;
        let probes = hints::probe(self, &failure, quickest)?;
        let quickest = hints::quickest(&probes).or(quickest);
        let mut finding = self.shrunk(failure, quickest)?;
        // Shrinking may end with several cases or a large maze, where one small maze shows a mistake.
        if (finding.shrunk.cases.len() > 1 || finding.shrunk.is_large())
            && let Some(probe) = probes.iter().find(|probe| probe.has_failed())
            && let Some(small) = self.run(&probe.cases)?.filter(Trial::has_failed)
        {
            finding = Finding { first: finding.first, ..self.shrunk(small, quickest)? };
        }
        finding.is_unsteady = was_unsteady;
        self.explain(finding, probes, checked)
    }

    /// Adds to `finding` the line at fault and a hint, where they can be had.
    pub(crate) fn explain(
        &self,
        mut finding: Finding,
        probes: Vec<Trial>,
        checked: Option<Subject>,
    ) -> Result<Finding> {
        let failure = &finding.shrunk;
        finding.is_unsteady = finding.is_unsteady || self.is_unsteady(failure)?;
        // The checks stop a program early or not at all, so one that never ends is not waited for.
        let checked =
            checked.map(|it| if failure.is_runaway() { it.with_short_limit(None) } else { it });
        let caught = checked.map(|checked| checked.run(&failure.cases)).transpose()?.flatten();
        // The checks make each call take more stack, so a recursion is blamed for its depth only if
        // the ordinary build crashes too.
        let is_telling = |crash: &&Crash| {
            is_forbidden(crash) || failure.crash().is_some() && crash.line.is_some()
        };
        let crash = caught.as_ref().and_then(Trial::crash).filter(is_telling).or(failure.crash());
        let is_unsteady = finding.is_unsteady;
        finding.hint =
            hints::hint(hints::Evidence { subject: self, failure, crash, probes, is_unsteady })?;
        finding.crash = crash.cloned();
        Ok(finding)
    }

    fn is_unsteady(&self, trial: &Trial) -> Result<bool> {
        const REPEATS: usize = 4;
        // Each run of a program that must be stopped is slow.
        if trial.is_runaway() {
            return Ok(false);
        }
        for _ in 0..REPEATS {
            if self.run(&trial.cases)?.is_some_and(|again| !again.has_same_result(trial)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
