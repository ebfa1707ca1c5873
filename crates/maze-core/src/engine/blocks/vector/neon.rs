//! Half a line in NEON, the vector instructions of 64-bit ARM.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Half, Lanes};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Neon(uint16x8_t);

/// Evaluates an expression of NEON intrinsics.
macro_rules! neon {
    ($expression:expr) => {{
        // SAFETY: this file is built only for targets with NEON, and no intrinsic here uses memory.
        #[allow(unsafe_code)]
        unsafe {
            $expression
        }
    }};
}

impl Lanes for Neon {
    by_intrinsics! {
        neon:
        add => vqaddq_u16,
        sub => vqsubq_u16,
        min => vminq_u16,
        and => vandq_u16,
        or => vorrq_u16,
        equals => vceqq_u16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(neon!(vdupq_n_u16(value)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        neon!(vmaxvq_u16(self.0)) == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        neon!(vminvq_u16(self.0))
    }
}

impl Half for Neon {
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
        [Self(neon!(vzip1q_u16(self.0, other.0))), Self(neon!(vzip2q_u16(self.0, other.0)))]
    }

    #[inline(always)]
    fn window(self, next: Self, first: usize) -> Self {
        Self(match first {
            0 => self.0,
            1 => neon!(vextq_u16::<1>(self.0, next.0)),
            2 => neon!(vextq_u16::<2>(self.0, next.0)),
            4 => neon!(vextq_u16::<4>(self.0, next.0)),
            6 => neon!(vextq_u16::<6>(self.0, next.0)),
            7 => neon!(vextq_u16::<7>(self.0, next.0)),
            _ => next.0,
        })
    }
}
