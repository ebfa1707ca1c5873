//! How students go wrong here, for `stress` to recognise.

use maze_kit::prelude::*;

const FORGETS_MARKS: Switch = 1 << 0;
const SKIPS_LONE_CELLS: Switch = 1 << 1;
const GIVES_THE_LARGEST: Switch = 1 << 2;
const ONE_IN_A_ROW: Switch = 1 << 3;
const COUNTS_WALLS: Switch = 1 << 4;
const SKIPS_FIRST_ROW: Switch = 1 << 5;
const SKIPS_FIRST_COL: Switch = 1 << 6;
const SKIPS_LAST_ROW: Switch = 1 << 7;
const SKIPS_LAST_COL: Switch = 1 << 8;
const ONLY_A_SQUARE: Switch = 1 << 9;
const ROWS_FOR_COLS: Switch = 1 << 10;

#[rustfmt::skip]
pub const MISTAKES: &[Mistake] = &[
    Mistake::new("counts every floor cell as a room", "Add 1 only for a cell that is not marked yet, and keep the marks from one room to the next.", &[|it| it.switches |= FORGETS_MARKS]),
    Mistake::new("starts a new room at a wall too", "Start a new room only at a cell that is floor.", &[|it| it.switches |= COUNTS_WALLS]),
    Mistake::new("does not count a room of one cell", "A floor cell with no floor beside it is a room too.", &[|it| it.switches |= SKIPS_LONE_CELLS]),
    Mistake::new("gives the size of the largest room", "The question is how many rooms there are.", &[|it| it.switches |= GIVES_THE_LARGEST]),
    Mistake::new("starts at most one room in each row", "Go on along the row after a room is filled.", &[|it| it.switches |= ONE_IN_A_ROW]),
    Mistake::new("does not look for rooms along an edge of the map", "A room may touch the edge. Check where the two loops over the map begin and end.", &[
        |it| it.switches |= SKIPS_FIRST_ROW,
        |it| it.switches |= SKIPS_FIRST_COL,
        |it| it.switches |= SKIPS_LAST_ROW,
        |it| it.switches |= SKIPS_LAST_COL,
        |it| it.switches |= SKIPS_FIRST_ROW | SKIPS_FIRST_COL,
        |it| it.switches |= SKIPS_LAST_ROW | SKIPS_LAST_COL,
        |it| it.switches |= SKIPS_FIRST_ROW | SKIPS_FIRST_COL | SKIPS_LAST_ROW | SKIPS_LAST_COL,
    ]),
    Mistake::new("looks for rooms in only a part of a map that is not square", "The loop over the rows and the loop over the columns each need their own size.", &[|it| it.switches |= ONLY_A_SQUARE, |it| it.switches |= ROWS_FOR_COLS]),
];

/// The rooms that a search counts: it fills one from each floor cell that it has not marked.
pub fn rooms(search: &ModelSearch) -> i64 {
    let seen = &mut Seen::new(search);
    let mut sizes = Vec::new();
    let mut last_row = None;
    for cell @ [_, row, _] in search.cells() {
        // A program whose search tests its own start leaves the test for floor to that search. Any
        // other program has a separate test in its loops over the map.
        let is_floor = if search.tests_starts {
            (search.is_floor)(search, cell)
        } else {
            !search.is_wall(cell) || search.has(COUNTS_WALLS)
        };
        let is_new = !seen.has(search, cell) || search.has(FORGETS_MARKS);
        let is_row_over = search.has(ONE_IN_A_ROW) && last_row == Some(row);
        if is_floor && is_new && !is_row_over && !is_skipped(search, cell) {
            sizes.push(search.visits(&[cell], seen).len());
            last_row = Some(row);
        }
    }
    if search.has(SKIPS_LONE_CELLS) {
        sizes.retain(|&size| size > 1);
    }
    if search.has(GIVES_THE_LARGEST) {
        return sizes.into_iter().max().unwrap_or(0) as i64;
    }
    sizes.len() as i64
}

/// Whether the loops over the map leave the cell out.
fn is_skipped(search: &ModelSearch, [_, row, col]: Offset) -> bool {
    let [_, rows, cols] = search.sides();
    search.has(SKIPS_FIRST_ROW) && row == 0
        || search.has(SKIPS_FIRST_COL) && col == 0
        || search.has(SKIPS_LAST_ROW) && row == rows - 1
        || search.has(SKIPS_LAST_COL) && col == cols - 1
        || search.has(ONLY_A_SQUARE) && row.max(col) >= rows.min(cols)
        || search.has(ROWS_FOR_COLS) && col >= rows
}
