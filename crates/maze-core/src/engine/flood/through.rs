//! Routes that may enter a few blocked cells.
//!
//! There is one flood for each number of blocked cells entered. They fill each wave in turn, and
//! each offers the blocked cells beside what it reaches to the next.

use super::free::{Divider, FreeMoves, dividers};
use super::{Flood, SEEN};
use crate::engine::Tiles;
use crate::engine::cpu::accelerated;
use crate::engine::straight::is_straight;
use crate::{Grid, GridCell};

impl<C: GridCell> Grid<C> {
    /// The number of moves on a shortest route that enters at most `walls` blocked cells, or `None`
    /// if there is no such route. Both ends must be open, and a route stays on the grid.
    ///
    /// ```
    /// use maze_core::{Cell, Grid};
    ///
    /// let grid = Grid::from_text(".#.\n.#.\n...", |glyph| glyph == '.')?;
    /// let (start, goal) = (Cell::new(0, 0), Cell::new(0, 2));
    /// assert_eq!(grid.distance_through_walls(start, goal, 0), Some(6));
    /// assert_eq!(grid.distance_through_walls(start, goal, 1), Some(2));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// The time and memory of `walls + 1` floods: up to 0.7 bytes a cell for each.
    pub fn distance_through_walls(&self, start: C, goal: C, walls: u8) -> Option<usize> {
        if !self.is_open(start) || !self.is_open(goal) {
            return None;
        }
        if is_straight(self, start, goal) {
            return Some(start.manhattan(goal));
        }
        let tiles = &self.tiles;
        let blocked = self.tiles.inverted();
        let mut floods: Vec<_> = (0..=walls).map(|_| Flood::default()).collect();
        floods.iter_mut().for_each(|flood| flood.reset(tiles.words().len()));
        floods[0].start(self, start);
        let dividers = dividers::<C, false>(tiles, Some(goal));
        let target = tiles.locate(goal.point());
        // A shortcut is a cell from which a step through a wall leads somewhere new. Finding them
        // is slow, so those of the last tile are kept. The search only ever uses shortcuts up, so
        // an old set may cause a needless offer, but never misses one that is needed.
        let mut shortcuts = 0;
        let mut tile_of_shortcuts = usize::MAX;
        accelerated(
            #[inline(always)]
            || {
                loop {
                    let mut rest = &mut floods[..];
                    while let [flood, later @ ..] = rest {
                        // Along a corridor, wave after wave lies in one tile and would offer the
                        // last flood walls that it has no use for. Elsewhere, it takes longer to
                        // find that out than to make the offers.
                        let is_choosy = later.len() == 1 && flood.queue.len == 1;
                        flood.fill(
                            self,
                            &dividers,
                            usize::MAX,
                            #[inline(always)]
                            |tile, cells| {
                                let Some(next) = later.first_mut() else { return };
                                if is_choosy && tile_of_shortcuts != tile {
                                    shortcuts = next.shortcuts(tiles, &blocked, tile);
                                    tile_of_shortcuts = tile;
                                }
                                if !is_choosy || cells & shortcuts != 0 {
                                    next.offer_walls(&blocked, &dividers, tile, cells);
                                }
                            },
                        );
                        if flood.has_seen(target) {
                            return Some(start.manhattan(goal) + 2 * flood.wave);
                        }
                        rest = later;
                    }
                    if floods.iter_mut().map(Flood::next_wave).filter(|&goes_on| goes_on).count()
                        == 0
                    {
                        return None;
                    }
                }
            },
        )
    }
}

impl Flood {
    /// The cells of `tile` from which two moves lead through a `blocked` cell to an `open` one that
    /// this flood has not seen.
    fn shortcuts<C: GridCell>(&self, open: &Tiles<C>, blocked: &Tiles<C>, tile: usize) -> u64 {
        let unseen = |tile: usize| open.words()[tile] & !self.marks[tile][SEEN];
        let before_unseen = |tile: usize| match blocked.words()[tile] {
            // Only the grid's own tiles have walls, and only they have tiles all around them.
            0 => 0,
            walls => walls & (Tiles::<C>::around(unseen(tile)) | open.facing(tile, unseen)),
        };
        Tiles::<C>::around(before_unseen(tile)) | open.facing(tile, before_unseen)
    }

    /// Takes offers of the `blocked` cells beside `cells`, which another flood reached in this wave.
    #[inline(always)]
    fn offer_walls<C: GridCell>(
        &mut self,
        blocked: &Tiles<C>,
        dividers: &[Divider<false>; 3],
        tile: usize,
        cells: u64,
    ) {
        let mut offer = |(tile, cells): (usize, u64), is_free| {
            self.offer(tile, cells & blocked.words()[tile], is_free)
        };
        let mut free_within = 0;
        for (axis, divider) in dividers[..C::AXES].iter().enumerate() {
            let FreeMoves { enters, leaves } = divider.free_moves::<C>(axis, blocked.rank(tile));
            free_within |= Tiles::<C>::along(cells, axis, enters);
            let [after, before] = blocked.beyond(tile, cells, axis);
            offer(after, leaves[0]);
            offer(before, leaves[1]);
        }
        offer((tile, free_within), true);
        offer((tile, Tiles::<C>::around(cells) & !free_within), false);
    }
}
