//! Dijkstra's search, in rounds. A round visits all the cheapest cells that wait, and lists the
//! neighbours that they make cheaper. Then those join the ring of buckets.

use std::hint::select_unpredictable;
use std::iter::successors;
use std::ops::ControlFlow;

use super::ring::{Gain, Ring};
use crate::cell::{Point, moved, reading_index};
use crate::engine::GridMaze;
use crate::engine::numbering::Numbering;
use crate::{GridCell, Route};

/// No route costs this much, even if it has the dearest move into every cell of the largest grid.
const TOO_DEAR: u64 = 1 << 39;
/// A cell's mark is its cost times this, plus the rank of the move that led to it.
const RANKS: u64 = 16;
/// The rank that a start has, since no move led to it. It is the greatest.
const NO_MOVE: u64 = RANKS - 1;

#[derive(Clone, Default)]
pub(super) struct Dijkstra {
    /// The extent of the maze's table of moves, which gives each cell its index.
    extent: Point,
    /// What the move of each rank adds to an index, wrapping around.
    offsets: [usize; 8],
    marks: Vec<u64>,
    /// The cost that the marks give to a start. It falls by [`TOO_DEAR`] with each search, which
    /// makes every old mark too dear to count, so the marks need no clearing.
    base: u64,
    ring: Ring,
    /// Room for the cells that one round makes cheaper.
    gains: Vec<Gain>,
}

impl Dijkstra {
    /// Visits the cells that cost at `most` so much, from the cheapest up, until one `is_goal`.
    pub fn run<C: GridCell, M: GridMaze<C>>(
        &mut self,
        maze: &M,
        starts: &[C],
        most: Option<u64>,
        mut is_goal: impl FnMut(C) -> bool,
        mut cost: impl FnMut(C, C) -> Option<u8>,
    ) -> Option<C> {
        let moves = self.start(maze, starts);
        let numbering = Numbering::new(self.extent);
        let mut total = self.base;
        loop {
            total += self.ring.turn()?;
            if most.is_some_and(|most| total - self.base > most) {
                return None;
            }
            let cells = self.ring.front();
            let most_gains = M::WAYS * cells.len();
            if self.gains.len() < most_gains {
                self.gains.resize(2 * most_gains, Gain::default());
            }
            let round = Round { cells, total, moves, extent: self.extent, numbering };
            match round.visit::<C, M>(&mut self.marks, &mut self.gains, &mut is_goal, &mut cost) {
                ControlFlow::Break(goal) => return Some(goal),
                ControlFlow::Continue(count) => {
                    self.ring.front().clear();
                    self.ring.extend(&self.gains[..count]);
                }
            }
        }
    }

    /// Forgets the last search, puts `starts` in the ring, and returns each cell's moves.
    fn start<'a, C: GridCell, M: GridMaze<C>>(&mut self, maze: &'a M, starts: &[C]) -> &'a [u8] {
        let moves;
        (moves, self.extent) = maze.moves();
        for rank in 0..M::WAYS {
            self.offsets[rank] = offset(self.extent, M::change(rank));
        }
        if self.base < TOO_DEAR {
            self.marks.clear();
            self.base = u64::MAX / RANKS;
        }
        self.base -= TOO_DEAR;
        self.marks.resize(moves.len(), u64::MAX);
        self.ring.clear();
        for &start in starts {
            if let Some(index) = maze.index(start).and(reading_index(self.extent, start.point()))
                && self.get(start).is_none()
            {
                self.marks[index] = self.base * RANKS + NO_MOVE;
                self.ring.front().push(index as u32);
            }
        }
        moves
    }

    /// The least cost that the search has found for `cell`. It is final once the cell is visited.
    pub fn get(&self, cell: impl GridCell) -> Option<u64> {
        let total = self.marks[reading_index(self.extent, cell.point())?] / RANKS - self.base;
        (total < TOO_DEAR).then_some(total)
    }

    /// The route from a start to a `cell` that has been visited.
    pub fn route_to<C: GridCell>(&self, cell: C) -> Route<C> {
        let parent = |&index: &usize| {
            let rank = self.marks[index] % RANKS;
            Some(index.wrapping_sub(*self.offsets.get(rank as usize)?))
        };
        let numbering = Numbering::new(self.extent);
        let indexes = successors(reading_index(self.extent, cell.point()), parent);
        let mut cells: Vec<_> = indexes.map(|index| numbering.cell(index as u32)).collect();
        cells.reverse();
        Route::new(cells)
    }
}

/// The `cells` of one bucket, which cost `total`, and what is needed to visit them.
struct Round<'a> {
    cells: &'a [u32],
    total: u64,
    moves: &'a [u8],
    extent: Point,
    numbering: Numbering,
}

impl Round<'_> {
    /// Visits the cells until one `is_goal`. If none is, it tells how many `gains` it has listed.
    ///
    /// A mark and a gain are written for every move, and kept only if the move gains. The processor
    /// would often mispredict a branch, and the search would take a third as long again.
    // Inlined, this loop would be short of registers.
    #[inline(never)]
    fn visit<C: GridCell, M: GridMaze<C>>(
        &self,
        marks: &mut [u64],
        gains: &mut [Gain],
        is_goal: &mut impl FnMut(C) -> bool,
        cost: &mut impl FnMut(C, C) -> Option<u8>,
    ) -> ControlFlow<C, usize> {
        let marks = &mut marks[..self.moves.len()];
        let mut count = 0;
        for &index in self.cells {
            let from = self.numbering.cell(index);
            let index = index as usize;
            // A cell that became cheaper while it waited has had its visit already.
            if marks[index] / RANKS != self.total {
                continue;
            }
            if is_goal(from) {
                return ControlFlow::Break(from);
            }
            // Taking room for all of a cell's gains at once spares a bounds check for each.
            let room = &mut gains[count..][..M::WAYS];
            let mut added = 0;
            for_each_move::<C, M>(
                self.moves[index],
                #[inline(always)]
                |rank| {
                    let next = index.wrapping_add(offset(self.extent, M::change(rank)));
                    let answer = cost(from, C::from_point(moved(from.point(), M::change(rank))));
                    // Any cost will do for a barred move. Taking 1 makes the cost a constant for a
                    // closure that is only a rule, and gives 1 or nothing.
                    let cost = answer.unwrap_or(1);
                    let offer = (self.total + u64::from(cost)) * RANKS;
                    // With the greatest rank, an offer of the same cost is not less than the mark.
                    let is_gain = answer.is_some() & (offer + NO_MOVE < marks[next]);
                    marks[next] = select_unpredictable(is_gain, offer + rank as u64, marks[next]);
                    room[added] = Gain { index: next as u32, rise: cost };
                    added += usize::from(is_gain);
                },
            );
            count += added;
        }
        ControlFlow::Continue(count)
    }
}

/// Calls `try_move` with the rank of each of `moves`, which the compiler then knows as a constant.
#[inline(always)]
fn for_each_move<C: GridCell, M: GridMaze<C>>(moves: u8, mut try_move: impl FnMut(usize)) {
    // Most cells have every move, and a loop that tests for none saves a tenth of the time.
    if moves == u8::MAX >> (8 - M::WAYS) {
        for_each!(rank in [0, 1, 2, 3, 4, 5, 6, 7] {
            if rank < M::WAYS {
                try_move(rank);
            }
        });
    } else {
        for_each!(rank in [0, 1, 2, 3, 4, 5, 6, 7] {
            if rank < M::WAYS && moves >> M::bit(rank) & 1 == 1 {
                try_move(rank);
            }
        });
    }
}

/// What a `change` to a cell's coordinates adds to its index, wrapping around.
#[inline(always)]
fn offset([cols, rows, _]: Point, [col, row, level]: Point) -> usize {
    level.wrapping_mul(rows).wrapping_add(row).wrapping_mul(cols).wrapping_add(col)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Grid, Size};

    #[test]
    fn old_marks_stay_forgotten_when_the_numbers_run_out() {
        let grid = Grid::new(Size::new(1, 2)).unwrap();
        let [west, east] = [Cell::new(0, 0), Cell::new(0, 1)];
        let mut search = Dijkstra::default();
        search.run(&grid, &[west], None, |_| false, |_, _| Some(1));
        search.base = TOO_DEAR + 5;
        search.run(&grid, &[west], None, |_| false, |_, _| Some(2));
        assert_eq!(search.get(east), Some(2));
        search.run(&grid, &[east], None, |_| false, |_, _| None);
        assert_eq!([search.get(west), search.get(east)], [None, Some(0)]);
    }
}
