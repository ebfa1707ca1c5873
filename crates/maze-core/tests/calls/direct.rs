//! The direct route: that it is a shortest one, keeps to the line, and has no memory.

use maze_core::{
    Cell, Cell3, Direction, Grid, GridCell, GridSize, Maze, Route, Search, Size, Size3, WallGrid,
    WallSearch, plain,
};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::common::{Twin, config, twins};

fn assert_shortest<C: GridCell>(
    maze: &impl Maze<Cell = C>,
    ends: [C; 2],
    found: &Option<Route<C>>,
) {
    let expected = plain::bfs(maze, &ends[..1], &ends[1..], |_| {});
    assert_eq!(found.as_ref().map(Route::moves), expected.map(|route| route.moves()));
    let Some(cells) = found.as_ref().map(Route::cells) else { return };
    assert_eq!([cells[0], cells[cells.len() - 1]], ends);
    for pair in cells.windows(2) {
        assert!(maze.neighbours(pair[0]).any(|next| next == pair[1]));
        assert!(maze.index(pair[1]).is_some());
    }
}

/// How far the centre of `cell` is from the line through the centres of `ends`, by Pythagoras.
fn distance_from_line(cell: Cell3, ends: [Cell3; 2]) -> f64 {
    let [start, goal, cell] =
        [ends[0], ends[1], cell].map(|it| [it.level, it.row, it.col].map(|along| along as f64));
    let dot = |a: [f64; 3], b: [f64; 3]| {
        (0..3).map(|axis| (a[axis] - start[axis]) * (b[axis] - start[axis])).sum::<f64>()
    };
    (dot(cell, cell) - dot(cell, goal).powi(2) / dot(goal, goal).max(1.0)).max(0.0).sqrt()
}

fn check<S: GridSize<Cell: Into<Cell3>>>(twin: &Twin, size: S, lower: fn(Cell3) -> S::Cell) {
    let build = || Grid::from_slice(size, &twin.open, |&open| open).unwrap();
    let (used, mut search) = (build(), Search::new());
    for picks in twin.picks.chunks(2) {
        let ends @ [start, goal] = [picks[0], picks[1]].map(lower);
        // These leave tables in the grid and marks in the search.
        search.field(&used, &[start]);
        search.nearest(&used, &ends, &[lower(twin.picks[0])]);
        let route = search.direct_route(&used, start, goal);
        assert_shortest(&used, ends, &route);
        assert_eq!(Search::new().direct_route(&build(), start, goal), route);
    }

    // Walls that leave the line alone make no difference.
    let ends = [twin.picks[0], twin.picks[1]];
    let is_by_line = |cell: S::Cell| distance_from_line(cell.into(), ends) < 0.9;
    let cleared = Grid::from_fn(size, |cell| used.is_open(cell) || is_by_line(cell)).unwrap();
    let route = search.direct_route(&cleared, lower(ends[0]), lower(ends[1])).unwrap();
    assert!(route.into_iter().all(is_by_line));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn direct_routes_are_shortest_straight_and_repeatable(
        plane in twins(&[1], &[1, 2, 9, 17, 40, 130]),
        space in twins(&[2, 5, 17], &[1, 4, 9, 21]),
    ) {
        let Size3 { rows, cols, .. } = plane.size;
        check(&plane, Size { rows, cols }, |cell| Cell::new(cell.row, cell.col));
        check(&space, space.size, |cell| cell);
    }
}

/// Between far ends, a search may begin at either one.
#[test]
fn direct_routes_and_distances_between_far_ends_are_right() {
    fn check<S: GridSize>(size: S, walls: u32, rng: &mut TestRng) {
        let grid = Grid::from_fn(size, |_| rng.next_u32() % 100 >= walls).unwrap();
        let open: Vec<_> = size.cells().filter(|&cell| grid.is_open(cell)).collect();
        let (mut search, mut routes) = (Search::new(), 0);
        for (&start, &goal) in open.iter().zip(open.iter().rev()).step_by(7).take(15) {
            let route = search.direct_route(&grid, start, goal);
            assert_shortest(&grid, [start, goal], &route);
            assert_eq!(search.distance(&grid, start, goal), route.as_ref().map(Route::moves));
            routes += usize::from(route.is_some());
        }
        assert!(routes > 0);
    }
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    check(Size::new(2100, 30), 20, &mut rng);
    for walls in [20, 40, 55] {
        check(Size3::new(100, 14, 14), walls, &mut rng);
    }
}

#[test]
fn the_picture_in_the_docs_is_true() {
    let (grid, mut search) = (Grid::new(Size::new(5, 16)).unwrap(), Search::new());
    let (start, goal) = (Cell::new(0, 0), Cell::new(4, 15));
    let routes = [search.route(&grid, start, goal), search.direct_route(&grid, start, goal)];
    let routes = routes.map(Option::unwrap);
    let glyph = |route: &Route, cell| match route.cells().contains(&cell) {
        true if cell == start => 'S',
        true if cell == goal => 'G',
        true => '*',
        false => '.',
    };
    for row in 0..5 {
        let draw = |route| (0..16).map(|col| glyph(route, Cell { row, col })).collect::<String>();
        let line = routes.each_ref().map(draw).join("    ");
        assert!(include_str!("../../src/engine/search.rs").contains(&line), "{line}");
    }
}

#[test]
fn beyond_a_door_the_route_takes_a_new_line() {
    let (door, goal) = (Cell::new(0, 20), Cell::new(30, 70));
    let size = Size { rows: 40, cols: 80 };
    let grid = Grid::from_fn(size, |cell| cell.col != door.col || cell == door).unwrap();
    let route = Search::new().direct_route(&grid, Cell::new(35, 0), goal).unwrap();
    assert_eq!(route.moves(), 55 + 80);
    let from_line = |&cell: &Cell| distance_from_line(cell.into(), [door.into(), goal.into()]);
    assert!(route.cells()[55..].iter().all(|cell| from_line(cell) < 1.5));
}

#[test]
fn a_direct_route_goes_round_a_thin_wall() {
    let mut maze = WallGrid::new(Size { rows: 40, cols: 40 }).unwrap();
    let ends @ [start, goal] = [Cell::new(20, 1), Cell::new(25, 38)];
    for row in (0..40).rev() {
        maze.set_wall(Cell::new(row, 17), Direction::East, true).unwrap();
        let route = WallSearch::new().direct_route(&maze, start, goal);
        assert_shortest(&maze, ends, &route);
        assert_eq!(route.is_some(), row > 0);
    }
}
