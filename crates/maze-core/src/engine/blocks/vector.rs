//! Sixteen distances at once, in AVX2.

use std::arch::x86_64::*;

use super::{Line, SIDE};

pub(super) type Vector = __m256i;

/// Each lane's number.
pub(super) const LANES: Line = Line([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

/// Turns rows into columns.
#[inline(never)]
#[target_feature(enable = "avx2")]
pub(super) fn transpose(lines: &mut [Line; SIDE]) {
    let mut halves = [[splat(0); 8]; 2];
    for line in 0..8 {
        let (upper, lower) = (lines[line].load(), lines[line + 8].load());
        halves[0][line] = _mm256_permute2x128_si256::<0x20>(upper, lower);
        halves[1][line] = _mm256_permute2x128_si256::<0x31>(upper, lower);
    }
    for (mut half, lines) in halves.into_iter().zip(lines.as_chunks_mut::<8>().0) {
        // Three perfect shuffles turn a square of eight lines.
        for _ in 0..3 {
            let old = half;
            for line in 0..4 {
                half[2 * line] = _mm256_unpacklo_epi16(old[line], old[line + 4]);
                half[2 * line + 1] = _mm256_unpackhi_epi16(old[line], old[line + 4]);
            }
        }
        for line in 0..8 {
            lines[line].store(half[line]);
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn splat(value: u16) -> Vector {
    _mm256_set1_epi16(value as i16)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn is_zero(vector: Vector) -> bool {
    _mm256_testz_si256(vector, vector) == 1
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn least(vector: Vector) -> u16 {
    let halves =
        _mm_min_epu16(_mm256_castsi256_si128(vector), _mm256_extracti128_si256::<1>(vector));
    _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16
}

/// For each lane, the least over all lanes of their value plus the distance between the two.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn smoothed(mut line: Vector) -> Vector {
    let far = splat(u16::MAX);
    macro_rules! by {
        ($($lanes:literal),*) => {$(
            let before = _mm256_alignr_epi8::<{ 16 - 2 * $lanes }>(line, _mm256_permute2x128_si256::<0x02>(line, far));
            let after = _mm256_alignr_epi8::<{ 2 * $lanes }>(_mm256_permute2x128_si256::<0x21>(line, far), line);
            line = _mm256_min_epu16(line, _mm256_adds_epu16(_mm256_min_epu16(before, after), splat($lanes)));
        )*};
    }
    by!(1, 2, 4, 8);
    line
}

#[allow(unsafe_code)]
impl Line {
    #[inline(always)]
    pub fn load(&self) -> Vector {
        // SAFETY: both types are 32 bytes, of which any are valid.
        unsafe { std::mem::transmute::<Self, Vector>(*self) }
    }

    #[inline(always)]
    pub fn store(&mut self, vector: Vector) {
        // SAFETY: as in `load`.
        *self = unsafe { std::mem::transmute::<Vector, Self>(vector) };
    }
}
