//! What a build gives: the command that runs the program, and what a run has to know about it.

use std::ffi::OsString;

use super::{Compiler, Runtime, Warning};

/// How to run what was built.
#[derive(Clone)]
pub struct Executable {
    pub command: Vec<OsString>,
    /// The virtual machine that the command starts. Its options go after the first word.
    pub runtime: Option<Runtime>,
    /// The memory that its runtime takes beside the program's own.
    pub overhead: u64,
    pub is_native: bool,
    pub is_checked: bool,
    /// The compiler that took the source, if that is C or C++.
    pub compiler: Option<Compiler>,
    pub warnings: Vec<Warning>,
}

impl Executable {
    pub fn new(command: Vec<OsString>) -> Self {
        // With a little more memory than stack, an endless recursion always meets the end of the
        // stack first, and is reported as that.
        let overhead = 8 << 20;
        Self {
            command,
            runtime: None,
            overhead,
            is_native: false,
            is_checked: false,
            compiler: None,
            warnings: Vec::new(),
        }
    }
}
