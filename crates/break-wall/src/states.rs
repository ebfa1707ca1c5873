//! The maze of states, for the plain searches. It is two copies of the grid, which are called
//! layers. A walker is in layer 0 until it breaks a wall, and in layer 1 from then on.

use maze_core::{Cell, Cell3, Error, Grid, Maze, Search, plain};
use maze_kit::prelude::*;

pub const TRACER: Tracer = Tracer {
    route,
    trace,
    shades: distances,
    layer_after: |case, layer, cell| layer_after(case.board.grid(), layer, flat(cell)),
    leads_to_answer: true,
};

const LAYERS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    cell: Cell,
    layer: usize,
}

const START: State = State { cell: Cell::new(0, 0), layer: 0 };

/// A move into a wall breaks it, and so leads to the next layer.
fn layer_after(grid: &Grid, layer: usize, cell: Cell) -> usize {
    layer + usize::from(!grid.is_open(cell))
}

impl From<State> for Cell3 {
    fn from(state: State) -> Self {
        state.cell.into()
    }
}

/// The maze whose cells are the states.
struct States<'a> {
    grid: &'a Grid,
}

impl Maze for States<'_> {
    type Cell = State;

    fn cell_count(&self) -> usize {
        LAYERS * self.grid.cell_count()
    }

    fn index(&self, State { cell, layer }: State) -> Option<usize> {
        let size = self.grid.size();
        let is_inside = layer < LAYERS && cell.row < size.rows && cell.col < size.cols;
        is_inside.then(|| (layer * size.rows + cell.row) * size.cols + cell.col)
    }

    /// A second wall would lead to a third layer, which `index` refuses.
    fn neighbours(&self, from: State) -> impl Iterator<Item = State> {
        let state = move |cell| State { cell, layer: layer_after(self.grid, from.layer, cell) };
        self.grid.neighbours(from.cell).map(state)
    }
}

/// The route that `method` finds to the goal, in either layer.
fn trace(case: &Case, method: Method, watch: &mut Watcher) -> Result<Option<PackedRoute>, Error> {
    let in_each_layer = |goal| (0..LAYERS).map(move |layer| State { cell: flat(goal), layer });
    let goals: Vec<_> = case.goals().into_iter().flat_map(in_each_layer).collect();
    method.run(&States { grid: case.board.grid() }, &[START], &goals, watch)
}

/// A shortest route, which may enter one wall.
pub fn route(case: &Case, _: &mut Search) -> Option<PackedRoute> {
    trace(case, Method::Bfs, &mut |_| {}).ok()?
}

/// The fewest moves to each state.
fn distances(case: &Case) -> Vec<u32> {
    let states = States { grid: case.board.grid() };
    let mut distances = vec![UNREACHED; states.cell_count()];
    plain::bfs(&states, &[START], &[], |step| {
        if let plain::Step::Visit { cell: state, moves, .. } = step
            && let Some(index) = states.index(state)
        {
            distances[index] = moves as u32;
        }
    });
    distances
}
