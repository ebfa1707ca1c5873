//! What the docs promise of each call. The tests share one program, which is quicker to build.

#[path = "../common/mod.rs"]
mod common;

mod allocation;
mod contract;
mod conveniences;
mod costs;
mod counting;
mod direct;
mod distances;
mod far;
mod whole_grid;
