//! The workspace's own tasks, one module each. This crate is internal.

#[cfg(feature = "bench")]
pub mod bench;
pub mod ci;
mod page;
mod platforms;
pub mod students;
pub mod verify;
pub mod workspace;
