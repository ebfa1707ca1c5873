//! One run of a program on one input, and how it went.

use std::mem::discriminant;
use std::time::Duration;

use maze_core::Maze;
use maze_judge::Fault;
use maze_model::Case;
use maze_run::Crash;

/// What a judge would say of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is right.
    Accepted,
    /// Its output is wrong, or cannot be read.
    WrongAnswer,
    /// It ended with an error.
    Crash,
    /// It computed, or waited, for too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed far too much.
    OutputLimit,
}

/// One run, and its verdict.
#[derive(Clone)]
pub(crate) struct Trial {
    pub cases: Vec<Case>,
    pub expected: String,
    pub stdout: String,
    pub time: Duration,
    /// `None` if the program was right.
    pub symptom: Option<Symptom>,
}

#[derive(Clone)]
pub(crate) enum Symptom {
    Wrong(Fault),
    Crash(Crash),
    OutOfTime,
    /// It was stopped with processor time to spare.
    Asleep,
    OutOfMemory,
    EndlessOutput,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.symptom.is_some()
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Some(Symptom::Wrong(fault)) = &self.symptom { Some(fault) } else { None }
    }

    pub fn crash(&self) -> Option<&Crash> {
        if let Some(Symptom::Crash(crash)) = &self.symptom { Some(crash) } else { None }
    }

    /// Whether the program had to be stopped. It is partly chance which limit such a program meets
    /// first, so all the limits count alike.
    pub fn is_runaway(&self) -> bool {
        self.has_failed() && self.fault().is_none() && self.crash().is_none()
    }

    /// Whether the program fails the same way in both.
    pub fn is_like(&self, other: &Self) -> bool {
        match (&self.symptom, &other.symptom) {
            (Some(Symptom::Wrong(a)), Some(Symptom::Wrong(b))) => {
                a.kind.family() == b.kind.family()
            }
            (Some(Symptom::Crash(a)), Some(Symptom::Crash(b))) => a.is_like(b),
            (a, b) => a.as_ref().map(discriminant) == b.as_ref().map(discriminant),
        }
    }

    /// Whether the program did the same in both, be it right or wrong.
    pub fn has_same_result(&self, other: &Self) -> bool {
        let has_finished = |trial: &Self| !trial.has_failed() || trial.fault().is_some();
        has_finished(self) == has_finished(other)
            && (!has_finished(self) || self.stdout == other.stdout)
    }
}

pub(crate) fn cell_count(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.board.cell_count()).sum()
}
