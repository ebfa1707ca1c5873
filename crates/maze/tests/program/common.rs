//! Running `maze` as a user does.

use std::io::Write;
use std::process::{Command, Stdio};

/// The answer, or `None` for a refusal, and what was said on standard error.
pub fn maze(args: &[&str], input: &[u8]) -> (Option<i64>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
    command.args(args).env("NO_COLOR", "1").env("CARGO_PKG_NAME", "maze");
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A refusal may come before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(0 | 2)), "{said}");
    (String::from_utf8(output.stdout).unwrap().trim().parse().ok(), said)
}
