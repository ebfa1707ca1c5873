//! Searches in which each move has a cost.

mod dijkstra;
mod ring;

use std::fmt;

use super::GridMaze;
use crate::{Cell, GridCell, Route};
use dijkstra::Dijkstra;

/// Cheapest routes and fields of costs, and the memory that they reuse.
///
/// Each search takes a function from a move, as `(from, to)`, to its cost from 0 to 255, or to
/// `None` if the move is barred. It is asked only about moves that the maze has, so the maze decides
/// between side, king's and 3D moves. The way back may have another cost. Starts cost nothing, and
/// those that are blocked or off the grid are skipped.
///
/// ```
/// use maze_core::{Cell, Costs, Grid, Size};
///
/// let heights = [[0, 3, 4], [1, 2, 9]];
/// let height = |cell: Cell| heights[cell.row][cell.col];
/// let climb = |from, to| (height(to) <= height(from) + 1).then_some(1);
///
/// let (grid, foot) = (Grid::new(Size::new(2, 3))?, Cell::new(0, 0));
/// let found = Costs::new().route(&grid, &[foot], |cell| height(cell) == 4, None, climb);
/// let (route, cost) = found.expect("there is a gentle way up");
/// assert_eq!((route.cells()[1], cost), (Cell::new(1, 0), 4));
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// # Ties
///
/// Cells are visited from the cheapest up, and equally cheap ones in the order in which they got
/// that cost, beginning with the starts. A cell keeps the first move that gave it its least cost.
/// A visit tries the moves in the maze's default order, whatever
/// [`with_order`](crate::Grid::with_order) has set. So if all moves cost the same, the route is the
/// one that [`plain::bfs`](crate::plain::bfs()) returns in the default order.
///
/// # Complexity
///
/// Linear in the cells visited. It takes 8 bytes for each cell of the grid, and a field also lists
/// the cells that it holds. The first search makes a table of a byte a cell, which the grid keeps.
#[derive(Clone)]
pub struct Costs<C: GridCell = Cell> {
    search: Dijkstra,
    /// The cells of the field, in the order of their visits.
    cells: Vec<C>,
}

impl<C: GridCell> Costs<C> {
    /// A field in which no cell is reached, and which has allocated nothing yet.
    pub fn new() -> Self {
        Self { search: Dijkstra::default(), cells: Vec::new() }
    }

    /// The cheapest route from any of `starts` to a cell that `is_goal`, with its cost. It is `None`
    /// if there is no route, or none that costs at `most` so much.
    ///
    /// The search stops at the first goal that it visits, and leaves the field empty.
    pub fn route(
        &mut self,
        maze: &impl GridMaze<C>,
        starts: &[C],
        is_goal: impl FnMut(C) -> bool,
        most: Option<u64>,
        cost: impl FnMut(C, C) -> Option<u8>,
    ) -> Option<(Route<C>, u64)> {
        self.cells.clear();
        let goal = self.search.run(maze, starts, most, is_goal, cost)?;
        Some((self.search.route_to(goal), self.search.get(goal)?))
    }

    /// Replaces the field with each cell's least cost from any of `starts`. Cells that cost more
    /// than `most` are left out, and take no time.
    ///
    /// ```
    /// use maze_core::{Cell, Costs, Grid, GridCell, King, Size};
    ///
    /// // A unit has 5 points to spend. A move to the side takes 2, and a diagonal one takes 3.
    /// let points = |from: Cell, to: Cell| Some(if from.manhattan(to) == 1 { 2 } else { 3 });
    /// let (grid, mut range) = (Grid::new(Size::new(9, 9))?, Costs::new());
    /// range.fill(&King::new(&grid), &[Cell::new(4, 4)], Some(5), points);
    /// assert_eq!(range.iter().count(), 21);
    /// assert_eq!(range.get(Cell::new(5, 6)), Some(5));
    /// assert_eq!(range.route_to(Cell::new(5, 6)).unwrap().cells()[1], Cell::new(4, 5));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn fill(
        &mut self,
        maze: &impl GridMaze<C>,
        starts: &[C],
        most: Option<u64>,
        cost: impl FnMut(C, C) -> Option<u8>,
    ) {
        self.cells.clear();
        let list_and_go_on = |cell| {
            self.cells.push(cell);
            false
        };
        self.search.run(maze, starts, most, list_and_go_on, cost);
    }

    /// The least cost of `cell` in the field, or `None` if it was not reached, in constant time.
    pub fn get(&self, cell: C) -> Option<u64> {
        // The search also has costs for the cells just past its limit, which it did not visit.
        let dearest = self.search.get(*self.cells.last()?)?;
        self.search.get(cell).filter(|&cost| cost <= dearest)
    }

    /// Each cell of the field with its cost, from the cheapest up.
    pub fn iter(&self) -> impl Iterator<Item = (C, u64)> {
        self.cells.iter().filter_map(|&cell| Some((cell, self.search.get(cell)?)))
    }

    /// The cheapest route from a start of the field to `cell`, or `None` if it was not reached.
    pub fn route_to(&self, cell: C) -> Option<Route<C>> {
        self.get(cell).map(|_| self.search.route_to(cell))
    }
}

impl<C: GridCell> Default for Costs<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: GridCell> fmt::Debug for Costs<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Costs").finish_non_exhaustive()
    }
}
