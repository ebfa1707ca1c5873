//! A slow second solution, from the statement alone.

use std::collections::BTreeMap;

use maze_selftest::naive::{distances_round, find, glyphs, sides};

/// This solution has no states. It tries each wall, with the best ways to that wall from both
/// corners, and then tries breaking no wall.
fn answer(case: &str) -> String {
    let maze = glyphs(case.lines().skip(1));
    let last = *maze.keys().max().unwrap();
    let [out, back] = [[0, 0], last].map(|corner| distances_round(&maze, "1", &[corner]));
    let through = |wall| {
        let beside = |known: &BTreeMap<_, i32>| {
            sides(wall).iter().filter_map(|it| known.get(it)).min().copied()
        };
        Some(beside(&out)? + 2 + beside(&back)?)
    };
    let moves = find(&maze, "1").into_iter().filter_map(through).chain(out.get(&last).copied());
    format!("{}\n", moves.min().map_or(-1, |moves| moves + 1))
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::BreakWall, answer);
}
