//! The [`Problem`] trait, and the command line that every problem gets from it.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod checker;
mod claim;
mod cli;
mod fault;
pub mod generate;
mod limits;
mod lines;
pub mod pictures;
mod problem;
mod replay;
pub mod selftest;
mod stress;

pub use anyhow::Result;
pub use checker::Checker;
pub use claim::{Claim, ClaimedRoute};
pub use cli::main;
pub use fault::{Fault, FaultKind, quote};
pub use generate::walled::{Segment, walled_case};
pub use limits::Limits;
pub use lines::Lines;
pub use maze_cli::EachCase;
use maze_model::{Board, Case};
pub use problem::{Companion, Framing, Problem, Statement};
