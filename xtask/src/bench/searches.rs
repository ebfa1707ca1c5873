//! Distances, routes and whole fields, against the searches by hand.

use std::hint::black_box;

use anyhow::{Result, ensure};
use itertools::Itertools;
use maze_core::{Cell3, Grid, GridCell, GridSize, Search};

use super::hand::both_ends::BothEnds;
use super::hand::flat::Flat;
use super::hand::hadlock::Hadlock;
use super::hand::padded::Padded;
use super::maps::Map;
use super::race::{Contender, Table, contender, lead, least, race};

pub fn run<C: GridCell + Into<Cell3>, const WAYS: usize>(maps: Vec<Map<C>>) -> Result<()> {
    let title = "Distances, direct routes, first routes and fields. \"By hand\" is the best of flat \
                 BFS, both ends and Hadlock.";
    let columns = [
        ["dist. µs", "by hand", "direct µs", "by hand", "route µs", "by hand"].as_slice(),
        &["flat BFS", "field µs", "flat BFS"],
    ];
    let mut table = Table::new(title, &columns.concat());
    for map in maps {
        let flat = Padded::<WAYS>::new(
            map.size,
            map.grid.size().cells().map(|cell| map.grid.is_open(cell)),
        );
        let (distance, routes) = (distances(&map, &flat)?, routes(&map, &flat)?);
        table.row(&map.name, &[&distance[..], &routes, &fields(&map, &flat)?].concat());
    }
    table.summarise();
    Ok(())
}

pub fn ours<C: GridCell>(grid: &Grid<C>) -> Contender<'_, C> {
    let mut search = Search::new();
    contender("maze-core", move |start, goal| {
        black_box(search.route(grid, start, goal)).map(|route| route.moves())
    })
}

/// The three searches by hand, of which the first two have a branching and a branch-free form.
fn by_hand<'a, C: Into<Cell3>, const ROUTE: bool, const WAYS: usize>(
    flat: &Padded<WAYS>,
) -> [Contender<'a, C>; 5] {
    fn rival<'a, C: Into<Cell3>, S: 'a>(
        name: &'static str,
        mut search: S,
        find: impl Fn(&mut S, [Cell3; 2]) -> Option<usize> + 'a,
    ) -> Contender<'a, C> {
        contender(name, move |start: C, goal: C| find(&mut search, [start.into(), goal.into()]))
    }
    [
        rival("flat", Flat::new(flat), Flat::find::<true, ROUTE>),
        rival("branch-free flat", Flat::new(flat), Flat::find::<false, ROUTE>),
        rival("both ends", BothEnds::new(flat), BothEnds::find::<true, ROUTE>),
        rival("branch-free both ends", BothEnds::new(flat), BothEnds::find::<false, ROUTE>),
        rival("Hadlock", Hadlock::new(flat), Hadlock::find::<ROUTE>),
    ]
}

fn distances<C: GridCell + Into<Cell3>, const WAYS: usize>(
    map: &Map<C>,
    flat: &Padded<WAYS>,
) -> Result<[f64; 2]> {
    let (mut search, [a, b, c, d, e]) = (Search::new(), by_hand::<C, false, WAYS>(flat));
    let ours = contender("maze-core", |start, goal| search.distance(&map.grid, start, goal));
    Ok(lead(&race([ours, a, b, c, d, e], &map.queries, map.rounds)?))
}

/// Our time and lead for a direct route and for a first route, and then the first route's lead over
/// the flat search, in the quicker of its forms.
fn routes<C: GridCell + Into<Cell3>, const WAYS: usize>(
    map: &Map<C>,
    flat: &Padded<WAYS>,
) -> Result<[f64; 5]> {
    let (mut search, [a, b, c, d, e]) = (Search::new(), by_hand::<C, true, WAYS>(flat));
    let direct = contender("direct route", |start, goal| {
        black_box(search.direct_route(&map.grid, start, goal)).map(|route| route.moves())
    });
    let [direct, route, rivals @ ..] =
        race([direct, ours(&map.grid), a, b, c, d, e], &map.queries, map.rounds)?;
    let (best, flat) = (least(&rivals), least(&rivals[..2]));
    Ok([direct, best / direct, route, best / route, flat / route])
}

fn fields<C: GridCell + Into<Cell3>, const WAYS: usize>(
    map: &Map<C>,
    flat: &Padded<WAYS>,
) -> Result<[f64; 2]> {
    let (mut branching, mut branch_free, mut search) =
        (Flat::new(flat), Flat::new(flat), Search::new());
    let first = map.queries[0][0];
    branching.fill::<true>(first.into());
    let field = search.field(&map.grid, &[first]);
    let mut cells = map.grid.size().cells();
    ensure!(cells.all(|cell| field.get(cell) == branching.get(cell.into())), "the fields differ");
    let contenders = [
        contender("maze-core", |start, goal| search.field(&map.grid, &[start]).get(goal)),
        contender("flat", |start: C, goal| branching.fill::<true>(start.into()).get(goal.into())),
        contender("branch-free flat", |start: C, goal| {
            branch_free.fill::<false>(start.into()).get(goal.into())
        }),
    ];
    let queries = map.queries.iter().step_by(4).copied().collect_vec();
    Ok(lead(&race(contenders, &queries, map.rounds)?))
}
