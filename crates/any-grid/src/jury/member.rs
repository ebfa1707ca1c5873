//! One program of the jury: building it, running it within a limit, and saying how a run failed.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use maze_console::console::{name_of, open_raw};
use maze_run::{Budget, Ending, Options, Program, Run, Runner};
use maze_text::printable;

use super::{Skip, locked};

/// The jury is not on trial, so it has more room than a judge gives.
const MEMORY: u64 = 1 << 30;
pub const OUTPUT: u64 = 1 << 28;
const TIME_FACTOR: u32 = 2;

/// A run is given up once it has taken this many times as long as is usual for an input of its
/// length. The slack covers the ticks in which processor time is counted.
const UNUSUAL_FACTOR: u32 = 10;
const SLACK: Duration = Duration::from_millis(50);

pub struct Member {
    pub name: String,
    pub program: Program,
    /// The longest time of a run that ended by itself, for each class of input lengths.
    slowest: Mutex<BTreeMap<u32, Duration>>,
}

/// How long a member may run.
#[derive(Clone, Copy)]
pub enum TimeLimit {
    /// It has all its time, so that no result depends on the runs before it.
    Full,
    /// It has this share of all its time and its output, and less time once it is known how long it
    /// usually takes.
    Adaptive { share: f64 },
}

impl Member {
    /// Builds the file that `--option` names.
    pub fn new(option: &str, path: &Path, runner: &Runner) -> Result<Self> {
        let options = Options { memory: MEMORY, flags: Vec::new() };
        // Opening the file first gives the usual message if it is missing.
        let program = open_raw(path).and_then(|_| Program::build_or_take(path, &options, runner));
        let program = program.context(format!("--{option}"))?;
        Ok(Self { name: name_of(path), program, slowest: Mutex::default() })
    }

    pub fn run(
        &self,
        runner: &Runner,
        args: &[&OsStr],
        input: &str,
        time_limit: TimeLimit,
    ) -> Result<Run> {
        // The inputs of one class differ in length by a factor of less than four.
        let class = input.len().max(1).ilog(4);
        let full = TIME_FACTOR * self.program.usual_time();
        let budget = match time_limit {
            TimeLimit::Full => Budget { time: full, output: OUTPUT },
            TimeLimit::Adaptive { share } => {
                let usual = self.usual_time(class).map(|it| UNUSUAL_FACTOR * it + SLACK);
                let time = usual.unwrap_or(full).min(full.mul_f64(share));
                Budget { time, output: (OUTPUT as f64 * share) as u64 }
            }
        };
        let run = self.program.run(runner, args, input, budget)?;
        if run.succeeded() {
            let mut slowest = locked(&self.slowest);
            let slowest = slowest.entry(class).or_default();
            *slowest = run.time.max(*slowest);
        }
        Ok(run)
    }

    /// The longest that it has taken on inputs up to this class, once it has met one of the class.
    fn usual_time(&self, class: u32) -> Option<Duration> {
        let slowest = locked(&self.slowest);
        slowest.get(&class)?;
        slowest.range(..=class).map(|(_, &time)| time).max()
    }

    /// How a run failed.
    pub fn failure(&self, run: &Run) -> Skip {
        let how = match run.ending {
            Ending::Exited(status) => format!("ended with {status}"),
            Ending::OutOfTime => "ran out of time".into(),
            Ending::OutOfMemory => "ran out of memory".into(),
            Ending::EndlessOutput => "printed without end".into(),
        };
        let words = if exit_code(run).is_some() { last_words(run) } else { String::new() };
        Skip { reason: format!("{} {how}", self.name), words }
    }
}

pub fn exit_code(run: &Run) -> Option<i32> {
    if let Ending::Exited(status) = run.ending { status.code() } else { None }
}

/// The last line of what a program said, in brackets after a space.
pub fn last_words(run: &Run) -> String {
    const SHOWN: usize = 200;
    let said = if run.stderr.trim().is_empty() { &run.stdout } else { &run.stderr };
    let Some(line) = said.trim().lines().next_back() else { return String::new() };
    let shown: String = line.trim().chars().take(SHOWN).map(printable).collect();
    format!(" ({shown})")
}
