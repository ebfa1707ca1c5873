//! The calls beyond routes and fields on a grid. They share one program, which is quicker to build.

#[path = "../common/mod.rs"]
mod common;
mod conveniences;
mod costs;
mod counting;
mod direct;
mod distances;
mod far;
mod whole_grid;
