//! The program under test.

use std::time::Duration;

use anyhow::Result;
use maze_inputs::Inputs;
use maze_judge::{Answers, Fault, FaultKind, Referee};
use maze_model::{Case, Listing};
use maze_run::{Budget, Ending, Program, Runner};

use crate::trial::{Symptom, Trial, Verdict, cell_count};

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
    /// The memory limit in bytes, with which the program was built.
    pub memory_limit: u64,
    /// Whether what would be a warning is a failure.
    pub is_strict: bool,
    /// Who is told what is being done.
    pub progress: &'a dyn Fn(Activity),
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

impl Subject<'_> {
    /// The verdict on one input, which holds `cases`, and the processor time that it took.
    /// With `has_second_chance`, a run that is too slow is made again.
    pub fn verdict(
        &self,
        cases: &[Case],
        input: &str,
        expected: &str,
        has_second_chance: bool,
    ) -> Result<(Verdict, Duration)> {
        let judge = if has_second_chance { Self::judge_fairly } else { Self::judge };
        let trial = judge(self, cases, input, expected.into())?;
        let verdict = match trial.symptom {
            None => Verdict::Accepted,
            Some(Symptom::Wrong(_)) => Verdict::WrongAnswer,
            Some(Symptom::Crash(_)) => Verdict::Crash,
            Some(Symptom::OutOfTime | Symptom::Asleep) => Verdict::TimeLimit,
            Some(Symptom::OutOfMemory) => Verdict::MemoryLimit,
            Some(Symptom::EndlessOutput) => Verdict::OutputLimit,
        };
        Ok((verdict, trial.time))
    }

    /// Even processor time varies, so a run that is too slow gets a second chance.
    pub(crate) fn judge_fairly(
        &self,
        cases: &[Case],
        input: &str,
        expected: String,
    ) -> Result<Trial> {
        let trial = self.judge(cases, input, expected)?;
        match trial.symptom {
            Some(Symptom::OutOfTime | Symptom::Asleep) => self.judge(cases, input, trial.expected),
            _ => Ok(trial),
        }
    }

    pub(crate) fn inputs(&self) -> &dyn Inputs {
        self.referee.format().inputs()
    }

    pub(crate) fn input_text(&self, cases: &[Case]) -> String {
        self.referee.format().input_text(cases)
    }

    /// Runs the program on `cases`. The result is `None` if the referee skips them.
    pub(crate) fn run(&self, cases: &[Case]) -> Result<Option<Trial>> {
        match self.referee.answers(cases)? {
            Answers::Known(expected) => {
                let trial = self.judge(cases, &self.input_text(cases), expected)?;
                Ok((!trial.has_failed() || !self.referee.has_doubts(cases)?).then_some(trial))
            }
            Answers::Skipped(_) => Ok(None),
        }
    }

    /// Runs the program on `input`, and judges its output as an answer to `cases`.
    pub(crate) fn judge(&self, cases: &[Case], input: &str, expected: String) -> Result<Trial> {
        // The output may be long enough for a route through every cell, and for some stray prints.
        let output = (64 << 10) + (16 * cell_count(cases) + 2 * expected.len()) as u64;
        let run =
            self.program.run(self.runner, &[], input, Budget { time: self.time_limit, output })?;
        (self.progress)(Activity::Tick);
        let symptom = match run.ending {
            _ if run.succeeded() => {
                let fault = self.referee.judge(cases, &expected, &run.stdout)?;
                let is_refused = self.is_strict && self.lists_cells(&run.stdout);
                let message = "it prints the route's cells, and the judge wants the number alone";
                let refusal = || Fault::new(FaultKind::Unreadable, message.into());
                fault.or(is_refused.then(refusal)).map(Symptom::Wrong)
            }
            Ending::Exited(_) => self.program.crash(&run).map(Symptom::Crash),
            Ending::OutOfTime if run.time < self.time_limit / 2 => Some(Symptom::Asleep),
            Ending::OutOfTime => Some(Symptom::OutOfTime),
            Ending::OutOfMemory => Some(Symptom::OutOfMemory),
            Ending::EndlessOutput => Some(Symptom::EndlessOutput),
        };
        Ok(Trial { cases: cases.to_vec(), expected, stdout: run.stdout, time: run.time, symptom })
    }

    /// Whether a right output has the line of cells that our checker takes and the judge does not.
    pub(crate) fn lists_cells(&self, stdout: &str) -> bool {
        let may_list =
            self.referee.problem().is_some_and(|it| it.wording().listing == Listing::Route);
        may_list && stdout.contains('(')
    }
}
