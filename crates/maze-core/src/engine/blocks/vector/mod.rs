//! Sixteen distances at once, in whatever vector instructions the processor has.
//!
//! The kernel is written once, for any [`Vector`]. AVX2 holds a whole line in one register. Every
//! other processor holds it as two [`Half`]s of 128 bits: SSE2 on x86-64, NEON on 64-bit ARM, and
//! elsewhere arrays, which the compiler turns into vectors where it can.

/// Implements methods of [`Lanes`] that are each one intrinsic, which the macro `$call` evaluates.
#[allow(unused_macros)]
macro_rules! by_intrinsics {
    ($call:ident: $($method:ident => $intrinsic:ident,)*) => {
        $(#[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self($call!($intrinsic(self.0, other.0)))
        })*
    };
}

#[cfg_attr(any(target_arch = "x86_64", target_feature = "neon"), allow(dead_code))]
mod arrays;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod halves;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(test)]
mod tests;

use super::{Line, SIDE};
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
use arrays::Array as NativeHalf;
use halves::Half;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use neon::Neon as NativeHalf;
#[cfg(target_arch = "x86_64")]
use sse2::Sse2 as NativeHalf;

/// Numbers of 16 bits, side by side. An operation on two of these works lane by lane.
pub(super) trait Lanes: Copy {
    /// The same value in every lane.
    fn splat(value: u16) -> Self;
    /// The sum, or `u16::MAX` if that is less.
    fn add(self, other: Self) -> Self;
    /// The difference, or 0 if that is greater.
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `u16::MAX` where the two are equal, and 0 where they are not.
    fn equals(self, other: Self) -> Self;
    /// Whether every lane is 0.
    fn is_zero(self) -> bool;
    /// The least value in any lane.
    fn least(self) -> u16;
}

/// A [`Line`] in the processor's registers.
pub(super) trait Vector: Lanes {
    fn load(line: &Line) -> Self;
    fn to_line(self) -> Line;

    /// For each lane, the value that lies `gap` lanes before it, and the one as far after it. Past
    /// the ends of the line, that is `u16::MAX`. The gap is 1, 2, 4 or 8.
    fn beside(self, gap: usize) -> [Self; 2];

    /// Turns rows into columns.
    fn transpose(lines: &mut [Line; SIDE]);

    /// Calls `work` in a function of its own, which may use this vector's instructions.
    fn outlined<T>(work: impl FnOnce() -> T) -> T;
}

/// Work that can be done with any kind of vector.
pub(super) trait Job {
    type Output;

    /// This and all that it calls must be `#[inline(always)]`, or they lose the instructions of `V`.
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs `job` with the widest vectors that the processor has.
#[inline]
pub(super) fn run_widest<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    let job = match avx2::try_run(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<[NativeHalf; 2]>()
}

/// Transposes a square of eight lines by three perfect shuffles. `interleave` takes lanes from its
/// two arguments in turn.
#[inline(always)]
fn transpose_eight<T: Copy>(lines: [T; 8], interleave: impl Fn(T, T) -> [T; 2]) -> [T; 8] {
    #[inline(always)]
    fn shuffle<T: Copy>(lines: [T; 8], interleave: &impl Fn(T, T) -> [T; 2]) -> [T; 8] {
        let [a, b] = interleave(lines[0], lines[4]);
        let [c, d] = interleave(lines[1], lines[5]);
        let [e, f] = interleave(lines[2], lines[6]);
        let [g, h] = interleave(lines[3], lines[7]);
        [a, b, c, d, e, f, g, h]
    }
    shuffle(shuffle(shuffle(lines, &interleave), &interleave), &interleave)
}
