//! How students go wrong here, for `stress` to recognise.

use maze_kit::prelude::*;

const NEVER_BREAKS: Switch = 1 << 0;
const BREAKS_TWO: Switch = 1 << 1;
const ONE_VISITED: Switch = 1 << 2;
const ONE_FLAG: Switch = 1 << 3;
const FLAG_LEAKS: Switch = 1 << 4;
const FORGETS: Switch = 1 << 5;
const CHANGES_THE_MAP: Switch = 1 << 6;

/// What an array holds for a state that was never reached: 0 cells, which is -1 moves.
const UNSET: Visit = Visit { cell: [0; 3], state: 0, moves: -1, parent: None, waiting: 0 };

const BOTH_STATES: &str = "The end can be reached with or without a broken wall. Take the shorter of those that were reached.";
const FROM_THE_PARENT: &str =
    "A step into a wall is one more cell, counted from the state that has not broken one yet.";

#[rustfmt::skip]
pub const MISTAKES: &[Mistake] = &[
    Mistake::new("never breaks a wall, or looks only at the state with none broken", "A state is a cell and whether the wall has been broken. Search over both, and look at both at the end.", &[|it| it.switches |= NEVER_BREAKS]),
    Mistake::new("may break more than one wall", "Enter a wall only if none has been broken yet.", &[|it| it.switches |= BREAKS_TWO, |it| it.is_floor = |_, _| true]),
    Mistake::new("has one visited array for both states", "Reaching a cell with the wall broken is not the same as reaching it without: keep visited[row][col][broken].", &[|it| it.switches |= ONE_VISITED]).in_some_order(),
    Mistake::new("has one flag for the whole search, and so breaks only the first wall that it meets", "Each route has its own flag: put it in the queue with the cell.", &[|it| it.switches |= ONE_FLAG]).in_some_order(),
    Mistake::new("sets its flag for one move, and leaves it set for the next moves from that cell", "Put the new state in a new variable.", &[
        |it| it.switches |= FLAG_LEAKS,
        |it| it.switches |= FLAG_LEAKS | ONE_VISITED,
    ]).in_some_order(),
    Mistake::new("forgets the broken wall when it steps on floor again", "A step onto floor keeps the state that it came with.", &[|it| it.switches |= FORGETS]),
    Mistake::new("turns a broken wall into floor for every other route", "Do not change the map. The state in the queue says that a wall was broken.", &[|it| it.switches |= CHANGES_THE_MAP]).in_some_order(),

    Mistake::new("counts again from the wall that it breaks", FROM_THE_PARENT, &[|it| it.recount = |visits| count_breaks_as(visits, |_| 0), |it| it.recount = |visits| count_breaks_as(visits, |_| -1)]).in_some_order(),
    Mistake::new("does not count the wall that it breaks", FROM_THE_PARENT, &[|it| it.recount = |visits| count_breaks_as(visits, |before| before)]).in_some_order(),

    Mistake::new("reads its answer from the state with no wall broken, whichever state reached the end", BOTH_STATES, &[|it| it.arrival = |it, visits| {
        let first = visits.iter().find(|visit| it.is_goal(visit.cell))?;
        arrivals(it, visits)[0].filter(|whole| whole.moves == first.moves).or(Some(UNSET))
    }]),
    Mistake::new("takes only a route that breaks a wall", BOTH_STATES, &[|it| it.arrival = |it, visits| arrivals(it, visits)[1]]),
    Mistake::new("takes a route with no broken wall even when it is longer", BOTH_STATES, &[|it| it.arrival = |it, visits| arrivals(it, visits).into_iter().flatten().next()]),
    Mistake::new("takes the longer of the two states at the end", "Take the shorter. Each state needs its own distance, or the later overwrites the earlier: keep distance[row][col][broken].", &[|it| it.arrival = |it, visits| arrivals(it, visits).into_iter().flatten().max_by_key(|it| it.moves)]),
    Mistake::new("takes the smaller of two distances even when one was never set", BOTH_STATES, &[
        |it| it.arrival = |it, visits| smaller(it, visits, None),
        |it| it.arrival = |it, visits| smaller(it, visits, Some(UNSET)),
    ]),
    Mistake::new("finds no route when there is no wall to break", "Breaking a wall is allowed, but it is not needed.", &[|it| if it.floor() == it.cells() { it.goals.clear() }]),
];

/// The cells on the route that a search finds. Its state is the number of walls that it has broken.
pub fn cells(search: &ModelSearch) -> Option<i64> {
    let most_broken =
        1 + usize::from(search.has(BREAKS_TWO)) - usize::from(search.has(NEVER_BREAKS));
    let mut entered = search.starts.clone();
    // The cell and the state from which a wall was last broken.
    let mut last_breaker = None;
    // This gives the state after a step, or `None` if the search does not take that step.
    let mut enter = |from: &Visit, to| {
        let breaker = Some((from.cell, from.state));
        let is_new = !entered.contains(&to);
        let is_wall = !(search.is_floor)(search, to) && (is_new || !search.has(CHANGES_THE_MAP));
        let has_leaked = search.has(FLAG_LEAKS) && last_breaker == breaker;
        let is_spent = search.has(ONE_FLAG) && last_breaker.is_some();
        let broken = from.state + usize::from(has_leaked) + usize::from(is_wall);
        if broken > most_broken || is_wall && is_spent || !is_new && search.has(ONE_VISITED) {
            return None;
        }
        if is_new {
            entered.push(to);
            if is_wall {
                last_breaker = breaker;
            }
        }
        Some(if search.has(FORGETS) && !is_wall { 0 } else { broken })
    };
    let visits = search.visits_in_states(&search.starts, &mut Seen::new(search), &mut enter);
    let arrival = (search.arrival)(search, &visits)?;
    Some(arrival.moves + 1)
}

/// Gives a step into a wall the distance that `rule` makes of the distance before it.
fn count_breaks_as(visits: &mut [Visit], rule: fn(i64) -> i64) {
    for index in 0..visits.len() {
        let Some(parent) = visits[index].parent.map(|parent| visits[parent]) else { continue };
        let breaks = visits[index].state > parent.state;
        visits[index].moves = if breaks { rule(parent.moves) } else { parent.moves + 1 };
    }
}

/// The first visit to the end with no wall broken, and the first with one.
fn arrivals(search: &ModelSearch, visits: &[Visit]) -> [Option<Visit>; 2] {
    let first_in = |state| visits.iter().find(|it| it.state == state && search.is_goal(it.cell));
    [first_in(0).copied(), first_in(1).copied()]
}

/// The nearer of the two arrivals, or `unset` if there is only one.
fn smaller(search: &ModelSearch, visits: &[Visit], unset: Option<Visit>) -> Option<Visit> {
    match arrivals(search, visits) {
        [Some(a), Some(b)] => Some(if a.moves < b.moves { a } else { b }),
        [None, None] => None,
        _ => unset,
    }
}
