//! The [`Problem`] trait, and the command line that every problem gets from it.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod checker;
mod cli;
pub mod generate;
mod limits;
mod pictures;
mod problem;
pub mod selftest;
mod stress;

pub use anyhow::Result;
pub use cli::main;
pub use limits::Limits;
pub use maze_cli::EachCase;
pub use maze_model::{Board, Case, Cells, Notation, Segment, Style, Wording};
pub use problem::{Companion, Framing, Problem, Statement};
