//! The quick scan for rows of short words, such as `0 -1 1`. Bytes go in, and the open cells and the
//! marks come out, 64 cells at a time. A table tells the glyphs apart, because a branch for each
//! would often be mispredicted.

use std::ops::Range;

use maze_model::{Alphabet, Mark, Spelling};

use crate::cells_read::CellsRead;

const MOST_GLYPHS: usize = 8;

/// The glyphs of one or two bytes in a spaced alphabet.
#[derive(Clone)]
pub(crate) struct ShortWords {
    /// A table by the first two bytes of a word, where a word of one byte counts its space. It
    /// holds the glyph's index plus 1, or 0 if no glyph begins so.
    glyphs: Vec<u8>,
    /// For each glyph, whether it is open, and its mark.
    meanings: Vec<(bool, Option<Mark>)>,
}

impl ShortWords {
    /// The table for `alphabet`, unless the alphabet does not suit.
    pub fn of(alphabet: &Alphabet) -> Option<Self> {
        let suits = alphabet.is_spaced && alphabet.glyphs.len() <= MOST_GLYPHS;
        if !suits || alphabet.has_values() {
            return None;
        }
        let mut glyphs = vec![0; 1 << 16];
        let mut meanings = Vec::new();
        for (index, glyph) in alphabet.iter() {
            meanings.push((!glyph.is_wall, alphabet.mark(index)));
            // A glyph that may stand only once is left to the slow way, which counts it.
            if !glyph.is_single()
                && let Spelling::Text(text) = &glyph.spelling
            {
                match *text.as_bytes() {
                    [only] => glyphs[key(only, b' ')] = index + 1,
                    [first, second] if text.is_ascii() => glyphs[key(first, second)] = index + 1,
                    _ => {}
                }
            }
        }
        Some(Self { glyphs, meanings })
    }

    /// Takes the cells of `ranks` from the front of `bytes`, for as long as each is a short word and
    /// one space. Returns how many cells and bytes it took.
    pub fn scan(&self, bytes: &[u8], ranks: Range<usize>, cells: &mut CellsRead) -> (usize, usize) {
        let mut rank = ranks.start;
        let mut rest = bytes;
        while rank < ranks.end {
            // Each round fills the bits `first..last` of one block of 64 cells.
            let (block, first) = (rank / 64, rank % 64);
            let last = (ranks.end - 64 * block).min(64);
            let mut bit = first;
            // For each glyph, the cells of this block that hold it.
            let mut found = [0_u64; MOST_GLYPHS];
            while bit < last
                && let &[a, b, c, ..] = rest
            {
                let entry = self.glyphs[key(a, b)];
                let is_long = b != b' ';
                if (entry == 0) | (is_long & (c != b' ')) {
                    break;
                }
                // The remainder changes nothing, but it spares a check of the index.
                found[usize::from(entry - 1) % MOST_GLYPHS] |= 1 << bit;
                bit += 1;
                rest = &rest[2 + usize::from(is_long)..];
            }
            let mut open = 0;
            for (&(is_open, mark), bits) in self.meanings.iter().zip(found) {
                if is_open {
                    open |= bits;
                }
                if bits != 0
                    && let Some(mark) = mark
                {
                    cells.marks.insert_word(mark, block, bits);
                }
            }
            cells.open.push(open >> first, bit - first);
            rank += bit - first;
            if bit < last {
                break;
            }
        }
        (rank - ranks.start, bytes.len() - rest.len())
    }
}

#[inline]
fn key(first: u8, second: u8) -> usize {
    u16::from_le_bytes([first, second]).into()
}
