//! Running a hot loop with the best instructions that the processor has.

/// Calls `work`, compiled for AVX2 and BMI where the processor has them. `work` and all that it
/// calls must be `#[inline(always)]`, or they keep the baseline instructions.
#[inline]
pub(super) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        // SAFETY: the processor has every feature that the function enables.
        // This gains about a fifth on distance fields and a tenth on routes.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Whether the processor has AVX2 and the bit instructions that come with it. Building with `--cfg
/// portable` makes this false, so that any test can run the portable code.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(super) fn has_avx2() -> bool {
    use std::arch::is_x86_feature_detected as has;
    #[cfg(test)]
    if BASELINE_ONLY.get() {
        return false;
    }
    !cfg!(portable) && has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(test)]
thread_local! {
    /// Lets the tests run the portable code on any processor.
    pub(super) static BASELINE_ONLY: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
