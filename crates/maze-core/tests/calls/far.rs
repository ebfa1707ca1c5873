//! Grids large enough for a query to change engines, and ends that are walled in.

use maze_core::{Cell, Direction, Distances, Grid, Search, Size, WallGrid, WallSearch, plain};

/// Corridors `width` cells wide, joined at alternate ends.
fn serpentine(size: Size, width: usize) -> Grid {
    let is_gap = |Cell { row, col }| {
        if (row / (width + 1)).is_multiple_of(2) { col + width >= size.cols } else { col < width }
    };
    Grid::from_fn(size, |cell| cell.row % (width + 1) != width || is_gap(cell)).unwrap()
}

#[test]
fn distances_past_sixteen_bits_are_exact() {
    // From the top left, four corridors end at the left again. Each turn saves 30 moves at its end.
    let (grid, mut search) = (serpentine(Size { rows: 67, cols: 20_000 }, 16), Search::new());
    let (start, goal) = (Cell::new(0, 0), Cell::new(66, 0));
    let moves = Some(66 + 2 * (20_000 - 16) + 2 * (20_000 - 31));
    assert_eq!(search.field(&grid, &[start]).get(goal), moves);
    assert_eq!(search.distance(&grid, start, goal), moves);
    assert_eq!(search.walk(&grid, start, goal).map(|walk| walk.len() - 1), moves);
}

#[test]
fn routes_stay_right_as_doors_shut_on_roomy_and_narrow_grids() {
    let (size, mut search) = (Size { rows: 150, cols: 170 }, Search::new());
    let (mut wall_search, mut distances) = (WallSearch::new(), Distances::new());
    for width in [1, 5, 21, 49] {
        let mut grid = serpentine(size, width).with_order(&[Direction::West, Direction::South]);
        let mut maze = WallGrid::new(size).unwrap();
        let (start, goal) = (Cell::new(0, 3), Cell::new(148, 90));
        // Close the last of the second corridor's way out, cell by cell.
        for col in (0..size.cols).rev() {
            let door = Cell::new(2 * width + 1, col);
            grid.set_open(door, false).unwrap();
            maze.set_wall(door, Direction::South, true).unwrap();
            if col % 16 > 1 || col > 64 {
                continue;
            }
            for (start, goal) in [(start, goal), (goal, start)] {
                let expected = plain::bfs(&grid, &[start], &[goal], |_| {});
                assert_eq!(expected.is_some(), col > 0);
                assert_eq!(search.route(&grid, start, goal), expected);
                assert_eq!(search.nearest(&grid, &[start, start], &[goal]), expected);
                assert_eq!(
                    search.walk(&grid, start, goal).map(Vec::from_iter),
                    expected.clone().map(Vec::from_iter)
                );
                distances.fill(&grid, &[goal]);
                assert_eq!(distances.route(&grid, start), expected);
                assert_eq!(
                    wall_search.route(&maze, start, goal),
                    plain::bfs(&maze, &[start], &[goal], |_| {})
                );
            }
        }
    }
}
