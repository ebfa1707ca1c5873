//! The cell of a region that lies closest to a goal.

use super::flood::Outcome;
use super::tiles::ones;
use super::{Search, Terrain, Tiles};
use crate::GridCell;
use crate::cell::{Axes, point_by};

/// Within this many moves, a flood from the start meets the goal sooner than a route is ruled out.
const NEAR: usize = 64;
/// Finding the distances of this many cells one by one takes about as long as a whole field.
const DISTANCES_A_FIELD: usize = 6;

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
        let tiles = terrain.layout();
        let goal = C::from_point(point_by(|axis| goal.point()[axis].min(tiles.extent()[axis] - 1)));
        let mut turn = 16;
        self.flood.start(terrain, start);
        while self.flood.run(terrain, turn) == Outcome::Paused {
            if self.flood.has_seen(tiles.locate(goal.point())) {
                return Some(goal);
            }
            turn *= 2;
        }

        self.list_closest(tiles, start, goal);
        let closest = std::mem::take(&mut self.closest);
        let cells = closest.iter().map(|&point| C::from_point(point));
        let fewest_moves = match closest.len() {
            1 => cells.min(),
            ..=DISTANCES_A_FIELD => {
                cells.min_by_key(|&cell| (self.find_distance(terrain, start, cell), cell))
            }
            _ => {
                let store = self.find_field(terrain, &[start], None);
                let field = self.view(C::Size::from_point(tiles.extent()), store);
                cells.min_by_key(|&cell| (field.get(cell), cell))
            }
        };
        self.closest = closest;
        fewest_moves
    }

    /// Lists all the cells that are closest to `goal`, of those that a flood from `start` has seen.
    fn list_closest<C: GridCell>(&mut self, tiles: &Tiles<C>, start: C, goal: C) {
        let mut least_gap = start.manhattan(goal);
        let target = goal.point();
        let extent = tiles.extent();
        // Tiles are in reading order, so most can be ruled out by their index alone.
        let (first, _) = tiles.locate(point_by(|axis| target[axis].saturating_sub(least_gap)));
        let (last, _) =
            tiles.locate(point_by(|axis| (target[axis] + least_gap).min(extent[axis] - 1)));
        self.closest.clear();
        for (tile, cells) in self.flood.seen_from(0) {
            if !(first..=last).contains(&tile) {
                continue;
            }
            let place = tiles.place(tile);
            let low = Tiles::<C>::point(place, 0);
            let high = Tiles::<C>::point(place, 63);
            let nearest = point_by(|axis| target[axis].clamp(low[axis], high[axis]));
            if C::from_point(nearest).manhattan(goal) > least_gap {
                continue;
            }
            // If the tile's nearest cell was reached, no other cell of the tile can equal it.
            let (_, nearest_bit) = tiles.locate(nearest);
            let cells = if cells >> nearest_bit & 1 == 1 { 1 << nearest_bit } else { cells };
            for point in ones(cells).map(|bit| Tiles::<C>::point(place, bit)) {
                let gap = C::from_point(point).manhattan(goal);
                if gap < least_gap {
                    least_gap = gap;
                    self.closest.clear();
                }
                if gap == least_gap {
                    self.closest.push(point);
                }
            }
        }
    }
}
