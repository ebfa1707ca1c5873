//! From a failure to all that can be learnt about it: a small input, the line at fault, and a hint.

use std::time::Duration;

use anyhow::Result;
use maze_judge::Referee;
use maze_run::{Checks, Crash};

use crate::open_mazes::Growth;
use crate::trial::Trial;
use crate::{Subject, hints, is_forbidden};

/// A failure, and all that is known of it.
pub struct Finding {
    /// The trial that first showed it.
    pub(crate) first: Trial,
    pub(crate) shrunk: Trial,
    /// Whether shrinking ran out of time.
    pub(crate) is_cut_short: bool,
    /// The runs on open mazes, if shrinking has needed them.
    pub(crate) growth: Option<Growth>,
    /// Whether the same input gave different results.
    pub(crate) is_unsteady: bool,
    /// Whether the answers are right, and only the build with checks fails.
    pub(crate) fails_only_with_checks: bool,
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
            growth: None,
            is_unsteady: false,
            fails_only_with_checks: false,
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
    pub fn fails_only_with_checks(&self) -> bool {
        self.fails_only_with_checks
    }
}

impl Subject<'_> {
    /// Shrinks the failure that only the build with `checks` has shown, if there is one.
    pub(crate) fn shrink_hidden(
        &self,
        hidden: Option<Trial>,
        checks: &Checks,
    ) -> Result<Option<Finding>> {
        let Some((failure, checked)) = hidden.zip(self.with_checks(checks)) else {
            return Ok(None);
        };
        Ok(Some(Finding { fails_only_with_checks: true, ..checked.shrink(failure, None)? }))
    }

    /// Shrinks `failure`, and looks for its cause.
    pub(crate) fn study(&self, failure: Trial, checks: &Checks) -> Result<Finding> {
        let (finding, probes) = self.shrink_and_probe(failure, None)?;
        self.explain(finding, probes, checks)
    }

    /// The part of [`study`](Self::study) that needs no build with checks. `quickest` is the least
    /// time of a run that has ended, if one has.
    pub(crate) fn shrink_and_probe(
        &self,
        failure: Trial,
        quickest: Option<Duration>,
    ) -> Result<(Finding, Vec<Trial>)> {
        let is_unsteady = self.is_unsteady(&failure)?;
        let probes = hints::probe(self, &failure, quickest)?;
        let quickest = hints::quickest(&probes).or(quickest);
        let mut finding = self.shrink(failure, quickest)?;
        // Shrinking may end with several cases or a large maze, where one small maze shows a mistake.
        if (finding.shrunk.cases.len() > 1 || finding.shrunk.is_large())
            && let Some(probe) = probes.iter().find(|probe| probe.has_failed())
            && let Some(small) = self.run(&probe.cases)?.filter(Trial::has_failed)
        {
            finding = Finding { first: finding.first, ..self.shrink(small, quickest)? };
        }
        Ok((Finding { is_unsteady, ..finding }, probes))
    }

    /// Adds to `finding` the line at fault and a hint, where they can be had.
    pub(crate) fn explain(
        &self,
        mut finding: Finding,
        probes: Vec<Trial>,
        checks: &Checks,
    ) -> Result<Finding> {
        let failure = &finding.shrunk;
        finding.is_unsteady = finding.is_unsteady || self.is_unsteady(failure)?;
        if let Some(mut checked) = self.with_checks(checks) {
            // The checks stop a program early or not at all, so one that never ends is not waited for.
            if failure.is_runaway() {
                checked = checked.with_short_limit(None);
            }
            // The checks make each call take more stack, so a recursion is blamed for its depth only
            // if the ordinary build crashes too.
            if let Some(trial) = checked.run(&failure.cases)?
                && let Some(crash) = trial.crash()
                && (is_forbidden(crash) || failure.crash().is_some() && crash.line.is_some())
            {
                finding.crash = Some(crash.clone());
            }
        }
        finding.hint = hints::hint(self, &finding, probes)?;
        Ok(finding)
    }

    /// Whether the program does something else when it is run on the same input again.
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
