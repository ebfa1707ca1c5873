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
#[ignore = "the test set is large; CI runs this"]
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

#[test]
fn a_students_search_is_followed() {
    #[rustfmt::skip]
    let searches = [
        ("0 1,0 0,1 1,1 0,2 1,2 2,2 3", "reaches the end at step 7, in a right order.\n"),
        ("0 1,1 1,0 0,2 1,1 0,2 2,2 3,1 3", "It goes on after that"),
        ("0 1,1 1,0 0,2 1,1 0,2 2", "stops beside the end"),
        ("1 2,2 2,1 1,3 2", "read as (row,col), counted from 1."),
        ("1 0,1 1,0 0,1 2", "read as (col,row), counted from 0."),
        ("2 3,2 2,1 3,0 3,2 1,1 1,0 1,1 0", "as a search that goes backwards"),
        ("0 0", "It begins at (0,0), which is no start. It should begin at (0,1)."),
        ("0 1,0 0,-1 1", "At step 3 it takes up (-1,1), which is outside"),
        ("0 1,0 0,0 2", "At step 3 it takes up (0,2), which it may not enter (wall)"),
        ("0 1,0 0,1 1,2 2", "At step 4 it takes up (2,2), but no move leads there"),
        ("0 1,0 0,1 1,0 1", "At step 4 it takes up (0,1) again"),
        ("0 1,1 1,2 1", "At step 3 it takes up (2,1) before (0,0), which is nearer"),
        ("0 1,1 1,0 0,1 0", "It stops after (1,0), and never takes up (2,1)"),
        ("0", "needs all the numbers of a cell"),
    ];
    PROGRAM.assert_followed("", "3 4\n.A#.\n..#.\n#..B\n", &searches);
}
