//! The route that needs no search, because every one of its moves leads toward the goal.

use super::Terrain;
use crate::cell::Point;
use crate::{Direction, GridCell};

/// Whether [`straight`] gets all the way from `start` to `goal`.
#[inline(always)]
pub(super) fn is_straight<C: GridCell>(terrain: &impl Terrain<C>, start: C, goal: C) -> bool {
    straight(terrain, [start, goal], start.manhattan(goal), |_, _, _| {})
}

/// Heads for `goal` with no search and no detour, and tells whether it could make `most` moves in
/// that way. If it gets to the goal, no other route ranks before the one that it took. It calls
/// `emit` for each straight stretch, with the cell before the stretch, its direction and its
/// length.
#[inline(always)]
pub(super) fn straight<C: GridCell>(
    terrain: &impl Terrain<C>,
    [start, goal]: [C; 2],
    mut most: usize,
    mut emit: impl FnMut(Point, Direction, usize),
) -> bool {
    let mut point = start.point();
    let goal = goal.point();
    // The moves toward the goal, in order, each with the number of times it is still needed.
    let mut needed = [(Direction::North, 0); 4];
    let mut count = 0;
    for &direction in &terrain.ranking()[..2 * C::AXES] {
        let here = point[direction.axis()];
        let there = goal[direction.axis()];
        needed[count % 4] = (direction, here.abs_diff(there));
        count += usize::from((here != there) & ((here < there) == direction.is_forward()));
    }
    'walk: while most > 0 {
        // A move is made only once before those that rank higher are tried again.
        let mut limit = most;
        for (direction, left) in needed[..count].iter_mut().filter(|(_, left)| *left > 0) {
            let moves = terrain.reach(point, *direction, limit.min(*left));
            if moves > 0 {
                emit(point, *direction, moves);
                point = direction.moved(point, moves);
                *left -= moves;
                most -= moves;
                continue 'walk;
            }
            limit = 1;
        }
        return false;
    }
    true
}
