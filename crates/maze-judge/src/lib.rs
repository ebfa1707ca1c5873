//! The [`Problem`] trait, and the command line that every problem gets from it.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod case;
mod checker;
pub mod cli;
pub mod console;
pub mod generate;
mod limits;
mod pictures;
mod problem;
pub mod selftest;
mod solver;
mod stress;

pub use anyhow::Result;
pub use case::{Board, Case, Segment};
pub use cli::main;
pub use limits::Limits;
pub use maze_draw::{Layout, Notation};
pub use problem::{Cells, Companion, EachCase, Framing, Problem, Statement, Style, Wording};
