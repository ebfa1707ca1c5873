//! Errors in the input.

use maze_selftest::root;

use crate::PROGRAM;

#[test]
fn an_error_far_along_a_line_has_its_true_column() {
    let outcome = PROGRAM.run("", root(), &format!("1 1 100000 ＳE{}?", "-".repeat(90_000)));
    assert!(
        outcome.stderr.contains("<stdin>:1:90014\n") && outcome.stderr.len() < 400,
        "{}",
        outcome.stderr
    );
}
