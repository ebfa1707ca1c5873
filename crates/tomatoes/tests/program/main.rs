//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

use maze_selftest::Program;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_tomatoes"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("-1\n", 1, "-1, but the answer is 8 days"),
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
        ("0 2,0 0,0 1,1 1", "all the cells that it should"),
        ("0 2,0 1,1 1", "it takes up (0,1) before the start at (0,0)"),
        ("0 2", "It leaves out the start at (0,0)"),
        ("0 0,0 2,0 1", "never takes up (1,1)"),
    ];
    PROGRAM.assert_followed("", "3 2\n1 0 1\n-1 0 -1\n", &searches);
}

#[test]
fn the_worksheet_says_when_the_answer_is_minus_one() {
    let folder = maze_selftest::tempdir().unwrap();
    PROGRAM.run("show --unsolved -o sheet.svg", folder.path(), "2 2\n1 -1\n-1 1\n");
    let sheet = std::fs::read_to_string(folder.path().join("sheet.svg")).unwrap();
    assert!(sheet.contains(">If some tomato never ripens, write -1<"), "{sheet}");
}
