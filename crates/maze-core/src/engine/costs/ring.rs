//! The queue of Dijkstra's search, as a ring of buckets in place of a heap (Dial).
//!
//! No cell waits at more than 255 above the cost that the search has got to, so each of those costs
//! can have a bucket. A bucket's place is a byte, which wraps around by itself.

/// A cell that costs `rise` more than those at the front of the ring.
#[derive(Clone, Copy, Default)]
pub(super) struct Gain {
    pub index: u32,
    pub rise: u8,
}

#[derive(Clone)]
pub(super) struct Ring {
    /// Each holds the indexes of cells, in the order that they came.
    buckets: [Vec<u32>; 256],
    /// The place of the bucket for the cost that the search has got to.
    front: u8,
    /// The greatest rise so far. Every bucket that lies further from the front is empty.
    reach: u8,
}

impl Ring {
    pub fn clear(&mut self) {
        for rise in 0..=self.reach {
            self.buckets[usize::from(self.front.wrapping_add(rise))].clear();
        }
    }

    pub fn extend(&mut self, gains: &[Gain]) {
        let front = self.front;
        let mut reach = self.reach;
        for gain in gains {
            reach = reach.max(gain.rise);
            self.buckets[usize::from(front.wrapping_add(gain.rise))].push(gain.index);
        }
        self.reach = reach;
    }

    /// Turns the ring until there are cells at the front, and tells by how much the cost rises.
    pub fn turn(&mut self) -> Option<u64> {
        for rise in 0..=self.reach {
            if !self.front().is_empty() {
                return Some(rise.into());
            }
            // The empty bucket moves to the place that now comes within reach. So a search with
            // small costs uses the memory of only a few buckets, again and again.
            let passed = self.front;
            self.front = passed.wrapping_add(1);
            self.buckets.swap(passed.into(), self.front.wrapping_add(self.reach).into());
        }
        None
    }

    #[inline]
    pub fn front(&mut self) -> &mut Vec<u32> {
        &mut self.buckets[usize::from(self.front)]
    }
}

impl Default for Ring {
    fn default() -> Self {
        Self { buckets: [const { Vec::new() }; 256], front: 0, reach: 0 }
    }
}
