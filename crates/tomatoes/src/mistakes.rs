//! How students go wrong here, for `stress` to recognise.

use maze_kit::prelude::*;

const ONE_AT_A_TIME: Switch = 1 << 0;
const STARTS_AFRESH: Switch = 1 << 1;
const ADDS_THE_SEARCHES: Switch = 1 << 2;
const KEEPS_THE_LAST_SEARCH: Switch = 1 << 3;
const SAME_DAY: Switch = 1 << 4;
const NO_LAST_LOOK: Switch = 1 << 5;
const LOOKS_FOR_WALLED_IN: Switch = 1 << 6;
const LOOKS_AT_THE_LAST_ROW: Switch = 1 << 7;
const EMPTY_IS_UNRIPE: Switch = 1 << 8;
const DAY_OF_THE_LAST_CELL: Switch = 1 << 9;
const DAY_OF_THE_LAST_ROW: Switch = 1 << 10;
const NO_START_IS_ZERO: Switch = 1 << 11;
const ZERO_IS_NEVER: Switch = 1 << 12;
const ZERO_IS_ONE: Switch = 1 << 13;
/// This switch is not a mistake by itself. The program writes each day plus 1 into the box, and
/// prints the greatest value minus 1. That changes what some of the other mistakes print.
const DAYS_IN_THE_BOX: Switch = 1 << 14;

const LAST_LOOK: &str = "After the search, look at every cell, and print -1 if any is still 0.";
const GREATEST: &str = "The answer is the greatest day in the whole box.";

#[rustfmt::skip]
pub const MISTAKES: &[Mistake] = &[
    Mistake::new("spreads from one ripe tomato at a time", "They all spread at once: put every one in the queue before the search begins.", &[
        |it| it.switches |= ONE_AT_A_TIME,
        |it| it.switches |= ONE_AT_A_TIME | STARTS_AFRESH,
        |it| it.switches |= ONE_AT_A_TIME | ADDS_THE_SEARCHES,
        |it| it.switches |= ONE_AT_A_TIME | KEEPS_THE_LAST_SEARCH,
    ]),
    Mistake::new("uses only the first ripe tomato of each row", "A row can hold many. Put every one in the queue.", &[|it| {
        it.starts.dedup_by_key(|[_, row, _]| *row);
        it.is_floor = is_unripe;
    }]),
    Mistake::new("lets a tomato spread on the same day that it ripens", "It goes over the box and changes it at once. A tomato that ripens today must wait until tomorrow.", &[|it| it.switches |= SAME_DAY]),
    Mistake::new("spreads through empty cells", "Only a cell that holds 0 can ripen. A cell that holds -1 has no tomato.", &[|it| it.is_floor = |_, _| true]),

    Mistake::new("never looks for tomatoes that stay unripe", LAST_LOOK, &[|it| it.switches |= NO_LAST_LOOK, |it| it.switches |= NO_LAST_LOOK | DAYS_IN_THE_BOX]),
    Mistake::new("prints -1 only for a tomato that has no tomato beside it", LAST_LOOK, &[|it| it.switches |= LOOKS_FOR_WALLED_IN]),
    Mistake::new("notices an unripe tomato only in the last row", "The next row overwrites the -1. Remember that `break` leaves only the inner loop.", &[|it| it.switches |= LOOKS_AT_THE_LAST_ROW]),
    Mistake::new("takes an empty cell for a tomato that never ripens", "The search never visits a cell that holds -1, and that is no reason to print -1.", &[|it| it.switches |= EMPTY_IS_UNRIPE]),
    Mistake::new("gives the day of the bottom right cell", GREATEST, &[|it| it.switches |= DAY_OF_THE_LAST_CELL, |it| it.switches |= DAY_OF_THE_LAST_CELL | DAYS_IN_THE_BOX]),
    Mistake::new("gives the greatest day of the last row", GREATEST, &[|it| it.switches |= DAY_OF_THE_LAST_ROW, |it| it.switches |= DAY_OF_THE_LAST_ROW | DAYS_IN_THE_BOX]),
    Mistake::new("prints 0 when no tomato is ripe at first", "Then none ever ripens, so the answer is -1.", &[|it| it.switches |= NO_START_IS_ZERO]),
    Mistake::new("is wrong when every tomato is ripe at first", "Then the answer is 0. Check the value that your answer has before any tomato ripens.", &[|it| it.switches |= ZERO_IS_NEVER, |it| it.switches |= ZERO_IS_ONE]),
];

/// The days that a search counts, or `None` if it says that some tomato never ripens.
pub fn days(search: &ModelSearch) -> Option<i64> {
    let mut ripened = if search.has(SAME_DAY) {
        by_passes(search)
    } else if search.has(ONE_AT_A_TIME) {
        one_at_a_time(search)
    } else {
        search.visits(&search.starts, &mut Seen::new(search))
    };
    let is_excused = search.has(NO_START_IS_ZERO) && search.starts.is_empty();
    if !is_excused && finds_unripe(search, &ripened) {
        return None;
    }
    let [_, rows, cols] = search.sides();
    // Whether the program looks at this cell when it seeks the greatest day.
    let is_read = |[_, row, col]: Offset| {
        (row == rows - 1 || !search.has(DAY_OF_THE_LAST_ROW | DAY_OF_THE_LAST_CELL))
            && (col == cols - 1 || !search.has(DAY_OF_THE_LAST_CELL))
    };
    ripened.retain(|visit| is_read(visit.cell));
    if ripened.is_empty() && search.has(DAYS_IN_THE_BOX) {
        // None of the cells that the program reads has ripened, so the greatest value there is 0
        // for an unripe tomato, or else -1 for an empty cell. The program prints that minus 1.
        return Some(if search.floor().into_iter().any(is_read) { -1 } else { -2 });
    }
    match last_day(&ripened) {
        0 if search.has(ZERO_IS_NEVER) => None,
        0 if search.has(ZERO_IS_ONE) => Some(1),
        days => Some(days),
    }
}

/// Whether the look at the box after the search finds a reason to print -1.
fn finds_unripe(search: &ModelSearch, ripened: &[Visit]) -> bool {
    if search.has(NO_LAST_LOOK) {
        return false;
    }
    let item = |cell| (search.item)(search, cell);
    let [_, rows, _] = search.sides();
    let is_noticed = |cell @ [_, row, _]: Offset| {
        if search.has(LOOKS_FOR_WALLED_IN) {
            return search.beside(cell).into_iter().all(|next| search.is_wall(next));
        }
        row == rows - 1 || !search.has(LOOKS_AT_THE_LAST_ROW)
    };
    let stays_unripe = |cell| {
        (!search.is_wall(cell) || search.has(EMPTY_IS_UNRIPE))
            && !search.is_start(cell)
            && ripened.iter().all(|visit| item(visit.cell) != item(cell))
    };
    search.cells().into_iter().any(|cell| stays_unripe(cell) && is_noticed(cell))
}

fn last_day(ripened: &[Visit]) -> i64 {
    ripened.iter().map(|visit| visit.moves).max().unwrap_or(0)
}

fn is_unripe(search: &ModelSearch, cell: Offset) -> bool {
    !search.is_wall(cell) && !search.is_start(cell)
}

/// What ripens if each start has a whole search to itself.
fn one_at_a_time(search: &ModelSearch) -> Vec<Visit> {
    let search = &ModelSearch { is_floor: is_unripe, ..search.clone() };
    let mut seen = Seen::new(search);
    let mut ripened: Vec<Visit> = Vec::new();
    for &start in &search.starts {
        if search.has(STARTS_AFRESH) {
            seen = Seen::new(search);
        }
        if search.has(KEEPS_THE_LAST_SEARCH) {
            ripened.iter_mut().for_each(|visit| visit.moves = 0);
        }
        let before = if search.has(ADDS_THE_SEARCHES) { last_day(&ripened) } else { 0 };
        let visits = search.visits(&[start], &mut seen).into_iter();
        ripened.extend(visits.map(|visit| Visit { moves: before + visit.moves, ..visit }));
    }
    ripened
}

/// What ripens if each day is one pass over the box, in which every ripe tomato spreads at once.
fn by_passes(search: &ModelSearch) -> Vec<Visit> {
    let visit = |cell, moves| Visit { cell, moves, ..Visit::default() };
    let mut ripened: Vec<_> = search.starts.iter().map(|&cell| visit(cell, 0)).collect();
    let is_ripe = |ripened: &[Visit], cell| ripened.iter().any(|visit| visit.cell == cell);
    let mut day = 0;
    while last_day(&ripened) == day {
        day += 1;
        for cell in search.cells() {
            if !is_ripe(&ripened, cell) {
                continue;
            }
            for next in search.beside(cell) {
                if (search.is_floor)(search, next) && !is_ripe(&ripened, next) {
                    ripened.push(visit(next, day));
                }
            }
        }
    }
    ripened
}
