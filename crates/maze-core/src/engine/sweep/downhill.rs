//! Reading a route out of a sweep's marks.

use super::Sweep;
use super::exits::offset;
use super::trail::{FROM_GOALS, FROM_STARTS, Trail};
use crate::cell::{Point, moved};
use crate::engine::Terrain;
use crate::engine::numbering::Numbering;
use crate::{GridCell, Route};

impl Sweep {
    /// Goes on along the first route from a cell that is `moves` from the goals, and writes where
    /// each move leads.
    pub fn downhill<C: GridCell>(
        &self,
        terrain: &impl Terrain<C>,
        from: C,
        moves: usize,
        cells: &mut [C],
    ) {
        descend(terrain, &self.trail, FROM_GOALS, from, moves, cells.iter_mut());
    }

    /// The route through the cell at which the two sides of the last [`meet`](Self::meet) met.
    pub fn route_through_meeting<C: GridCell>(&self, terrain: &impl Terrain<C>) -> Route<C> {
        let (index, moves) = self.meeting;
        let middle = Numbering::new(terrain.exits().extent()).cell(index as u32);
        let mut cells = vec![middle; moves[FROM_STARTS] + 1 + moves[FROM_GOALS]];
        let (before, after) = cells.split_at_mut(moves[FROM_STARTS]);
        descend(
            terrain,
            &self.trail,
            FROM_STARTS,
            middle,
            moves[FROM_STARTS],
            before.iter_mut().rev(),
        );
        descend(terrain, &self.trail, FROM_GOALS, middle, moves[FROM_GOALS], after[1..].iter_mut());
        Route::new(cells)
    }
}

/// Follows the marks of one `side`, on from a cell that is `moves` from that side's ends, and writes
/// where each move leads. Of the moves that get nearer, it makes the one that ranks first.
fn descend<'a, C: GridCell + 'a>(
    terrain: &impl Terrain<C>,
    trail: &Trail,
    side: usize,
    from: C,
    moves: usize,
    cells: impl Iterator<Item = &'a mut C>,
) {
    let exits = terrain.exits();
    let mut point = from.point();
    let Some(mut index) = exits.index(terrain, from) else { return };
    let mut offsets = [0; 8];
    let mut changes = [Point::default(); 8];
    let ranked = terrain.ranking().map(|direction| {
        let way = direction.way();
        offsets[way] = offset(exits.extent(), way);
        changes[way] = direction.change();
        way
    });
    let mut back = 0;
    for (left, cell) in (0..moves).rev().zip(cells) {
        let onward = exits.cells()[index] & !back;
        let mut way = onward.trailing_zeros() as usize % 8;
        // In a corridor there is only one way on, so no mark has to be read.
        if onward & onward.wrapping_sub(1) != 0 {
            let is_nearer = |&way: &usize| {
                onward >> way & 1 == 1
                    && trail.has(index.wrapping_add_signed(offsets[way % 8]), side, left)
            };
            way = ranked[..2 * C::AXES].iter().copied().find(is_nearer).unwrap_or(way) % 8;
        }
        index = index.wrapping_add_signed(offsets[way]);
        back = 1 << (way ^ 1);
        point = moved(point, changes[way]);
        *cell = C::from_point(point);
    }
}
