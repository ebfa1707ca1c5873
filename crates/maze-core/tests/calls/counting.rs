//! Counting routes on wide grids that have few.

use maze_core::{Cell, Error, Grid, Size, count_routes};
use proptest::prelude::*;

use crate::common::{config, twins};

fn count(side: usize, goal: Cell, is_open: impl FnMut(Cell) -> bool) -> Result<u128, Error> {
    count_routes(&Grid::from_fn(Size { rows: side, cols: side }, is_open)?, Cell::new(0, 0), goal)
}

#[test]
fn a_wide_grid_with_few_routes_is_counted() {
    for side in [31, 301] {
        let (last, corner) = (side - 1, Cell::new(side - 1, side - 1));
        let winding = |Cell { row, col }| col % 2 == 0 || row == [last, 0][col / 2 % 2];
        let comb = |Cell { row, col }| row == last || col % 2 == 0;
        let ring = |Cell { row, col }| row % last == 0 || col % last == 0;
        // An open hall hangs off the one corridor by a single door, or by none.
        let hall = |Cell { row, col }| row != 1 || col == 5;
        assert_eq!(count(side, corner, winding), Ok(1));
        assert_eq!(count(side, corner, comb), Ok(1));
        assert_eq!(count(side, corner, ring), Ok(2));
        assert_eq!(count(side, Cell::new(0, last), hall), Ok(1));
        assert_eq!(count(side, corner, |cell| cell.row != 1), Ok(0));
    }
}

#[test]
fn choices_one_after_another_multiply() {
    // Forty squares of four cells, each sharing a corner with the next.
    assert_eq!(count(41, Cell::new(40, 40), |cell| cell.row.abs_diff(cell.col) <= 1), Ok(1 << 40));
}

#[test]
fn a_wide_open_grid_is_refused() {
    assert_eq!(count(500, Cell::new(499, 499), |_| true), Err(Error::TooManyRoutes));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn counting_among_many_walls_agrees_with_listing(mut twin in twins(&[1], &[6, 7])) {
        twin.open.iter_mut().step_by(5).for_each(|open| *open = false);
        let grid = Grid::from_slice(Size { rows: twin.size.rows, cols: twin.size.cols }, &twin.open, |&open| open).unwrap();
        for ends in twin.picks.chunks(2) {
            let [start, goal] = [0, 1].map(|end| Cell::new(ends[end].row, ends[end].col));
            prop_assert_eq!(count_routes(&grid, start, goal), Ok(twin.count(ends[0], ends[1], &mut Vec::new())));
        }
    }
}
