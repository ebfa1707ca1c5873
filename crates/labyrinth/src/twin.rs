//! A slow second solution, from the statement alone.

use maze_selftest::naive::{distances_round, find, glyphs, sides};

fn answer(case: &str) -> String {
    let maze = glyphs(case.lines().skip(1));
    let left = distances_round(&maze, "#", &find(&maze, "B"));
    let mut at = find(&maze, "A")[0];
    let Some(moves) = left.get(&at) else { return "NO\n".into() };
    let mut route = String::new();
    for still in (0..*moves).rev() {
        let side = sides(at).iter().position(|next| left.get(next) == Some(&still)).unwrap();
        route += &"UDLR"[side..=side];
        at = sides(at)[side];
    }
    format!("YES\n{moves}\n{route}\n")
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::Labyrinth, answer);
}
