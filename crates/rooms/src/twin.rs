//! A slow second solution, from the statement alone.

use maze_selftest::naive::{distances_round, find, glyphs};

/// Walls up one room after another.
fn answer(case: &str) -> String {
    let mut map = glyphs(case.lines().skip(1));
    let mut rooms = 0;
    while let Some(&cell) = find(&map, ".").first() {
        map.extend(distances_round(&map, "#", &[cell]).into_keys().map(|cell| (cell, "#")));
        rooms += 1;
    }
    format!("{rooms}\n")
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::Rooms, answer);
}
