//! A slow second solution, from the statement alone.

use maze_selftest::naive::{distances, find, glyphs, sides};

fn answer(case: &str) -> String {
    // With the levels one below the other, a level is `rows` and an empty line further down.
    let rows: i32 = case.split(' ').nth(1).unwrap().parse().unwrap();
    let maze = glyphs(case.lines().skip(1));
    let minutes = distances(&find(&maze, "S"), |[row, col]| {
        let next =
            sides([row, col]).into_iter().chain([[row - rows - 1, col], [row + rows + 1, col]]);
        next.filter(|cell| maze.get(cell).is_some_and(|&glyph| glyph != "#")).collect()
    });
    match minutes.get(&find(&maze, "E")[0]) {
        Some(minutes) => format!("Escaped in {minutes} minute(s).\n"),
        None => "Trapped!\n".into(),
    }
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::Dungeon, answer);
}
