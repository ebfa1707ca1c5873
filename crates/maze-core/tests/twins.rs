//! Every search against its naive twin, tie-breaks included.

mod common;

use common::{Twin, config, twins};
use maze_core::plain::{self, Step};
use maze_core::{Cell, Cell3, Direction, Grid, GridCell, GridSize, Route, Search, Size, WallGrid};
use proptest::prelude::*;

/// Either side of every tile edge and word edge.
const SIDES_2D: &[usize] = &[1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];
const SIDES_3D: &[usize] = &[1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 63, 64, 65];

fn flat(Cell3 { row, col, .. }: Cell3) -> Cell {
    Cell { row, col }
}

fn flat_size(twin: &Twin) -> Size {
    Size { rows: twin.size.rows, cols: twin.size.cols }
}

fn build<S: GridSize>(twin: &Twin, size: S) -> Grid<S::Cell> {
    Grid::from_slice(size, &twin.open, |&open| open).unwrap().with_order(&twin.order)
}

fn lifted<C: Into<Cell3>>(route: Option<Route<C>>) -> Option<Vec<Cell3>> {
    route.map(|route| route.into_cells().into_iter().map(Into::into).collect())
}

fn check_search<C: GridCell + Into<Cell3>>(
    search: &mut Search,
    mut twin: Twin,
    size: C::Size,
    lower: fn(Cell3) -> C,
) {
    let mut grid = build(&twin, size);
    for picks in twin.picks.clone().chunks(4) {
        let &[a, b, c, d] = picks else { unreachable!() };
        for (cell, open) in [(c, !twin.is_open(c)), (a, true), (b, true)] {
            let index = twin.index(cell).unwrap();
            twin.open[index] = open;
            grid.set_open(lower(cell), open).unwrap();
        }
        let (start, goal) = (lower(a), lower(b));

        let route = twin.bfs(&[a], &[b]).1;
        assert_eq!(
            search.distance(&grid, start, goal),
            route.as_ref().map(|cells| cells.len() - 1)
        );
        assert_eq!(lifted(search.route(&grid, start, goal)), route);
        assert_eq!(lifted(plain::bfs(&grid, &[start], &[goal], |_| {})), route);
        let nearest = search.nearest(&grid, &[lower(c), start], &[goal, lower(d)]);
        assert_eq!(lifted(nearest), twin.bfs(&[c, a], &[b, d]).1);

        for starts in [vec![a], vec![a, d]] {
            let mut distances = twin.bfs(&starts, &[]).0;
            distances.sort();
            let field = search.field(&grid, &starts.into_iter().map(lower).collect::<Vec<_>>());
            assert!(field.iter().map(|(cell, moves)| (cell.into(), moves)).eq(distances.clone()));
            assert!(distances.iter().all(|&(cell, moves)| field.get(lower(cell)) == Some(moves)));
        }

        let mut reached: Vec<_> = twin.bfs(&[a], &[]).0.into_iter().map(|(cell, _)| cell).collect();
        reached.sort();
        let region = search.region(&grid, start);
        let mut listed: Vec<_> = region.iter().map(Into::into).collect();
        listed.sort();
        assert_eq!((&listed, region.len()), (&reached, reached.len()));
        assert_eq!(region.contains(lower(d)), reached.contains(&d));

        let gap = |cell: &Cell3| {
            cell.level.abs_diff(d.level) + cell.row.abs_diff(d.row) + cell.col.abs_diff(d.col)
        };
        let closest = search.closest(&grid, start, lower(d)).map(Into::into);
        let visits = twin.bfs(&[a], &[]).0.into_iter();
        let best = visits.min_by_key(|&(cell, moves)| (gap(&cell), moves, cell));
        assert_eq!(closest, best.map(|(cell, _)| cell));
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn one_search_serves_2d_and_3d_grids_across_edits(
        plane in twins(&[1], SIDES_2D),
        space in twins(&SIDES_3D[..8], SIDES_3D),
    ) {
        let mut search = Search::new();
        let sizes = (flat_size(&plane), space.size);
        check_search(&mut search, plane, sizes.0, flat);
        check_search(&mut search, space, sizes.1, |cell| cell);
    }

    #[test]
    fn plain_searches_visit_in_the_textbook_order(twin in twins(&[1, 1, 2, 3], &[1, 2, 3, 5, 9, 12])) {
        let grid = build(&twin, twin.size);
        for ends in twin.picks.chunks(2) {
            let (starts, goals) = ends.split_at(1);
            let mut visits = Vec::new();
            let mut note = |step| if let Step::Visit { cell, moves, .. } = step { visits.push((cell, moves)) };
            let by_bfs = lifted(plain::bfs(&grid, starts, goals, &mut note));
            let by_dfs = lifted(plain::dfs(&grid, starts, goals, &mut note));

            let (in_rings, route) = twin.bfs(starts, goals);
            let mut in_depth = Vec::new();
            prop_assert_eq!(by_bfs, route);
            prop_assert_eq!(by_dfs, twin.dfs(starts[0], goals[0], &mut in_depth));
            let (first, second) = visits.split_at(in_rings.len());
            prop_assert_eq!(first, in_rings);
            prop_assert!(second.iter().map(|visit| visit.0).eq(in_depth));
        }
    }

    #[test]
    fn backtracking_finds_the_breadth_first_route(twin in twins(&[1, 1, 3], &[1, 2, 5, 13, 40])) {
        let grid = build(&twin, twin.size);
        for (starts, goals) in [(&twin.picks[..1], &twin.picks[1..2]), (&twin.picks[2..5], &twin.picks[5..7])] {
            let found = plain::backtrack(&grid, starts, goals, |_| {}).unwrap();
            prop_assert_eq!(lifted(found), twin.bfs(starts, goals).1);
        }
    }

    #[test]
    fn counting_agrees_with_listing(twin in twins(&[1], &[1, 2, 3, 4, 5])) {
        let grid = build(&twin, flat_size(&twin));
        for ends in twin.picks.chunks(2) {
            let count = maze_core::count_routes(&grid, flat(ends[0]), flat(ends[1]));
            prop_assert_eq!(count, Ok(twin.count(ends[0], ends[1], &mut Vec::new())));
        }
    }

    /// Thin walls are the blocked cells between the even rows and columns of a grid twice the size.
    #[test]
    fn thin_walls_act_as_blocked_cells_between(mut twin in twins(&[1], &[1, 3, 5, 11, 19])) {
        let size = Size { rows: twin.size.rows / 2 + 1, cols: twin.size.cols / 2 + 1 };
        let mut maze = WallGrid::new(size).unwrap().with_order(&twin.order);
        for (index, Cell { row, col }) in flat_size(&twin).cells().enumerate() {
            let (cell, wall) = (Cell { row: row.div_ceil(2), col: col / 2 }, !twin.open[index]);
            match (row % 2, col % 2) {
                (1, 0) => maze.set_wall(cell, Direction::North, wall).unwrap(),
                (0, 1) => maze.set_wall(cell, Direction::East, wall).unwrap(),
                (corner, _) => twin.open[index] = corner == 0,
            }
        }
        let half = |cell: &Cell3| Cell { row: cell.row / 2, col: cell.col / 2 };
        let even = |cell: &Cell3| Cell3 { level: 0, row: cell.row & !1, col: cell.col & !1 };
        let (start, goal) = (&twin.picks[0], &twin.picks[1]);
        let expected = twin.bfs(&[even(start)], &[even(goal)]).1;
        let expected = expected.map(|cells| cells.iter().step_by(2).map(half).collect::<Vec<_>>());
        let found = plain::bfs(&maze, &[half(start)], &[half(goal)], |_| {});
        prop_assert_eq!(found.map(Route::into_cells), expected);
    }
}
