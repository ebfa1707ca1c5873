//! Finding an input on which a program fails, making it small, and saying why it fails.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

#![allow(missing_docs)]

mod hints;
mod report;
mod shrink;

use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use maze_core::Maze;
use maze_inputs::{Inputs, ROUND, edge_tests, random_tests};
use maze_judge::{Answers, Fault, Referee};
use maze_model::Case;
use maze_run::{Budget, Ending, Program, Runner};

pub use hints::hint;
pub use report::Report;
pub use shrink::shrink;

/// The most random inputs that are tried.
const RANDOM_INPUTS: usize = 3000;

/// A program under test.
pub struct Subject<'a> {
    pub referee: &'a dyn Referee,
    pub program: Program,
    pub runner: Runner,
    pub time_limit: Duration,
    pub memory_limit: u64,
    pub progress: &'a dyn Fn(Progress),
}

/// What is being done, for a progress bar.
pub enum Progress<'a> {
    /// This share of the hunt is over, and the test of this name comes next.
    Hunting(f64, &'a str),
    /// Another stage begins, in these words.
    Stage(&'a str),
    /// A run has ended.
    Tick,
}

/// An input on which the program fails.
#[derive(Clone)]
pub struct Failure {
    cases: Vec<Case>,
    symptom: Symptom,
    expected: String,
    stdout: String,
    stderr: String,
}

#[derive(Clone)]
enum Symptom {
    Wrong(Fault),
    Crash(ExitStatus),
    OutOfTime,
    OutOfMemory,
    EndlessOutput,
}

/// How a search for a failure went.
#[derive(Default)]
pub struct Hunt {
    pub inputs: u64,
    pub cases: u64,
    /// The inputs that were not tried, since the referee had no answers to them.
    pub skipped: u64,
    /// The failure, and the name of the input that showed it.
    pub found: Option<(String, Failure)>,
}

impl Subject<'_> {
    /// Tries the edge cases and one round of random inputs, and then more while time allows.
    pub fn hunt(&self, seed: u64) -> Result<Hunt> {
        let allowed = Duration::from_secs(if self.program.is_native() { 10 } else { 45 });
        let (began, edges) = (Instant::now(), edge_tests(self.inputs()));
        let (least, most) = (edges.len() + ROUND, edges.len() + RANDOM_INPUTS);
        let mut hunt = Hunt::default();
        for (index, input) in edges.into_iter().chain(random_tests(self.inputs(), seed)).enumerate()
        {
            let by_time =
                began.elapsed().div_duration_f64(allowed).min(index as f64 / least as f64);
            let done = by_time.max(index as f64 / most as f64);
            if done >= 1.0 {
                break;
            }
            (self.progress)(Progress::Hunting(done, &input.name));
            let expected = match self.referee.answers(&input.cases)? {
                Answers::Known(expected) => expected,
                Answers::Skipped(why) => {
                    hunt.skipped += 1;
                    // Edge cases are the likeliest to break a promise, so random ones get a say.
                    ensure!(
                        index + ROUND / 2 < least || hunt.skipped <= hunt.inputs,
                        "{} of {} inputs were skipped, the last because {why}: the description of the input is probably wrong",
                        hunt.skipped,
                        index + 1
                    );
                    continue;
                }
            };
            (hunt.inputs, hunt.cases) = (hunt.inputs + 1, hunt.cases + input.cases.len() as u64);
            let mut failure = self.judge(&input.cases, expected)?.err();
            // A busy machine can stall one run.
            if failure.as_ref().is_some_and(Failure::is_timeout) {
                failure = self.test(&input.cases)?;
            }
            if let Some(failure) = failure {
                hunt.found = Some((input.name, failure));
                break;
            }
        }
        Ok(hunt)
    }

    fn test(&self, cases: &[Case]) -> Result<Option<Failure>> {
        Ok(self.run(cases)?.and_then(Result::err))
    }

    fn inputs(&self) -> &dyn Inputs {
        self.referee.format().inputs()
    }

    /// `None` if the referee skips these cases.
    fn run(&self, cases: &[Case]) -> Result<Option<Result<String, Failure>>> {
        match self.referee.answers(cases)? {
            Answers::Known(expected) => self.judge(cases, expected).map(Some),
            Answers::Skipped(_) => Ok(None),
        }
    }

    /// The program's output, if it is right.
    fn judge(&self, cases: &[Case], expected: String) -> Result<Result<String, Failure>> {
        let budget = Budget {
            time: self.time_limit,
            // Room for a route through every cell, and for stray prints.
            output: (64 << 10) + (16 * cell_count(cases) + 2 * expected.len()) as u64,
        };
        let input = self.referee.format().input_text(cases);
        let run = self.program.run(&self.runner, &[], &input, budget)?;
        (self.progress)(Progress::Tick);
        let symptom = match run.ending {
            Ending::Exited(status) if status.success() => {
                match self.referee.judge(cases, &expected, &run.stdout)? {
                    None => return Ok(Ok(run.stdout)),
                    Some(fault) => Symptom::Wrong(fault),
                }
            }
            Ending::Exited(status) => Symptom::Crash(status),
            Ending::OutOfTime => Symptom::OutOfTime,
            Ending::OutOfMemory => Symptom::OutOfMemory,
            Ending::EndlessOutput => Symptom::EndlessOutput,
        };
        Ok(Err(Failure {
            cases: cases.to_vec(),
            symptom,
            expected,
            stdout: run.stdout,
            stderr: run.stderr,
        }))
    }
}

impl Failure {
    fn is_timeout(&self) -> bool {
        matches!(self.symptom, Symptom::OutOfTime)
    }

    fn fault(&self) -> Option<&Fault> {
        if let Symptom::Wrong(fault) = &self.symptom { Some(fault) } else { None }
    }

    /// Whether the program fails the same way in both.
    fn is_like(&self, other: &Self) -> bool {
        match (&self.symptom, &other.symptom) {
            (Symptom::Wrong(a), Symptom::Wrong(b)) => a.kind.family() == b.kind.family(),
            (Symptom::Crash(a), Symptom::Crash(b)) => a == b,
            (a, b) => discriminant(a) == discriminant(b),
        }
    }
}

fn cell_count(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.board.cell_count()).sum()
}
