//! The queries on thin walls.

use std::iter::FusedIterator;

use super::need::Need;
use super::walk::Batches;
use super::{Field, Region, Search};
use crate::{Cell, Route, WallGrid};

/// A [`Search`] for a [`WallGrid`]: the same engines, the same calls and the same contract.
///
/// ```
/// use maze_core::{Cell, Direction, Size, WallGrid, WallSearch};
///
/// let (left, right) = (Cell::new(0, 0), Cell::new(0, 1));
/// let mut maze = WallGrid::new(Size { rows: 2, cols: 2 })?;
/// maze.set_wall(left, Direction::East, true)?;
/// let mut search = WallSearch::new();
/// assert_eq!(search.distance(&maze, left, right), Some(3));
/// assert_eq!(search.route(&maze, left, right).unwrap().cells()[1], Cell::new(1, 0));
/// assert_eq!(search.field(&maze, &[left]).get(Cell::new(1, 1)), Some(2));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WallSearch(Search);

impl WallSearch {
    /// A search that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of moves on a shortest route, as in [`Search::distance`].
    pub fn distance(&mut self, grid: &WallGrid, start: Cell, goal: Cell) -> Option<usize> {
        self.0.find_distance(grid, start, goal)
    }

    /// A shortest route, as in [`Search::route`].
    pub fn route(&mut self, grid: &WallGrid, start: Cell, goal: Cell) -> Option<Route> {
        self.nearest(grid, &[start], &[goal])
    }

    /// A shortest route that keeps to the straight line, as in [`Search::direct_route`].
    pub fn direct_route(&mut self, grid: &WallGrid, start: Cell, goal: Cell) -> Option<Route> {
        self.0.find_direct_route(grid, start, goal)
    }

    /// The cells of the [`route`](Self::route), one at a time, as in [`Search::walk`].
    pub fn walk<'a>(
        &'a mut self,
        grid: &'a WallGrid,
        start: Cell,
        goal: Cell,
    ) -> Option<impl ExactSizeIterator<Item = Cell> + FusedIterator + Clone + use<'a>> {
        let walker = self.0.find_route(grid, start, goal, Need::FirstRoute)?;
        Some(Batches::new(&self.0, grid, walker))
    }

    /// The shortest route from any of `starts` to any of `goals`, as in [`Search::nearest`].
    pub fn nearest(&mut self, grid: &WallGrid, starts: &[Cell], goals: &[Cell]) -> Option<Route> {
        self.0.find_nearest(grid, starts, goals)
    }

    /// Every cell's distance from the nearest of `starts`, as in [`Search::field`].
    pub fn field(&mut self, grid: &WallGrid, starts: &[Cell]) -> Field<'_> {
        let store = self.0.find_field(grid, starts, None);
        self.0.view(grid.size(), store)
    }

    /// The cells that can be reached from `start`, as in [`Search::region`].
    pub fn region<'a>(&'a mut self, grid: &'a WallGrid, start: Cell) -> Region<'a> {
        self.0.find_region(grid, start)
    }

    /// The cell closest to `goal` that can be reached from `start`, as in [`Search::closest`].
    pub fn closest(&mut self, grid: &WallGrid, start: Cell, goal: Cell) -> Option<Cell> {
        self.0.find_closest(grid, start, goal)
    }
}
