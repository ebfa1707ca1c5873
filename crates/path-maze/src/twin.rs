//! A slow second solution, from the statement alone.

use maze_selftest::naive::{distances_round, find, glyphs};

fn answer(case: &str) -> String {
    let maze = glyphs(case.lines().skip(1));
    let moves = distances_round(&maze, "#", &find(&maze, "S"));
    format!("{}\n", moves.get(&find(&maze, "E")[0]).unwrap_or(&-1))
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::PathMaze, answer);
}
