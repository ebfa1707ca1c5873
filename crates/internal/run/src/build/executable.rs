//! What a build gives: the command that runs the program, and what a run has to know about it.

use std::ffi::OsString;
use std::process::Command;

use super::{Compiler, Runtime, Warning};

/// How to run what was built.
#[derive(Clone, Default)]
pub struct Executable {
    pub program: OsString,
    pub args: Vec<OsString>,
    /// The virtual machine that `program` is, if it is one. Its options go before `args`.
    pub runtime: Option<Runtime>,
    /// The memory that its runtime takes beside the program's own.
    pub overhead: u64,
    /// Whether it was compiled to machine code here.
    pub is_native: bool,
    /// Whether it was built with sanitizers, or with checks of indexes.
    pub is_checked: bool,
    /// The compiler that took the source, if that is C or C++.
    pub compiler: Option<Compiler>,
    pub warnings: Vec<Warning>,
}

impl Executable {
    /// It takes only the program and the arguments of `command`.
    pub fn new(command: &Command) -> Self {
        Self {
            program: command.get_program().into(),
            args: command.get_args().map(OsString::from).collect(),
            // With a little more memory than stack, an endless recursion always meets the end of
            // the stack first, and is reported as that.
            overhead: 8 << 20,
            ..Self::default()
        }
    }

    /// The command that runs it, with `runtime_options` for its virtual machine.
    pub fn command(&self, runtime_options: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(runtime_options).args(&self.args);
        command
    }
}
