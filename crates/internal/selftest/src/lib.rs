//! The tests that every problem must pass. Only tests depend on this crate.
//!
//! A problem's `twin.rs` calls [`run`] with a slow second solution, made of the parts in [`naive`].

pub mod naive;
mod twin;

pub use twin::{Twin, run, run_with_separators};
