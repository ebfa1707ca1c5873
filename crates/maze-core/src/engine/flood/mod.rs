//! Search in waves of equal detour, 64 cells at a time.
//!
//! A route's length is the Manhattan distance between its ends plus twice its *detours*, the moves
//! that lead away from where it is going (Hadlock). So call the other moves *free*, and find all
//! cells that need no detour, then all that need one, and so on. Within a wave the order of moves
//! does not matter, and a shift of a tile's word makes up to 64 of them.

mod free;
mod outward;
mod through;
mod wave;

use super::Tiles;
use super::cpu::accelerated;
use crate::GridCell;
use free::dividers;

/// What is known of one tile. An array, since `vec!` gets zeroed arrays without touching a page.
type Marks = [u64; 4];
/// The cells reached.
const SEEN: usize = 0;
/// The cells reached on an odd wave.
const ODD: usize = 1;
/// The cells offered to the nearest even wave, and after them those offered to the odd one.
const OFFERED: usize = 2;

/// A tile's index. [`MAX_CELLS`](crate::MAX_CELLS) keeps it within range.
type TileId = u32;

/// Between queries, only tiles listed in `touched` or `queue` have marks.
#[derive(Default)]
pub(super) struct Flood {
    marks: Vec<Marks>,
    /// The tiles that hold offers for the wave to be filled.
    queue: List,
    /// Those that hold offers for the wave after it.
    spare: List,
    touched: List,
}

pub(super) enum Outcome {
    Arrived {
        detours: usize,
    },
    Exhausted,
    /// It stopped on that wave, as its [`Patience`] told it to.
    GaveUp {
        detours: usize,
    },
}

/// When a flood gives up, in visits to a tile.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// From here on, each time its work has doubled, if going cell by cell would be quicker.
    pub in_narrows: usize,
    /// Here at the latest.
    pub at_all: usize,
}

impl Patience {
    pub const ENDLESS: Self = Self { in_narrows: usize::MAX, at_all: usize::MAX };
}

#[derive(Default)]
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
    /// Floods from an open cell until it has filled the wave that holds `target`. With no target
    /// every move is free.
    pub fn run<C: GridCell>(
        &mut self,
        tiles: &Tiles<C>,
        origin: C,
        target: Option<C>,
        mut patience: Patience,
    ) -> Outcome {
        self.start(tiles, origin);
        let dividers = dividers::<C, false>(tiles, target);
        let target = target.map(|cell| tiles.locate(cell.point()));
        let (mut detours, mut visits) = (0, 0);
        accelerated(
            #[inline(always)]
            move || loop {
                visits += self.fill(detours, tiles, &dividers, patience.at_all - visits, |_, _| {});
                if visits == patience.at_all {
                    return Outcome::GaveUp { detours };
                }
                if target.is_some_and(|at| self.has_seen(at)) {
                    return Outcome::Arrived { detours };
                }
                if self.queue.len == 0 {
                    return Outcome::Exhausted;
                }
                if visits >= patience.in_narrows {
                    if detours >= 16 && self.is_narrow(tiles, visits) {
                        return Outcome::GaveUp { detours };
                    }
                    patience.in_narrows = 2 * visits;
                }
                detours += 1;
            },
        )
    }

    /// A visit costs about as much as ten cells of a sweep, but a flood covers less ground, and far
    /// less while it needs few detours. In the open its front can be thin for a while and then
    /// widen, so it also goes on if it has met tiles with no wall.
    #[inline(always)]
    fn is_narrow<C: GridCell>(&self, tiles: &Tiles<C>, visits: usize) -> bool {
        let clear = self.touched.tiles().filter(|&tile| tiles.words()[tile] == u64::MAX).count();
        let break_even = if 8 * clear < self.touched.len { 7 } else { 2 };
        self.seen_count() < break_even * visits
    }

    /// Forgets the last search and offers `origin` to wave 0.
    fn start<C: GridCell>(&mut self, tiles: &Tiles<C>, origin: C) {
        self.reset(tiles);
        let (tile, bit) = tiles.locate(origin.point());
        self.offer(0, tiles, (tile, 1 << bit), true);
    }

    /// Offers the `cells` that are open in `tiles` to `wave`, which is the next to be filled, or
    /// unless the move `is_free`, to the one after.
    #[inline(always)]
    fn offer<C: GridCell>(
        &mut self,
        wave: usize,
        tiles: &Tiles<C>,
        (tile, cells): (usize, u64),
        is_free: bool,
    ) {
        let cells = cells & tiles.words()[tile];
        let list = if is_free { &mut self.queue } else { &mut self.spare };
        let offered = &mut self.marks[tile][OFFERED + (wave + usize::from(!is_free)) % 2];
        list.slots[list.len] = tile as TileId;
        list.len += usize::from((*offered == 0) & (cells != 0));
        *offered |= cells;
    }

    /// Forgets the last search and makes room for `tiles`.
    fn reset<C: GridCell>(&mut self, tiles: &Tiles<C>) {
        for list in [&mut self.touched, &mut self.queue] {
            list.tiles().for_each(|tile| self.marks[tile] = [0; 4]);
            list.len = 0;
        }
        let count = tiles.words().len();
        if self.marks.len() < count {
            self.marks = vec![[0; 4]; count];
            for list in [&mut self.queue, &mut self.spare, &mut self.touched] {
                // A power of two to serve as a ring, and a slot over for a push that is not kept.
                list.slots = vec![0; (count + 1).next_power_of_two()];
            }
        }
    }

    #[inline]
    pub fn has_seen(&self, (tile, bit): (usize, usize)) -> bool {
        self.marks[tile][SEEN] >> bit & 1 == 1
    }

    /// The cells of `tile` that were reached on a wave as odd or even as `wave`.
    #[inline]
    pub fn seen_on(&self, tile: usize, wave: usize) -> u64 {
        let marks = &self.marks[tile];
        marks[ODD] ^ marks[SEEN] & (wave as u64 % 2).wrapping_sub(1)
    }

    /// Each tile that holds reached cells, with those cells.
    #[inline]
    pub fn seen(&self) -> impl Iterator<Item = (usize, u64)> {
        self.touched.tiles().map(|tile| (tile, self.marks[tile][SEEN]))
    }

    #[inline(always)]
    pub fn seen_count(&self) -> usize {
        self.seen().map(|(_, cells)| cells.count_ones() as usize).sum()
    }
}
