//! Building and supervising someone's program. It knows no mazes, and prints nothing.
//!
//! The other crates hold a [`Program`]. For it, `build` turns a source file into a command, and
//! `runner` makes one run of that under limits. `tree` follows the processes of a run: they are a
//! process group on Unix, and a job object on Windows. `crash` turns the report of a sanitizer or a
//! language into plain words and a line. A program may have several files: `neighbours` lists those
//! near it, and its compiler takes the ones that it needs.
//!
//! Runs on several threads are measured apart, and each run ends with all its processes. If this
//! process is killed, a small `sh` script ends the runs and removes the temporary folder. On Windows
//! the job object ends them. Each run starts afresh, by `isolation`. It has the user's own rights,
//! unless the runner applies `confinement`.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod build;
pub mod code;
mod confinement;
mod crash;
mod isolation;
mod language;
mod limits;
mod neighbours;
mod parallel;
mod program;
mod run;
mod runner;
mod source;
mod toolchain;
mod tree;

pub use build::{CompileError, Options, Warning};
pub use confinement::check_hidden;
pub use crash::{Cause, Crash};
pub use language::Language;
pub use limits::Budget;
pub use parallel::{cores, in_parallel};
pub use program::{Checks, Overflow, Program};
pub use run::{Ending, Run};
pub use runner::{Interrupted, Runner};
pub use source::Line;

/// Whether `text` holds any of the `signs`. That is how the messages of tools are told apart.
fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}
