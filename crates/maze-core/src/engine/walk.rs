//! Reading out the route.
//!
//! Searches run from the goal. A walk from the start that always takes the first-ranked move that
//! gets nearer then gives the first shortest route in dictionary order, as plain search does.

use std::fmt;
use std::iter::FusedIterator;

use super::cpu::accelerated;
use super::flood::Flood;
use super::straight::straight;
use super::{Search, Terrain, Tiles};
use crate::cell::{Point, moved};
use crate::{Cell, Direction, Grid, GridCell, Route};

/// The cells of a shortest route, both ends included, worked out as they are asked for. Made by
/// [`Search::walk`].
#[derive(Clone)]
pub struct Walk<'a, C: GridCell = Cell>(pub(super) Batches<'a, C, Grid<C>>);

impl<C: GridCell> Iterator for Walk<'_, C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<C: GridCell> ExactSizeIterator for Walk<'_, C> {}

impl<C: GridCell> FusedIterator for Walk<'_, C> {}

impl<C: GridCell> fmt::Debug for Walk<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// A walk over either kind of wall.
#[derive(Clone)]
pub(super) struct Batches<'a, C, T> {
    search: &'a Search,
    terrain: &'a T,
    walker: Walker<C>,
    /// Cells are worked out a batch at a time. Those from `next` on have not been returned yet.
    batch: [C; BATCH],
    next: usize,
}

const BATCH: usize = 64;

impl<'a, C: GridCell, T> Batches<'a, C, T> {
    pub(super) fn new(search: &'a Search, terrain: &'a T, walker: Walker<C>) -> Self {
        Self { search, terrain, batch: [walker.start; BATCH], next: BATCH - 1, walker }
    }
}

impl<C: GridCell, T: Terrain<C>> Iterator for Batches<'_, C, T> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        if self.next == BATCH {
            self.next -= self.walker.moves.min(BATCH);
            self.walker.advance(self.search, self.terrain, &mut self.batch[self.next..]);
        }
        let cell = *self.batch.get(self.next)?;
        self.next += 1;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = BATCH - self.next + self.walker.moves;
        (len, Some(len))
    }
}

impl<C: GridCell, T: Terrain<C>> ExactSizeIterator for Batches<'_, C, T> {}

impl<C: GridCell, T: Terrain<C>> FusedIterator for Batches<'_, C, T> {}

/// What shows a walker the way.
#[derive(Clone, Copy)]
pub(super) enum Guide<C> {
    /// No search was needed, since [`straight`] gets to the goal.
    Straight { goal: C },
    /// A flood from the goal, which reached the walker's cell in this wave.
    Flood { wave: usize },
    /// The marks of [`Sweep::meet`](super::sweep::Sweep::meet).
    Sweep,
    /// The distances from the goal that the blocks hold.
    Blocks,
}

/// A place on a route that a search has marked.
#[derive(Clone)]
pub(super) struct Walker<C> {
    pub start: C,
    cell: C,
    /// The number of moves that are left.
    pub moves: usize,
    pub guide: Guide<C>,
}

impl<C: GridCell> Walker<C> {
    pub fn new(start: C, moves: usize, guide: Guide<C>) -> Self {
        Self { start, cell: start, moves, guide }
    }

    pub fn into_route(mut self, search: &Search, terrain: &impl Terrain<C>) -> Route<C> {
        let mut cells = vec![self.cell; self.moves + 1];
        self.advance(search, terrain, &mut cells[1..]);
        Route::new(cells)
    }

    /// Makes a move for each of `cells`, and writes there where it leads.
    fn advance(&mut self, search: &Search, terrain: &impl Terrain<C>, cells: &mut [C]) {
        match &mut self.guide {
            Guide::Straight { goal } => {
                let mut done = 0;
                straight(
                    terrain,
                    [self.cell, *goal],
                    cells.len(),
                    |mut point, direction, moves| {
                        let change = direction.change();
                        for cell in &mut cells[done..done + moves] {
                            point = moved(point, change);
                            *cell = C::from_point(point);
                        }
                        done += moves;
                    },
                );
            }
            Guide::Flood { wave } => {
                *wave = accelerated(
                    #[inline(always)]
                    || down_flood(terrain, &search.flood, [self.start, self.cell], *wave, cells),
                );
            }
            Guide::Blocks if const { C::AXES == 2 } => {
                search.blocks.downhill(terrain, self.cell, self.moves, cells)
            }
            Guide::Blocks | Guide::Sweep => {
                search.sweep.downhill(terrain, self.cell, self.moves, cells)
            }
        }
        self.cell = cells.last().copied().unwrap_or(self.cell);
        self.moves -= cells.len();
    }
}

/// Follows the marks of a flood that went toward `start`, beginning at the cell `from`, which the
/// flood reached in `wave`. It returns the wave of the last cell that it writes.
#[inline(always)]
fn down_flood<C: GridCell, T: Terrain<C>>(
    terrain: &T,
    flood: &Flood,
    [start, from]: [C; 2],
    mut wave: usize,
    cells: &mut [C],
) -> usize {
    let ranked = terrain.ranking().map(|direction| Move::new(terrain.layout(), direction));
    let mut point = from.point();
    let origin = start.point();
    let (tile, bit) = terrain.layout().locate(point);
    let mut position = tile * 64 + bit;
    for cell in cells {
        let back_to_start = (0..C::AXES).fold(0, |ways, axis| {
            let here = point[axis];
            let there = origin[axis];
            ways | (usize::from(here < there) + 2 * usize::from(here > there)) << (2 * axis)
        });
        for candidate in &ranked[..2 * C::AXES] {
            let crosses = candidate.edge >> (position % 64) & 1;
            let next = position.wrapping_add(candidate.offsets[crosses as usize]);
            // A move toward the start undoes one of the flood's detours, so it must drop a wave.
            let wanted = wave.wrapping_sub(back_to_start >> candidate.way & 1);
            if flood.seen_on(next / 64, wanted) >> (next % 64) & 1 == 1
                && !terrain.has_wall_between(point, moved(point, candidate.change))
            {
                position = next;
                point = moved(point, candidate.change);
                wave = wanted;
                break;
            }
        }
        *cell = C::from_point(point);
    }
    wave
}

/// A direction as it applies to a position, which is 64 times the tile plus the bit.
struct Move {
    /// The cells from which this move leaves the tile.
    edge: u64,
    /// What the move adds to a position when it stays within the tile, and when it leaves the tile.
    offsets: [usize; 2],
    change: Point,
    way: usize,
}

impl Move {
    #[inline]
    fn new<C: GridCell>(tiles: &Tiles<C>, direction: Direction) -> Self {
        let axis = direction.axis();
        let change = direction.change();
        let last = Tiles::<C>::SIDE - 1;
        let within = Tiles::<C>::SHIFTS[axis];
        let across = (tiles.stride(axis) * 64).wrapping_sub(last * within);
        Self {
            edge: Tiles::<C>::slab(axis, if direction.is_forward() { last } else { 0 }),
            offsets: [within, across].map(|offset| offset.wrapping_mul(change[axis])),
            change,
            way: direction.way(),
        }
    }
}
