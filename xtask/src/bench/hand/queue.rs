//! The queue of a breadth-first search that goes a ring at a time. A ring is all the cells at one
//! distance.

use std::ops::Range;

#[derive(Clone)]
pub struct RingQueue {
    /// The index of each cell, in the order in which they were reached.
    pub slots: Vec<u32>,
    /// The slots of the latest ring.
    pub ring: Range<usize>,
}

impl RingQueue {
    /// A queue for a search over `cells`. Its spare slot is for a search with no `BRANCH`.
    pub fn new(cells: &[u8]) -> Self {
        Self { slots: vec![0; cells.len() + 1], ring: 0..0 }
    }

    pub fn start_at(&mut self, cell: usize) {
        self.slots[0] = cell as u32;
        self.ring = 0..1;
    }

    /// Every cell that has been queued.
    pub fn touched(&self) -> &[u32] {
        &self.slots[..self.ring.end]
    }

    /// Calls `visit` on each cell of the ring, and `claim` on each of their neighbours. Those for
    /// which `claim` holds are the next ring. It must hold only once for a cell, and only for an
    /// open one.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn next_ring<const BRANCH: bool, const WAYS: usize, T>(
        &mut self,
        cells: &mut [T],
        offsets: [isize; WAYS],
        visit: impl Fn(&mut T),
        mut claim: impl FnMut(&mut T) -> bool,
    ) {
        let slots = &mut self.slots[..];
        let mut tail = self.ring.end;
        for head in self.ring.clone() {
            // SAFETY: queued cells are open, so the border keeps their neighbours in range, and the
            // queue has a slot more than there are cells.
            unsafe {
                let cell = *slots.get_unchecked(head) as usize;
                visit(cells.get_unchecked_mut(cell));
                for offset in offsets {
                    let next = cell.wrapping_add_signed(offset);
                    let is_new = claim(cells.get_unchecked_mut(next));
                    if !BRANCH || is_new {
                        *slots.get_unchecked_mut(tail) = next as u32;
                        tail += usize::from(is_new);
                    }
                }
            }
        }
        self.ring = self.ring.end..tail;
    }
}
