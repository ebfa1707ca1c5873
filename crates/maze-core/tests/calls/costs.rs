//! Costs for moves, against a naive Dijkstra that follows the stated tie rule word for word.

use std::collections::{BTreeMap, BTreeSet};

use maze_core::{
    Cell, Cell3, Costs, Direction, Grid, GridCell, GridMaze, GridSize, King, Knight, Maze, Route,
    Size, WallGrid, plain,
};
use proptest::prelude::*;

use crate::common::{config, twins};

/// Each cell with its cost and its route, in the order of the visits.
fn naive<C: GridCell>(
    maze: &impl Maze<Cell = C>,
    starts: &[C],
    cost: &dyn Fn(C, C) -> Option<u8>,
) -> Vec<(C, u64, Vec<C>)> {
    // An offer sorts by its cost, and then by when it was made.
    let mut offers = BTreeMap::new();
    let mut clock = 0..;
    for &start in starts.iter().filter(|&&start| maze.index(start).is_some()) {
        offers.insert((0, clock.next()), vec![start]);
    }
    let mut seen = BTreeSet::new();
    let mut visits = Vec::new();
    while let Some(((total, _), route)) = offers.pop_first() {
        let from = route[route.len() - 1];
        if !seen.insert(from) {
            continue;
        }
        for to in maze.neighbours(from).filter(|&to| maze.index(to).is_some()) {
            if let Some(cost) = cost(from, to) {
                offers
                    .insert((total + u64::from(cost), clock.next()), [&route, &[to][..]].concat());
            }
        }
        visits.push((from, total, route));
    }
    visits
}

/// The move from one cell to another costs one of `prices`, picked by a hash of the two.
fn check<C: GridCell>(
    costs: &mut Costs<C>,
    maze: &impl GridMaze<C>,
    picks: &[C],
    prices: &[Option<u8>],
) {
    let cost: &dyn Fn(C, C) -> Option<u8> = &|from, to| {
        assert!(maze.neighbours(from).any(|next| next == to));
        let hash = maze.index(from).unwrap() * 7919 + maze.index(to).unwrap() * 104_729;
        prices[hash / 13 % prices.len()]
    };
    let (starts, goals) = (&picks[..3], &picks[3..5]);
    let mut expected = naive(maze, starts, cost);
    let median = expected.get(expected.len() / 2).map_or(0, |visit| visit.1);
    for most in [None, Some(median), Some(0)] {
        expected.retain(|visit| most.is_none_or(|most| visit.1 <= most));
        costs.fill(maze, starts, most, cost);
        assert!(costs.iter().eq(expected.iter().map(|&(cell, total, _)| (cell, total))));
        for &cell in picks {
            let visit = expected.iter().find(|visit| visit.0 == cell);
            assert_eq!(costs.get(cell), visit.map(|visit| visit.1));
            assert_eq!(costs.route_to(cell).map(Route::into_cells), visit.map(|it| it.2.clone()));
        }

        let found = costs.route(maze, starts, |cell| goals.contains(&cell), most, cost);
        let visit = expected.iter().find(|visit| goals.contains(&visit.0));
        assert_eq!(
            found.map(|(route, total)| (route.into_cells(), total)),
            visit.map(|(_, total, route)| (route.clone(), *total))
        );
        assert_eq!((costs.get(starts[0]), costs.iter().count()), (None, 0));
    }
}

fn prices() -> impl Strategy<Value = Vec<Option<u8>>> {
    let price = prop::sample::select(&[0, 1, 1, 2, 3, 9, 254, 255][..]);
    prop::collection::vec(prop::option::weighted(0.85, price), 1..8)
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn every_flat_maze_agrees_with_the_naive_search(
        twin in twins(&[1], &[1, 2, 3, 8, 13]),
        prices in prices(),
    ) {
        let size = Size::new(twin.size.rows, twin.size.cols);
        let grid = Grid::from_slice(size, &twin.open, |&open| open).unwrap();
        let picks: Vec<_> = twin.picks.iter().map(|cell| Cell::new(cell.row, cell.col)).collect();
        let mut walls = WallGrid::new(size).unwrap();
        for cell in size.cells().filter(|&cell| !grid.is_open(cell)) {
            walls.set_wall(cell, Direction::ALL[cell.col % 4], true).unwrap();
        }
        let costs = &mut Costs::new();
        check(costs, &grid, &picks, &prices);
        check(costs, &walls, &picks, &prices);
        check(costs, &King::new(&grid), &picks, &prices);
        check(costs, &King::new(&grid).cutting_corners(), &picks, &prices);
        check(costs, &Knight::new(&grid), &picks, &prices);
    }

    /// Rows of 130 cells are padded in the table of moves.
    #[test]
    fn grids_in_space_agree_with_the_naive_search(
        twin in prop_oneof![twins(&[1, 3, 5], &[1, 2, 5]), twins(&[2], &[2, 2, 2, 130])],
        prices in prices(),
    ) {
        prop_assume!(twin.open.len() < 1000);
        let grid = Grid::from_slice(twin.size, &twin.open, |&open| open).unwrap();
        let mut costs = Costs::new();
        check(&mut costs, &grid, &twin.picks, &prices);

        let (starts, goal) = (&twin.picks[..2], twin.picks[2]);
        let found = costs.route(&grid, starts, |cell: Cell3| cell == goal, None, |_, _| Some(7));
        prop_assert_eq!(found.map(|found| found.0), plain::bfs(&grid, starts, &[goal], |_| {}));
    }
}

#[test]
fn one_search_serves_grids_of_any_size_and_cells_off_them() {
    let far = Cell::new(usize::MAX, usize::MAX);
    let mut costs = Costs::new();
    assert_eq!(costs.get(Cell::new(0, 0)), None);
    for (rows, cols) in [(3, 4), (0, 0), (usize::MAX, 0), (9, 200), (2, 1)] {
        let grid = Grid::new(Size::new(rows, cols)).unwrap();
        costs.fill(&grid, &[far, Cell::new(0, cols), Cell::new(0, 0)], Some(u64::MAX), |_, _| {
            Some(255)
        });
        assert_eq!(costs.iter().count(), rows * cols);
        assert!(costs.iter().all(|(cell, cost)| cost == 255 * (cell.row + cell.col) as u64));
        assert_eq!((costs.get(Cell::new(0, cols)), costs.route_to(far)), (None, None));
    }
}

#[test]
fn a_route_stops_at_the_first_goal() {
    let grid = Grid::new(Size::new(1, 1000)).unwrap();
    let mut furthest = 0;
    let cost = |_, to: Cell| {
        furthest = furthest.max(to.col);
        Some(1)
    };
    Costs::new().route(&grid, &[Cell::new(0, 0)], |cell| cell.col == 5, None, cost);
    assert_eq!(furthest, 5);
}

#[test]
fn a_warm_field_is_filled_again_without_allocating() {
    let (grid, mut costs) = (Grid::new(Size::new(40, 40)).unwrap(), Costs::new());
    let cost = |_, to: Cell| Some((to.row * to.col % 5) as u8);
    let mut fill = || costs.fill(&grid, &[Cell::new(9, 9)], None, cost);
    // The buckets change places, so it takes a few fills until each is large enough.
    (0..10).for_each(|_| fill());
    assert_eq!(allocation_counter::measure(fill).count_total, 0);
}
