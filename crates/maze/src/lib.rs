//! Readers for the maze files that people already have, one format a module.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod brackets;
mod digits;
mod drawing;
mod format;
mod glyphs;
mod moving_ai;
mod padding;
mod plan;
pub mod scenario;
mod source;
mod voxel;

pub use format::{FORMATS, Format, read};
pub use plan::Plan;
pub use source::Source;
