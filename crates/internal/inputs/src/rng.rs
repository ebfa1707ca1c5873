//! Seeded randomness with a stream that no library update changes.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;

/// A seeded source of random choices.
pub struct Rng(Pcg64);

impl Rng {
    /// The same seed gives the same choices on every machine.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 54))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from `least` to `most`, both included.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let count = u128::from(most.abs_diff(least)) + 1;
        least.wrapping_add_unsigned(((u128::from(self.0.next_u64()) * count) >> 64) as u64)
    }

    /// True with a probability of `chance` in a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

#[cfg(test)]
mod tests {
    /// The PCG reference program, seeded with 42 and 54, begins 0x86b1da1d72062b68,
    /// 0x1304aa46c9853d39, 0xa3670e9e0dd50358.
    #[test]
    fn the_stream_is_pcg64() {
        let mut rng = super::Rng::new(42);
        assert_eq!([(); 3].map(|()| rng.below(1 << 16)), [0x86b1, 0x1304, 0xa367]);
    }
}
