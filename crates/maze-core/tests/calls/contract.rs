//! The results that the docs state for edge cases, and the stated limits.

use maze_core::plain::{self, Step};
use maze_core::{Cell, Cell3, Direction, Error, Grid, Search, Size, Size3, WallGrid, count_routes};

const fn at(row: usize, col: usize) -> Cell {
    Cell { row, col }
}

fn open(rows: usize, cols: usize) -> Grid {
    Grid::from_fn(Size { rows, cols }, |_| true).unwrap()
}

#[test]
fn an_open_cell_is_no_moves_from_itself() {
    let (grid, mut search) = (open(1, 1), Search::new());
    assert_eq!(search.distance(&grid, at(0, 0), at(0, 0)), Some(0));
    assert_eq!(search.route(&grid, at(0, 0), at(0, 0)).unwrap().cells(), [at(0, 0)]);
    assert_eq!(count_routes(&grid, at(0, 0), at(0, 0)), Ok(1));
}

#[test]
fn blocked_and_outside_cells_reach_nothing() {
    let mut search = Search::new();
    let grids =
        [Grid::from_text(".#", |glyph| glyph == '.').unwrap(), open(0, 0), open(usize::MAX, 0)];
    for grid in &grids {
        for bad in [at(0, 1), at(1, 0), at(0, 2), at(usize::MAX, usize::MAX)] {
            for (start, goal) in [(bad, bad), (at(0, 0), bad), (bad, at(0, 0))] {
                assert_eq!(search.distance(grid, start, goal), None);
                assert_eq!(search.route(grid, start, goal), None);
                assert_eq!(search.direct_route(grid, start, goal), None);
                assert_eq!(search.nearest(grid, &[start, start], &[goal]), None);
                assert_eq!(plain::bfs(grid, &[start], &[goal], |_| {}), None);
                assert_eq!(plain::dfs(grid, &[start], &[goal], |_| {}), None);
                assert_eq!(plain::backtrack(grid, &[start], &[goal], |_| {}), Ok(None));
                assert_eq!(count_routes(grid, start, goal), Ok(0));
            }
            assert_eq!(search.field(grid, &[bad]).iter().count(), 0);
            assert_eq!(search.field(grid, &[at(0, 0)]).get(bad), None);
            assert!(search.region(grid, bad).is_empty());
            assert_eq!(search.closest(grid, bad, at(0, 0)), None);
        }
        assert_eq!(search.nearest(grid, &[], &[]), None);
    }
}

#[test]
fn the_closest_cell_to_a_far_goal_is_the_corner() {
    let far = at(usize::MAX, usize::MAX);
    assert_eq!(Search::new().closest(&open(3, 20), at(0, 0), far), Some(at(2, 19)));
}

#[test]
fn of_equally_close_cells_the_closest_is_fewest_moves_away() {
    let mut search = Search::new();
    let mut grid = open(11, 11);
    grid.set_open(at(5, 5), false).unwrap();
    assert_eq!(search.closest(&grid, at(6, 5), at(5, 5)), Some(at(6, 5)));
    assert_eq!(search.closest(&grid, at(5, 9), at(5, 5)), Some(at(5, 6)));
    // (5,6) and (6,5) are both seven moves away, so reading order decides.
    assert_eq!(search.closest(&grid, at(9, 9), at(5, 5)), Some(at(5, 6)));

    // All sixteen cells on the shore of this lake are equally close to its middle.
    let is_dry = |cell: Cell| cell.row.abs_diff(5) + cell.col.abs_diff(5) > 3;
    let grid = Grid::from_fn(Size::new(11, 11), is_dry).unwrap();
    assert_eq!(search.closest(&grid, at(10, 5), at(5, 5)), Some(at(9, 5)));
    assert_eq!(search.closest(&grid, at(10, 10), at(5, 5)), Some(at(5, 9)));
}

#[test]
fn bad_sizes_and_places_are_errors() {
    let huge = Size3 { levels: usize::MAX, rows: 2, cols: usize::MAX };
    assert_eq!(Grid::from_fn(huge, |_| true), Err(Error::TooLarge));
    assert_eq!(WallGrid::new(Size { rows: 1 << 16, cols: (1 << 15) + 1 }), Err(Error::TooLarge));
    let short = Grid::from_slice(Size { rows: 2, cols: 2 }, &[true], |&open| open);
    assert_eq!(short, Err(Error::WrongLength { expected: 4, found: 1 }));
    assert_eq!(Grid::from_text("..\n\n...", |_| true), Err(Error::Ragged { line: 3 }));
    assert_eq!(Grid::from_levels(&["..\n..", ".."], |_| true), Err(Error::Ragged { line: 3 }));
    assert_eq!(open(2, 2).set_open(at(0, 2), true), Err(Error::OffGrid));
    let mut walls = WallGrid::new(Size { rows: 1, cols: 1 }).unwrap();
    assert_eq!(walls.set_wall(at(1, 0), Direction::North, true), Err(Error::OffGrid));
    assert_eq!(walls.set_wall(at(0, 0), Direction::North, false), Ok(()));
    assert!(walls.has_wall(at(0, 0), Direction::North));
}

#[test]
fn open_squares_have_the_route_counts_of_oeis_a007764() {
    let counts = [1, 2, 12, 184, 8512, 1_262_816, 575_780_564, 789_360_053_252];
    for (side, count) in (1..).zip(counts) {
        assert_eq!(count_routes(&open(side, side), at(0, 0), at(side - 1, side - 1)), Ok(count));
    }
    // A ladder of n rungs has 2ⁿ⁻¹ routes between opposite corners.
    assert_eq!(count_routes(&open(2, 100), at(0, 0), at(1, 99)), Ok(1 << 99));
    assert_eq!(count_routes(&open(2, 200), at(0, 0), at(1, 199)), Err(Error::TooManyRoutes));
}

#[test]
fn backtracking_does_little_work_on_a_room_with_a_long_tail() {
    // Fifteen open levels, then one corridor that winds through the rest.
    let grid =
        Grid::from_fn(Size3 { levels: 30, rows: 30, cols: 30 }, |Cell3 { level, row, col }| {
            let winding = row % 2 == 0 || col == [29, 0][row / 2 % 2];
            let stair = (row, col) == [(0, 0), (28, 29)][level / 2 % 2];
            level < 15 || if level % 2 == 0 { winding } else { stair }
        });
    let (grid, ends) = (grid.unwrap(), [Cell3::default(), Cell3 { level: 28, row: 0, col: 0 }]);
    let mut visits = 0;
    let count = |step| visits += usize::from(matches!(step, Step::Visit { .. }));
    let found = plain::backtrack(&grid, &ends[..1], &ends[1..], count).unwrap();
    assert!(found.as_ref().unwrap().moves() > 2000);
    assert_eq!(found, plain::bfs(&grid, &ends[..1], &ends[1..], |_| {}));
    assert!(visits < 3_000_000, "{visits} visits");
}

#[test]
fn a_long_corridor_overflows_no_stack_and_meets_the_work_limit() {
    let (grid, ends) = (open(1, 1_000_000), [at(0, 0), at(0, 999_999)]);
    assert_eq!(plain::dfs(&grid, &ends[..1], &ends[1..], |_| {}).unwrap().moves(), 999_999);
    assert_eq!(plain::backtrack(&grid, &ends[..1], &ends[1..], |_| {}), Err(Error::WorkLimit));
}

#[test]
fn far_ends_in_pockets_are_the_same_distance_either_way() {
    // Leaving the pocket around (1,5) takes three moves west, so six more than the straight way.
    let (mut grid, mut search) = (open(9, 3000), Search::new());
    let (inside, far) = (at(1, 5), at(8, 2999));
    for wall in [at(0, 6), at(1, 6), at(2, 5), at(2, 4), at(2, 3)] {
        grid.set_open(wall, false).unwrap();
    }
    for expected in [Some(7 + 2994 + 6), None] {
        for (start, goal) in [(inside, far), (far, inside)] {
            assert_eq!(search.distance(&grid, start, goal), expected);
            assert_eq!(
                search.route(&grid, start, goal),
                plain::bfs(&grid, &[start], &[goal], |_| {})
            );
        }
        for wall in [at(0, 2), at(1, 2)] {
            grid.set_open(wall, false).unwrap();
        }
    }
}

#[test]
fn threads_share_a_grid() {
    let grid = open(50, 60);
    let corner = || Search::new().field(&grid, &[at(0, 0)]).get(at(49, 59));
    std::thread::scope(|scope| {
        for thread in [scope.spawn(corner), scope.spawn(corner)] {
            assert_eq!(thread.join().unwrap(), Some(108));
        }
    });
}
