#![doc = include_str!("../README.md")]

mod cell;
mod count;
mod direction;
mod engine;
mod error;
mod grid;
mod maze;
pub mod plain;
mod route;
mod text;
mod wall_grid;

pub use cell::{Cell, Cell3, GridCell, GridSize, Size, Size3};
pub use count::count_routes;
pub use direction::Direction;
pub use engine::{
    Components, Costs, Distances, Field, GridMaze, King, Knight, Region, Search, Walk, WallSearch,
};
pub use error::Error;
pub use grid::{Grid, Grid3};
pub use maze::Maze;
pub use route::Route;
pub use wall_grid::WallGrid;

/// The most cells that a grid holds: 2³¹.
pub const MAX_CELLS: usize = 1 << 31;
