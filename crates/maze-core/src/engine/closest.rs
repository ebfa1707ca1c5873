//! The cell of a region that lies closest to a goal.

use super::flood::Outcome;
use super::tiles::ones;
use super::{Search, Terrain, Tiles};
use crate::GridCell;
use crate::cell::point_by;

/// Within this many moves, a flood from the start meets the goal sooner than a route is ruled out.
const NEAR: usize = 64;

impl Search {
    pub(super) fn find_closest<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        start: C,
        goal: C,
    ) -> Option<C> {
        terrain.index(start)?;
        if start.manhattan(goal) > NEAR && self.find_distance(terrain, start, goal).is_some() {
            return Some(goal);
        }
        // Pulling a far goal in to the grid's edge changes every distance alike.
        let (tiles, extent) = (terrain.layout(), terrain.layout().extent());
        let point = point_by(|axis| goal.point()[axis].min(extent[axis] - 1));
        let (goal, mut turn) = (C::from_point(point), 16);
        self.flood.start(terrain, start);
        while self.flood.run(terrain, turn) == Outcome::Paused {
            if self.flood.has_seen(tiles.locate(point)) {
                return Some(goal);
            }
            turn *= 2;
        }

        let mut best = (start.manhattan(goal), start);
        // Tiles are in reading order, so most can be ruled out by their index alone.
        let first = tiles.locate(point.map(|along| along.saturating_sub(best.0))).0;
        let last = tiles.locate(point_by(|axis| (point[axis] + best.0).min(extent[axis] - 1))).0;
        for (tile, cells) in
            self.flood.seen_from(0).filter(|(tile, _)| (first..=last).contains(tile))
        {
            let place = tiles.place(tile);
            let [low, high] = [Tiles::<C>::point(place, 0), Tiles::<C>::point(place, 63)];
            let nearest = C::from_point(point_by(|axis| point[axis].clamp(low[axis], high[axis])));
            if cells == u64::MAX {
                best = best.min((nearest.manhattan(goal), nearest));
            } else if nearest.manhattan(goal) <= best.0 {
                let cells = ones(cells).map(|bit| C::from_point(Tiles::<C>::point(place, bit)));
                best = cells.map(|cell| (cell.manhattan(goal), cell)).fold(best, Ord::min);
            }
        }
        Some(best.1)
    }
}
