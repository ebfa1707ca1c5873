//! What the engines need to know of a grid, so that one search serves both kinds of wall.

use super::Tiles;
use crate::{GridCell, Maze};

/// A [`Grid`](crate::Grid) or a [`WallGrid`](crate::WallGrid).
pub(crate) trait Terrain<C: GridCell>: Maze<Cell = C> {
    /// Tiles that are laid out as all of the terrain's are.
    fn layout(&self) -> &Tiles<C>;

    /// The cells of one of the grid's own tiles from which there is a move forward along `axis`.
    fn links(&self, tile: usize, axis: usize) -> u64;
}
