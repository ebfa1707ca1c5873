//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

mod pictures;
mod pipes;
mod stress;

use maze_selftest::{Program, SHAPES};

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_dungeon"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("Escaped in 11 minute(s).\nEscaped in 2 minute(s).\n", 1, "case 2: 2 moves, but there is no route"),
        ("Escaped in 11 minutes.\nTrapped!\n", 2, "expected `Escaped in N minute(s).`"),
        ("Escaped in 11 minute(s).\n", 2, "found the end of the output"),
    ];
    PROGRAM.assert_verdicts(&verdicts);
}

#[test]
fn seeds_give_the_inputs_that_they_gave() {
    let seeds = [1, 2, 3, 2026];
    let digests = ["gen --cases 3", "gen --cases 3 --size 3x4x5"]
        .map(|command| PROGRAM.digests(command, &SHAPES, &seeds));
    PROGRAM.pin_seeds(&digests.concat());
}

#[test]
fn generated_inputs_and_test_sets_are_sound() {
    PROGRAM.assert_sound_inputs(&[""]);
}

#[test]
fn help_reads_as_it_did() {
    PROGRAM.pin_transcripts(
        "help",
        &[
            "--help",
            "show --help",
            "stress --help",
            "check --help",
            "validate --help",
            "gen --help",
            "grade --help",
        ],
    );
}

#[test]
fn stress_reports_read_as_they_did() {
    PROGRAM
        .pin_transcripts("stress", &["stress -- dungeon --method dfs", "stress -- dungeon --json"]);
}

#[test]
fn kattis_arguments_decide_whether_case_and_spacing_count() {
    #[rustfmt::skip]
    let outputs = [
        ("Escaped in 11 minute(s).\nTrapped!\n", [42, 42, 42, 42, 42]),
        ("escaped in 11 MINUTE(S).\ntrapped!\n", [43, 42, 43, 42, 43]),
        ("Escaped in 11 minute(s). \nTrapped!\n", [42, 42, 42, 43, 43]),
        ("Escaped in 11 minute(s).\r\nTrapped!\r\n", [42, 42, 42, 43, 43]),
        ("Escaped in 11 minute(s).\nTrapped!", [42, 42, 42, 43, 43]),
        ("Escaped in 11 minute(s).\nTrapped!\n\n", [42, 42, 42, 43, 43]),
        (" Escaped\nin  11 minute(s). Trapped! ", [43, 42, 42, 43, 43]),
        ("Escaped in 11 minute(s). Trapped! 42", [43, 43, 43, 43, 43]),
        ("Escaped in 12 minute(s). Trapped!", [43, 43, 43, 43, 43]),
    ];
    PROGRAM.assert_kattis_tolerance(&outputs);
}

#[test]
fn a_students_search_is_followed() {
    #[rustfmt::skip]
    let searches = [
        ("0 0 0,0 0 1,0 0 2,1 0 2", "reaches the end at step 4"),
        ("1 1 1,2 1 1,3 1 1,3 1 2", "read as (col,row,level), counted from 1"),
        ("0 0 0,0 0 1,1 0 1", "(1,0,1), which it may not enter"),
    ];
    PROGRAM.assert_followed("", "2 1 3\nS..\n\n##E\n\n0 0 0\n", &searches);
}
