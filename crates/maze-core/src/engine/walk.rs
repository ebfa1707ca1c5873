//! Reading out the route.
//!
//! Searches run from the goal. A walk from the start that always takes the first-ranked move that
//! gets nearer then gives the first shortest route in dictionary order, as plain search does.

use std::fmt;
use std::iter::FusedIterator;

use super::cpu::accelerated;
use super::flood::Flood;
use super::stamps::Stamps;
use super::sweep::exits::offset;
use super::sweep::goal_mark;
use super::{Search, Terrain, Tiles};
use crate::cell::Point;
use crate::{Cell, Direction, Grid, GridCell, Route};

/// The cells of a shortest route, both ends included, worked out as they are asked for. Made by
/// [`Search::walk`].
#[derive(Clone)]
pub struct Walk<'a, C: GridCell = Cell> {
    search: &'a Search,
    grid: &'a Grid<C>,
    walker: Walker<C>,
    /// The cells from `next` on are still to come, before those of the walker.
    batch: [C; BATCH],
    next: usize,
}

const BATCH: usize = 64;

impl<'a, C: GridCell> Walk<'a, C> {
    pub(super) fn new(search: &'a Search, grid: &'a Grid<C>, walker: Walker<C>) -> Self {
        Self { search, grid, batch: [walker.start; BATCH], next: BATCH - 1, walker }
    }
}

impl<C: GridCell> Iterator for Walk<'_, C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        if self.next == BATCH {
            self.next -= self.walker.moves.min(BATCH);
            self.walker.advance(self.search, self.grid, &mut self.batch[self.next..]);
        }
        self.batch.get(self.next).copied().inspect(|_| self.next += 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = BATCH - self.next + self.walker.moves;
        (len, Some(len))
    }
}

impl<C: GridCell> ExactSizeIterator for Walk<'_, C> {}

impl<C: GridCell> FusedIterator for Walk<'_, C> {}

impl<C: GridCell> fmt::Debug for Walk<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// What shows a walker the way.
#[derive(Clone, Copy)]
pub(super) enum Guide<C> {
    /// Nothing is needed: [`straight`] gets there.
    Straight { goal: C },
    /// A flood from the goal, which reached the walker's cell in this wave.
    Flood { wave: usize },
    /// The marks of [`Sweep::meet`](super::sweep::Sweep::meet).
    Sweep,
}

/// A place on a route that a search has marked.
#[derive(Clone)]
pub(super) struct Walker<C> {
    start: C,
    cell: C,
    /// How many are left.
    pub moves: usize,
    guide: Guide<C>,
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
                let mut slots = cells.iter_mut();
                straight(terrain, self.cell, *goal, |cell| {
                    slots.next().map(|slot| *slot = cell).is_some()
                });
            }
            Guide::Flood { wave } => {
                *wave = accelerated(
                    #[inline(always)]
                    || down_flood(terrain, &search.flood, [self.start, self.cell], *wave, cells),
                );
            }
            Guide::Sweep => down_sweep(terrain, &search.stamps, self.cell, self.moves, cells),
        }
        self.cell = cells.last().copied().unwrap_or(self.cell);
        self.moves -= cells.len();
    }
}

/// Tries for the goal with no search and no detour, while `go_on` agrees to each cell entered. If
/// that works, no route can rank before it.
#[inline(always)]
pub(super) fn straight<C: GridCell>(
    terrain: &impl Terrain<C>,
    start: C,
    goal: C,
    mut go_on: impl FnMut(C) -> bool,
) -> bool {
    let (mut point, goal) = (start.point(), goal.point());
    // The moves toward the goal, in order, each with the number of times it is still needed.
    let mut needed = [(0, [0; 3], Direction::North); 3];
    let useful = terrain.ranking().iter().filter_map(|&direction| {
        let (here, there) = (point[direction.axis()], goal[direction.axis()]);
        let leads_there = here != there && (here < there) == direction.is_forward();
        leads_there.then(|| (here.abs_diff(there), delta(direction), direction))
    });
    needed.iter_mut().zip(useful).for_each(|(slot, entry)| *slot = entry);

    let tiles = terrain.layout();
    'walk: loop {
        for (left, delta, direction) in &mut needed[..C::AXES] {
            let [from, to] = [point, moved(point, *delta)];
            if *left > 0 && terrain.can_move(tiles.locate(from), tiles.locate(to), *direction) {
                (*left, point) = (*left - 1, to);
                if go_on(C::from_point(point)) {
                    continue 'walk;
                }
                return false;
            }
        }
        return C::from_point(point) == C::from_point(goal);
    }
}

/// Follows a flood that went toward `start`, on from a cell of `wave`. Returns the last one's wave.
#[inline(always)]
fn down_flood<C: GridCell, T: Terrain<C>>(
    terrain: &T,
    flood: &Flood,
    [start, from]: [C; 2],
    mut wave: usize,
    cells: &mut [C],
) -> usize {
    let ranked = terrain.ranking().map(|direction| Move::new(terrain.layout(), direction));
    let (mut point, origin) = (from.point(), start.point());
    let (tile, bit) = terrain.layout().locate(point);
    let mut position = tile * 64 + bit;
    for cell in cells {
        let back_to_start = (0..C::AXES).fold(0, |ways, axis| {
            let (here, there) = (point[axis], origin[axis]);
            ways | (usize::from(here < there) + 2 * usize::from(here > there)) << (2 * axis)
        });
        for candidate in &ranked[..2 * C::AXES] {
            let crosses = candidate.edge >> (position % 64) & 1;
            let next = position.wrapping_add(candidate.offsets[crosses as usize]);
            // A move toward the start undoes one of the flood's detours, so it must drop a wave.
            let wanted = wave.wrapping_sub(back_to_start >> candidate.way & 1);
            let [from, to] = [(position / 64, position % 64), (next / 64, next % 64)];
            if flood.seen_on(to.0, wanted) >> to.1 & 1 == 1
                && (!T::THIN || terrain.can_move(from, to, candidate.direction))
            {
                (position, point, wave) = (next, moved(point, candidate.delta), wanted);
                break;
            }
        }
        *cell = C::from_point(point);
    }
    wave
}

/// Follows a sweep's marks, on from a cell that is `moves` from the goals.
fn down_sweep<C: GridCell>(
    terrain: &impl Terrain<C>,
    stamps: &Stamps,
    from: C,
    moves: usize,
    cells: &mut [C],
) {
    let (exits, mut point) = (terrain.exits(), from.point());
    let Some(mut index) = exits.index(terrain, from) else { return };
    let ranked = terrain.ranking().map(|direction| {
        (1_u8 << direction.way(), offset(exits.extent(), direction.way()), delta(direction))
    });
    for (left, cell) in (0..moves).rev().zip(cells) {
        let (open, mark) = (exits.cells()[index], stamps.base + goal_mark(left));
        for &(bit, offset, delta) in &ranked[..2 * C::AXES] {
            let next = index.wrapping_add_signed(offset);
            if open & bit != 0 && stamps.values[next] == mark {
                (index, point) = (next, moved(point, delta));
                break;
            }
        }
        *cell = C::from_point(point);
    }
}

/// A direction as it applies to a position, which is 64 times the tile plus the bit.
struct Move {
    /// The cells from which it leaves the tile.
    edge: u64,
    /// What it adds to a position within the tile, and on leaving it.
    offsets: [usize; 2],
    delta: Point,
    way: usize,
    direction: Direction,
}

impl Move {
    #[inline]
    fn new<C: GridCell>(tiles: &Tiles<C>, direction: Direction) -> Self {
        let (axis, delta, last) = (direction.axis(), delta(direction), Tiles::<C>::SIDE - 1);
        let within = Tiles::<C>::SHIFTS[axis];
        let across = (tiles.stride(axis) * 64).wrapping_sub(last * within);
        Self {
            edge: Tiles::<C>::slab(axis, if direction.is_forward() { last } else { 0 }),
            offsets: [within, across].map(|offset| offset.wrapping_mul(delta[axis])),
            delta,
            way: direction.way(),
            direction,
        }
    }
}

#[inline]
fn delta(direction: Direction) -> Point {
    let mut delta = [0; 3];
    delta[direction.axis()] = if direction.is_forward() { 1 } else { usize::MAX };
    delta
}

#[inline]
fn moved(point: Point, delta: Point) -> Point {
    [0, 1, 2].map(|axis| point[axis].wrapping_add(delta[axis]))
}
