//! The fast searches on grids.
//!
//! - `tiles` stores a grid as 64 cells a word. `terrain` lets every engine read either kind of
//!   wall, and `tables` keeps the other forms of a grid that they need.
//! - `flood` searches the tiles, and is at its best while a route needs few detours.
//! - `blocks` works out 16 distances at once, and is at its best where there is room to move.
//! - `sweep` goes cell by cell. It takes over in narrow corridors, and serves several ends.
//! - `straight` tries for a route with no search, and `scout` finds an end that is walled in.
//! - `choice` picks among them. `between` runs them for two cells, and `nearest` for several.
//! - `walk` reads the first route in dictionary order out of what an engine has marked.
//! - `direct` reads out a route that keeps to a straight `line`.
//! - `search` and `wall_search` are the queries; `field`, `distances` and `region` their results.
//! - `compiled` keeps those queries at this crate's level of optimisation.
//! - `closest`, `components`, `costs`, `pieces` and `rings` each serve the calls of their name.

/// A loop that is always unrolled, even in a build that is optimised for size.
macro_rules! for_each {
    ($name:ident in [$($value:literal),*] $body:block) => {
        $({
            let $name: usize = $value;
            $body
        })*
    };
}

mod between;
mod blocks;
mod choice;
mod closest;
mod compiled;
mod components;
mod costs;
mod cpu;
mod direct;
mod distances;
mod field;
mod flood;
mod grid_maze;
mod line;
mod nearest;
mod need;
mod numbering;
mod pieces;
mod region;
mod rings;
mod scout;
mod search;
mod stamps;
mod straight;
mod sweep;
mod tables;
mod terrain;
#[cfg(test)]
mod tests;
mod tiles;
mod walk;
mod wall_search;

pub(crate) use compiled::Compiled;
pub use components::Components;
pub use costs::Costs;
pub use distances::Distances;
pub use field::Field;
pub use grid_maze::GridMaze;
pub use pieces::{King, Knight};
pub use region::Region;
pub use search::Search;
pub(crate) use tables::Tables;
pub(crate) use terrain::Terrain;
pub(crate) use tiles::Tiles;
pub use walk::Walk;
pub use wall_search::WallSearch;
