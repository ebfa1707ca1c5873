//! The cells that can be reached.

use std::fmt;

use super::flood::Flood;
use super::{Search, Terrain, Tiles};
use crate::cell::{Point, reading_index};
use crate::{Cell, GridCell};

/// The cells that can be reached from a start, itself included. Made by
/// [`Search::region`] or [`WallSearch::region`](crate::WallSearch::region).
#[derive(Clone, Copy)]
pub struct Region<'a, C: GridCell = Cell> {
    tiles: &'a Tiles<C>,
    flood: &'a Flood,
}

impl Search {
    pub(super) fn find_region<'a, C: GridCell>(
        &'a mut self,
        terrain: &'a impl Terrain<C>,
        start: C,
    ) -> Region<'a, C> {
        self.flood.start(terrain, start);
        self.flood.run(terrain, usize::MAX);
        Region { tiles: terrain.layout(), flood: &self.flood }
    }
}

impl<'a, C: GridCell> Region<'a, C> {
    /// Whether `cell` can be reached, in constant time.
    pub fn contains(&self, cell: C) -> bool {
        let is_on_grid = reading_index(self.tiles.extent(), cell.point()).is_some();
        is_on_grid && self.flood.has_seen(self.tiles.locate(cell.point()))
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.flood.seen_count()
    }

    /// Whether the start was blocked or off the grid.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Each cell once, in no stated order.
    pub fn iter(&self) -> impl Iterator<Item = C> + use<'a, C> {
        self.into_iter()
    }
}

impl<'a, C: GridCell> IntoIterator for Region<'a, C> {
    type Item = C;
    type IntoIter = RegionIter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        RegionIter { region: self, tiles: 0, place: [0; 3], left: 0 }
    }
}

impl<'a, C: GridCell> IntoIterator for &Region<'a, C> {
    type Item = C;
    type IntoIter = RegionIter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        (*self).into_iter()
    }
}

/// The cells of [`Region::iter`].
#[derive(Clone, Debug)]
pub struct RegionIter<'a, C: GridCell> {
    region: Region<'a, C>,
    /// How many of the flood's tiles the iterator has begun.
    tiles: usize,
    /// Where the current tile lies. `left` holds its cells that are still to come.
    place: Point,
    left: u64,
}

impl<C: GridCell> Iterator for RegionIter<'_, C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        if self.left == 0 {
            let (tile, cells) = self.region.flood.seen_from(self.tiles).next()?;
            self.tiles += 1;
            self.place = self.region.tiles.place(tile);
            self.left = cells;
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(C::from_point(Tiles::<C>::point(self.place, bit)))
    }
}

impl<C: GridCell> fmt::Debug for Region<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Region").field("len", &self.len()).finish_non_exhaustive()
    }
}
