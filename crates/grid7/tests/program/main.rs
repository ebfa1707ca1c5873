//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

mod errors;
mod processes;
mod protocols;

use maze_selftest::{Program, SHAPES};

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_grid7"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("11\n", 1, "11 moves, but the shortest route has 12"),
    ];
    PROGRAM.assert_verdicts(&verdicts);
}

#[test]
fn seeds_give_the_inputs_that_they_gave() {
    let moves = PROGRAM.digests("gen", &SHAPES, &[1, 2, 3, 2026]);
    let routes = PROGRAM.digests("count gen", &SHAPES, &[1, 2026]);
    PROGRAM.pin_seeds(&(moves + &routes));
}

#[test]
fn generated_inputs_and_test_sets_are_sound() {
    PROGRAM.assert_sound_inputs(&["", "count"]);
}

#[test]
fn help_reads_as_it_did() {
    PROGRAM.pin_transcripts("help", &["--help", "count --help", "gen --help"]);
}

#[test]
fn stress_reports_read_as_they_did() {
    PROGRAM.pin_transcripts("stress", &["stress -- grid7 --method dfs", "stress -- grid7 count"]);
}

#[test]
fn a_students_search_is_followed() {
    #[rustfmt::skip]
    let searches = [
        ("1 1,1 2,1 3", "it takes up (1,3) before (2,1)"),
    ];
    PROGRAM.assert_followed("", &"0 0 0 0 0 0 0\n".repeat(7), &searches);
    #[rustfmt::skip]
    let searches = [
        ("0 0,0 1,1 1,1 0,1 0,1 1", "is one that it may enter"),
        ("0 0,1 0,2 0,2 1,2 2", "(2,2), which it may not enter"),
    ];
    PROGRAM.assert_followed("count", &("0 0 1 1 1 1 1\n".repeat(6) + "0 0 0 0 0 0 0\n"), &searches);
}
