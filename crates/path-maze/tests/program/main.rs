//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

mod errors;
mod pictures;

use maze_selftest::{Program, SHAPES};

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_path-maze"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("9", 0, "accepted"),
        ("9\n(0,0) (1,0) (1,1) (1,2) (2,2) (3,2) (4,2) (4,1) (4,0) (3,0)\n", 0, "accepted"),
        ("9\n(0,0) (1,0) (2,0)\n", 1, "move 2 (S) runs into the wall at (2,0)"),
        ("9\n(0,0) (3,0)\n", 1, "move 1 jumps from (0,0) to (3,0)"),
        ("9\n9\n", 2, "the output goes on"),
    ];
    PROGRAM.assert_verdicts(&verdicts);
}

#[test]
fn seeds_give_the_inputs_that_they_gave() {
    let seeds = [1, 2, 3, 2026];
    let digests = ["gen --cases 5", "gen --cases 3 --size 7x12"]
        .map(|command| PROGRAM.digests(command, &SHAPES, &seeds));
    PROGRAM.pin_seeds(&digests.concat());
}

#[test]
fn generated_inputs_and_test_sets_are_sound() {
    PROGRAM.assert_sound_inputs(&[""]);
}

#[test]
fn help_reads_as_it_did() {
    PROGRAM.pin_transcripts("help", &["--help", "gen --help"]);
}

#[test]
fn stress_reports_read_as_they_did() {
    PROGRAM.pin_transcripts(
        "stress",
        &["stress -- path-maze --method dfs", "stress -- path-maze --cells visited"],
    );
}

#[test]
fn kattis_arguments_decide_whether_case_and_spacing_count() {
    let cells = "(0,0) (1,0) (1,1) (1,2) (2,2) (3,2) (4,2) (4,1) (4,0) (3,0)";
    #[rustfmt::skip]
    let outputs = [
        (&*format!("9\n{cells}\n"), [42, 42, 42, 42, 42]),
        (&*format!("9\n{}\n", cells.replace(' ', "  ")), [42, 42, 42, 43, 43]),
        (&*format!("9 {}", cells.replace(' ', "\n")), [43, 42, 42, 43, 43]),
        ("9 (0,0) (3,0)", [43, 43, 43, 43, 43]),
    ];
    PROGRAM.assert_kattis_tolerance(&outputs);
}

#[test]
fn a_students_search_is_followed() {
    #[rustfmt::skip]
    let searches = [
        ("0 0,0 1", "Case 1, your search"),
    ];
    PROGRAM.assert_followed("", "2\n1 2\nSE\n1 3\nS-E\n", &searches);
}
