//! Boards, cases, routes and answers: what the readers make and the pictures show.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

#![allow(missing_docs)]

mod answer;
mod case;
mod notation;
mod searches;

pub use answer::{Cells, Style, Wording};
pub use case::{Board, Case, Segment, flat};
pub use notation::{Notation, letter, letters};
pub use searches::{Method, UNREACHED};
