//! Grading a class on a test set. A mark depends on nothing but that student's work.
//!
//! `class` finds the students, by the `names` of their `files`, and copies the work of each into a
//! `private` folder. There `programs` picks what to build, and `stray` says what the other files are.
//! `grading` builds the programs and runs them on the `suite`, and `sheet` writes the grades.

mod class;
mod files;
mod grading;
mod names;
mod private;
mod programs;
mod sheet;
mod stray;
mod suite;

pub use class::{Class, Submission};
pub use grading::{Grade, Grading, Outcome};
pub use sheet::{csv, table};
pub use suite::read_suite;
