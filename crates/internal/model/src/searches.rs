//! The searches of `maze-core`, applied to a board of any kind. Each kind of board has its own types
//! of grid and cell there, so these functions pick the search, and give its result in `Cell3`s.

use maze_core::{Cell3, Direction, Error, Field, GridCell, Maze, Search, WallSearch, plain};

use crate::{Board, Case, PackedRoute, Watcher, flat};

/// The distance of a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// One of the plain searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Breadth-first search, which finds a shortest route.
    Bfs,
    /// Depth-first search, which stops at the first route that it finds.
    Dfs,
    /// Depth-first search that goes on after a route, until it is sure of a shortest one.
    Backtrack,
}

/// One thing that a search does. A step names only a cell of the board, even if the search
/// remembers more: [`Tracer::layer_after`](crate::Tracer::layer_after) tells the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Adds a cell to the queue. It is a neighbour of the cell that was visited last, or a start.
    Enqueue(Cell3),
    /// Takes a cell off the queue, or puts it on the stack.
    Visit(Cell3),
    /// Takes the top cell off the stack.
    Leave,
}

impl Method {
    /// Runs this search on a maze of any type, whose cells or states each lie on a board's cell.
    pub fn run<M: Maze<Cell: Into<Cell3>>>(
        self,
        maze: &M,
        starts: &[M::Cell],
        goals: &[M::Cell],
        watch: &mut Watcher,
    ) -> Result<Option<PackedRoute>, Error> {
        let watch: &mut dyn FnMut(plain::Step<M::Cell>) = &mut |step| match step {
            plain::Step::Enqueue { cell, .. } => watch(Step::Enqueue(cell.into())),
            plain::Step::Visit { cell, .. } => watch(Step::Visit(cell.into())),
            _ => watch(Step::Leave),
        };
        let route = match self {
            Self::Bfs => plain::bfs(maze, starts, goals, watch),
            Self::Dfs => plain::dfs(maze, starts, goals, watch),
            Self::Backtrack => plain::backtrack(maze, starts, goals, watch)?,
        };
        Ok(route.and_then(PackedRoute::along))
    }
}

impl Board {
    /// The moves on a shortest route, by the fastest search that suits the board.
    pub fn distance(&self, search: &mut Search, start: Cell3, goal: Cell3) -> Option<usize> {
        match self {
            Self::Flat(_) | Self::Thin(_) if start.level > 0 || goal.level > 0 => None,
            Self::Flat(grid) => search.distance(grid, flat(start), flat(goal)),
            Self::Levels(grid) => search.distance(grid, start, goal),
            Self::Thin(walls) => WallSearch::new().distance(walls, flat(start), flat(goal)),
        }
    }

    /// Each cell's distance from the nearest of `starts`, in reading order, or [`UNREACHED`].
    pub fn distances(&self, starts: &[Cell3]) -> Vec<u32> {
        fn listed<C: GridCell + Into<Cell3>>(board: &Board, field: Field<C>) -> Vec<u32> {
            let mut distances = vec![UNREACHED; board.cell_count()];
            field
                .iter()
                .for_each(|(cell, moves)| distances[board.rank(cell.into())] = moves as u32);
            distances
        }
        match self {
            Self::Flat(grid) => listed(self, Search::new().field(grid, &flats(starts))),
            Self::Levels(grid) => listed(self, Search::new().field(grid, starts)),
            Self::Thin(walls) => listed(self, WallSearch::new().field(walls, &flats(starts))),
        }
    }
}

impl Case {
    /// The moves from a start to the nearest goal.
    pub fn distance(&self, search: &mut Search) -> Option<usize> {
        match self.only_ends() {
            Some((start, goal)) => self.board.distance(search, start, goal),
            None => Some(self.route(search)?.moves().len()),
        }
    }

    /// The route that breadth-first search finds, by the fastest search that suits the board.
    pub fn route(&self, search: &mut Search) -> Option<PackedRoute> {
        // Between two cells, the route can be packed as it is walked, with no list of its cells.
        match (&self.board, self.only_ends()) {
            (Board::Flat(grid), Some((start, goal))) => {
                PackedRoute::along(search.walk(grid, flat(start), flat(goal))?)
            }
            (Board::Levels(grid), Some((start, goal))) => {
                PackedRoute::along(search.walk(grid, start, goal)?)
            }
            _ => self.nearest(search),
        }
    }

    fn nearest(&self, search: &mut Search) -> Option<PackedRoute> {
        let starts = self.starts();
        let goals = self.goals();
        match &self.board {
            _ if goals.is_empty() => None,
            Board::Flat(grid) => {
                PackedRoute::along(search.nearest(grid, &flats(&starts), &flats(&goals))?)
            }
            Board::Levels(grid) => PackedRoute::along(search.nearest(grid, &starts, &goals)?),
            Board::Thin(walls) => PackedRoute::along(WallSearch::new().nearest(
                walls,
                &flats(&starts),
                &flats(&goals),
            )?),
        }
    }

    /// The route that `method` finds, with each step shown to `watch`.
    pub fn trace(&self, method: Method, watch: &mut Watcher) -> Result<Option<PackedRoute>, Error> {
        method.run(&self.board, &self.starts(), &self.goals(), watch)
    }

    /// Each cell's distance from the nearest start, in reading order, or [`UNREACHED`].
    pub fn distances(&self) -> Vec<u32> {
        self.board.distances(&self.starts())
    }

    /// Whether there is a route, and every shortest one makes a move in `direction`.
    pub fn needs(&self, direction: Direction) -> bool {
        let without = Without { board: &self.board, direction };
        let route = plain::bfs(&without, &self.starts(), &self.goals(), |_| {});
        route.map(|route| route.moves()) != self.distance(&mut Search::new())
    }
}

fn flats(cells: &[Cell3]) -> Vec<maze_core::Cell> {
    cells.iter().copied().map(flat).collect()
}

/// A board on which one direction is barred.
struct Without<'a> {
    board: &'a Board,
    direction: Direction,
}

impl Maze for Without<'_> {
    type Cell = Cell3;

    fn cell_count(&self) -> usize {
        self.board.cell_count()
    }

    fn index(&self, cell: Cell3) -> Option<usize> {
        self.board.index(cell)
    }

    fn neighbours(&self, cell: Cell3) -> impl Iterator<Item = Cell3> {
        self.board.neighbours(cell).filter(move |&next| cell.step(self.direction) != Some(next))
    }
}
