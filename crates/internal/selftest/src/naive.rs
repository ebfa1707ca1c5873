//! Parts for twins: slow, short, and sharing nothing with the searches that they check.

use std::collections::BTreeMap;

/// Each glyph of some rows by its row and column.
pub type Glyphs<'a> = BTreeMap<[i32; 2], &'a str>;

/// The glyphs of `rows`. They are the words of a row that has spaces, and otherwise its characters.
pub fn glyphs<'a>(rows: impl Iterator<Item = &'a str>) -> Glyphs<'a> {
    let mut glyphs = Glyphs::new();
    for (row, text) in (0..).zip(rows) {
        let words = text.split(if text.contains(' ') { " " } else { "" });
        glyphs.extend((0..).map(|col| [row, col]).zip(words.filter(|word| !word.is_empty())));
    }
    glyphs
}

/// The cells that hold `glyph`.
pub fn find(glyphs: &Glyphs, glyph: &str) -> Vec<[i32; 2]> {
    glyphs.iter().filter(|entry| *entry.1 == glyph).map(|entry| *entry.0).collect()
}

/// The cells to the north, south, west and east.
pub fn sides([row, col]: [i32; 2]) -> [[i32; 2]; 4] {
    [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]
}

/// The moves from `starts` to each cell that they reach without entering a `wall`.
pub fn distances_round(
    glyphs: &Glyphs,
    wall: &str,
    starts: &[[i32; 2]],
) -> BTreeMap<[i32; 2], i32> {
    let is_open = |cell: &[i32; 2]| glyphs.get(cell).is_some_and(|&glyph| glyph != wall);
    distances(starts, |cell| sides(cell).into_iter().filter(is_open).collect())
}

/// The moves from `starts` to each state that they reach. There is no queue: every known distance
/// is offered to its neighbours, again and again, until none gains.
pub fn distances<S: Ord + Copy>(starts: &[S], next: impl Fn(S) -> Vec<S>) -> BTreeMap<S, i32> {
    let mut known: BTreeMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
    loop {
        let before = known.clone();
        for (&state, &moves) in &before {
            for other in next(state) {
                known
                    .entry(other)
                    .and_modify(|old| *old = (moves + 1).min(*old))
                    .or_insert(moves + 1);
            }
        }
        if known == before {
            return known;
        }
    }
}
