//! Slow second solutions, from the statements alone.

use maze_selftest::naive::{Glyphs, distances_round, glyphs, sides};

const SEPARATORS: &[&str] = &["", ",", "; ", "], ["];

fn moves(case: &str) -> String {
    let moves = distances_round(&glyphs(case.lines()), "1", &[[0, 0]]);
    format!("{}\n", moves.get(&[6, 6]).unwrap_or(&-1))
}

/// Lists every route, as the course does.
fn routes(cell: [i32; 2], grid: &mut Glyphs) -> u32 {
    if cell == [6, 6] {
        return 1;
    }
    grid.insert(cell, "taken");
    let mut count = 0;
    for next in sides(cell) {
        count += if grid.get(&next) == Some(&"0") { routes(next, grid) } else { 0 };
    }
    grid.insert(cell, "0");
    count
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run_with_separators(&crate::Grid7, moves, SEPARATORS);
}

#[test]
fn count_agrees_with_listing_every_route() {
    let count = |case: &str| format!("{}\n", routes([0, 0], &mut glyphs(case.lines())));
    maze_selftest::run_with_separators(&crate::count::Count, count, SEPARATORS);
}
