//! What the engines need to know of a grid, so that each serves both kinds of wall.

use std::sync::OnceLock;

use super::{Exits, Tiles};
use crate::{Direction, GridCell, Maze};

/// A [`Grid`](crate::Grid) or a [`WallGrid`](crate::WallGrid).
pub(crate) trait Terrain<C: GridCell>: Maze<Cell = C> {
    /// Whether the walls stand between cells. If not, they are the blocked cells of the layout.
    const THIN: bool;

    /// Tiles that are laid out as all of the terrain's are.
    fn layout(&self) -> &Tiles<C>;

    /// The cells of `tile` from which there is a move forward along `axis`. None leads off the grid.
    fn links(&self, tile: usize, axis: usize) -> u64;

    /// The neighbour order, with the moves that the grid lacks at its end.
    fn ranking(&self) -> &[Direction; 6];

    /// Where the exits are kept, once a search has needed them.
    fn kept_exits(&self) -> &OnceLock<Exits>;

    fn exits(&self) -> &Exits {
        self.kept_exits().get_or_init(|| Exits::new(self))
    }

    /// The cells of `tile` that are not blocked.
    #[inline(always)]
    fn open(&self, tile: usize) -> u64 {
        if Self::THIN { u64::MAX } else { self.layout().words()[tile] }
    }

    /// Of the cells that each way `enters` from within `tile`, those that no thin wall shuts off.
    #[inline(always)]
    fn unbarred(&self, tile: usize, axis: usize, enters: [u64; 2]) -> [u64; 2] {
        let links = if Self::THIN { self.links(tile, axis) } else { return enters };
        [enters[0] & links << Tiles::<C>::SHIFTS[axis], enters[1] & links]
    }

    /// [`Tiles::beyond`], less the cells that a thin wall shuts off.
    #[inline(always)]
    fn beyond(&self, tile: usize, cells: u64, axis: usize) -> [(usize, u64); 2] {
        let [after, before] = self.layout().beyond(tile, cells, axis);
        if !Self::THIN {
            return [after, before];
        }
        let [after, _] = self.layout().beyond(tile, cells & self.links(tile, axis), axis);
        [after, (before.0, before.1 & self.links(before.0, axis))]
    }

    /// Whether there is a move from a cell on the grid, which is not blocked, to an adjacent one.
    /// Each is given as its tile and bit.
    #[inline(always)]
    fn can_move(&self, from: (usize, usize), to: (usize, usize), direction: Direction) -> bool {
        let (tile, bit) = if Self::THIN && direction.is_forward() { from } else { to };
        let cells = if Self::THIN { self.links(tile, direction.axis()) } else { self.open(tile) };
        cells >> bit & 1 == 1
    }
}
