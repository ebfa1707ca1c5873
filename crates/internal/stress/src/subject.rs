//! The program under test, and the ways to run it on an input and have its output judged.

use std::time::Duration;

use anyhow::Result;
use maze_inputs::Inputs;
use maze_judge::{Answers, Fault, FaultKind, Problem, Referee};
use maze_model::{Case, Listing};
use maze_run::{Checks, Program, Runner, cores};

use crate::trial::{LARGE, Symptom, Trial};

/// A program under test.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Who knows the right answers.
    pub referee: &'a dyn Referee,
    /// The program.
    pub program: &'a Program,
    /// What runs it.
    pub runner: &'a Runner,
    /// Processor time for each run.
    pub time_limit: Duration,
    /// Whether what would be a warning is a failure.
    pub is_strict: bool,
    /// Who is told what is being done.
    pub progress: &'a (dyn Fn(Activity) + Sync),
}

/// What is being done, for a progress bar.
pub enum Activity<'a> {
    /// This share of the hunt is over, and the test of this name comes next.
    Hunting(f64, &'a str),
    /// Another stage begins, in these words.
    Stage(&'a str),
    /// A run has ended.
    Tick,
}

impl<'a> Subject<'a> {
    /// Even processor time varies, so a run that is too slow gets a second chance. No right program
    /// comes near the limit on a small input, so there it gets none.
    pub(crate) fn judge_fairly(&self, cases: &[Case], expected: &str) -> Result<Trial> {
        let input = &self.input_text(cases);
        let trial = self.judge(cases, input, expected)?;
        let is_sure = matches!(trial.symptom, Some(Symptom::OutOfTime)) && trial.cells() <= LARGE;
        if trial.has_timed_out() && !is_sure && !trial.is_slowed_by_lines() {
            return self.judge(cases, input, expected);
        }
        Ok(trial)
    }

    /// The program's build with `checks`, if there is one. It is slower, so it gets more time.
    pub(crate) fn with_checks(&self, checks: &'a Checks) -> Option<Self> {
        let (Checks::Full(program) | Checks::IndexesOnly(program)) = checks else { return None };
        Some(Self { program, time_limit: self.time_limit.saturating_mul(3), ..*self })
    }

    /// The same subject with a shorter time limit, for small mazes. That is still far more than its
    /// `quickest` run has taken, if any run has ended.
    pub(crate) fn with_short_limit(&self, quickest: Option<Duration>) -> Self {
        let enough = match quickest {
            Some(time) => 5 * time + Duration::from_millis(150),
            None => (self.time_limit / 5).max(Duration::from_millis(300)),
        };
        Self { time_limit: self.time_limit.min(enough), ..*self }
    }

    /// How many runs of the program can be made at once.
    pub(crate) fn threads(&self) -> usize {
        // A command that was given runs in the current folder, where two runs could share a file.
        if self.program.source().is_some() { cores() } else { 1 }
    }

    /// The problem, if the answers are our own and not another program's.
    pub(crate) fn problem(&self) -> Option<&'a dyn Problem> {
        self.referee.problem()
    }

    pub(crate) fn inputs(&self) -> &dyn Inputs {
        self.referee.format().inputs()
    }

    pub(crate) fn input_text(&self, cases: &[Case]) -> String {
        self.referee.format().input_text(cases)
    }

    /// Runs the program on `cases`. The result is `None` if the referee skips them.
    pub(crate) fn run(&self, cases: &[Case]) -> Result<Option<Trial>> {
        let Answers::Known(expected) = self.referee.answers(cases)? else { return Ok(None) };
        self.unless_in_doubt(self.judge(cases, &self.input_text(cases), &expected)?)
    }

    /// Drops a failure if the referee, on a closer look, doubts its own answers.
    pub(crate) fn unless_in_doubt(&self, trial: Trial) -> Result<Option<Trial>> {
        let is_in_doubt = trial.has_failed() && self.referee.has_doubts(&trial.cases)?;
        Ok((!is_in_doubt).then_some(trial))
    }

    /// Runs the program on `input`, and judges its output as an answer to `cases`.
    pub(crate) fn judge(&self, cases: &[Case], input: &str, expected: &str) -> Result<Trial> {
        let find_fault = |output: &str| {
            let fault = self.referee.judge(cases, expected, output)?;
            if fault.is_none() && self.is_strict && self.lists_cells(output) {
                let message = "it prints the route's cells, and the judge wants the number alone";
                return Ok(Some(Fault::new(FaultKind::Unreadable, message.into())));
            }
            Ok(fault)
        };
        let trial =
            Trial::run(self.program, self.runner, self.time_limit, input, expected, &find_fault)?;
        (self.progress)(Activity::Tick);
        Ok(Trial { cases: cases.to_vec(), ..trial })
    }

    /// Whether a right output has the line of cells that our checker takes and the judge does not.
    pub(crate) fn lists_cells(&self, stdout: &str) -> bool {
        let may_list = self.problem().is_some_and(|it| it.wording().listing == Listing::Route);
        may_list && stdout.contains('(')
    }
}
