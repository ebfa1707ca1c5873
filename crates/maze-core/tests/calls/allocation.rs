//! A warm search allocates nothing but the routes that it returns.

use maze_core::{Cell, Grid, Search, Size};

#[test]
fn a_warm_search_allocates_only_routes() {
    let size = Size { rows: 201, cols: 200 };
    let pillars = Grid::from_fn(size, |Cell { row, col }| row % 4 != 2 || col % 9 == 4).unwrap();
    let winding = |Cell { row, col }| row % 2 == 0 || col == [199, 0][row / 2 % 2];
    let roomy = |Cell { row, col }| row != 50 || col > 150;
    let grids =
        [pillars, Grid::from_fn(size, winding).unwrap(), Grid::from_fn(size, roomy).unwrap()];
    let [a, b, c] = [(0, 0), (200, 150), (100, 7)].map(|(row, col)| Cell { row, col });
    let mut search = Search::new();
    let mut queries = || {
        for grid in &grids {
            assert!(search.distance(grid, a, b).is_some());
            assert!(search.route(grid, b, c).is_some());
            assert!(search.nearest(grid, &[a, b], &[c]).is_some());
            assert!(search.field(grid, &[a]).get(b).is_some());
            assert!(search.region(grid, a).contains(c));
            assert!(search.closest(grid, a, Cell { row: 500, col: 0 }).is_some());
        }
    };
    queries();
    assert_eq!(allocation_counter::measure(queries).count_total, 6);
}
