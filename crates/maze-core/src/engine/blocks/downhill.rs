//! Reading a route out of the blocks.

use super::{Blocks, Form, SIDE};
use crate::cell::Point;
use crate::engine::Terrain;
use crate::{Direction, GridCell};

impl Blocks {
    /// Goes on from a cell that is `moves` from the starts, and writes where each move leads.
    pub fn downhill<C: GridCell, T: Terrain<C>>(
        &self,
        terrain: &T,
        from: C,
        moves: usize,
        cells: &mut [C],
    ) {
        let (tiles, mut point, mut done) = (terrain.layout(), from.point(), 0);
        let ranked: [_; 4] = std::array::from_fn(|rank| {
            let direction = terrain.ranking()[rank];
            let [right, down, _] = direction.moved([0; 3], 1);
            (direction, right, down)
        });
        let is_unbarred = |point: Point, direction: Direction| {
            terrain.is_unbarred(
                tiles.locate(point),
                tiles.locate(direction.moved(point, 1)),
                direction,
            )
        };
        // Whether a cell's neighbours on both sides along an axis are in its own block.
        let is_inner = |along: usize| along.wrapping_add(1) % SIDE > 1;
        while done < cells.len() {
            let (block, [col, row, _], left) = (self.block(point), point, moves - done);
            let is_inside = is_inner(col) && is_inner(row);
            let leads_on = |&(direction, right, down): &(Direction, usize, usize)| {
                let next = [col.wrapping_add(right), row.wrapping_add(down), 0];
                let block = if is_inside { block } else { self.block(next) };
                usize::from(block.get(next[1], next[0])) == left - 1
                    && is_unbarred(point, direction)
            };
            let Some((direction, right, down)) = ranked.into_iter().find(leads_on) else { return };

            // Within a block, go straight on for as long as no move that ranks higher opens up.
            let [along, across] = if right == 0 { [row, col] } else { [col, row] };
            let room = if direction.is_forward() { SIDE - 1 - along % SIDE } else { along % SIDE };
            let room = if is_inner(across) { room.min(cells.len() - done) } else { 0 };
            let mut stretch = 1;
            if block.form == Form::Edges {
                // With no wall, one could have been made a step sooner.
                let at = |moves: usize| {
                    block.by_edges(
                        row.wrapping_add(down.wrapping_mul(moves)) % SIDE,
                        col.wrapping_add(right.wrapping_mul(moves)) % SIDE,
                    )
                };
                stretch = room.max(1);
                while stretch > 1 && usize::from(at(stretch)) != left - stretch {
                    stretch /= 2;
                }
            } else {
                let strides = if block.form == Form::Rows { [1, SIDE] } else { [SIDE, 1] };
                let offset = |right: usize, down: usize| {
                    right.wrapping_mul(strides[0]).wrapping_add(down.wrapping_mul(strides[1]))
                };
                let at =
                    |place: usize| usize::from(block.lines[place / SIDE % SIDE].0[place % SIDE]);
                let (ahead, aside) = (offset(right, down), offset(down, right));
                let mut place = offset(col % SIDE, row % SIDE).wrapping_add(ahead);
                // It is enough that neither side has just become nearer than this line.
                let sides = |place: usize, own: usize| {
                    (
                        at(place.wrapping_add(aside)) + 1 == own,
                        at(place.wrapping_sub(aside)) + 1 == own,
                    )
                };
                let first = if room > 1 && !T::THIN {
                    sides(place.wrapping_sub(ahead), left)
                } else {
                    (false, false)
                };
                while stretch < room
                    && !T::THIN
                    && at(place.wrapping_add(ahead)) + stretch + 1 == left
                    && {
                        let now = sides(place, left - stretch);
                        (!now.0 | first.0) & (!now.1 | first.1)
                    }
                {
                    (place, stretch) = (place.wrapping_add(ahead), stretch + 1);
                }
            }
            for cell in &mut cells[done..done + stretch] {
                point = [point[0].wrapping_add(right), point[1].wrapping_add(down), 0];
                *cell = C::from_point(point);
            }
            done += stretch;
        }
    }
}
