//! Finding an input on which a program fails, making it small, and saying why it fails.

mod hints;
mod report;
mod shrink;

use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use maze_core::Maze;

pub(crate) use hints::hint;
use maze_run::{Budget, Ending};
pub(crate) use maze_run::{Interrupted, Program, Runner};
pub(crate) use report::Report;
pub(crate) use shrink::shrink;

use crate::generate::{ROUND, edge_cases, random_inputs};
use crate::{Case, Problem};
use crate::{Checker, Fault};

/// The most random inputs that are tried.
pub(crate) const RANDOM_INPUTS: usize = 3000;

/// A program under test.
pub(crate) struct Subject<'a> {
    pub problem: &'a dyn Problem,
    pub program: Program,
    pub runner: Runner,
    pub time_limit: Duration,
    pub memory_limit: u64,
    pub progress: ProgressBar,
}

/// An input on which the program fails.
#[derive(Clone)]
pub(crate) struct Failure {
    cases: Vec<Case>,
    symptom: Symptom,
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
pub(crate) struct Hunt {
    pub inputs: u64,
    pub cases: u64,
    /// The failure, and the name of the input that showed it.
    pub found: Option<(String, Failure)>,
}

impl Subject<'_> {
    /// Tries the edge cases and one round of random inputs, and then more while time allows.
    pub fn hunt(&self, seed: u64) -> Result<Hunt> {
        let statement = self.problem.statement();
        let allowed = Duration::from_secs(if self.program.is_native { 10 } else { 45 });
        let (began, edges) = (Instant::now(), edge_cases(statement));
        let (least, most) = (edges.len() + ROUND, edges.len() + RANDOM_INPUTS);
        let mut hunt = Hunt::default();
        for (index, input) in edges.into_iter().chain(random_inputs(statement, seed)).enumerate() {
            let by_time =
                began.elapsed().div_duration_f64(allowed).min(index as f64 / least as f64);
            let done = by_time.max(index as f64 / most as f64);
            if done >= 1.0 {
                break;
            }
            self.progress.update(|bar| bar.set_pos((done * bar.len().unwrap_or(0) as f64) as u64));
            self.progress.set_message(input.name.clone());
            (hunt.inputs, hunt.cases) = (hunt.inputs + 1, hunt.cases + input.cases.len() as u64);
            let mut failure = self.test(&input.cases)?;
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
        self.run(cases).map(Result::err)
    }

    /// The program's output, if it is right.
    fn run(&self, cases: &[Case]) -> Result<Result<String, Failure>> {
        let budget = Budget {
            time: self.time_limit,
            memory: self.memory_limit + self.program.overhead,
            // Room for a route through every cell, and for stray prints.
            output: (64 << 10) + 16 * cell_count(cases) as u64,
        };
        let input = self.problem.input_text(cases);
        let run = self.runner.run(&mut self.program.command(), &input, budget)?;
        self.progress.tick();
        let no_memory = ["OutOfMemoryError", "MemoryError", "bad_alloc", "memory allocation of"];
        let symptom = match run.ending {
            Ending::Exited(status) if status.success() => {
                let mut checker = Checker::new(self.problem, run.stdout.as_bytes());
                let verdict = cases.iter().try_for_each(|case| checker.judge(case));
                match verdict.and_then(|()| checker.finish()) {
                    Ok(()) => return Ok(Ok(run.stdout.clone())),
                    Err(fault) => Symptom::Wrong(fault),
                }
            }
            Ending::Exited(_) if no_memory.iter().any(|sign| run.stderr.contains(sign)) => {
                Symptom::OutOfMemory
            }
            Ending::Exited(status) => Symptom::Crash(status),
            Ending::OutOfTime => Symptom::OutOfTime,
            Ending::OutOfMemory => Symptom::OutOfMemory,
            Ending::EndlessOutput => Symptom::EndlessOutput,
        };
        Ok(Err(Failure { cases: cases.to_vec(), symptom, stdout: run.stdout, stderr: run.stderr }))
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
