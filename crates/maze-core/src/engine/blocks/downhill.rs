//! Reading a route out of the blocks.

use super::{Block, Blocks, Form, SIDE};
use crate::GridCell;
use crate::cell::Point;
use crate::engine::Terrain;

/// What a move adds to a cell's column and row, wrapping around.
type Change = [usize; 2];

impl Blocks {
    /// Goes on from a cell that is `moves` from the starts, and writes where each move leads.
    pub fn downhill<C: GridCell, T: Terrain<C>>(
        &self,
        terrain: &T,
        from: C,
        moves: usize,
        cells: &mut [C],
    ) {
        let mut point = from.point();
        let mut done = 0;
        let ranked: [_; 4] = std::array::from_fn(|rank| {
            let direction = terrain.ranking()[rank];
            let [right, down, _] = direction.change();
            (direction, [right, down])
        });
        while done < cells.len() {
            let (block, [col, row, _], left) = (self.block(point), point, moves - done);
            let is_inside = is_inner(col) && is_inner(row);
            let Some((direction, change)) = ranked.into_iter().find(|&(_, change)| {
                let next = moved(point, change, 1);
                let block = if is_inside { block } else { self.block(next) };
                usize::from(block.get(next[1], next[0])) == left - 1
                    && !terrain.has_wall_between(point, next)
            }) else {
                return;
            };

            // Within a block, it can go straight on until a move that ranks higher opens up.
            let [along, across] = if change[0] == 0 { [row, col] } else { [col, row] };
            let room = if direction.is_forward() { SIDE - 1 - along % SIDE } else { along % SIDE };
            let room = room.min(cells.len() - done);
            let stretch = match block.form {
                _ if room <= 1 || !is_inner(across) => 1,
                Form::Edges => block.stretch_in_the_clear(point, change, left, room),
                _ if T::THIN => 1,
                _ => block.stretch_among_walls(point, change, left, room),
            };
            for cell in &mut cells[done..done + stretch] {
                point = moved(point, change, 1);
                *cell = C::from_point(point);
            }
            done += stretch;
        }
    }
}

// Each of these methods is given the move that ranks first at `point`, a cell that is `left` moves
// from the starts. It tells how many times in a row the route makes that move, from 1 to `room`.
impl Block {
    /// In a block with no wall, a move aside that gets nearer later on would get nearer here too.
    /// So none can outrank the move ahead, and only the end of the stretch has to be checked.
    #[inline(always)]
    fn stretch_in_the_clear(
        &self,
        point: Point,
        change: Change,
        left: usize,
        room: usize,
    ) -> usize {
        let mut stretch = room;
        loop {
            let [col, row, _] = moved(point, change, stretch);
            if stretch == 1 || usize::from(self.by_edges(row % SIDE, col % SIDE)) == left - stretch
            {
                return stretch;
            }
            stretch /= 2;
        }
    }

    /// A move aside that gets nearer here must rank lower than the move ahead. So the stretch ends
    /// only where the move ahead stops getting nearer, or where another move aside begins to.
    #[inline(always)]
    fn stretch_among_walls(
        &self,
        [col, row, _]: Point,
        [right, down]: Change,
        left: usize,
        room: usize,
    ) -> usize {
        let [across, along] = if self.form == Form::Rows { [1, SIDE] } else { [SIDE, 1] };
        let offset = |right: usize, down: usize| {
            right.wrapping_mul(across).wrapping_add(down.wrapping_mul(along))
        };
        let (mut place, ahead, aside) =
            (offset(col % SIDE, row % SIDE), offset(right, down), offset(down, right));
        let is_nearer = |place: usize, own| {
            usize::from(self.lines[place / SIDE % SIDE].0[place % SIDE]) + 1 == own
        };
        let sides = |place: usize, own| {
            [is_nearer(place.wrapping_add(aside), own), is_nearer(place.wrapping_sub(aside), own)]
        };
        let ranks_lower = sides(place, left);
        for stretch in 1..room {
            place = place.wrapping_add(ahead);
            let opens = sides(place, left - stretch);
            if !is_nearer(place.wrapping_add(ahead), left - stretch)
                | opens[0] & !ranks_lower[0]
                | opens[1] & !ranks_lower[1]
            {
                return stretch;
            }
        }
        room
    }
}

/// Whether both of a cell's neighbours along an axis are in its own block.
#[inline(always)]
fn is_inner(along: usize) -> bool {
    (1..SIDE - 1).contains(&(along % SIDE))
}

#[inline(always)]
fn moved([col, row, _]: Point, [right, down]: Change, moves: usize) -> Point {
    [col.wrapping_add(right.wrapping_mul(moves)), row.wrapping_add(down.wrapping_mul(moves)), 0]
}
