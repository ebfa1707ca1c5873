//! Testing that a caller does after [`Subject::examine`], on inputs of its own choice.

use anyhow::Result;
use maze_judge::Answers;
use maze_model::Case;
use maze_run::Checks;

use crate::trial::Trial;
use crate::{Finding, Subject, is_forbidden};

/// What the caller's own testing adds to a report.
#[derive(Default)]
pub struct Sequel {
    /// What it found.
    pub findings: Vec<Further>,
    /// Sentences about the input on which a Java or Node program first overflowed its stack, if
    /// that was one of the caller's.
    pub overflow_remarks: Vec<String>,
    /// Lines for the end of the report.
    pub notes: Vec<String>,
}

/// One finding of a [`Sequel`].
pub struct Further {
    /// The input, and what the program did.
    pub finding: Finding,
    /// Whether the program is surely at fault. If it is not, the finding is a warning.
    pub is_sure: bool,
    /// Sentences that stand above the finding. The first begins with a small letter.
    pub remarks: Vec<String>,
    /// The file to which the input was saved.
    pub saved_as: Option<String>,
}

/// What came of one input.
pub enum Outcome {
    /// The referee has no sure answer.
    Skipped,
    /// The program is right.
    Passed,
    /// The program is wrong, or does what its language forbids.
    Failed(Failure),
}

/// An input on which the program has failed, before it is shrunk.
pub struct Failure {
    trial: Box<Trial>,
    /// Whether the answers are right, and only the build with checks fails.
    is_hidden: bool,
}

impl Subject<'_> {
    /// Runs the program on `cases`. If it is right, and there are `checks`, that build is run too.
    pub fn attempt(&self, cases: &[Case], checks: Option<&Checks>) -> Result<Outcome> {
        let Answers::Known(expected) = self.referee.answers(cases)? else {
            return Ok(Outcome::Skipped);
        };
        let input = self.input_text(cases);
        let trial = self.judge_fairly(cases, &input, expected)?;
        let failure = match checks.and_then(|checks| self.with_checks(checks)) {
            _ if trial.has_failed() => Some(Failure { trial: trial.into(), is_hidden: false }),
            Some(checked) => Some(checked.judge(cases, &input, trial.expected)?)
                .filter(|trial| trial.crash().is_some_and(is_forbidden))
                .map(|trial| Failure { trial: trial.into(), is_hidden: true }),
            None => None,
        };
        Ok(match failure {
            Some(_) if self.referee.has_doubts(cases)? => Outcome::Skipped,
            Some(failure) => Outcome::Failed(failure),
            None => Outcome::Passed,
        })
    }

    /// Shrinks `failure`, and looks for its cause.
    pub fn explained(&self, failure: Failure, checks: &Checks) -> Result<Finding> {
        match self.with_checks(checks) {
            Some(checked) if failure.is_hidden => {
                Ok(Finding { is_hidden: true, ..checked.shrunk(*failure.trial, None)? })
            }
            checked => self.study(*failure.trial, None, checked),
        }
    }

    /// Shrinks a finding further, as this subject's referee may allow smaller inputs.
    pub fn shrunk_again(&self, finding: &Finding) -> Result<Finding> {
        self.shrunk(finding.shrunk.clone(), None)
    }
}

impl Failure {
    /// The input.
    pub fn cases(&self) -> &[Case] {
        &self.trial.cases
    }

    /// Whether the program had to be stopped, as when it is too slow.
    pub fn is_runaway(&self) -> bool {
        self.trial.is_runaway()
    }

    /// Whether the answers are right, and only the build with checks fails.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }
}

impl Finding {
    /// The failure on the shrunk input.
    pub fn failure(&self) -> Failure {
        Failure { trial: self.shrunk.clone().into(), is_hidden: self.is_hidden }
    }
}
