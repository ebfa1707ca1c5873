//! The grids on which a program can list every route in time.

use std::ops::RangeInclusive;

use maze_core::{Cell, GridSize, Size3, count_routes};
use maze_kit::prelude::*;

/// Backtracking takes a step for each way from the start to any cell. Python can take this many
/// steps in well under a second.
const MOST_STEPS: u128 = 200_000;

/// The grids within these limits that have few enough routes.
pub struct Listable {
    pub limits: Limits,
}

impl Inputs for Listable {
    fn sides(&self) -> RangeInclusive<Size3> {
        self.limits.sides()
    }

    fn most_cases(&self) -> usize {
        1
    }

    fn breach(&self, case: &Case) -> Option<Breach> {
        self.limits.breach(case)
    }

    fn is_fair(&self, case: &Case) -> bool {
        self.limits.is_fair(case) && steps_to_spare(case).is_some()
    }

    fn edge_cases(&self, generator: &mut Generator) -> Vec<Group> {
        self.limits.edge_cases(generator)
    }

    fn large_edge_cases(&self, generator: &mut Generator) -> Vec<Group> {
        self.limits.large_edge_cases(generator)
    }

    /// Adds walls to the shape until its routes are few enough.
    fn random(&self, size: Size3, shape: Shape, rng: &mut Rng) -> Option<Case> {
        let mut case = self.limits.random(size, shape, rng)?;
        while !self.is_fair(&case) {
            let cells = inner_cells(&case);
            case = walled(&case, &[rng.pick(&cells)]);
        }
        Some(case)
    }

    /// More walls leave fewer routes to count by hand.
    fn simpler(&self, case: &Case) -> Box<dyn Iterator<Item = Case>> {
        let cells = inner_cells(case);
        let case = case.clone();
        Box::new(spans(cells.len()).map(move |span| walled(&case, &cells[span])))
    }

    fn weight(&self, case: &Case) -> Weight {
        [49, inner_cells(case).len() as u64, 0, 0]
    }
}

/// How many of [`MOST_STEPS`] are left once every route is listed, if they are enough.
fn steps_to_spare(case: &Case) -> Option<u128> {
    let (grid, start, _) = case.grid_and_ends()?;
    let mut cells: Vec<_> = grid.size().cells().collect();
    let mut left = MOST_STEPS;
    // The cells that are far from the start have the most ways to them. They are counted first, so
    // that a grid with too many ways is refused early.
    while let Some(cell) = cells.pop() {
        left = left.checked_sub(count_routes(grid, start, cell).ok()?)?;
    }
    Some(left)
}

/// The open cells, but for the two ends.
fn inner_cells(case: &Case) -> Vec<Cell> {
    let Some((grid, start, end)) = case.grid_and_ends() else { return Vec::new() };
    grid.size().cells().filter(|&cell| grid.is_open(cell) && cell != start && cell != end).collect()
}

/// The same case with walls on `cells`.
fn walled(case: &Case, cells: &[Cell]) -> Case {
    let mut grid = case.board.grid().clone();
    for &cell in cells {
        // This cannot fail, since the cells are all on the grid.
        _ = grid.set_open(cell, false);
    }
    Case { board: Board::Flat(grid.into()), ..case.clone() }
}
