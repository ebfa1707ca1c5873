//! Distances, routes and whole fields, against the searches by hand.

use std::hint::black_box;

use anyhow::{Result, ensure};
use maze_core::{Cell3, Grid, GridCell, GridSize, Search, Size3};

use super::hand::both_ends::BothEnds;
use super::hand::flat::Flat;
use super::hand::hadlock::Hadlock;
use super::hand::padded::Padded;
use super::maps::{Ends, Map};
use super::race::{Race, least};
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
        let race =
            Race::on(queries).with("distance", |[start, goal]| search.distance(grid, start, goal));
        let distances = with_searches_by_hand::<false, WAYS, C>(race, padded).run(*rounds)?;
        let distance = least(&distances[1..]);

        let race = Race::on(queries)
            .with("route", our_route(grid))
            .with("direct route", |[start, goal]| {
                Some(black_box(search.direct_route(grid, start, goal))?.moves())
            });
        let routes = with_searches_by_hand::<true, WAYS, C>(race, padded).run(*rounds)?;
        let route = least(&routes[2..]);
        let direct = route / routes[1];
        let flat = least(&routes[2..4]);

        let fields = race_fields(map, padded)?;
        Ok(vec![distance, direct, route, routes[0], flat, fields[0], least(&fields[1..])])
    })
}

pub fn our_route<C: GridCell>(grid: &Grid<C>) -> impl FnMut(Ends<C>) -> Option<usize> {
    let mut search = Search::new();
    move |[start, goal]| Some(black_box(search.route(grid, start, goal))?.moves())
}

/// Adds the two forms of the flat search, and then the other searches by hand.
fn with_searches_by_hand<'a, const ROUTE: bool, const WAYS: usize, C: GridCell + Into<Cell3>>(
    race: Race<'a, Ends<C>>,
    grid: &Padded<WAYS>,
) -> Race<'a, Ends<C>> {
    let mut flat = Flat::new(grid);
    let mut free_flat = Flat::new(grid);
    let mut both = BothEnds::new(grid);
    let mut free_both = BothEnds::new(grid);
    let mut hadlock = Hadlock::new(grid);
    race.with("flat", move |ends| flat.find::<true, ROUTE>(ends.map(C::into)))
        .with("branch-free flat", move |ends| free_flat.find::<false, ROUTE>(ends.map(C::into)))
        .with("both ends", move |ends| both.find::<true, ROUTE>(ends.map(C::into)))
        .with("branch-free both ends", move |ends| {
            free_both.find::<false, ROUTE>(ends.map(C::into))
        })
        .with("Hadlock", move |ends| hadlock.find::<ROUTE>(ends.map(C::into)))
}

/// Our time for a field, and how many times as long each form of the flat search takes.
fn race_fields<const WAYS: usize, C: GridCell + Into<Cell3>>(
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

    Race::on(&map.one_query_in(4))
        .with("maze-core", |[start, goal]| search.field(&map.grid, &[start]).get(goal))
        .with("flat", |[start, goal]| branching.fill::<true>(start.into()).get(goal.into()))
        .with("branch-free flat", |[start, goal]| {
            branch_free.fill::<false>(start.into()).get(goal.into())
        })
        .run(map.rounds)
}
