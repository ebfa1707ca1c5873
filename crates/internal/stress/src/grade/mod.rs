//! Grading a folder of programs on a test set.
//!
//! `class` finds the submissions in a `folder`, by the `role` of each file. A `stray` is a file that
//! cannot be built, and `export` undoes a course system's renaming. `grading` builds the submissions
//! and runs them on the `suite`, and `sheet` writes the grades.

mod class;
mod export;
mod folder;
mod grading;
mod role;
mod sheet;
mod stray;
mod suite;

pub use class::{Class, Submission};
pub use grading::{Grade, Grading, Outcome};
pub use sheet::{csv, table};
pub use suite::read_suite;
