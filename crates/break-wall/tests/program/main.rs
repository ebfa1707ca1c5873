//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

mod confinement;
mod grade;

use maze_selftest::Program;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_break-wall"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("17\n", 1, "17 cells, but 15 are enough"),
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
        ("0 0,0 1,0 2,0 1,0 0", "all the cells that it should"),
        ("0 0,0 1,0 2,0 3", "(0,3), which it may not enter"),
        ("0 0,0 1,0 2,0 1,0 1", "At step 5 it takes up (0,1) again"),
    ];
    PROGRAM.assert_followed("", "1 5\n00110\n", &searches);
}
