//! Readers for the maze files that people already have.
//!
//! This crate is internal to the maze workspace: its API may change in any release.
//!
//! A grid is read in steps, one a module: `heading` takes off titles and a size; `table`, `fields`
//! or `list` splits the rest into cells; `blanks` removes the layout; `legend` says what each cell
//! means; and `ends` picks the start and the goal.

mod advice;
mod blanks;
mod command;
mod drawing;
mod ends;
mod fields;
mod file;
mod format;
mod gaps;
mod grid;
mod heading;
mod legend;
mod list;
mod moving_ai;
mod picture;
mod plan;
mod scenario;
mod solved;
mod source;
mod table;
mod tokens;
mod voxel;

pub use file::{Bytes, MazeFile, Options};
pub use format::{FORMATS, Format};
pub use legend::Legend;
pub use picture::Pixels;
pub use scenario::Scenario;
pub use solved::Solved;
pub use source::Warn;
