//! What one run of a program did, and how it ended.

use std::process::ExitStatus;
use std::time::Duration;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, well or not.
    Exited(ExitStatus),
    /// It used up its processor time or, if [`Run::time`] is less than that, it slept or waited.
    OutOfTime,
    /// It held, or asked for, too much memory.
    OutOfMemory,
    /// It printed more than its budget, or wrote too large a file.
    EndlessOutput,
}

/// What a program did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Processor time.
    pub time: Duration,
    /// What it counts for, against the time that is set aside for many runs. A quick run has a
    /// fixed price, so that the same runs fit in that time however busy the computer is.
    pub cost: Duration,
    /// What it printed.
    pub stdout: String,
    /// What it wrote to standard error, or the end of that if it is long.
    pub stderr: String,
    /// The start of what it wrote to standard error.
    pub stderr_start: String,
    /// How many bytes it wrote to standard error.
    pub stderr_length: u64,
}

impl Run {
    /// Whether it ended by itself with exit code 0.
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Its status, if it ended by itself with an error.
    pub(crate) fn failed_status(&self) -> Option<ExitStatus> {
        match self.ending {
            Ending::Exited(status) if !status.success() => Some(status),
            _ => None,
        }
    }
}
