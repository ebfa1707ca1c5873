//! Tests that run the built program. `cargo xtask verify` runs it on `testdata` too.

use maze_selftest::{Program, SHAPES};

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_wall-maze"));

#[test]
fn the_checker_says_what_is_wrong() {
    #[rustfmt::skip]
    let verdicts = [
        ("NEEESWW \r\n\r\n", 0, "accepted"),
        ("E\n", 1, "case 1: move 1 (E) crosses the wall between (1,6) and (2,6)"),
        ("NNEEESSWW\n", 1, "9 moves, but 7 are enough"),
        ("NW\n", 1, "move 2 (W) leaves the maze from (1,5)"),
        ("NE\n", 1, "the route ends at (2,5), not at (2,6)"),
        ("-1\n", 1, "there is a route of 7 moves"),
        ("neeesww\n", 2, "expected letters from NESW"),
    ];
    PROGRAM.assert_verdicts(&verdicts);
}

#[test]
fn seeds_give_the_inputs_that_they_gave() {
    PROGRAM.pin_seeds(&PROGRAM.digests("gen --cases 5", &SHAPES[..4], &[1, 2, 3, 2026]));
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
    PROGRAM.pin_transcripts("stress", &["stress -- wall-maze --method dfs"]);
}

#[test]
fn a_students_search_is_followed() {
    #[rustfmt::skip]
    let searches = [
        ("1 6,1 5,2 6", "it takes up (2,6), but no move leads there"),
        ("5 0,4 0,3 0,4 1", "read as (row,col), counted from 0"),
    ];
    PROGRAM.assert_followed("", "1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n0 0\n", &searches);
}
