//! A growing run of bits, in the form that `Grid::from_bits` takes.

/// Bits in the order that they were pushed, 64 a word.
#[derive(Default)]
pub struct Bits {
    words: Vec<u64>,
    /// The bits after the last whole word.
    partial: u64,
    len: usize,
}

impl Bits {
    /// Appends the low `count` bits of `bits`, whose other bits must be zero.
    #[inline(always)]
    pub fn push(&mut self, bits: u64, count: usize) {
        let used = self.len % 64;
        self.partial |= bits << used;
        self.len += count;
        if used + count >= 64 {
            self.words.push(self.partial);
            self.partial = bits >> 1 >> (63 - used);
        }
    }

    /// The words, the last one padded with zeros.
    pub fn into_words(mut self) -> Vec<u64> {
        if !self.len.is_multiple_of(64) {
            self.words.push(self.partial);
        }
        self.words
    }
}
