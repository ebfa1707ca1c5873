//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

use maze_selftest::Program;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_labyrinth"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("YES\n9\nLDDRRRRRU", 0, "accepted"),
        ("YES\n9\nRRDDDRRRU\n", 1, "move 1 (R) runs into the wall at (1,3)"),
        ("YES\n10\nLDDRRRRRU\n", 1, "10 moves, but the letters listed make 9"),
        ("YES\n9\nULDDRRRRRU\n", 1, "9 moves, but the letters listed make 10"),
        ("NO\n", 1, "there is a route of 9 moves"),
        ("YES\nLDDRRRRRU\n", 2, "expected the number of moves"),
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

#[test]
fn kattis_arguments_decide_whether_case_and_spacing_count() {
    #[rustfmt::skip]
    let outputs = [
        ("yes 9 lddrrrrru", [43, 42, 43, 43, 43]),
    ];
    PROGRAM.assert_kattis_tolerance(&outputs);
}
