//! Searches as one would write them by hand, each made as fast as we could make it. They check no
//! bounds, since a fair rival should not pay for that.
//!
//! Three constants make several searches out of one text, at no cost when it runs:
//!
//! - `WAYS` is the number of a cell's neighbours.
//! - With `BRANCH`, an `if` decides whether a neighbour is queued. Without it, every neighbour is
//!   written to the queue, which grows only if that one is new. Either can be the quicker.
//! - With `ROUTE`, the route is read out too. Without it, the search is a fair rival for a distance.

pub mod both_ends;
pub mod fields;
pub mod flat;
pub mod hadlock;
pub mod jobs;
pub mod labels;
pub mod padded;
mod queue;
