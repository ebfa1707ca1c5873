//! The searches of `maze-core`, applied to a case of any kind.

use maze_core::plain::{self, Step};
use maze_core::{Cell3, Direction, Error, Grid, GridCell, Maze, Route, Search};

use crate::case::{Kind, flat};
use crate::{Board, Case};

/// The distance of a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Bfs,
    Dfs,
    Backtrack,
}

impl Board {
    /// The moves on a shortest route, by the fastest search that suits the board.
    pub fn distance(&self, search: &mut Search, start: Cell3, goal: Cell3) -> Option<usize> {
        match &self.kind {
            Kind::Flat(_) if start.level > 0 || goal.level > 0 => None,
            Kind::Flat(grid) => search.distance(grid, flat(start), flat(goal)),
            Kind::Levels(grid) => search.distance(grid, start, goal),
            Kind::Thin(_) => plain::bfs(self, &[start], &[goal], |_| {}).map(|route| route.moves()),
        }
    }
}

/// Routes are lists of cells, and empty if there is none.
impl Case {
    pub fn distance(&self, search: &mut Search) -> Option<usize> {
        match self.goals[..] {
            [goal] => self.board.distance(search, self.start, goal),
            _ => self.route(search).len().checked_sub(1),
        }
    }

    pub fn route(&self, search: &mut Search) -> Vec<Cell3> {
        match &self.board.kind {
            Kind::Flat(grid) => {
                let goals: Vec<_> = self.goals.iter().copied().map(flat).collect();
                let route = cells(search.nearest(grid, &[flat(self.start)], &goals));
                route.into_iter().map(Cell3::from).collect()
            }
            Kind::Levels(grid) => cells(search.nearest(grid, &[self.start], &self.goals)),
            Kind::Thin(_) => cells(plain::bfs(&self.board, &[self.start], &self.goals, |_| {})),
        }
    }

    pub fn shortest_route(&self) -> Vec<Cell3> {
        self.route(&mut Search::new())
    }

    pub fn shortest_distance(&self) -> Option<usize> {
        self.distance(&mut Search::new())
    }

    /// The route that `method` finds, by the fastest search that finds the same.
    pub fn route_by(&self, method: Method, search: &mut Search) -> Result<Vec<Cell3>, Error> {
        match method {
            Method::Bfs => Ok(self.route(search)),
            _ => self.trace(method, |_| {}),
        }
    }

    /// The route that `method` finds, with each step shown to `watch`.
    pub fn trace(
        &self,
        method: Method,
        watch: impl FnMut(Step<Cell3>),
    ) -> Result<Vec<Cell3>, Error> {
        let (board, starts, goals) = (&self.board, &[self.start], &self.goals);
        Ok(cells(match method {
            Method::Bfs => plain::bfs(board, starts, goals, watch),
            Method::Dfs => plain::dfs(board, starts, goals, watch),
            Method::Backtrack => plain::backtrack(board, starts, goals, watch)?,
        }))
    }

    /// Whether there is a route, and every shortest one makes a move in `direction`.
    pub fn needs(&self, direction: Direction) -> bool {
        let without =
            plain::bfs(&Without(&self.board, direction), &[self.start], &self.goals, |_| {});
        without.map(|route| route.moves()) != self.shortest_distance()
    }

    /// Each cell's distance from the start, in reading order.
    pub fn distances(&self) -> Vec<u32> {
        fn by_field<C: GridCell>(grid: &Grid<C>, start: C, mut note: impl FnMut(C, usize)) {
            Search::new().field(grid, &[start]).iter().for_each(|(cell, moves)| note(cell, moves));
        }
        let mut distances = vec![UNREACHED; self.board.cell_count()];
        let mut note = |cell, moves| distances[self.board.rank(cell)] = moves as u32;
        match &self.board.kind {
            Kind::Flat(grid) => {
                by_field(grid, flat(self.start), |at, moves| note(at.into(), moves))
            }
            Kind::Levels(grid) => by_field(grid, self.start, note),
            Kind::Thin(_) => drop(plain::bfs(&self.board, &[self.start], &[], |step| {
                if let Step::Visit { cell, moves, .. } = step {
                    note(cell, moves);
                }
            })),
        }
        distances
    }
}

/// A board on which one direction is barred.
struct Without<'a>(&'a Board, Direction);

impl Maze for Without<'_> {
    type Cell = Cell3;

    fn cell_count(&self) -> usize {
        self.0.cell_count()
    }

    fn index(&self, cell: Cell3) -> Option<usize> {
        self.0.index(cell)
    }

    fn neighbours(&self, cell: Cell3) -> impl Iterator<Item = Cell3> {
        self.0.neighbours(cell).filter(move |&next| cell.step(self.1) != Some(next))
    }
}

fn cells<C>(route: Option<Route<C>>) -> Vec<C> {
    route.map_or_else(Vec::new, Route::into_cells)
}
