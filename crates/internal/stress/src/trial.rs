//! One run of a program on one input, and how it went.

use std::time::Duration;

use anyhow::Result;
use maze_core::Maze;
use maze_judge::{Fault, FaultKind};
use maze_model::Case;
use maze_run::{Budget, Crash, Ending, Program, Runner};

use crate::follow::AtLines;
use crate::is_forbidden;

/// Nobody reads a maze of more cells than this cell by cell.
pub const LARGE: usize = 2500;

/// One run, and its verdict.
#[derive(Clone)]
pub struct Trial {
    pub cases: Vec<Case>,
    pub expected: String,
    pub stdout: String,
    /// The lines such as `at 2 3` by which the program shows its search on standard error.
    pub at_lines: AtLines,
    pub time: Duration,
    /// The [cost](maze_run::Run::cost) of the run.
    pub cost: Duration,
    /// `None` if the program was right.
    pub symptom: Option<Symptom>,
}

/// How a run has failed.
#[derive(Clone)]
pub enum Symptom {
    Wrong(Fault),
    Crash(Crash),
    OutOfTime,
    /// It was stopped with processor time to spare.
    Asleep,
    OutOfMemory,
    EndlessOutput,
}

impl Symptom {
    /// A heading, and the words that follow it. `time_limit` is the limit that `program` had.
    pub fn describe(&self, program: &Program, time_limit: Duration) -> (&'static str, String) {
        match self {
            Self::Wrong(fault) if fault.kind == FaultKind::Unreadable => {
                ("Wrong answer (unreadable output)", fault.message.clone())
            }
            Self::Wrong(fault) => ("Wrong answer", fault.message.clone()),
            Self::Crash(crash) => ("Crash", format!("{crash}.")),
            Self::OutOfTime => (
                "Time limit exceeded",
                format!("still running after {} s of processor time", time_limit.as_secs_f64()),
            ),
            Self::Asleep => ("Time limit exceeded", "it sleeps or waits, and does not end".into()),
            Self::OutOfMemory => (
                "Memory limit exceeded",
                format!("it wanted more than {} MB", program.memory() >> 20),
            ),
            Self::EndlessOutput => {
                ("Endless output", "it printed or wrote far more than any answer needs".into())
            }
        }
    }
}

impl Trial {
    /// Runs `program` on `input`. If it ends well, `judge` looks for a fault in its output. The
    /// trial has no cases, since the input may be only a text.
    pub fn run(
        program: &Program,
        runner: &Runner,
        time_limit: Duration,
        input: &str,
        expected: &str,
        judge: &dyn Fn(&str) -> Result<Option<Fault>>,
    ) -> Result<Self> {
        // The output may be long enough for a route through every cell, and for some stray prints.
        let output = (64 << 10) + (16 * input.len() + 2 * expected.len()) as u64;
        let run = program.run(runner, &[], input, Budget { time: time_limit, output })?;
        let symptom = match run.ending {
            _ if run.succeeded() => judge(&run.stdout)?.map(Symptom::Wrong),
            Ending::Exited(_) => program.crash(&run).map(Symptom::Crash),
            Ending::OutOfTime if run.time < time_limit / 2 => Some(Symptom::Asleep),
            Ending::OutOfTime => Some(Symptom::OutOfTime),
            Ending::OutOfMemory => Some(Symptom::OutOfMemory),
            Ending::EndlessOutput => Some(Symptom::EndlessOutput),
        };
        Ok(Self {
            cost: run.cost,
            cases: Vec::new(),
            expected: expected.into(),
            at_lines: AtLines::of(&run),
            stdout: run.stdout,
            time: run.time,
            symptom,
        })
    }

    /// Whether it has spent much of its time on `at` lines, but has printed no more of them than a
    /// right search would.
    pub fn is_slowed_by_lines(&self) -> bool {
        const MANY_BYTES: u64 = 100_000;
        const MOST_BYTES_FOR_A_CELL: u64 = 40;
        let most = MOST_BYTES_FOR_A_CELL * self.cells() as u64;
        (MANY_BYTES..most).contains(&self.at_lines.length) && !self.at_lines.is_empty()
    }

    /// Whether it ran out of time only because of its `at` lines.
    pub fn is_stopped_by_lines(&self) -> bool {
        self.has_timed_out() && self.is_slowed_by_lines()
    }

    /// The cells of all its mazes.
    pub fn cells(&self) -> usize {
        cell_count(&self.cases)
    }

    /// Whether the words or the lines of its output are wrong, and not the number.
    pub fn is_unreadable(&self) -> bool {
        self.fault().is_some_and(|fault| fault.kind == FaultKind::Unreadable)
    }

    /// Whether one of its mazes is large.
    pub fn is_large(&self) -> bool {
        self.cases.iter().any(|case| case.board.cell_count() > LARGE)
    }

    /// Whether it was stopped for computing, or for waiting, too long.
    pub fn has_timed_out(&self) -> bool {
        matches!(self.symptom, Some(Symptom::OutOfTime | Symptom::Asleep))
    }

    /// Whether it was stopped for the processor time or the memory that it took.
    pub fn is_too_costly(&self) -> bool {
        matches!(self.symptom, Some(Symptom::OutOfTime | Symptom::OutOfMemory))
    }

    pub fn has_failed(&self) -> bool {
        self.symptom.is_some()
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Some(Symptom::Wrong(fault)) = &self.symptom { Some(fault) } else { None }
    }

    pub fn crash(&self) -> Option<&Crash> {
        if let Some(Symptom::Crash(crash)) = &self.symptom { Some(crash) } else { None }
    }

    /// Whether a build with checks stopped at something that the language forbids.
    pub fn has_tripped_a_check(&self) -> bool {
        self.crash().is_some_and(is_forbidden)
    }

    /// Whether the program ended well, with a right answer or a wrong one.
    pub fn has_finished(&self) -> bool {
        matches!(self.symptom, None | Some(Symptom::Wrong(_)))
    }

    /// Whether the program had to be stopped. It is partly chance which limit such a program meets
    /// first, so all the limits count alike.
    pub fn is_runaway(&self) -> bool {
        !self.has_finished() && self.crash().is_none()
    }

    /// Whether the program fails the same way in both.
    pub fn is_like(&self, other: &Self) -> bool {
        match (&self.symptom, &other.symptom) {
            (Some(Symptom::Wrong(a)), Some(Symptom::Wrong(b))) => {
                a.kind.family() == b.kind.family()
            }
            (Some(Symptom::Crash(a)), Some(Symptom::Crash(b))) => a.is_like(b),
            _ => self.is_runaway() && other.is_runaway(),
        }
    }

    /// Whether the program gave the same output in both, or finished in neither.
    pub fn has_same_result(&self, other: &Self) -> bool {
        self.has_finished().then_some(&self.stdout) == other.has_finished().then_some(&other.stdout)
    }
}

pub fn cell_count(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.board.cell_count()).sum()
}
