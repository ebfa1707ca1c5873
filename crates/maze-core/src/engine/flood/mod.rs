//! Search in waves of equal detour, 64 cells at a time.
//!
//! A route's length is the Manhattan distance between its ends plus twice its *detours*, the moves
//! that lead away from where it is going (Hadlock). So call the other moves *free*, and find all
//! cells that need no detour, then all that need one, and so on. Within a wave the order of moves
//! does not matter, and a shift of a tile's word makes up to 64 of them.

mod aim;
mod free;
mod outward;
mod through;
mod wave;

use super::cpu::accelerated;
use super::need::Need;
use super::{Terrain, Tiles};
use crate::GridCell;
use aim::{AIMED_WAVES, gaps, total};
use free::dividers;

/// What is known of one tile. It is an array and not a struct, because `vec!` can allocate zeroed
/// arrays without touching their memory.
type Marks = [u64; 4];
/// The cells reached.
const SEEN: usize = 0;
/// The cells reached on an odd wave.
const ODD: usize = 1;
/// The cells offered to whichever of this wave and the next is even. The item after this one holds
/// the cells offered to the odd one.
const OFFERED: usize = 2;

/// A tile's index. [`MAX_CELLS`](crate::MAX_CELLS) keeps it within range.
type TileId = u32;

/// Only tiles that are in one of the lists have marks.
#[derive(Clone, Default)]
pub(super) struct Flood {
    marks: Vec<Marks>,
    /// The wave being filled.
    wave: usize,
    /// From `head` on, the tiles that hold offers for this wave. The queue is a circular buffer,
    /// since a tile joins it again whenever a free move re-enters it.
    queue: List,
    head: usize,
    /// The tiles that hold offers for the next wave.
    later: List,
    touched: List,
}

#[derive(PartialEq, Eq)]
pub(super) enum Outcome {
    Arrived,
    Exhausted,
    /// The search has used up its turn, and can be resumed.
    Paused,
}

#[derive(Clone, Default)]
struct List {
    slots: Vec<TileId>,
    len: usize,
}

impl List {
    #[inline]
    fn tiles(&self) -> impl Iterator<Item = usize> {
        self.slots[..self.len].iter().map(|&tile| tile as usize)
    }
}

impl Flood {
    /// Floods with every move free, until it has seen all that can be reached or has made `most`
    /// visits to tiles.
    pub fn run<C: GridCell>(&mut self, terrain: &impl Terrain<C>, most: usize) -> Outcome {
        self.advance(terrain, None, false, most)
    }

    /// Floods until it has what a query `need`s of the way to `target`, or has made `most` visits to
    /// tiles. The visits of a dive are not counted.
    pub fn run_to<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        target: C,
        need: Need,
        most: usize,
    ) -> Outcome {
        self.advance(terrain, Some(target), need != Need::FirstRoute, most)
    }

    /// A flood that `is_aimed` stops on reaching `target`. Any other first fills that wave.
    fn advance<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        target: Option<C>,
        is_aimed: bool,
        mut most: usize,
    ) -> Outcome {
        let tiles = terrain.layout();
        let dividers = dividers::<C, false>(tiles, target);
        let target = target.map(|cell| tiles.locate(cell.point()));
        accelerated(
            #[inline(always)]
            move || loop {
                if self.wave < AIMED_WAVES
                    && is_aimed
                    && self.head == 0
                    && target.is_some_and(|at| self.dive(terrain, &dividers, at))
                {
                    return Outcome::Arrived;
                }
                most -= self.fill(terrain, &dividers, most, |_, _| {});
                let is_filled = self.head == self.queue.len;
                if (is_filled || is_aimed) && target.is_some_and(|at| self.has_seen(at)) {
                    return Outcome::Arrived;
                }
                if !is_filled {
                    return Outcome::Paused;
                }
                if !self.next_wave() {
                    return Outcome::Exhausted;
                }
            },
        )
    }

    /// Goes on from a filled wave, and tells whether the next one has any offers.
    #[inline(always)]
    fn next_wave(&mut self) -> bool {
        std::mem::swap(&mut self.queue, &mut self.later);
        self.wave += 1;
        self.head = 0;
        self.later.len = 0;
        self.queue.len > 0
    }

    /// The wave that the flood stopped in, which is the number of detours.
    #[inline]
    pub fn wave(&self) -> usize {
        self.wave
    }

    /// Whether the flood's `visits` have found so few cells that a sweep would be quicker.
    pub fn is_narrow<C: GridCell>(&self, tiles: &Tiles<C>, visits: usize) -> bool {
        /// A visit takes as long as a sweep takes for ten cells, but a flood covers less ground.
        const CELLS_A_VISIT: usize = 7;
        /// On open ground, a front that is thin for a while is likely to widen again.
        const CELLS_A_VISIT_IN_THE_OPEN: usize = 2;
        /// The ground is open if one tile in this many has no wall.
        const TILES_A_CLEAR_ONE: usize = 8;

        let clear = self.touched.tiles().filter(|&tile| tiles.words()[tile] == u64::MAX).count();
        let is_open = TILES_A_CLEAR_ONE * clear >= self.touched.len;
        self.seen_count() < visits * if is_open { CELLS_A_VISIT_IN_THE_OPEN } else { CELLS_A_VISIT }
    }

    /// About how near to `target` the flood has come, by Manhattan distance.
    pub fn gap_to<C: GridCell>(&self, tiles: &Tiles<C>, target: C) -> usize {
        let dividers = dividers::<C, false>(tiles, Some(target));
        let gap = |tile| total(gaps::<C>(&dividers, tiles.rank(tile)));
        Tiles::<C>::SIDE * self.touched.tiles().map(gap).min().unwrap_or(0)
    }

    /// Forgets the last search and offers `origin` to wave 0, unless it is blocked or off the grid.
    pub fn start<C: GridCell>(&mut self, terrain: &impl Terrain<C>, origin: C) {
        self.reset(terrain.layout().words().len());
        if terrain.index(origin).is_some() {
            let (tile, bit) = terrain.layout().locate(origin.point());
            self.offer(tile, 1 << bit, true);
        }
    }

    /// Offers `cells` to this wave if the move to them `is_free`, and otherwise to the next. This
    /// wave must not have been begun.
    #[inline(always)]
    fn offer(&mut self, tile: usize, cells: u64, is_free: bool) {
        let list = if is_free { &mut self.queue } else { &mut self.later };
        let offered = &mut self.marks[tile][OFFERED + (self.wave + usize::from(!is_free)) % 2];
        list.slots[list.len] = tile as TileId;
        list.len += usize::from((*offered == 0) & (cells != 0));
        *offered |= cells;
    }

    /// Forgets the last search and makes room for `count` tiles.
    fn reset(&mut self, count: usize) {
        for place in self.head..self.queue.len {
            self.marks[self.queue.slots[place & (self.queue.slots.len() - 1)] as usize] = [0; 4];
        }
        for list in [&mut self.touched, &mut self.later] {
            list.tiles().for_each(|tile| self.marks[tile] = [0; 4]);
            list.len = 0;
        }
        self.wave = 0;
        self.head = 0;
        self.queue.len = 0;
        if self.marks.len() < count {
            self.marks = vec![[0; 4]; count];
            for list in [&mut self.queue, &mut self.later, &mut self.touched] {
                // The length is a power of two, so that a list can serve as a circular buffer. It
                // has a spare slot for a push that is not kept.
                list.slots = vec![0; (count + 1).next_power_of_two()];
            }
        }
    }

    #[inline]
    pub fn has_seen(&self, (tile, bit): (usize, usize)) -> bool {
        self.marks[tile][SEEN] >> bit & 1 == 1
    }

    /// The cells of `tile` that were reached on an even wave if `wave` is even, and otherwise those
    /// that were reached on an odd one.
    #[inline]
    pub fn seen_on(&self, tile: usize, wave: usize) -> u64 {
        let marks = &self.marks[tile];
        marks[ODD] ^ marks[SEEN] & (wave as u64 % 2).wrapping_sub(1)
    }

    /// Each tile that holds reached cells, with those cells, after the first `skipped`.
    #[inline]
    pub fn seen_from(&self, skipped: usize) -> impl Iterator<Item = (usize, u64)> {
        let tiles = self.touched.slots[skipped..self.touched.len].iter();
        tiles.map(|&tile| (tile as usize, self.marks[tile as usize][SEEN]))
    }

    #[inline(always)]
    pub fn seen_count(&self) -> usize {
        self.seen_from(0).map(|(_, cells)| cells.count_ones() as usize).sum()
    }
}
