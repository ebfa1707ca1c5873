//! Grading a class on a test set. A mark depends on nothing but that student's work.
//!
//! `class` finds the students, by the `names` of their `files`, and copies the work of each into a
//! `private` folder. There `programs` picks what to build, and `stray` says what the other files are.
//! After a `rehearsal`, `grading` builds the programs and runs them on the `suite`. `mark` turns the
//! runs of each into a grade and its feedback, and `sheet` writes the grades.

mod class;
mod files;
mod grading;
mod mark;
mod names;
mod private;
mod programs;
mod rehearsal;
mod sheet;
mod stray;
mod suite;

pub use class::{Class, Submission};
pub use grading::{Grading, Judge};
pub use mark::{Grade, Score, Verdict};
pub use sheet::{csv, table};
pub use suite::Suite;
