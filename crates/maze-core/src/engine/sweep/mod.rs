//! Breadth-first search one cell at a time: out from the starts for a field, and from both ends
//! for a route.

mod downhill;
pub(super) mod exits;
pub(super) mod queue;
mod trail;

use std::cell::Cell;

use super::Terrain;
use super::cpu::accelerated;
use super::need::Need;
use super::stamps::Stamps;
use crate::GridCell;
use queue::Queue;
use trail::{FROM_GOALS, FROM_STARTS, PAGE, Trail, mark};

#[derive(Clone, Default)]
pub(super) struct Sweep {
    pub queues: [Vec<u64>; 2],
    /// The cells that a field begins from, each as its index and its distance.
    seeds: Vec<(usize, usize)>,
    trail: Trail,
    /// The index of a cell at which the two sides met, and its distance from each side's ends.
    meeting: (usize, [usize; 2]),
}

/// One side works through this many entries before the sides are compared again. In a corridor, a
/// comparison after every ring would take longer than the ring.
const TURN: usize = 128;

impl Sweep {
    /// Stamps each unmarked cell that `seeds` lead to with its distance. Each seed is a cell with
    /// its distance, and joins the search when the rings have got that far.
    pub fn field<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        stamps: &mut Stamps,
        seeds: &mut dyn Iterator<Item = (C, usize)>,
    ) {
        let exits = terrain.exits();
        self.seeds.clear();
        self.seeds
            .extend(seeds.filter_map(|(cell, moves)| Some((exits.index(terrain, cell)?, moves))));
        sort_by_distance(&mut self.seeds);
        let mut seeds = self.seeds.iter().peekable();
        let mut queue = Queue::<C>::new(&mut self.queues[FROM_STARTS], exits);
        while let Some(&&(_, moves)) = seeds.peek() {
            if queue.len() == 0 {
                queue.moves = moves;
            }
            while let Some(&(cell, _)) = seeds.next_if(|seed| seed.1 == queue.moves) {
                queue.push(cell);
            }
            spread(&mut queue, stamps, seeds.peek().map_or(usize::MAX, |seed| seed.1));
        }
        stamps.cover(queue.moves);
    }

    /// Stamps each cell within `most` moves of `starts` with its distance, writes them at the
    /// front of the stamps' list, and counts them.
    pub fn within<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        stamps: &mut Stamps,
        starts: &[C],
        most: usize,
    ) -> usize {
        stamps.reset(terrain.exits().extent());
        let mut queue = seeded(&mut self.queues[FROM_STARTS], terrain, starts);
        let count = accelerated(
            #[inline(always)]
            || {
                let base = stamps.base;
                let values = &mut stamps.values[..];
                let mut count = 0;
                let list = &mut stamps.list;
                queue.drive(
                    #[inline(always)]
                    |queue| {
                        if list.len() < count + queue.len() {
                            list.resize(2 * (count + queue.len()), 0);
                        }
                        let list = &mut list[..];
                        let claims = |cell, old| {
                            if old < base {
                                list[count] = cell as u32;
                                count += 1;
                            }
                            old < base
                        };
                        queue.ring(values, base + queue.moves as u32, claims, || false);
                        queue.moves <= most
                    },
                );
                count
            },
        );
        stamps.cover(queue.moves);
        count
    }

    /// Searches from both ends until they meet, and returns the distance. If the `need` is for the
    /// first route, it leaves every cell on a shortest route marked from the goals.
    pub fn meet<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        starts: &[C],
        goals: &[C],
        need: Need,
    ) -> Option<usize> {
        let trail = &mut self.trail;
        trail.reset(terrain.exits().cells().len());
        let [back, forth] = &mut self.queues;
        let mut queues = [seeded(back, terrain, goals), seeded(forth, terrain, starts)];
        let side = loop {
            // Each side marks its own ends first, so that the other cannot pass them by.
            let (side, turn) = match &queues {
                [Queue { moves: 0, .. }, _] => (FROM_GOALS, 1),
                [_, Queue { moves: 0, .. }] => (FROM_STARTS, 1),
                [goals, starts] => (usize::from(starts.len() < goals.len()), TURN),
            };
            if queues[side].len() == 0 {
                return None;
            }
            if approach(&mut queues[side], trail, side, turn) {
                break side;
            }
        };

        // The ring that is still waiting on this side holds a cell of the other side's last ring.
        let mut moves = [queues[0].moves, queues[1].moves];
        moves[1 - side] -= 1;
        let distance = moves[FROM_GOALS] + moves[FROM_STARTS];
        let is_theirs = |&cell: &usize| trail.has(cell, 1 - side, moves[1 - side]);
        self.meeting = (queues[side].cells().find(is_theirs)?, moves);
        if need == Need::FirstRoute && queues[FROM_GOALS].moves <= distance {
            carry_on(&mut queues[FROM_GOALS], trail, distance);
        }
        Some(distance)
    }

    /// Whether the last search for a first route left `start` marked as `moves` from the goals.
    pub fn leads_from<C: GridCell>(
        &self,
        terrain: &impl Terrain<C>,
        start: C,
        moves: usize,
    ) -> bool {
        let index = terrain.exits().index(terrain, start);
        index.is_some_and(|index| self.trail.has(index, FROM_GOALS, moves))
    }
}

fn sort_by_distance(seeds: &mut [(usize, usize)]) {
    seeds.sort_unstable_by_key(|&(_, moves)| moves);
}

fn seeded<'a, C: GridCell>(
    entries: &'a mut Vec<u64>,
    terrain: &'a impl Terrain<C>,
    ends: &[C],
) -> Queue<'a, C> {
    let exits = terrain.exits();
    let mut queue = Queue::new(entries, exits);
    ends.iter().filter_map(|&end| exits.index(terrain, end)).for_each(|cell| queue.push(cell));
    queue
}

/// Stamps the rings before `end` with their distances.
fn spread<C: GridCell>(queue: &mut Queue<C>, stamps: &mut Stamps, end: usize) {
    accelerated(
        #[inline(always)]
        move || {
            let base = stamps.base;
            let values = &mut stamps.values[..];
            queue.drive(
                #[inline(always)]
                |queue| {
                    queue.ring(values, base + queue.moves as u32, |_, old| old < base, || false);
                    queue.moves < end
                },
            );
        },
    );
}

/// Marks whole rings until `turn` entries are done. If a ring meets the other side, that ring is
/// left in the queue and this returns true.
fn approach<C: GridCell>(
    queue: &mut Queue<C>,
    trail: &mut Trail,
    side: usize,
    mut turn: usize,
) -> bool {
    accelerated(
        #[inline(always)]
        move || {
            let base = trail.base;
            let marks = &mut trail.marks[..];
            let met = Cell::new(false);
            let is_written = &mut trail.is_written[..];
            queue.drive(
                #[inline(always)]
                |queue| {
                    let own = mark(base, side, queue.moves);
                    turn = turn.saturating_sub(queue.len());
                    let claims = |cell, old| {
                        is_written[cell / PAGE] = true;
                        met.set(met.get() | (old >= base && (old ^ own) % 2 == 1));
                        old < base
                    };
                    queue.ring(marks, own, claims, || met.get());
                    turn > 0 && !met.get()
                },
            );
            met.get()
        },
    )
}

/// Takes the goals' side on to the starts, through only the cells that lead straight there.
fn carry_on<C: GridCell>(queue: &mut Queue<C>, trail: &mut Trail, distance: usize) {
    accelerated(
        #[inline(always)]
        move || {
            let base = trail.base;
            let marks = &mut trail.marks[..];
            queue.drive(
                #[inline(always)]
                |queue| {
                    let wanted = mark(base, FROM_STARTS, distance - queue.moves);
                    queue.ring(
                        marks,
                        mark(base, FROM_GOALS, queue.moves),
                        |_, old| old == wanted,
                        || false,
                    );
                    queue.moves <= distance
                },
            );
        },
    );
}
