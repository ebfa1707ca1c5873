//! Finding an input on which a program fails, making it small, and saying why it fails. The module
//! [`grade`] does that for a whole class.
//!
//! Begin with `examine`. It takes a `subject`, and goes on a `hunt` through the inputs of a `plan`,
//! with one `trial` for each. A failure becomes a `finding`: `shrink` makes its input small, `hints`
//! looks for the cause, and `follow` reads the program's own search. `report` puts that into words.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod brief;
mod examine;
mod finding;
mod follow;
pub mod grade;
mod hints;
mod hunt;
mod limit_warning;
mod open_mazes;
mod plan;
mod report;
mod shrink;
mod subject;
mod trial;

use maze_run::{Cause, Crash};

pub use brief::{BriefHunt, ExtraFinding};
pub use finding::Finding;
pub use hints::shared_mistakes;
pub use plan::largest_first;
pub use report::{Extras, Report};
pub use subject::{Activity, Subject};

/// Whether a build with checks stopped at something that the language forbids.
pub fn is_forbidden(crash: &Crash) -> bool {
    matches!(crash.cause, Cause::OutOfBounds | Cause::Undefined)
}
