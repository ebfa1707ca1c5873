//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

mod memory;

use maze_selftest::Program;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_rooms"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("-1\n", 1, "-1 rooms, but the answer is 3"),
    ];
    PROGRAM.assert_verdicts(&verdicts);
}

#[test]
fn seeds_give_the_inputs_that_they_gave() {
    PROGRAM.pin_seeds(&PROGRAM.digests_of_both_sizes("gen", "7x12"));
}

#[test]
fn generated_inputs_and_test_sets_are_sound() {
    PROGRAM.assert_sound_inputs(&[""]);
}
