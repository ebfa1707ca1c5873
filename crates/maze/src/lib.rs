//! Readers for the maze files that people already have.
//!
//! This crate is internal to the maze workspace: its API may change in any release.
//!
//! `file` is the place to begin. It hands a picture to `picture`, and a text to `text_file`, which
//! tells a `drawing`, a `moving_ai` map and a `voxel` map from a `grid`. Each of those readers
//! makes a `plan`, and `ends` then picks the start and the goal.
//!
//! A grid in a text file is read in these steps:
//!
//! 1. `block`, `likeness` and `size` find the grid among the other lines of the file.
//! 2. `table`, `fields` or `list` splits the remaining lines into cells.
//! 3. `blanks` and `padding` remove the blanks that are not cells.
//! 4. `legend` says whether each cell is a wall, an open cell or a mark.

mod advice;
mod area;
mod blanks;
mod block;
mod border;
mod canvas;
mod drawing;
mod ends;
mod fields;
mod file;
mod gaps;
mod grid;
mod legend;
mod likeness;
mod lines;
mod list;
mod moving_ai;
mod options;
mod padding;
mod picture;
mod plan;
mod rereadable;
mod scenario;
mod size;
mod solver;
mod source;
mod suggestion;
mod table;
mod text_file;
mod tokens;
mod voxel;

pub use file::{LoadedMaze, MazeFile};
pub use options::{FORMATS, FileFormat, GlyphFlags, Options};
pub use rereadable::Rereadable;
pub use scenario::Scenario;
pub use solver::{NearestGoal, STATEMENT};
pub use source::Warn;
