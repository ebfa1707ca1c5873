//! The queries on a grid.

use std::fmt;

use super::blocks::Blocks;
use super::flood::Flood;
use super::need::Need;
use super::scout::Scouts;
use super::stamps::Stamps;
use super::sweep::Sweep;
use super::walk::Batches;
use super::{Field, Region, Walk};
use crate::cell::Point;
use crate::{Grid, GridCell, Route};

/// Fast, exact searches on a [`Grid`], and the memory that they reuse.
///
/// Keep one for each thread. It serves grids of any size, 2D and 3D, and holds nothing that an edit
/// to a grid could outdate. It allocates when it meets a grid or a frontier larger than any before,
/// and when it is the first to need one of a grid's tables. After that, it allocates only for the route
/// that it returns. A query's cost follows the area that it searches.
///
/// A cell that is blocked or off the grid reaches nothing and is reached by nothing, not even
/// itself. No method panics.
#[derive(Clone, Default)]
pub struct Search {
    pub(super) flood: Flood,
    pub(super) sweep: Sweep,
    pub(super) blocks: Blocks,
    pub(super) scouts: Scouts,
    pub(super) stamps: Stamps,
    /// The cells that are equally close to the last goal of [`closest`](Self::closest).
    pub(super) closest: Vec<Point>,
}

impl Search {
    /// A search that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of moves on a shortest route, or `None` if there is no route.
    pub fn distance<C: GridCell>(&mut self, grid: &Grid<C>, start: C, goal: C) -> Option<usize> {
        Some((C::calls().route)(self, grid, start, goal, Need::Distance)?.moves)
    }

    /// A shortest route, with both its ends, or `None` if there is no route.
    ///
    /// It is the very route that [`plain::bfs`](crate::plain::bfs()) returns: the first in
    /// dictionary order, with moves ranked as in [`Grid::with_order`].
    pub fn route<C: GridCell>(&mut self, grid: &Grid<C>, start: C, goal: C) -> Option<Route<C>> {
        self.nearest(grid, &[start], &[goal])
    }

    /// A shortest route that keeps to the straight line where it can, or `None` if there is no route.
    ///
    /// If nothing stands on the line between the centres of `start` and `goal`, the route takes the
    /// cells that the line passes through. It is usually quicker to find than [`route`](Self::route),
    /// and far quicker in open 3D. It depends only on the grid and the two ends, but which of the
    /// shortest routes it is may change between versions of this crate.
    ///
    /// ```text
    /// route               direct_route
    /// S...............    S**.............
    /// *...............    ..*****.........
    /// *...............    ......****......
    /// *...............    .........*****..
    /// ***************G    .............**G
    /// ```
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search, Size};
    ///
    /// let grid = Grid::new(Size { rows: 2, cols: 5 })?;
    /// let route = Search::new().direct_route(&grid, Cell::new(0, 0), Cell::new(1, 4)).unwrap();
    /// assert_eq!(route.cells()[2..4], [Cell::new(0, 2), Cell::new(1, 2)]);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn direct_route<C: GridCell>(
        &mut self,
        grid: &Grid<C>,
        start: C,
        goal: C,
    ) -> Option<Route<C>> {
        (C::calls().direct_route)(self, grid, start, goal)
    }

    /// The cells of the [`route`](Self::route), one at a time, with no memory taken to hold them.
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search, Size};
    ///
    /// let (grid, mut search) = (Grid::new(Size { rows: 1, cols: 1000 })?, Search::new());
    /// let mut walk = search.walk(&grid, Cell::new(0, 0), Cell::new(0, 999)).unwrap();
    /// assert_eq!(walk.len(), 1000);
    /// assert_eq!(walk.nth(1), Some(Cell::new(0, 1)));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn walk<'a, C: GridCell>(
        &'a mut self,
        grid: &'a Grid<C>,
        start: C,
        goal: C,
    ) -> Option<Walk<'a, C>> {
        let walker = (C::calls().route)(self, grid, start, goal, Need::FirstRoute)?;
        Some(Walk(Batches::new(self, grid, walker)))
    }

    /// The shortest of all routes from any of `starts` to any of `goals`. Between equals the
    /// earlier start wins, and then the rule of [`route`](Self::route).
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search};
    ///
    /// let grid = Grid::from_text(".......", |glyph| glyph == '.')?;
    /// let at = |col| Cell { row: 0, col };
    /// let route = Search::new().nearest(&grid, &[at(2), at(5)], &[at(0), at(6)]).unwrap();
    /// assert_eq!(route.cells(), [at(5), at(6)]);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn nearest<C: GridCell>(
        &mut self,
        grid: &Grid<C>,
        starts: &[C],
        goals: &[C],
    ) -> Option<Route<C>> {
        (C::calls().nearest)(self, grid, starts, goals)
    }

    /// Every cell's distance from the nearest of `starts`.
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search};
    ///
    /// let grid = Grid::from_text("...#.", |glyph| glyph == '.')?;
    /// let mut search = Search::new();
    /// let field = search.field(&grid, &[Cell { row: 0, col: 0 }]);
    /// assert_eq!(field.get(Cell { row: 0, col: 2 }), Some(2));
    /// assert_eq!(field.get(Cell { row: 0, col: 4 }), None);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn field<C: GridCell>(&mut self, grid: &Grid<C>, starts: &[C]) -> Field<'_, C> {
        let store = (C::calls().field)(self, grid, starts, None);
        self.view(grid.size(), store)
    }

    /// The cells that can be reached from `start`. This is quicker than a [`field`](Self::field).
    pub fn region<'a, C: GridCell>(&'a mut self, grid: &'a Grid<C>, start: C) -> Region<'a, C> {
        (C::calls().region)(self, grid, start)
    }

    /// Of the cells that can be reached from `start`, the one closest to `goal` by Manhattan
    /// distance. Of equally close cells it is the one that is fewest moves from `start`, and of
    /// those the first in reading order. `goal` may be blocked or off the grid. It is `None` only
    /// if `start` is.
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search};
    ///
    /// let grid = Grid::from_text("...#.", |glyph| glyph == '.')?;
    /// let at = |col| Cell { row: 0, col };
    /// assert_eq!(Search::new().closest(&grid, at(0), at(4)), Some(at(2)));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn closest<C: GridCell>(&mut self, grid: &Grid<C>, start: C, goal: C) -> Option<C> {
        (C::calls().closest)(self, grid, start, goal)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
