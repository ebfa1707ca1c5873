//! The processes that a run has started: what they use, and how to end them all.
//!
//! A `Supervisor` starts each `Tree`, and sees that it ends even if this process is killed.

// The standard library has no safe way to limit a child, to ask what it used, or to make a job.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub use unix::{Supervisor, Tree};
#[cfg(windows)]
pub use windows::{Supervisor, Tree};

#[derive(Default)]
pub struct Usage {
    /// Processor time so far.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether it is running, or would be if a processor were free.
    pub is_working: bool,
}
