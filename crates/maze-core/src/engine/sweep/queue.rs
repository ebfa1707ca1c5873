//! The queue of a sweep, and the loop that takes it from one ring to the next.

use std::marker::PhantomData;

use super::exits::Exits;
use crate::GridCell;

/// Between rings, the entries from `head` to `tail` are all `moves` from the ends.
///
/// Each of them names a cell of `exits` and the start of a row of its table.
pub(super) struct Queue<'a, C> {
    exits: &'a Exits,
    entries: &'a mut Vec<u64>,
    head: usize,
    tail: usize,
    pub moves: usize,
    cell: PhantomData<C>,
}

impl<'a, C: GridCell> Queue<'a, C> {
    /// An empty queue, which takes its memory from `entries`.
    pub fn new(entries: &'a mut Vec<u64>, exits: &'a Exits) -> Self {
        assert!(exits.table().len() == 1 << (4 * C::AXES));
        Self { exits, entries, head: 0, tail: 0, moves: 0, cell: PhantomData }
    }

    /// Adds a cell that skips no move to the waiting ring.
    pub fn push(&mut self, cell: usize) {
        assert!(cell < self.exits.cells().len());
        self.make_room(1);
        self.entries[self.tail] = u64::from(cell as u32);
        self.tail += 1;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    /// The indexes of the cells in the waiting ring.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.entries[self.head..self.tail].iter().map(|&entry| entry as u32 as usize)
    }

    /// Works through whole rings while `next_ring` asks for more, with the queue in registers.
    #[inline(always)]
    pub fn drive(&mut self, mut next_ring: impl FnMut(&mut Queue<C>) -> bool) {
        let mut queue = Queue { entries: &mut *self.entries, ..*self };
        while queue.len() > 0 && next_ring(&mut queue) {}
        self.head = queue.head;
        self.tail = queue.tail;
        self.moves = queue.moves;
    }

    /// Works through the waiting ring. It asks `claims` about each cell, with the cell's index and
    /// old stamp, and stamps the claimed cells with `own`. Their neighbours become the next ring,
    /// unless `stays` then returns true, which leaves this ring waiting.
    ///
    /// With bounds checks, which leave the loop short of registers, it takes 1.5 times as long.
    #[inline(always)]
    pub fn ring<S: Copy>(
        &mut self,
        stamps: &mut [S],
        own: S,
        mut claims: impl FnMut(usize, S) -> bool,
        stays: impl FnOnce() -> bool,
    ) {
        let cells = self.exits.cells();
        let table = self.exits.table();
        let ways = 2 * C::AXES;
        assert!(stamps.len() >= cells.len());
        let len = self.len();
        self.make_room(len * ways);
        let (ring, next) = self.entries[self.head..].split_at_mut(len);
        let mut queued = 0;
        for &entry in &*ring {
            let cell = entry as u32 as usize;
            let row = (entry >> 32) as usize;
            // SAFETY: `push` checks its cell and no exit leads outside, so `cell` is within `cells`
            // and `stamps`. `row` starts a row of the table, which has an item for any set of moves.
            // Each entry adds at most `ways` to `queued`, and `make_room` left that much in `next`.
            #[allow(unsafe_code)]
            unsafe {
                let stamp = stamps.get_unchecked_mut(cell);
                if claims(cell, *stamp) {
                    *stamp = own;
                    let followers =
                        table.get_unchecked(row + usize::from(*cells.get_unchecked(cell)));
                    let slots = next.get_unchecked_mut(queued..queued + ways);
                    write_sums(slots, followers.entries, cell as u64);
                    queued += followers.count;
                }
            }
        }
        if !stays() {
            self.head = self.tail;
            self.tail += queued;
            self.moves += 1;
        }
    }

    /// Makes room for `count` more entries. When the buffer is used up, the entries move back to
    /// its front, which keeps the queue in the processor's nearest cache.
    #[inline(always)]
    fn make_room(&mut self, count: usize) {
        if self.tail + count > self.entries.len() {
            compact(self.entries, self.head..self.tail, count);
            (self.head, self.tail) = (0, self.len());
        }
    }
}

/// Fills `slots` with the first of `entries`, and adds `amount` to each, wrapping around.
///
/// `array::map`, `zip` or `copy_from_slice` would be shorter. But only some Cargo profiles inline
/// them, and in the others a search would take up to ten times as long.
#[inline(always)]
pub(in crate::engine) fn write_sums<const N: usize>(
    slots: &mut [u64],
    entries: [u64; N],
    amount: u64,
) {
    for_each!(place in [0, 1, 2, 3, 4, 5, 6, 7] {
        if place < slots.len() {
            slots[place] = entries[place].wrapping_add(amount);
        }
    });
}

#[cold]
fn compact(entries: &mut Vec<u64>, kept: std::ops::Range<usize>, room: usize) {
    let needed = kept.len() + room;
    entries.copy_within(kept, 0);
    if entries.len() < needed {
        entries.resize((2 * needed).max(1024), 0);
    }
}
