//! Breadth-first search one cell at a time: out from the starts for a field, and from both ends
//! for a route.

use super::cpu::accelerated;
use super::exits::{Entry, Exits};
use super::stamps::Stamps;
use crate::{Grid, GridCell};

#[derive(Default)]
pub(super) struct Sweep {
    queues: [Vec<Entry>; 2],
    seeds: Vec<(Entry, usize)>,
}

const FROM_GOALS: usize = 0;
const FROM_STARTS: usize = 1;

/// The entries that one side works through before the sides are compared again.
const TURN: usize = 128;

/// How [`Sweep::meet`] marks a cell that is `moves` from the goals.
#[inline]
pub(super) fn goal_mark(moves: usize) -> u32 {
    mark(FROM_GOALS, moves)
}

/// Neighbours differ by at most one move, so the remainder by four tells which of them is nearer.
#[inline]
fn mark(side: usize, moves: usize) -> u32 {
    (moves % 4 * 2 + side) as u32
}

impl Sweep {
    /// Stamps each unmarked cell that `seeds` lead to with its distance. A seed comes with its own,
    /// and joins the ring that has the same.
    pub fn field<C: GridCell>(
        &mut self,
        grid: &Grid<C>,
        stamps: &mut Stamps,
        seeds: impl Iterator<Item = (C, usize)>,
    ) {
        let (exits, base) = (grid.exits(), stamps.base);
        self.seeds.clear();
        self.seeds.extend(seeds.filter_map(|(cell, moves)| Some((exits.seed(grid, cell)?, moves))));
        self.seeds.sort_unstable_by_key(|&(_, moves)| moves);
        let mut seeds = self.seeds.iter().peekable();
        let mut queue = Queue::new(&mut self.queues[FROM_STARTS], grid, &[]);
        let value = move |moves| base + moves as u32;
        while let Some(&&(_, moves)) = seeds.peek() {
            if queue.len() == 0 {
                queue.moves = moves;
            }
            while let Some(&(entry, _)) = seeds.next_if(|seed| seed.1 == queue.moves) {
                queue.push(entry);
            }
            let turn = if seeds.peek().is_some() { 1 } else { usize::MAX };
            queue.advance(stamps, turn, value, |_, _| false);
        }
        stamps.cover(queue.moves);
    }

    /// Searches from both ends until they meet, and returns the distance. `for_route` leaves every
    /// cell on a shortest route with its [`goal_mark`].
    pub fn meet<C: GridCell>(
        &mut self,
        grid: &Grid<C>,
        stamps: &mut Stamps,
        starts: &[C],
        goals: &[C],
        for_route: bool,
    ) -> Option<usize> {
        stamps.reset(grid.exits().cells().len());
        stamps.cover(mark(FROM_STARTS, 3) as usize);
        let [back, forth] = &mut self.queues;
        let mut queues = [Queue::new(back, grid, goals), Queue::new(forth, grid, starts)];
        let base = stamps.base;
        loop {
            // Each side marks its own ends first, so that the other cannot pass them by.
            let (side, turn) = match &queues {
                [Queue { moves: 0, .. }, _] => (FROM_GOALS, 1),
                [_, Queue { moves: 0, .. }] => (FROM_STARTS, 1),
                [goals, starts] => (usize::from(starts.len() < goals.len()), TURN),
            };
            if queues[side].len() == 0 {
                return None;
            }
            let value = move |moves| base + mark(side, moves);
            if queues[side].advance(stamps, turn, value, |old, own| (old ^ own) % 2 == 1) {
                break;
            }
        }

        let [queue, other] = queues;
        let distance = queue.moves + other.moves - 1;
        if for_route {
            queue.carry_on(stamps, distance);
        }
        Some(distance)
    }
}

/// Between rings, the entries from `head` to `tail` are all `moves` from the ends.
struct Queue<'a, C> {
    exits: &'a Exits,
    entries: &'a mut Vec<Entry>,
    head: usize,
    tail: usize,
    moves: usize,
    cell: std::marker::PhantomData<C>,
}

impl<'a, C: GridCell> Queue<'a, C> {
    fn new(entries: &'a mut Vec<Entry>, grid: &'a Grid<C>, ends: &[C]) -> Self {
        let exits = grid.exits();
        let mut queue = Self { exits, entries, head: 0, tail: 0, moves: 0, cell: <_>::default() };
        ends.iter().filter_map(|&end| exits.seed(grid, end)).for_each(|entry| queue.push(entry));
        queue
    }

    /// `entry` must be a seed of this queue's exits.
    fn push(&mut self, entry: Entry) {
        self.make_room(1);
        self.entries[self.tail] = entry;
        self.tail += 1;
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.tail - self.head
    }

    /// Works through whole rings until `turn` entries are done or none is left. If a ring meets a
    /// stamp that `is_foreign` to its own, that ring is left in the queue and this returns true.
    fn advance(
        &mut self,
        stamps: &mut Stamps,
        mut turn: usize,
        value: impl Fn(usize) -> u32,
        is_foreign: impl Fn(u32, u32) -> bool,
    ) -> bool {
        accelerated(
            #[inline(always)]
            move || {
                let (base, stamps) = (stamps.base, &mut stamps.values[..]);
                // A local copy can live in registers, which counts where rings are short.
                let mut queue = Queue { entries: &mut *self.entries, ..*self };
                let mut met = false;
                while turn > 0 && queue.len() > 0 {
                    let (own, len) = (value(queue.moves), queue.len());
                    queue.ring(stamps, own, |old| {
                        met |= old >= base && is_foreign(old, own);
                        old < base
                    });
                    if met {
                        (queue.head, queue.tail) = (queue.head - len, queue.head);
                        break;
                    }
                    queue.moves += 1;
                    turn = turn.saturating_sub(len);
                }
                (self.head, self.tail, self.moves) = (queue.head, queue.tail, queue.moves);
                met
            },
        )
    }

    /// Takes the goals' side on to the starts, through only the cells that lead straight there.
    fn carry_on(self, stamps: &mut Stamps, distance: usize) {
        accelerated(
            #[inline(always)]
            move || {
                let (mut queue, base, stamps) = (self, stamps.base, &mut stamps.values[..]);
                for moves in queue.moves..distance + 1 {
                    let wanted = base + mark(FROM_STARTS, distance - moves);
                    queue.ring(stamps, base + goal_mark(moves), |old| old == wanted);
                }
            },
        );
    }

    /// Stamps with `own` each waiting cell whose old stamp it `claims`, and queues their exits.
    #[inline(always)]
    fn ring(&mut self, stamps: &mut [u32], own: u32, claims: impl FnMut(u32) -> bool) {
        let len = self.len();
        self.make_room(len * 2 * C::AXES);
        let (ring, next) = self.entries[self.head..].split_at_mut(len);
        // SAFETY: the entries from `head` to `tail` were all made by `self.exits`.
        #[allow(unsafe_code)]
        let queued = unsafe {
            match C::AXES {
                2 => self.exits.expand::<4>(ring, next, stamps, own, claims),
                _ => self.exits.expand::<6>(ring, next, stamps, own, claims),
            }
        };
        (self.head, self.tail) = (self.tail, self.tail + queued);
    }

    /// Moving back to the front of the buffer keeps the queue in the nearest cache.
    #[inline(always)]
    fn make_room(&mut self, count: usize) {
        if self.tail + count > self.entries.len() {
            compact(self.entries, self.head..self.tail, count);
            (self.head, self.tail) = (0, self.len());
        }
    }
}

#[cold]
fn compact(entries: &mut Vec<Entry>, kept: std::ops::Range<usize>, room: usize) {
    let needed = kept.len() + room;
    entries.copy_within(kept, 0);
    if entries.len() < needed {
        entries.resize((2 * needed).max(1024), Entry::default());
    }
}
