//! The cells that can be reached.

use std::fmt;

use super::flood::Flood;
use super::tiles::ones;
use crate::{Cell, Grid, GridCell};

/// The cells that can be reached from a start, itself included. Made by
/// [`Search::region`](crate::Search::region).
#[derive(Clone, Copy)]
pub struct Region<'a, C: GridCell = Cell> {
    pub(super) grid: &'a Grid<C>,
    /// `None` if the start was blocked.
    pub(super) flood: Option<&'a Flood>,
}

impl<'a, C: GridCell> Region<'a, C> {
    /// Whether `cell` can be reached, in constant time.
    pub fn contains(&self, cell: C) -> bool {
        let flood = self.flood.filter(|_| self.grid.is_open(cell));
        flood.is_some_and(|flood| flood.has_seen(self.grid.tiles.locate(cell.point())))
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.flood.map_or(0, Flood::seen_count)
    }

    /// Whether the start was blocked or off the grid.
    pub fn is_empty(&self) -> bool {
        self.flood.is_none()
    }

    /// Each cell once, in no stated order.
    pub fn iter(&self) -> impl Iterator<Item = C> + use<'a, C> {
        let tiles = &self.grid.tiles;
        self.flood.into_iter().flat_map(Flood::seen).flat_map(move |(tile, cells)| {
            let place = tiles.place(tile);
            ones(cells).map(move |bit| C::from_point(super::Tiles::<C>::point(place, bit)))
        })
    }
}

impl<C: GridCell> fmt::Debug for Region<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Region").field("len", &self.len()).finish_non_exhaustive()
    }
}
