//! Breadth-first search from both ends, a ring at a time on the side that has the shorter one.

use std::hint::{black_box, select_unpredictable};

use maze_core::Cell3;

use super::padded::{NEW, Padded, stamp};
use super::queue::RingQueue;

/// What each side adds to its stamps, to tell them from the other's.
const TAGS: [u8; 2] = [0, 8];

pub struct BothEnds<const WAYS: usize> {
    grid: Padded<WAYS>,
    /// Side 0 searches from the goal, and side 1 from the start.
    queues: [RingQueue; 2],
}

impl<const WAYS: usize> BothEnds<WAYS> {
    pub fn new(grid: &Padded<WAYS>) -> Self {
        Self { grid: grid.clone(), queues: TAGS.map(|_| RingQueue::new(&grid.cells)) }
    }

    /// The fewest moves between two cells, which must be different.
    pub fn find<const BRANCH: bool, const ROUTE: bool>(
        &mut self,
        ends: [Cell3; 2],
    ) -> Option<usize> {
        let Self { grid, queues } = self;
        let offsets = grid.offsets();
        let mark = |side: usize, moves| stamp(moves) | TAGS[side];
        for side in 0..2 {
            let end = grid.open_index(ends[1 - side]);
            grid.cells[end] = mark(side, 0);
            queues[side].start_at(end);
        }
        let mut moves = [0; 2];
        // The two neighbouring cells at which the sides meet, one of each side.
        let meeting = loop {
            let side = usize::from(queues[1].ring.len() < queues[0].ring.len());
            let queue = &mut queues[side];
            let ring = queue.ring.clone();
            let own = mark(side, moves[side] + 1);
            let theirs = mark(1 - side, moves[1 - side]);
            let mut has_met = false;
            let claim = |cell: &mut u8| {
                let is_new = *cell == NEW;
                has_met |= *cell == theirs;
                if !BRANCH || is_new {
                    *cell = select_unpredictable(is_new, own, *cell);
                }
                is_new
            };
            queue.next_ring::<BRANCH, WAYS, _>(&mut grid.cells, offsets, |_| {}, claim);
            if has_met {
                break queue.slots[ring].iter().find_map(|&cell| {
                    let mut pair = [grid.beside(cell as usize, theirs)?; 2];
                    pair[side] = cell as usize;
                    Some(pair)
                });
            }
            if queue.ring.is_empty() {
                break None;
            }
            moves[side] += 1;
        };
        let length = moves[0] + moves[1] + 1;
        if ROUTE && let Some(meeting) = meeting {
            let mut route = Vec::with_capacity(length + 1);
            grid.walk_back(&mut route, meeting[1], moves[1], TAGS[1]);
            route.reverse();
            grid.walk_back(&mut route, meeting[0], moves[0], TAGS[0]);
            black_box(route);
        }
        grid.restore(&queues.each_ref().map(RingQueue::touched));
        meeting.map(|_| length)
    }
}
