//! Building and supervising someone's program. It knows no mazes.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

#![allow(missing_docs)]

mod program;
mod runner;
mod tree;

pub use program::Program;
pub use runner::{Budget, Ending, Interrupted, Run, Runner};
