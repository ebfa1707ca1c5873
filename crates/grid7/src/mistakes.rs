//! How students go wrong when they count the routes, for `stress` to recognise.

use maze_kit::prelude::*;

use crate::SIDE;

const NEVER_UNMARKS: Switch = 1 << 0;
const UNMARKS_THE_END: Switch = 1 << 1;
const RIGHT_AND_DOWN: Switch = 1 << 2;

const UNMARK: &str = "Other routes use the same cells: unmark each one when its call returns.";

#[rustfmt::skip]
pub const MISTAKES: &[Mistake] = &[
    Mistake::new("never unmarks a cell", UNMARK, &[|it| it.switches |= NEVER_UNMARKS]),
    Mistake::new("unmarks only the end", UNMARK, &[|it| it.switches |= UNMARKS_THE_END]),
    Mistake::new("moves only right and down", "A route may also go left or up.", &[|it| it.switches |= RIGHT_AND_DOWN]),
];

/// The routes that a flawed search counts. Listing every route is too slow for a model, so a search
/// with none of these mistakes has no answer here.
pub fn routes(search: &ModelSearch) -> Option<i64> {
    match search.switches {
        NEVER_UNMARKS => Some(search.distance().is_some().into()),
        UNMARKS_THE_END => Some(sides_of_the_end(search)),
        RIGHT_AND_DOWN => Some(right_and_down(search)),
        _ => None,
    }
}

/// A search that unmarks only the end reaches it once from each neighbour that it visits.
fn sides_of_the_end(search: &ModelSearch) -> i64 {
    let is_floor = |it: &ModelSearch, cell| !it.is_wall(cell) && !it.is_goal(cell);
    let seen = &mut Seen::new(search);
    ModelSearch { is_floor, ..search.clone() }.visits(&search.starts, seen);
    let end = search.goals.first().filter(|&&end| !search.is_wall(end));
    let sides = end.map(|&end| search.beside(end)).unwrap_or_default();
    sides.into_iter().filter(|&cell| seen.has(search, cell)).count() as i64
}

/// The routes to a cell are those to the cell above it and those to the cell on its left.
fn right_and_down(search: &ModelSearch) -> i64 {
    // An extra row above the grid and an extra column on its left hold 0, but for the one way in.
    let mut ways = [[0; SIDE + 1]; SIDE + 1];
    ways[0][1] = 1;
    for cell in search.floor() {
        let [_, row, col] = cell.map(|place| place as usize);
        ways[row + 1][col + 1] = ways[row][col + 1] + ways[row + 1][col];
    }
    ways[SIDE][SIDE]
}
