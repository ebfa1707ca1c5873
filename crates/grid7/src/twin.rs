//! Slow second solutions, from the statements alone.

use maze_selftest::naive::{distances_round, glyphs};

const SEPARATORS: &[&str] = &["", ",", "; ", "], ["];

fn moves(case: &str) -> String {
    let moves = distances_round(&glyphs(case.lines()), "1", &[[0, 0]]);
    format!("{}\n", moves.get(&[6, 6]).unwrap_or(&-1))
}

/// Lists every route, as the course does. The grid is 49 flags in reading order.
fn routes(at: usize, is_free: &mut [bool]) -> u32 {
    if at == 48 {
        return 1;
    }
    is_free[at] = false;
    let mut count = 0;
    if at >= 7 && is_free[at - 7] {
        count += routes(at - 7, is_free);
    }
    if at < 42 && is_free[at + 7] {
        count += routes(at + 7, is_free);
    }
    if !at.is_multiple_of(7) && is_free[at - 1] {
        count += routes(at - 1, is_free);
    }
    if at % 7 < 6 && is_free[at + 1] {
        count += routes(at + 1, is_free);
    }
    is_free[at] = true;
    count
}

fn count(case: &str) -> String {
    let mut is_free: Vec<_> = case.split_whitespace().map(|value| value == "0").collect();
    format!("{}\n", routes(0, &mut is_free))
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run_with_separators(&crate::Grid7, moves, SEPARATORS);
}

#[test]
fn count_agrees_with_listing_every_route() {
    maze_selftest::run_with_separators(&crate::count::Count, count, SEPARATORS);
}
