//! The inputs that a judge can give: what they promise, edge cases, random cases and simpler cases.
//!
//! This crate is internal to the maze workspace: its API may change in any release.
//!
//! `gen --seed N` gives the same input in every release, so a change here must draw the same random
//! numbers for it. The edge cases are free to change.

mod generator;
mod geometry;
mod inputs;
mod limits;
mod rng;
pub mod shapes;
mod sketch;

pub use generator::{
    Generator, MANY_CASES, ROUND, Test, edge_tests, large_edge_tests, random_tests,
    small_edge_tests,
};
pub use inputs::{Breach, Group, Inputs, Weight, plainest, spans, toward};
pub use limits::{Distinct, Limits, MOST_GENERATED_CELLS, Number, Place, Quantity, Region, Spot};
pub use rng::Rng;
pub use shapes::{SHAPES, Shape};
pub use sketch::Sketch;
