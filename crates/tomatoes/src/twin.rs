//! A slow second solution, from the statement alone.

use maze_selftest::naive::{find, glyphs, sides};

/// Lives through the days, one at a time.
fn answer(case: &str) -> String {
    let mut tomatoes = glyphs(case.lines().skip(1));
    let mut days = 0;
    while !find(&tomatoes, "0").is_empty() {
        let mut ripening = find(&tomatoes, "0");
        ripening.retain(|&cell| sides(cell).iter().any(|next| tomatoes.get(next) == Some(&"1")));
        if ripening.is_empty() {
            return "-1\n".into();
        }
        tomatoes.extend(ripening.into_iter().map(|cell| (cell, "1")));
        days += 1;
    }
    format!("{days}\n")
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::Tomatoes, answer);
}
