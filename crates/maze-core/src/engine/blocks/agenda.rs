//! The blocks that wait to be settled: a stack for each key.
//!
//! Of the blocks that share a key, the newest comes first. It is usually the nearest to the target,
//! so a search that needs no order among its routes gets there without settling the others.

#[derive(Clone, Default)]
pub(super) struct Agenda {
    /// A bit for each key that has a block waiting. No word before `first` has a bit set.
    in_use: Vec<u64>,
    first: usize,
    /// For each key, the top entry of its stack, or 0 if the stack is empty.
    tops: Vec<u32>,
    /// Each entry's slot, and the entry under it. Entry 0 is not used.
    entries: Vec<[u32; 2]>,
    /// How many entries are still on a stack.
    waiting: usize,
}

impl Agenda {
    /// Empties the agenda, and reserves the room that a search over this number of `blocks` usually
    /// needs.
    pub fn reset(&mut self, blocks: usize) {
        while self.pop().is_some() {}
        self.first = usize::MAX;
        self.entries.clear();
        self.entries.reserve(4 * blocks);
        self.entries.push([0; 2]);
    }

    #[inline(always)]
    pub fn push(&mut self, key: u16, slot: usize) {
        let key = usize::from(key);
        if key >= self.tops.len() {
            self.grow(key);
        }
        let under = std::mem::replace(&mut self.tops[key], self.entries.len() as u32);
        self.entries.push([slot as u32, under]);
        self.in_use[key / 64] |= 1 << (key % 64);
        self.first = self.first.min(key / 64);
        self.waiting += 1;
    }

    /// No block waits under a lesser key.
    #[inline]
    pub fn least_key(&self) -> usize {
        self.first.saturating_mul(64)
    }

    /// Takes the newest entry of the least key, and returns its key and slot.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u16, usize)> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.in_use[self.first] == 0 {
            self.first += 1;
        }
        let word = &mut self.in_use[self.first];
        let key = 64 * self.first + word.trailing_zeros() as usize;
        let [slot, under] = self.entries[self.tops[key] as usize];
        self.tops[key] = under;
        *word &= *word - u64::from(under == 0);
        Some((key as u16, slot as usize))
    }

    #[cold]
    fn grow(&mut self, key: usize) {
        let keys = (key + 1).next_power_of_two().max(1024);
        self.tops.resize(keys, 0);
        self.in_use.resize(keys / 64, 0);
    }
}
