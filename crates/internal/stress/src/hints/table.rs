//! The mistakes that can be made in any search of a grid. A problem may add its own.
//!
//! Each row changes one part of a [`ModelSearch`], so any two rows can be tried together.

use maze_model::Neighbour::{Blocked, Marked, New, Outside};
use maze_model::{Change, Frontier, Marking, Mistake, ModelSearch, Offset, Visit};

const LEVEL: usize = 0;
const ROW: usize = 1;
const COL: usize = 2;

const MOVES: &str = "Check your list of moves, and the loop over it.";
const SIDES_ONLY: &str = "Only cells that share a side are neighbours.";
const LOW_BOUND: &str = "Check the lower bound: if you count from 0, then 0 is inside.";
const HIGH_BOUND: &str = "Check the upper bound: it is 1 too small.";
const OUTSIDE: &str = "Check the bounds: if you count from 0, the last index is the size minus 1.";
const SAME_ORDER: &str = "Keep the row and the column in one order everywhere.";
const ORIGIN: &str = "Count from 0 everywhere, or from 1 everywhere: in reading, in the bounds, and for the start and the end.";
const ALL_STARTS: &str = "Put every start in the queue before the search begins.";
const OWN_DISTANCE: &str = "Give each cell its own distance: that of the cell before it, plus 1.";
const FIRST_COUNT: &str =
    "Check the number that the count starts from, and what the statement counts.";
const SHARED_ROWS: &str = "Make a new row each time. In Python, [[0] * m] * n is the same row n times: write [[0] * m for _ in range(n)]. JavaScript's fill(row) has the same trap.";

/// The mistakes that are looked for in every problem.
pub fn shared_mistakes() -> impl Iterator<Item = &'static Mistake> {
    MISTAKES.iter().chain(SLIPS)
}

/// Each row has a real program in `xtask/hints/rows.toml`.
#[rustfmt::skip]
pub const MISTAKES: &[Mistake] = &[
    // Reading the maze, and finding its ends.
    Mistake::new("walks through walls", "Check that it reads the walls, and tests for one before each move with the very symbol that the input uses.", &[|it| {
        it.is_floor = |_, _| true;
        it.step = |_, from, by| Some(ModelSearch::sum(from, by));
    }]),
    Mistake::new("takes walls for floor, and floor for walls", "Check in the statement which symbol is which.", &[|it| it.is_floor = |it, cell| it.is_wall(cell)]),
    Mistake::new("swaps the row and the column when it looks for a wall", SAME_ORDER, &[
        |it| it.is_floor = |it, [level, row, col]| !it.is_wall([level, col, row]),
        |it| it.is_floor = |it, [level, row, col]| it.on_grid([level, col, row]).is_some() && !it.is_wall([level, col, row]),
    ]),
    Mistake::new("uses only the first start", ALL_STARTS, &[|it| it.starts.truncate(1), |it| start_only_at(it, it.starts.first().copied())]),
    Mistake::new("uses only the last start", ALL_STARTS, &[|it| it.starts = Vec::from_iter(it.starts.pop()), |it| start_only_at(it, it.starts.last().copied())]),
    Mistake::new("starts at the top left, wherever the start is", "Check how the start is found.", &[|it| it.starts = vec![[0; 3]]]),
    Mistake::new("ends at the bottom right, wherever the end is", "Check how the end is found.", &[|it| it.goals = vec![it.sides().map(|side| side - 1)]]),
    Mistake::new("starts one row and one column too far", ORIGIN, &[
        |it| shift(&mut it.starts, 1),
        |it| {
            shift(&mut it.starts, 1);
            shift(&mut it.goals, 1);
        },
    ]),
    Mistake::new("ends one row and one column too early", ORIGIN, &[|it| shift(&mut it.goals, -1)]),
    Mistake::new("looks for each wall one row and one column away from where it is", ORIGIN, &[
        |it| it.is_floor = |it, cell| !it.is_wall(ModelSearch::sum(cell, [0, 1, 1])),
        |it| it.is_floor = |it, cell| !it.is_wall(ModelSearch::sum(cell, [0, -1, -1])),
    ]),
    Mistake::new("has the start's row and column swapped", SAME_ORDER, &[|it| swap(&mut it.starts), |it| {
        swap(&mut it.starts);
        it.is_floor = is_plain_floor;
        it.marking = Marking::NotTheStarts;
    }]),
    Mistake::new("has the end's row and column swapped", SAME_ORDER, &[|it| swap(&mut it.goals)]),
    Mistake::new("takes any cell in the end's row or column for the end", "Both the row and the column must be equal: use `and`, not `or`.", &[
        |it| it.arrival = |it, visits| first_where(it, visits, |cell, goal| cell[ROW] == goal[ROW] || cell[COL] == goal[COL]),
    ]),
    Mistake::new("does not look at the level of the end", "Compare the level too, as well as the row and the column.", &[
        |it| it.arrival = |it, visits| first_where(it, visits, |cell, goal| cell[ROW..] == goal[ROW..]),
    ]),

    // The moves.
    Mistake::new("never moves up (north)", MOVES, &[|it| it.moves.retain(|by| by[ROW] != -1)]),
    Mistake::new("never moves down (south)", MOVES, &[|it| it.moves.retain(|by| by[ROW] != 1)]),
    Mistake::new("never moves left (west)", MOVES, &[|it| it.moves.retain(|by| by[COL] != -1)]),
    Mistake::new("never moves right (east)", MOVES, &[|it| it.moves.retain(|by| by[COL] != 1)]),
    Mistake::new("never moves to the previous level", MOVES, &[|it| it.moves.retain(|by| by[LEVEL] != -1)]),
    Mistake::new("never moves to the next level", MOVES, &[|it| it.moves.retain(|by| by[LEVEL] != 1)]),
    Mistake::new("never moves up or down", MOVES, &[|it| it.moves.retain(|by| by[ROW] == 0)]),
    Mistake::new("never moves left or right", MOVES, &[|it| it.moves.retain(|by| by[COL] == 0)]),
    Mistake::new("never changes level", MOVES, &[|it| it.moves.retain(|by| by[LEVEL] == 0)]),
    Mistake::new("moves only right and down", "The way may also lead left or up, so search in every direction.", &[|it| it.moves.retain(|by| !by.contains(&-1))]),
    Mistake::new("also moves diagonally", SIDES_ONLY, &[|it| it.moves.extend(diagonals().filter(|by| by[LEVEL] == 0)), |it| it.moves.extend(diagonals())]),
    Mistake::new("moves only diagonally", "In each move, only one coordinate changes. Check that the row and the column each use their own list.", &[
        |it| it.moves = diagonals().filter(|by| by[LEVEL] == 0).collect(),
        |it| it.moves.iter_mut().for_each(|by| by[COL] = by[ROW]),
    ]),
    Mistake::new("works out both the new row and the new column from the same one of them", "Look for a slip such as ny = x + dy[i].", &[
        |it| it.step = |_, [level, row, _], by| Some(ModelSearch::sum([level, row, row], by)),
        |it| it.step = |_, [level, _, col], by| Some(ModelSearch::sum([level, col, col], by)),
    ]),

    // The bounds.
    Mistake::new("never enters the first row", LOW_BOUND, &[|it| move_bounds(it, &[ROW], 1, 0)]),
    Mistake::new("never enters the first column", LOW_BOUND, &[|it| move_bounds(it, &[COL], 1, 0)]),
    Mistake::new("never enters the first row or column", LOW_BOUND, &[|it| move_bounds(it, &[ROW, COL], 1, 0), |it| move_bounds(it, &[LEVEL, ROW, COL], 1, 0)]),
    Mistake::new("never enters the first level", LOW_BOUND, &[|it| move_bounds(it, &[LEVEL], 1, 0)]),
    Mistake::new("never enters the last row", HIGH_BOUND, &[|it| move_bounds(it, &[ROW], 0, -1)]),
    Mistake::new("never enters the last column", HIGH_BOUND, &[|it| move_bounds(it, &[COL], 0, -1)]),
    Mistake::new("never enters the last row or column", HIGH_BOUND, &[|it| move_bounds(it, &[ROW, COL], 0, -1), |it| move_bounds(it, &[LEVEL, ROW, COL], 0, -1)]),
    Mistake::new("never enters the last level", HIGH_BOUND, &[|it| move_bounds(it, &[LEVEL], 0, -1)]),
    Mistake::new("steps past the last row", OUTSIDE, &[|it| move_bounds(it, &[ROW], 0, 1)]),
    Mistake::new("steps past the last column", OUTSIDE, &[|it| move_bounds(it, &[COL], 0, 1)]),
    Mistake::new("steps past the last row and column", OUTSIDE, &[|it| move_bounds(it, &[ROW, COL], 0, 1), |it| move_bounds(it, &[LEVEL, ROW, COL], 0, 1)]),
    Mistake::new("steps past the last level", OUTSIDE, &[|it| move_bounds(it, &[LEVEL], 0, 1)]),
    Mistake::new("steps before the first row or column", "Check the bounds: if you count from 1, then 0 is outside.", &[
        |it| move_bounds(it, &[ROW, COL], -1, 0), |it| move_bounds(it, &[ROW], -1, 0), |it| move_bounds(it, &[COL], -1, 0),
    ]),
    Mistake::new("walks round the outside of the maze", "Test that a cell is inside the maze before each move.", &[|it| move_bounds(it, &[ROW, COL], -1, 1), |it| move_bounds(it, &[LEVEL, ROW, COL], -1, 1)]),
    Mistake::new("mixes up the number of rows and the number of columns in its bounds", "Compare the row with the number of rows, and the column with the number of columns.", &[
        |it| bound_by(it, COL, ROW), |it| bound_by(it, ROW, ROW), |it| bound_by(it, COL, COL),
        |it| bound_within_grid_by(it, COL, ROW), |it| bound_within_grid_by(it, ROW, ROW), |it| bound_within_grid_by(it, COL, COL),
    ]),
    Mistake::new("wraps from the end of a row to the start of the next", "Test the row and the column each against its own bounds.", &[
        |it| it.step = |it, from, by| Some(in_reading_order(it, it.right_step(from, by)?)),
        |it| it.step = |it, from, by| it.right_step(from, by).filter(|to| to[COL] >= 0).map(|to| in_reading_order(it, to)),
    ]),
    Mistake::new("wraps from the first row or column to the last", "In Python, index -1 is the last item and no error. Test that an index is at least 0.", &[
        |it| index_as_python(it, &[LEVEL, ROW, COL], isize::MAX), |it| index_as_python(it, &[LEVEL, ROW, COL], 1),
        |it| index_as_python(it, &[ROW], isize::MAX), |it| index_as_python(it, &[COL], isize::MAX), |it| index_as_python(it, &[LEVEL], isize::MAX),
    ]).in_some_order(),

    // The loop over the moves.
    Mistake::new("has one diagonal move in place of a straight one", MOVES, &[bend_first_move]).in_some_order(),
    Mistake::new("tries no more moves from a cell once one of them is not possible", "Go on to the next move with `continue`, not with `break` or `return`.", &[
        |it| it.stops_after = &[Outside], |it| it.stops_after = &[Blocked], |it| it.stops_after = &[Marked],
        |it| it.stops_after = &[Outside, Blocked], |it| it.stops_after = &[Blocked, Marked], |it| it.stops_after = &[Outside, Blocked, Marked],
    ]).in_some_order(),
    Mistake::new("takes only the first possible move from each cell", "Try every move. Look for an `else if`, a `break` or a `return` among them.", &[|it| it.stops_after = &[New]]).in_some_order(),
    Mistake::new("goes no farther than the cells beside its start", "Each new cell must join the queue itself, and its own neighbours must be tried.", &[|it| it.stays_beside_starts = true]),
    Mistake::new("adds each move to the one before it", "Do not change the cell's own row and column. Put each neighbour in new variables.", &[|it| it.drifts = true]).in_some_order(),

    // The frontier and the marks.
    Mistake::new("goes depth-first, with a stack or a recursion in place of a queue", "The first way that it finds need not be the shortest. Use a queue: first in, first out.", &[
        |it| it.frontier = Frontier::Stack, recurse, |it| (it.frontier, it.marking) = (Frontier::Stack, Marking::OnEachLeaving),
        |it| {
            recurse(it);
            it.turns_at_goals = true;
            it.arrival = nearest;
        },
    ]).in_some_order(),
    Mistake::new("does not mark its starts as seen", "Mark each start when it joins the queue, or the search comes back to it.", &[|it| it.marking = Marking::NotTheStarts]),
    Mistake::new("marks a cell only when it leaves the queue", "Then a cell can join twice, and get a later distance. Mark it when it joins the queue.", &[
        |it| it.marking = Marking::OnEachLeaving,
        |it| (it.marking, it.is_floor) = (Marking::OnEachLeaving, is_plain_floor),
        |it| (it.marking, it.has_distance_array) = (Marking::OnFirstLeaving, true),
        |it| (it.marking, it.has_distance_array, it.is_floor) = (Marking::OnFirstLeaving, true, is_plain_floor),
    ]).in_some_order(),
    Mistake::new("shares one row of an array among all rows", SHARED_ROWS, &[|it| it.item = |_, [_, _, col]| [0, 0, col], |it| it.item = |_, [level, _, col]| [level, 0, col]]).in_some_order(),
    Mistake::new("shares one level of an array among all levels", "Each level needs its own marks. In Python, [level] * n is the same level n times.", &[|it| it.item = |_, [_, row, col]| [0, row, col]]).in_some_order(),

    // The counting.
    Mistake::new("adds 1 for each cell that it visits", OWN_DISTANCE, &[
        |it| it.recount = count_visits,
        |it| (it.recount, it.excess) = (count_visits, 1),
        |it| (it.recount, it.excess) = (count_visits, -1),
        |it| it.recount = count_parents,
        |it| it.recount = count_parents_that_add,
        |it| it.recount = |visits| (1..).zip(visits.iter_mut().filter(|it| it.parent.is_some())).for_each(|(count, it)| it.moves = count),
        |it| (it.recount, it.arrival) = (count_visits, last_of_all),
        |it| (it.recount, it.arrival, it.excess) = (count_visits, last_of_all, 1),
    ]).in_some_order(),
    Mistake::new("raises a cell's own distance for each neighbour that it adds", "All of a cell's neighbours are equally far. Write distance + 1, and leave the distance as it is.", &[
        |it| it.recount = count_siblings,
    ]).in_some_order(),
    Mistake::new("reads the length of the queue again while it works through one round of it", "The length changes inside the loop. Save it in a variable before each round begins.", &[
        |it| it.recount = count_rounds,
        |it| (it.recount, it.excess) = (count_rounds, 1),
    ]).in_some_order(),
    Mistake::new("does not add up the distances", OWN_DISTANCE, &[
        |it| it.recount = |visits| visits.iter_mut().for_each(|it| it.moves = it.moves.min(1)),
        |it| it.recount = |visits| visits.iter_mut().for_each(|it| it.moves = 0),
    ]),
    Mistake::new("gives the distance of the farthest cell, and not that of the end", "Print the end's own distance, or stop when the end leaves the queue.", &[|it| it.arrival = last_of_all]),
];

/// Slips in the answer. Each has a hint of its own when it is alone, so these serve only in pairs.
#[rustfmt::skip]
pub const SLIPS: &[Mistake] = &[
    Mistake::new("counts one too many", FIRST_COUNT, &[|it| it.excess += 1, |it| (it.excess, it.can_say_none) = (it.excess + 1, false)]),
    Mistake::new("counts one too few", FIRST_COUNT, &[|it| it.excess -= 1, |it| (it.excess, it.can_say_none) = (it.excess - 1, false)]),
    Mistake::new("does not say so when there is no answer", "Check in the statement what to print then.", &[|it| it.can_say_none = false]),
    Mistake::new("does not notice when the start is the end", "Test for the end when a cell leaves the queue, so that the start is tested too.", &[|it| it.goals.retain(|goal| !it.starts.contains(goal))]),
];

/// Other ways to write a search. They are no mistakes, but they change what a mistake does. Each is
/// tried in the problems whose answers it leaves alone.
pub const HABITS: &[Change] = &[
    |it| it.has_distance_array = true,
    |it| it.frontier = Frontier::Stack,
    recurse,
    |it| {
        recurse(it);
        it.tests_starts = true;
    },
];

/// Adds the second move to the first, unless the two would cancel out.
fn bend_first_move(search: &mut ModelSearch) {
    if let [first, second, ..] = &mut search.moves[..]
        && ModelSearch::sum(*first, *second) != [0; 3]
    {
        *first = ModelSearch::sum(*first, *second);
    }
}

fn recurse(search: &mut ModelSearch) {
    search.frontier = Frontier::Stack;
    search.marking = Marking::OnFirstLeaving;
}

/// Makes the search begin at `start` alone. It never enters the other starts, since they look like
/// cells that are done already.
fn start_only_at(search: &mut ModelSearch, start: Option<Offset>) {
    search.starts = Vec::from_iter(start);
    search.is_floor = is_plain_floor;
}

/// The test of a program that looks for the floor's own symbol, which a start does not have.
fn is_plain_floor(search: &ModelSearch, cell: Offset) -> bool {
    !search.is_wall(cell) && !search.is_start(cell)
}

/// Adds `by` to the row and the column of each cell.
fn shift(cells: &mut [Offset], by: isize) {
    for cell in cells {
        *cell = ModelSearch::sum(*cell, [0, by, by]);
    }
}

fn swap(cells: &mut [Offset]) {
    cells.iter_mut().for_each(|cell| cell.swap(ROW, COL));
}

/// The first visit to a cell that `is_like` a goal.
fn first_where(
    search: &ModelSearch,
    visits: &[Visit],
    is_like: fn(Offset, Offset) -> bool,
) -> Option<Visit> {
    visits.iter().find(|it| search.goals.iter().any(|&goal| is_like(it.cell, goal))).copied()
}

fn nearest(search: &ModelSearch, visits: &[Visit]) -> Option<Visit> {
    visits.iter().filter(|it| search.is_goal(it.cell)).min_by_key(|it| it.moves).copied()
}

/// The last visit, if any visit reached a goal.
fn last_of_all(search: &ModelSearch, visits: &[Visit]) -> Option<Visit> {
    if visits.iter().any(|it| search.is_goal(it.cell)) { visits.last().copied() } else { None }
}

/// The moves that change two coordinates or three.
fn diagonals() -> impl Iterator<Item = Offset> {
    let moves = (0..27).map(|index| [index / 9 - 1, index / 3 % 3 - 1, index % 3 - 1]);
    moves.filter(|by| by.iter().filter(|&&step| step != 0).count() > 1)
}

/// Adds `low` to the lower bound and `high` to the upper one, along each of `axes`.
fn move_bounds(search: &mut ModelSearch, axes: &[usize], low: isize, high: isize) {
    for &axis in axes {
        search.bounds[axis].start += low;
        search.bounds[axis].end += high;
    }
}

/// Bounds the row and the column by the sides along these axes. What lies beyond the grid is floor,
/// as it is to a program that tests for a wall.
fn bound_by(search: &mut ModelSearch, for_row: usize, for_col: usize) {
    search.bounds[ROW].end = search.sides()[for_row];
    search.bounds[COL].end = search.sides()[for_col];
}

/// The same for a program that tests for floor, and so finds none beyond the grid.
fn bound_within_grid_by(search: &mut ModelSearch, for_row: usize, for_col: usize) {
    let sides = search.sides();
    search.bounds[ROW].end = sides[for_row].min(sides[ROW]);
    search.bounds[COL].end = sides[for_col].min(sides[COL]);
}

/// The cell that an index `row * cols + col` really names.
fn in_reading_order(search: &ModelSearch, [level, row, col]: Offset) -> Offset {
    let cols = search.sides()[COL];
    [level, row + col.div_euclid(cols), col.rem_euclid(cols)]
}

/// Lets indexes along `axes` go as much as `below` under 0. Such an index names an item from the
/// end of an array, but it stays negative: from -1, the next steps lead to -2 and to 0.
fn index_as_python(search: &mut ModelSearch, axes: &[usize], below: isize) {
    fn from_the_end(search: &ModelSearch, cell: Offset) -> Offset {
        let sides = search.sides();
        [LEVEL, ROW, COL].map(|axis| cell[axis] + if cell[axis] < 0 { sides[axis] } else { 0 })
    }
    for &axis in axes {
        search.bounds[axis].start = -search.sides()[axis].min(below);
    }
    search.item = from_the_end;
    search.is_floor = |search, cell| !search.is_wall(from_the_end(search, cell));
}

/// One counter goes up for each cell, and is read when a cell leaves the queue.
fn count_visits(visits: &mut [Visit]) {
    (0..).zip(visits).for_each(|(count, visit)| visit.moves = count);
}

/// The same counter is read when a cell joins the queue.
fn count_parents(visits: &mut [Visit]) {
    for visit in visits {
        visit.moves = visit.parent.map_or(0, |parent| parent as i64 + 1);
    }
}

/// The same, but it goes up only for a cell that adds a neighbour.
fn count_parents_that_add(visits: &mut [Visit]) {
    let mut count = 0;
    let mut last_parent = None;
    for visit in visits {
        count += i64::from(visit.parent != last_parent);
        last_parent = visit.parent;
        visit.moves = count;
    }
}

/// Each neighbour is given `++distance`.
fn count_siblings(visits: &mut [Visit]) {
    for index in 1..visits.len() {
        let Some(parent) = visits[index].parent else { continue };
        let before = if visits[index - 1].parent == Some(parent) { index - 1 } else { parent };
        visits[index].moves = visits[before].moves + 1;
    }
}

/// The rounds of `for (i = 0; i < queue.size(); i++)`.
fn count_rounds(visits: &mut [Visit]) {
    let mut round = 0;
    let mut index = 0;
    for visit in visits {
        if index >= visit.waiting {
            round += 1;
            index = 0;
        }
        visit.moves = round;
        index += 1;
    }
}
