//! Reading a route out of the blocks.

use super::Blocks;
use crate::cell::moved;
use crate::engine::Terrain;
use crate::{Direction, GridCell};

impl Blocks {
    /// Goes on from a cell that is `moves` from the starts, and writes where each move leads. Of the
    /// moves that get nearer, it makes the one that ranks first.
    pub fn downhill<C: GridCell>(
        &self,
        terrain: &impl Terrain<C>,
        from: C,
        moves: usize,
        cells: &mut [C],
    ) {
        let changes = terrain.ranking().map(Direction::change);
        let mut has_distance = self.distance_test();
        let mut point = from.point();
        for (left, cell) in (0..moves).rev().zip(cells) {
            for &change in &changes[..4] {
                let next = moved(point, change);
                if has_distance(next, left) && !terrain.has_wall_between(point, next) {
                    point = next;
                    break;
                }
            }
            *cell = C::from_point(point);
        }
    }
}
