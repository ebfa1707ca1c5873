//! Half a line in SSE2, which every x86-64 processor has.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Half, Lanes};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Sse2(__m128i);

/// Evaluates an expression of SSE2 intrinsics.
macro_rules! sse2 {
    ($expression:expr) => {{
        // SAFETY: SSE2 is part of x86-64, and no intrinsic in this file touches memory.
        #[allow(unsafe_code)]
        unsafe {
            $expression
        }
    }};
}

impl Lanes for Sse2 {
    by_intrinsics! {
        sse2:
        add => _mm_adds_epu16,
        sub => _mm_subs_epu16,
        and => _mm_and_si128,
        or => _mm_or_si128,
        equals => _mm_cmpeq_epi16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(sse2!(_mm_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SSE2 has a minimum only for signed lanes.
        Self(sse2!(_mm_sub_epi16(self.0, self.sub(other).0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        sse2!(_mm_movemask_epi8(self.equals(Self::splat(0)).0)) == 0xffff
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let four = self.min(self.window(self, 4));
        let two = four.min(four.window(four, 2));
        two.min(two.window(two, 1)).to_array()[0]
    }
}

impl Half for Sse2 {
    #[inline(always)]
    fn load(lanes: [u16; 8]) -> Self {
        // SAFETY: both types are 16 bytes, and any bytes are valid for either.
        #[allow(unsafe_code)]
        unsafe {
            transmute::<[u16; 8], Self>(lanes)
        }
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 8] {
        // SAFETY: both types are 16 bytes, and any bytes are valid for either.
        #[allow(unsafe_code)]
        unsafe {
            transmute::<Self, [u16; 8]>(self)
        }
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [
            Self(sse2!(_mm_unpacklo_epi16(self.0, other.0))),
            Self(sse2!(_mm_unpackhi_epi16(self.0, other.0))),
        ]
    }

    #[inline(always)]
    fn window(self, next: Self, first: usize) -> Self {
        let low = self.0;
        let high = next.0;
        Self(match first {
            0 => low,
            1 => sse2!(_mm_or_si128(_mm_srli_si128::<2>(low), _mm_slli_si128::<14>(high))),
            2 => sse2!(_mm_or_si128(_mm_srli_si128::<4>(low), _mm_slli_si128::<12>(high))),
            4 => sse2!(_mm_or_si128(_mm_srli_si128::<8>(low), _mm_slli_si128::<8>(high))),
            6 => sse2!(_mm_or_si128(_mm_srli_si128::<12>(low), _mm_slli_si128::<4>(high))),
            7 => sse2!(_mm_or_si128(_mm_srli_si128::<14>(low), _mm_slli_si128::<2>(high))),
            _ => high,
        })
    }
}
