//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

mod memory;
mod time;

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
#[ignore = "the test set is large; CI runs this"]
fn generated_inputs_and_test_sets_are_sound() {
    PROGRAM.assert_sound_inputs(&[""]);
}

#[test]
fn a_students_search_is_followed() {
    #[rustfmt::skip]
    let searches = [
        ("1 3,0 3,1 0,0 0,0 1", "all the cells that it should"),
        ("0 0,0 1,1 0,0 3,0 3", "(0,3) again"),
        ("0 0,0 1,1 0,0 3", "never takes up (1,3)"),
    ];
    PROGRAM.assert_followed("", "2 4\n..#.\n.##.\n", &searches);
}
