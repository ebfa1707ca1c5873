//! Distances, routes and whole fields, against the searches by hand.

use std::hint::black_box;

use anyhow::{Result, ensure};
use itertools::chain;
use maze_core::{Cell3, Grid, GridCell, GridSize, Search, Size3};

use super::hand::both_ends::BothEnds;
use super::hand::flat::Flat;
use super::hand::hadlock::Hadlock;
use super::hand::padded::Padded;
use super::maps::Map;
use super::race::{Contender, contender, least, race, ratios};
use super::table::print_table;

/// `WAYS` is the number of a cell's neighbours.
pub fn run<const WAYS: usize, C>(maps: &[Map<C>]) -> Result<()>
where
    C: GridCell<Size: Into<Size3>> + Into<Cell3>,
{
    let title = "`distance`, `direct_route`, `route` and a field. The first three figures are \
                 against the best by hand of flat BFS, both ends and Hadlock.";
    let columns = ["distance", "direct", "route", "route µs", "flat BFS", "field µs", "flat BFS"];
    print_table(title, &columns, maps, |map| {
        let Map { grid, queries, rounds, .. } = map;
        let open = grid.size().cells().map(|cell| grid.is_open(cell));
        let padded = &Padded::<WAYS>::new(grid.size().into(), open);

        let mut search = Search::new();
        let distance =
            contender("distance", |[start, goal]: [C; 2]| search.distance(grid, start, goal));
        let contenders = chain([distance], by_hand::<false, WAYS, C>(padded));
        let distance = least(&ratios(race(contenders, queries, *rounds)?)[1..]);

        let direct = contender("direct route", |[start, goal]: [C; 2]| {
            Some(black_box(search.direct_route(grid, start, goal))?.moves())
        });
        let contenders = chain([direct, our_route(grid)], by_hand::<true, WAYS, C>(padded));
        let times = race(contenders, queries, *rounds)?;
        let [direct, route] = [times[0], times[1]];
        let best = least(&times[2..]);
        let flat = least(&times[2..4]);

        let field = fields(map, padded)?;
        let field_lead = least(&field[1..]);
        Ok(vec![distance, best / direct, best / route, route, flat / route, field[0], field_lead])
    })
}

pub fn our_route<C: GridCell>(grid: &Grid<C>) -> Contender<'_, [C; 2]> {
    let mut search = Search::new();
    contender("maze-core", move |[start, goal]: [C; 2]| {
        Some(black_box(search.route(grid, start, goal))?.moves())
    })
}

/// The two forms of the flat search, and then the other searches by hand.
fn by_hand<'a, const ROUTE: bool, const WAYS: usize, C: Into<Cell3>>(
    grid: &Padded<WAYS>,
) -> [Contender<'a, [C; 2]>; 5] {
    fn rival<'a, C: Into<Cell3>, S: 'a>(
        name: &'static str,
        mut search: S,
        find: impl Fn(&mut S, [Cell3; 2]) -> Option<usize> + 'a,
    ) -> Contender<'a, [C; 2]> {
        contender(name, move |ends: [C; 2]| find(&mut search, ends.map(C::into)))
    }
    [
        rival("flat", Flat::new(grid), Flat::find::<true, ROUTE>),
        rival("branch-free flat", Flat::new(grid), Flat::find::<false, ROUTE>),
        rival("both ends", BothEnds::new(grid), BothEnds::find::<true, ROUTE>),
        rival("branch-free both ends", BothEnds::new(grid), BothEnds::find::<false, ROUTE>),
        rival("Hadlock", Hadlock::new(grid), Hadlock::find::<ROUTE>),
    ]
}

/// Our time for a field, and how many times as long each form of the flat search takes.
fn fields<const WAYS: usize, C: GridCell + Into<Cell3>>(
    map: &Map<C>,
    padded: &Padded<WAYS>,
) -> Result<Vec<f64>> {
    let mut search = Search::new();
    let mut branching = Flat::new(padded);
    let mut branch_free = Flat::new(padded);

    // The race compares one cell of each field, so one field is compared whole.
    let [start, _] = map.queries[0];
    let ours = search.field(&map.grid, &[start]);
    let theirs = branching.fill::<true>(start.into());
    let is_same = map.grid.size().cells().all(|cell| ours.get(cell) == theirs.get(cell.into()));
    ensure!(is_same, "the fields differ");

    let contenders = [
        contender("maze-core", |[start, goal]: [C; 2]| search.field(&map.grid, &[start]).get(goal)),
        contender("flat", |[start, goal]: [C; 2]| {
            branching.fill::<true>(start.into()).get(goal.into())
        }),
        contender("branch-free flat", |[start, goal]: [C; 2]| {
            branch_free.fill::<false>(start.into()).get(goal.into())
        }),
    ];
    race(contenders, &map.one_query_in(4), map.rounds).map(ratios)
}
