//! The queries, and the choice of engine for each.

use std::fmt;

use super::flood::{Flood, Outcome, Patience};
use super::stamps::Stamps;
use super::sweep::{Sweep, goal_mark};
use super::walk::{self, Guide, Walker};
use super::{Field, Region, Walk};
use crate::{Grid, GridCell, Maze, Route};

/// Fast, exact searches on a [`Grid`], and the memory that they reuse.
///
/// Keep one for each thread. It serves grids of any size, 2D and 3D, and holds nothing that an edit
/// to a grid could outdate. Warming up, it allocates for a grid or a frontier larger than any
/// before, and once for a grid's table of exits; after that, only for the route that it returns. A
/// query's cost follows the area that it searches.
///
/// A cell that is blocked or off the grid reaches nothing and is reached by nothing, not even
/// itself. No method panics.
#[derive(Default)]
pub struct Search {
    pub(super) flood: Flood,
    pub(super) sweep: Sweep,
    pub(super) stamps: Stamps,
}

impl Search {
    /// A search that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of moves on a shortest route, or `None` if there is no route.
    pub fn distance<C: GridCell>(&mut self, grid: &Grid<C>, start: C, goal: C) -> Option<usize> {
        if !grid.is_open(start) || !grid.is_open(goal) {
            return None;
        }
        if walk::straight(grid, start, goal, |_| true) {
            return Some(start.manhattan(goal));
        }
        // A flood pays little for detours near its origin, and a whole wave for one near its
        // target. A distance is the same either way, so begin at the end that needs more.
        let (start, goal) = match (self.probe(grid, start, goal)?, self.probe(grid, goal, start)?) {
            (here, there) if here > there => (goal, start),
            _ => (start, goal),
        };
        match self.flood.run(&grid.tiles, goal, Some(start), patience(grid)) {
            Outcome::Arrived { detours } => Some(start.manhattan(goal) + 2 * detours),
            Outcome::Exhausted => None,
            Outcome::GaveUp { .. } => {
                self.sweep.meet(grid, &mut self.stamps, &[start], &[goal], false)
            }
        }
    }

    /// A shortest route, with both its ends, or `None` if there is no route.
    ///
    /// It is the very route that [`plain::bfs`](crate::plain::bfs()) returns: the first in
    /// dictionary order, with moves ranked as in [`Grid::with_order`].
    pub fn route<C: GridCell>(&mut self, grid: &Grid<C>, start: C, goal: C) -> Option<Route<C>> {
        self.mark_route(grid, start, goal).map(|walker| walker.into_route(self, grid))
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
        let walker = self.mark_route(grid, start, goal)?;
        Some(Walk::new(self, grid, walker))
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
        match (starts, goals) {
            (&[start], &[goal]) => self.route(grid, start, goal),
            _ => self.sweep_route(grid, starts, goals).map(|walker| walker.into_route(self, grid)),
        }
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
        let (extent, stamps) = (grid.exits().extent, &mut self.stamps);
        stamps.reset(grid.exits().cells().len());
        match *starts {
            [start] if grid.is_open(start) && is_roomy(grid) => {
                let wave = self.flood.outward(&grid.tiles, start, stamps, extent);
                self.sweep.field(grid, stamps, self.flood.frontier(&grid.tiles, start, wave));
            }
            _ => self.sweep.field(grid, stamps, starts.iter().map(|&start| (start, 0))),
        }
        Field { size: grid.size(), extent, stamps }
    }

    /// The cells that can be reached from `start`. This is quicker than a [`field`](Self::field).
    pub fn region<'a, C: GridCell>(&'a mut self, grid: &'a Grid<C>, start: C) -> Region<'a, C> {
        let flood = grid.is_open(start).then(|| {
            self.flood.run(&grid.tiles, start, None, Patience::ENDLESS);
            &self.flood
        });
        Region { grid, flood }
    }

    /// Of the cells that can be reached from `start`, the one closest to `goal` by Manhattan
    /// distance; between equals, the first in reading order. `goal` may be blocked or off the
    /// grid. It is `None` only if `start` is.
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
        if self.distance(grid, start, goal).is_some() {
            return Some(goal);
        }
        // Pulling a far goal in to the grid's edge changes every distance alike.
        let (point, extent) = (goal.point(), grid.tiles.extent());
        let goal = C::from_point([0, 1, 2].map(|axis| point[axis].min(extent[axis])));
        self.region(grid, start).iter().min_by_key(|&cell| (cell.manhattan(goal), cell))
    }

    /// The detours that it takes to get clear of `from`, or `None` if it is shut in. This is only
    /// worth knowing when the ends are far apart.
    fn probe<C: GridCell>(&mut self, grid: &Grid<C>, from: C, to: C) -> Option<usize> {
        const FAR: usize = 2048;
        if from.manhattan(to) < FAR {
            return Some(0);
        }
        let patience = Patience { at_all: 256, ..Patience::ENDLESS };
        match self.flood.run(&grid.tiles, from, Some(to), patience) {
            Outcome::Arrived { detours } | Outcome::GaveUp { detours } => Some(detours),
            Outcome::Exhausted => None,
        }
    }

    fn mark_route<C: GridCell>(&mut self, grid: &Grid<C>, start: C, goal: C) -> Option<Walker<C>> {
        if !grid.is_open(start) || !grid.is_open(goal) {
            return None;
        }
        if walk::straight(grid, start, goal, |_| true) {
            return Some(Walker::new(start, start.manhattan(goal), Guide::Straight { goal }));
        }
        self.probe(grid, start, goal)?;
        match self.flood.run(&grid.tiles, goal, Some(start), patience(grid)) {
            Outcome::Arrived { detours } => {
                let moves = start.manhattan(goal) + 2 * detours;
                Some(Walker::new(start, moves, Guide::Flood { wave: detours }))
            }
            Outcome::Exhausted => None,
            Outcome::GaveUp { .. } => self.sweep_route(grid, &[start], &[goal]),
        }
    }

    /// Marks a route from the first of `starts` that is on a shortest one.
    pub(super) fn sweep_route<C: GridCell>(
        &mut self,
        grid: &Grid<C>,
        starts: &[C],
        goals: &[C],
    ) -> Option<Walker<C>> {
        let moves = self.sweep.meet(grid, &mut self.stamps, starts, goals, true)?;
        let mark = |&start: &C| self.stamps.get(grid.exits().index(grid, start)?);
        let start = starts.iter().find(|start| mark(start) == Some(goal_mark(moves) as usize))?;
        Some(Walker::new(*start, moves, Guide::Sweep))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// Whether a field is worth starting with a flood. Among more walls, that would take only the cells
/// that a sweep finds easiest, at a loss of up to a fifth.
fn is_roomy<C: GridCell>(grid: &Grid<C>) -> bool {
    grid.cell_count() - grid.tiles.count_open()
        <= grid.cell_count() / if C::AXES == 2 { 8 } else { 3 }
}

/// The visits that a flood makes before it may hand over to a sweep.
fn patience<C: GridCell>(grid: &Grid<C>) -> Patience {
    const LEAST: usize = 128;
    let in_narrows = match grid.cell_count() {
        // A sweep takes five bytes a cell and a flood under one.
        cells if cells > 1 << 24 => usize::MAX,
        _ if grid.has_exits() => LEAST,
        // A grid's first sweep has to make its exits, so wait until the flood has cost as much.
        cells => LEAST.max(cells / 64),
    };
    Patience { in_narrows, ..Patience::ENDLESS }
}
