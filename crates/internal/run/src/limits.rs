//! What a run may use: as the caller states it, and in full as the runner keeps it.

use std::time::Duration;

/// Judges ignore standard error, so it may hold much more than any answer.
pub(crate) const MOST_STDERR: u64 = 64 << 20;

/// What one run may use. The limit on memory is in the program's [`Options`](crate::Options).
#[derive(Clone, Copy)]
pub struct Budget {
    /// Processor time. A run may also sleep or wait for a second longer than this.
    pub time: Duration,
    /// Bytes of standard output.
    pub output: u64,
}

/// What one run may use, all its processes together.
#[derive(Clone, Copy)]
pub(crate) struct RunLimits {
    /// Processor time.
    pub time: Duration,
    pub memory: u64,
    /// Bytes of standard output.
    pub output: u64,
    /// Bytes of any one file. Windows has no such limit.
    #[cfg_attr(windows, expect(dead_code))]
    pub file_size: u64,
    /// Windows takes the size of the stack from the program's file instead.
    #[cfg_attr(windows, expect(dead_code))]
    pub stack: u64,
    /// Whether it was built with sanitizers.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub is_checked: bool,
}

impl RunLimits {
    /// What a compiler may use.
    pub const FOR_TOOLS: Self = Self {
        time: Duration::from_secs(120),
        memory: 4 << 30,
        output: 1 << 20,
        file_size: 1 << 30,
        stack: 64 << 20,
        is_checked: false,
    };
}
