//! A line in one AVX2 register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Job, Lanes, Line, SIDE, Vector, transpose_eight};
use crate::engine::cpu::{has_avx2, with_avx2};

/// This type is private, and only [`try_run`] hands it to other code. So its methods are called
/// only on a processor that has AVX2.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

/// Runs `job` with AVX2, or gives it back if the processor lacks that.
#[inline]
pub(super) fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
    if !has_avx2() {
        return Err(job);
    }
    Ok(Avx2::outlined(
        #[inline(always)]
        || job.run::<Avx2>(),
    ))
}

/// Evaluates an expression of AVX2 intrinsics.
macro_rules! avx2 {
    ($expression:expr) => {{
        // SAFETY: `try_run` has found AVX2 and every other feature that `with_avx2` enables, and no
        // intrinsic in this file touches memory.
        #[allow(unsafe_code)]
        unsafe {
            $expression
        }
    }};
}

impl Lanes for Avx2 {
    by_intrinsics! {
        avx2:
        add => _mm256_adds_epu16,
        sub => _mm256_subs_epu16,
        min => _mm256_min_epu16,
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        equals => _mm256_cmpeq_epi16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(avx2!(_mm256_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let low = avx2!(_mm256_castsi256_si128(self.0));
        let high = avx2!(_mm256_extracti128_si256::<1>(self.0));
        avx2!(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high)))) as u16
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    fn load(line: &Line) -> Self {
        // SAFETY: both types are 32 bytes, and any bytes are valid for either.
        #[allow(unsafe_code)]
        unsafe {
            transmute::<Line, Self>(*line)
        }
    }

    #[inline(always)]
    fn to_line(self) -> Line {
        // SAFETY: both types are 32 bytes, and any bytes are valid for either.
        #[allow(unsafe_code)]
        unsafe {
            transmute::<Self, Line>(self)
        }
    }

    #[inline(always)]
    fn beside(self, gap: usize) -> [Self; 2] {
        let line = self.0;
        let far = Self::splat(u16::MAX).0;
        let before = avx2!(_mm256_permute2x128_si256::<0x02>(line, far));
        let after = avx2!(_mm256_permute2x128_si256::<0x21>(line, far));
        let [before, after] = match gap {
            1 => avx2!([
                _mm256_alignr_epi8::<14>(line, before),
                _mm256_alignr_epi8::<2>(after, line)
            ]),
            2 => avx2!([
                _mm256_alignr_epi8::<12>(line, before),
                _mm256_alignr_epi8::<4>(after, line)
            ]),
            4 => {
                avx2!([_mm256_alignr_epi8::<8>(line, before), _mm256_alignr_epi8::<8>(after, line)])
            }
            _ => [before, after],
        };
        [Self(before), Self(after)]
    }

    #[inline(always)]
    fn transpose(lines: &mut [Line; SIDE]) {
        // AVX2 interleaves each half of a register apart, so it turns two squares at once.
        let mut left = [Self::splat(0); 8];
        let mut right = [Self::splat(0); 8];
        for_each!(line in [0, 1, 2, 3, 4, 5, 6, 7] {
            let upper = Self::load(&lines[line]).0;
            let lower = Self::load(&lines[line + 8]).0;
            left[line] = Self(avx2!(_mm256_permute2x128_si256::<0x20>(upper, lower)));
            right[line] = Self(avx2!(_mm256_permute2x128_si256::<0x31>(upper, lower)));
        });
        for_each!(half in [0, 1] {
            let turned = transpose_eight([left, right][half], interleave);
            for_each!(line in [0, 1, 2, 3, 4, 5, 6, 7] {
                lines[8 * half + line] = turned[line].to_line();
            });
        });
    }

    #[inline(never)]
    fn outlined<T>(work: impl FnOnce() -> T) -> T {
        avx2!(with_avx2(work))
    }
}

#[inline(always)]
fn interleave(Avx2(a): Avx2, Avx2(b): Avx2) -> [Avx2; 2] {
    [Avx2(avx2!(_mm256_unpacklo_epi16(a, b))), Avx2(avx2!(_mm256_unpackhi_epi16(a, b)))]
}
