//! The direct route: a shortest route that keeps to the straight line wherever it can.

use super::cpu::accelerated;
use super::line::Line;
use super::need::Need;
use super::walk::{Guide, Walker};
use super::{Search, Terrain};
use crate::cell::{Point, reading_index};
use crate::{Direction, GridCell, Route};

/// A route that cannot follow the line goes straight on for up to this many moves before it looks
/// at the line again. Looking after every move would take most of the time along a wall.
const LONGEST_STRETCH: usize = 8;

impl Search {
    pub(super) fn find_direct_route<C: GridCell, T: Terrain<C>>(
        &mut self,
        terrain: &T,
        start: C,
        goal: C,
    ) -> Option<Route<C>> {
        terrain.index(start).and(terrain.index(goal))?;
        let ends = [start, goal];
        // A route with no detour is a shortest one, so first try for one without a search.
        let unsearched = follow_line(
            terrain,
            ends,
            start.manhattan(goal),
            #[inline(always)]
            |point, _| T::THIN || terrain.layout().get(point),
        );
        if unsearched.is_some() {
            return unsearched;
        }
        let Walker { start: first, moves, guide, .. } =
            self.find_route(terrain, start, goal, Need::AnyRoute)?;
        if first == start {
            return self.read_direct_route(terrain, ends, moves, guide);
        }
        let mut cells = self.read_direct_route(terrain, [goal, start], moves, guide)?.into_cells();
        cells.reverse();
        Some(Route::new(cells))
    }

    /// Reads a route of `moves` moves out of the marks that an engine has left.
    pub(super) fn read_direct_route<C: GridCell>(
        &self,
        terrain: &impl Terrain<C>,
        ends @ [start, goal]: [C; 2],
        moves: usize,
        guide: Guide<C>,
    ) -> Option<Route<C>> {
        let tiles = terrain.layout();
        let least = start.manhattan(goal);
        match guide {
            Guide::Flood { .. } => follow_line(
                terrain,
                ends,
                moves,
                #[inline(always)]
                |point, left| {
                    let (tile, bit) = tiles.locate(point);
                    // This is the wave that would have reached the cell if it were nearer the goal.
                    // A neighbour that is further was reached one wave later, if at all.
                    let wave = (left + gap::<C>(point, start.point())).wrapping_sub(least) / 2;
                    self.flood.seen_on(tile, wave) >> bit & 1 == 1
                },
            ),
            Guide::Blocks if const { C::AXES == 2 } => {
                follow_line(terrain, ends, moves, self.blocks.distance_test())
            }
            // A sweep is used among narrow corridors, which leave no room for a line.
            _ => Some(self.sweep.route_through_meeting(terrain)),
        }
    }
}

/// Makes a route of `moves` moves, or returns `None` if it gets stuck. `leads_on` is asked about a
/// neighbour of the last cell, with the moves that would then be left, and tells whether to enter.
///
/// The route follows the straight line to the goal. Where that does not lead on, it takes a stretch
/// in a direction that does, and then follows a new line from there.
fn follow_line<C: GridCell, T: Terrain<C>>(
    terrain: &T,
    [start, goal]: [C; 2],
    moves: usize,
    leads_on: impl FnMut(Point, usize) -> bool,
) -> Option<Route<C>> {
    accelerated(
        #[inline(always)]
        move || {
            let goal = goal.point();
            let mut cells = vec![start; moves + 1];
            let mut follower = Follower {
                terrain,
                leads_on,
                cells: &mut cells,
                point: start.point(),
                left: moves,
            };
            let mut stretch = 1;
            loop {
                let mut line = Line::new::<C>(follower.point, goal);
                let left = follower.left;
                while follower.left > 0 && follower.enter(line.step::<C>(follower.point)) {}
                if follower.left == 0 {
                    return Some(Route::new(cells));
                }
                let was_stuck = follower.left == left;
                stretch = if was_stuck { LONGEST_STRETCH.min(2 * stretch) } else { 1 };
                follower.step_aside(goal, stretch)?;
            }
        },
    )
}

/// A route so far, which has got to `point` and has `left` moves to go.
struct Follower<'a, C, T, F> {
    terrain: &'a T,
    leads_on: F,
    cells: &'a mut [C],
    point: Point,
    left: usize,
}

impl<C: GridCell, T: Terrain<C>, F: FnMut(Point, usize) -> bool> Follower<'_, C, T, F> {
    /// Makes up to `most` moves in the first direction that leads on, if there is one.
    #[inline(always)]
    fn step_aside(&mut self, goal: Point, most: usize) -> Option<()> {
        let extent = self.terrain.layout().extent();
        let left = self.left;
        for direction in &Direction::ALL[..2 * C::AXES] {
            for _ in 0..most {
                let next = direction.moved(self.point, 1);
                let can_arrive =
                    reading_index(extent, next).is_some() && gap::<C>(next, goal) < self.left;
                if !(can_arrive && self.enter(next)) {
                    break;
                }
            }
            if self.left < left {
                return Some(());
            }
        }
        None
    }

    /// Moves to the neighbour `next` if that leads on, and tells whether it did.
    #[inline(always)]
    fn enter(&mut self, next: Point) -> bool {
        let enters = (self.leads_on)(next, self.left - 1)
            && !self.terrain.has_wall_between(self.point, next);
        if enters {
            self.cells[self.cells.len() - self.left] = C::from_point(next);
            self.point = next;
            self.left -= 1;
        }
        enters
    }
}

/// The Manhattan distance between two points on the grid, where it cannot overflow.
#[inline(always)]
fn gap<C: GridCell>(a: Point, b: Point) -> usize {
    a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) + if C::AXES == 3 { a[2].abs_diff(b[2]) } else { 0 }
}
