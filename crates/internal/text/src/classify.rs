//! The quick scan for rows such as `..#.`, in which each cell is one byte. Bytes go in, 32 at a
//! time, and a bit comes out for each cell, which is 1 if the cell is open. The scan stops at
//! anything but the plain floor, the plain wall or a line end in the right place.

use maze_model::{Alphabet, Spelling};

use crate::Bits;

/// The bytes that spell the plain floor and the plain wall. Each has room for two spellings, and a
/// glyph with just one spelling has it twice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlainBytes {
    open: [u8; 2],
    wall: [u8; 2],
}

impl PlainBytes {
    /// The plain bytes of `alphabet`. There are none if a cell is more than one byte, or if the
    /// plain floor or wall carries a mark or a value, since one bit could not hold that.
    pub fn of(alphabet: &Alphabet) -> Option<Self> {
        let bytes = |index| {
            let glyph = alphabet.glyph(index);
            let Spelling::Text(text) = &glyph.spelling else { return None };
            match (text.as_bytes(), glyph.also.as_ref().unwrap_or(text).as_bytes()) {
                (&[byte], &[also]) if glyph.role.is_none() && !glyph.is_single() => {
                    Some([byte, also])
                }
                _ => None,
            }
        };
        let floor = alphabet.floor();
        if alphabet.is_spaced || alphabet.has_values() || alphabet.glyph(floor).is_wall {
            return None;
        }
        Some(Self { open: bytes(floor)?, wall: bytes(alphabet.wall().unwrap_or(floor))? })
    }
}

/// How far [`scan`] got.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Scanned {
    /// The number of rows that were finished, and the bytes that they took with their line ends.
    pub rows: usize,
    pub row_bytes: usize,
    /// The number of cells that were read in the unfinished row after those rows.
    pub glyphs: usize,
}

/// How much [`scan`] may take: `first` cells to finish the current row, and then rows of `cols`
/// cells, passing at most `line_ends` line ends.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub first: usize,
    pub cols: usize,
    pub line_ends: usize,
}

/// Pushes a bit for each plain cell at the front of `bytes`. It goes on from row to row for as long
/// as nothing but LF or CRLF stands between them. The last few bytes, too few to fill a block, are
/// left for the caller.
pub(crate) fn scan(glyphs: PlainBytes, bytes: &[u8], wanted: Wanted, bits: &mut Bits) -> Scanned {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        // Without these instructions, a large maze takes 1.5 times as long.
        // SAFETY: the processor has AVX2 and BMI2.
        #[allow(unsafe_code)]
        return unsafe { avx2::scan(glyphs, bytes, wanted, bits) };
    }
    scan_with(|block| portable(glyphs, block), bytes, wanted, bits)
}

const BLOCK: usize = 32;

/// Scans with `classify`, which gives two masks for a block: its open cells and its walls.
#[inline(always)]
fn scan_with(
    classify: impl Fn(&[u8; BLOCK]) -> [u32; 2],
    bytes: &[u8],
    wanted: Wanted,
    bits: &mut Bits,
) -> Scanned {
    let mut done = Scanned::default();
    let mut rest = bytes;
    // How many cells the current row still lacks.
    let mut left = wanted.first;
    let words = &mut bits.words;
    let mut tail = bits.tail;
    loop {
        // Far from the end of a row, two blocks are taken at once, and make a whole word.
        while left > 2 * BLOCK
            && let [first, second, ..] = rest.as_chunks().0
        {
            let [open, wall] = classify(first);
            let [more_open, more_wall] = classify(second);
            if (open | wall) & (more_open | more_wall) != u32::MAX {
                break;
            }
            tail.push(words, u64::from(open) | u64::from(more_open) << BLOCK, 2 * BLOCK);
            rest = &rest[2 * BLOCK..];
            left -= 2 * BLOCK;
        }
        let Some(block) = rest.first_chunk() else { break };
        let [open, wall] = classify(block);
        let clean = (open | wall).trailing_ones() as usize;
        let due = left.min(BLOCK);
        // The loop steps by `due`, which is known early, and not by `clean`. That lets the
        // processor load the next block before this one is classified.
        if clean < due {
            tail.push(words, u64::from(open) & ((1 << clean) - 1), clean);
            rest = &rest[clean..];
            break;
        }
        tail.push(words, u64::from(open) & ((1 << due) - 1), due);
        rest = &rest[due..];
        left -= due;
        if left == 0 {
            rest = match rest {
                _ if done.rows == wanted.line_ends => break,
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
                _ => break,
            };
            done.rows += 1;
            done.row_bytes = bytes.len() - rest.len();
            left = wanted.cols;
            // Rows that are shorter than a block have a loop of their own, which saves them a third of
            // the work.
            while left < BLOCK
                && done.rows < wanted.line_ends
                && let Some(block) = rest.first_chunk()
                && let [open, wall] = classify(block)
                && let cells = (1 << left) - 1
                && (open | wall) & cells == cells
                && block[left] == b'\n'
            {
                tail.push(words, u64::from(open & cells), left);
                rest = &rest[left + 1..];
                done.rows += 1;
                done.row_bytes = bytes.len() - rest.len();
            }
        }
    }
    bits.tail = tail;
    Scanned { glyphs: bytes.len() - rest.len() - done.row_bytes, ..done }
}

/// Classifies a block eight bytes at a time, with ordinary arithmetic on a word.
#[inline(always)]
fn portable(glyphs: PlainBytes, block: &[u8; BLOCK]) -> [u32; 2] {
    const ONES: u64 = u64::MAX / 255;
    const LOW: u64 = ONES * 0x7f;
    // This sets the top bit of each byte of `word` that is `glyph`, and no other bit.
    let equal = |word: u64, glyph: u8| {
        let difference = word ^ (ONES * u64::from(glyph));
        !(((difference & LOW) + LOW) | difference | LOW)
    };
    [glyphs.open, glyphs.wall].map(|[a, b]| {
        block.as_chunks().0.iter().enumerate().fold(0, |mask, (index, &bytes)| {
            let word = u64::from_le_bytes(bytes);
            // Multiplying gathers the top bits of the eight bytes into the highest byte.
            let top_bits = (equal(word, a) | equal(word, b)).wrapping_mul(0x0002_0408_1020_4081);
            mask | ((top_bits >> 56) as u32) << (8 * index)
        })
    })
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::*;

    #[target_feature(enable = "avx2,bmi2")]
    pub fn scan(glyphs: PlainBytes, bytes: &[u8], wanted: Wanted, bits: &mut Bits) -> Scanned {
        let classify = |block: &[u8; BLOCK]| {
            // SAFETY: it reads the block's 32 bytes, and needs no alignment.
            #[allow(unsafe_code)]
            let block = unsafe { _mm256_loadu_si256(block.as_ptr().cast()) };
            let equal = |glyph: u8| _mm256_cmpeq_epi8(block, _mm256_set1_epi8(glyph as i8));
            let mask = |[a, b]: [u8; 2]| _mm256_movemask_epi8(_mm256_or_si256(equal(a), equal(b)));
            [mask(glyphs.open) as u32, mask(glyphs.wall) as u32]
        };
        scan_with(classify, bytes, wanted, bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GLYPHS: PlainBytes = PlainBytes { open: *b"-.", wall: *b"#*" };

    #[test]
    fn both_paths_stop_at_any_other_byte_in_any_place() {
        let clean: Vec<u8> = (0..128).map(|at: usize| b"-.#*"[at * at / 7 % 4]).collect();
        let wanted = Wanted { first: 1000, cols: 1000, line_ends: 0 };
        for stop in 0..64 {
            let open = (0..stop).filter(|&at| GLYPHS.open.contains(&clean[at]));
            let expected = vec![open.map(|at| 1 << at).sum::<u64>(); usize::from(stop > 0)];
            for other in (0..=255).filter(|byte| !b"-.#*".contains(byte)) {
                let mut bytes = clean.clone();
                bytes[stop] = other;
                let (mut fast, mut slow) = (Bits::default(), Bits::default());
                assert_eq!(scan(GLYPHS, &bytes, wanted, &mut fast).glyphs, stop);
                let scanned = scan_with(|block| portable(GLYPHS, block), &bytes, wanted, &mut slow);
                assert_eq!(scanned.glyphs, stop);
                assert_eq!([&fast.into_words(), &slow.into_words()], [&expected; 2]);
            }
        }
    }
}
