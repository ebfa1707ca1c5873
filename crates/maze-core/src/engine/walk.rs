//! Reading out the route.
//!
//! Searches run from the goal. A walk from the start that always takes the first-ranked move that
//! gets nearer then gives the first shortest route in dictionary order, as plain search does.

use super::Tiles;
use super::exits::{offset, way};
use super::flood::Flood;
use super::stamps::Stamps;
use super::sweep::goal_mark;
use crate::cell::Point;
use crate::{Direction, Grid, GridCell};

/// Tries for the goal with no search and no detour. If that works, no route can rank before it.
#[inline(always)]
pub(super) fn straight<C: GridCell>(
    grid: &Grid<C>,
    start: C,
    goal: C,
    mut emit: impl FnMut(C),
) -> bool {
    let (mut point, goal) = (start.point(), goal.point());
    // The moves toward the goal, in order, each with the number of times it is still needed.
    let mut needed = [(0, [0; 3]); 3];
    let useful = grid.order.iter().filter_map(|&direction| {
        let (here, there) = (point[direction.axis()], goal[direction.axis()]);
        let leads_there = here != there && (here < there) == direction.is_forward();
        leads_there.then(|| (here.abs_diff(there), delta(direction)))
    });
    needed.iter_mut().zip(useful).for_each(|(slot, entry)| *slot = entry);

    emit(start);
    'walk: loop {
        for (left, delta) in &mut needed[..C::AXES] {
            if *left > 0 && grid.tiles.get(moved(point, *delta)) {
                (*left, point) = (*left - 1, moved(point, *delta));
                emit(C::from_point(point));
                continue 'walk;
            }
        }
        return C::from_point(point) == C::from_point(goal);
    }
}

/// Follows a flood that went from the goal toward `start` and met it on its last wave.
#[inline(always)]
pub(super) fn down_flood<C: GridCell>(
    grid: &Grid<C>,
    flood: &Flood,
    start: C,
    moves: usize,
    detours: usize,
) -> Vec<C> {
    let ranked = grid.order.map(|direction| Move::new(&grid.tiles, direction));
    let (mut point, origin, mut wave) = (start.point(), start.point(), detours);
    let (tile, bit) = grid.tiles.locate(point);
    let mut position = tile * 64 + bit;
    let mut cells = vec![start; moves + 1];
    for cell in &mut cells[1..] {
        let back_to_start = (0..C::AXES).fold(0, |ways, axis| {
            let (here, there) = (point[axis], origin[axis]);
            ways | (usize::from(here < there) + 2 * usize::from(here > there)) << (2 * axis)
        });
        for candidate in &ranked[..2 * C::AXES] {
            let crosses = candidate.edge >> (position % 64) & 1;
            let next = position.wrapping_add(candidate.offsets[crosses as usize]);
            // A move toward the start undoes one of the flood's detours, so it must drop a wave.
            let wanted = wave.wrapping_sub(back_to_start >> candidate.way & 1);
            if flood.seen_on(next / 64, wanted) >> (next % 64) & 1 == 1 {
                (position, point, wave) = (next, moved(point, candidate.delta), wanted);
                break;
            }
        }
        *cell = C::from_point(point);
    }
    cells
}

/// The route that [`Sweep::meet`](super::sweep::Sweep::meet) marked, from the first start on one.
pub(super) fn down_sweep<C: GridCell>(
    grid: &Grid<C>,
    stamps: &Stamps,
    starts: &[C],
    moves: usize,
) -> Option<Vec<C>> {
    let is_at = |index, moves| stamps.get(index) == Some(goal_mark(moves) as usize);
    let mut indexed =
        starts.iter().filter_map(|&start| Some((start, grid.exits().index(grid, start)?)));
    let (start, mut index) = indexed.find(|&(_, index)| is_at(index, moves))?;
    let exits = grid.exits().cells();
    let ranked = grid.order.map(|direction| {
        let bit = 1_u8 << way(direction);
        (bit, offset(grid.exits().extent, way(direction)), delta(direction))
    });

    let (mut cells, mut point) = (vec![start; moves + 1], start.point());
    for (left, cell) in (0..moves).rev().zip(&mut cells[1..]) {
        let (open, mark) = (exits[index], stamps.base + goal_mark(left));
        let target = |offset| index.wrapping_add_signed(offset);
        let &(_, offset, delta) = ranked[..2 * C::AXES]
            .iter()
            .find(|&&(bit, offset, _)| open & bit != 0 && stamps.values[target(offset)] == mark)?;
        (index, point) = (target(offset), moved(point, delta));
        *cell = C::from_point(point);
    }
    Some(cells)
}

/// A direction as it applies to a position, which is 64 times the tile plus the bit.
struct Move {
    /// The cells from which it leaves the tile.
    edge: u64,
    /// What it adds to a position within the tile, and on leaving it.
    offsets: [usize; 2],
    delta: Point,
    way: usize,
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
            way: way(direction),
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
