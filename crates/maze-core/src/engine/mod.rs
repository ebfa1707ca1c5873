//! The fast searches on cell grids.
//!
//! - `tiles` stores a grid as 64 cells a word.
//! - `flood` searches those words, and is at its best where there is room to move.
//! - `sweep` goes cell by cell over `exits`. It takes over in narrow corridors, where a word holds
//!   too few cells of the frontier to pay. It also finishes fields and serves several ends.
//! - `walk` reads the route out of what either has marked.
//! - `search` chooses among them, and `field` and `region` show their results.

mod blocks;
mod choice;
mod closest;
mod components;
mod cpu;
mod distances;
mod field;
mod flood;
mod pieces;
mod region;
mod rings;
mod scout;
mod search;
mod stamps;
mod sweep;
mod tables;
mod terrain;
#[cfg(test)]
mod tests;
mod tiles;
mod walk;
mod wall_search;

pub use components::Components;
pub use distances::{Distances, GridMaze};
pub use field::Field;
pub use pieces::{King, Knight};
pub use region::Region;
pub use search::Search;
pub(crate) use tables::Tables;
pub(crate) use terrain::Terrain;
pub(crate) use tiles::Tiles;
pub use walk::Walk;
pub use wall_search::WallSearch;
