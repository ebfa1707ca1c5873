//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

mod jury;

use maze_selftest::Program;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_any-grid"));

/// The descriptions in `examples`.
#[rustfmt::skip]
const EXAMPLES: [&str; 9] = [
    "abc007-c", "black-rooms", "dungeon-master", "fire", "islands", "lakes", "robots", "tomatoes-3d",
    "cabbages",
];

#[test]
fn seeds_give_the_inputs_that_they_gave() {
    let of_example = |name| {
        let command = format!("gen --problem crates/any-grid/examples/{name}.toml");
        PROGRAM.digests_of_both_sizes(&command, "8")
    };
    PROGRAM.pin_seeds(&EXAMPLES.map(of_example).concat());
}

#[test]
fn with_no_terminal_ask_points_to_limit() {
    let mut describe = std::process::Command::new(PROGRAM.0);
    describe.args(["describe", "--ask"]).arg(PROGRAM.testdata().join("like-fire/sample.in"));
    let outcome = maze_selftest::Outcome::of(&mut describe, b"").unwrap();
    assert_eq!(outcome.code, Some(2));
    assert!(outcome.stderr.contains("with --limit"), "{}", outcome.stderr);
}

/// `cksum` stands in for a right program: it gives every input an answer of its own.
#[test]
#[cfg(unix)]
#[ignore = "the test sets are large; CI runs this"]
fn test_sets_are_as_they_were() {
    let of_example = |name| {
        let folder = maze_selftest::tempdir().unwrap();
        let example = maze_selftest::root().join(format!("crates/any-grid/examples/{name}.toml"));
        std::fs::copy(example, folder.path().join(name)).unwrap();
        let command = format!("gen --problem {name} --against /usr/bin/cksum");
        PROGRAM.suite_digest(&command, folder.path())
    };
    PROGRAM.pin_suites(&EXAMPLES.map(of_example));
}
