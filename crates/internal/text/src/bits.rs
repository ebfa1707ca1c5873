//! A growing run of bits, in the form that `Grid::from_bits` takes.

/// Bits in the order that they were pushed, 64 a word.
#[derive(Default)]
pub struct Bits {
    pub(crate) words: Vec<u64>,
    pub(crate) tail: Tail,
}

/// The bits after the last whole word. They are kept apart from the words so that a loop can hold
/// them in registers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tail {
    bits: u64,
    len: usize,
}

impl Tail {
    #[inline(always)]
    pub fn push(&mut self, words: &mut Vec<u64>, bits: u64, count: usize) {
        self.bits |= bits << self.len;
        if self.len + count >= 64 {
            words.push(self.bits);
            // These are the bits that did not fit. One shift could be by 64, which overflows.
            self.bits = bits >> 1 >> (63 - self.len);
        }
        self.len = (self.len + count) % 64;
    }
}

impl Bits {
    /// Appends the low `count` bits of `bits`, whose other bits must be zero.
    #[inline]
    pub fn push(&mut self, bits: u64, count: usize) {
        self.tail.push(&mut self.words, bits, count);
    }

    /// The words, the last one padded with zeros.
    pub fn into_words(mut self) -> Vec<u64> {
        if self.tail.len > 0 {
            self.words.push(self.tail.bits);
        }
        self.words
    }
}
