//! The tests that every problem must pass. Only tests depend on this crate.
//!
//! A problem's `twin.rs` calls [`run`] with a slow second solution, made of the parts in [`naive`].
//! Its `tests` folder runs the built [`Program`] as a user would.

mod generated;
pub mod naive;
mod program;
mod twin;

pub use generated::SHAPES;
pub use program::{Program, put};
pub use tempfile::{TempDir, tempdir};
pub use twin::{Twin, run, run_with_separators};
pub use xtask::workspace::{Outcome, files, root};
