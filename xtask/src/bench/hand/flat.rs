//! Breadth-first search from one end, for a route or for a field.

use std::hint::black_box;
use std::mem::replace;

use maze_core::Cell3;

use super::padded::{NEW, Padded, stamp};
use super::queue::RingQueue;

/// The distance of an open cell that is not yet queued. No other has its high bit set.
const FAR: u32 = u32::MAX;
const BLOCKED: u32 = FAR >> 1;

pub struct Flat<const WAYS: usize> {
    grid: Padded<WAYS>,
    queue: RingQueue,
    distances: Vec<u32>,
    /// The distances as they are before a search.
    clean_distances: Vec<u32>,
}

impl<const WAYS: usize> Flat<WAYS> {
    pub fn new(grid: &Padded<WAYS>) -> Self {
        let distances = grid.cells.iter().map(|&cell| if cell == NEW { FAR } else { BLOCKED });
        Self {
            grid: grid.clone(),
            queue: RingQueue::new(&grid.cells),
            distances: Vec::new(),
            clean_distances: distances.collect(),
        }
    }

    /// The fewest moves. It searches from the goal, so that the route is read out from the start.
    pub fn find<const BRANCH: bool, const ROUTE: bool>(
        &mut self,
        ends: [Cell3; 2],
    ) -> Option<usize> {
        let Self { grid, queue, .. } = self;
        let [start, goal] = ends.map(|end| grid.open_index(end));
        let offsets = grid.offsets();
        let cells = &mut grid.cells[..];
        cells[goal] = 0;
        queue.start_at(goal);
        let mut moves = 0;
        while !queue.ring.is_empty() && cells[start] == NEW {
            let claim = |cell: &mut u8| {
                if BRANCH {
                    *cell == NEW && replace(cell, 0) == NEW
                } else {
                    replace(cell, *cell & !NEW) & NEW != 0
                }
            };
            queue.next_ring::<BRANCH, WAYS, _>(cells, offsets, |cell| *cell = stamp(moves), claim);
            moves += 1;
        }
        let is_found = cells[start] != NEW;
        if ROUTE && is_found {
            grid.walk_back(black_box(&mut Vec::with_capacity(moves + 1)), start, moves, 0);
        }
        grid.restore(&[queue.touched()]);
        is_found.then_some(moves)
    }

    /// Fills in every distance from `start`.
    pub fn fill<const BRANCH: bool>(&mut self, start: Cell3) -> &Self {
        let Self { grid, queue, distances, clean_distances } = self;
        let start = grid.open_index(start);
        distances.clone_from(clean_distances);
        distances[start] = 0;
        queue.start_at(start);
        let mut moves = 0;
        while !queue.ring.is_empty() {
            // With no branch, claiming a cell can only clear its high bit. So it gets its distance
            // later, when it is visited.
            let visit = |cell: &mut u32| {
                if !BRANCH {
                    *cell = moves;
                }
            };
            let claim = |cell: &mut u32| {
                if BRANCH {
                    *cell == FAR && replace(cell, moves + 1) == FAR
                } else {
                    replace(cell, *cell & BLOCKED) >> 31 == 1
                }
            };
            queue.next_ring::<BRANCH, WAYS, _>(distances, grid.offsets(), visit, claim);
            moves += 1;
        }
        self
    }

    /// The distance of `cell` in the last fill.
    pub fn get(&self, cell: Cell3) -> Option<usize> {
        let moves = self.distances[self.grid.index(cell)];
        (moves < BLOCKED).then_some(moves as usize)
    }
}
