//! A slow second solution, from the statement alone.

use maze_selftest::naive::{distances_round, glyphs};

fn answer(case: &str) -> String {
    let maze = glyphs(case.lines().skip(1));
    let last = maze.keys().max().unwrap();
    format!("{}\n", distances_round(&maze, "0", &[[0, 0]])[last] + 1)
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::CornerMaze, answer);
}
