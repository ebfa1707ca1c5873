//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

use maze_selftest::Program;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_corner-maze"));

#[test]
fn the_checker_says_what_is_wrong() {
    // Each row has an output for `sample.in`, the checker's exit code, and words of its verdict.
    #[rustfmt::skip]
    let verdicts = [
        ("14\n", 1, "14 cells, but the shortest route has 15"),
    ];
    PROGRAM.assert_verdicts(&verdicts);
}

#[test]
fn seeds_give_the_inputs_that_they_gave() {
    PROGRAM.pin_seeds(&PROGRAM.digests_of_both_sizes("gen", "7x12"));
}

#[test]
#[ignore = "the test set is large; CI runs this"]
fn generated_inputs_and_test_sets_are_sound() {
    PROGRAM.assert_sound_inputs(&[""]);
}

#[test]
fn a_students_search_is_followed() {
    // Each row has the cells that a student's search of the maze below takes up, as `ROW COL` with
    // commas between, and words of what `stress` says about that search.
    #[rustfmt::skip]
    let searches = [
        ("0 0,0 1,1 1", "reaches the end at step 3"),
        ("0 0,0 1,1 0", "(1,0), which it may not enter"),
    ];
    PROGRAM.assert_followed("", "2 2\n11\n01\n", &searches);
}
