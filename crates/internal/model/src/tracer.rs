//! The search behind a problem's answer, in the forms that let someone watch it.

use maze_core::{Cell3, Error, Search};

use crate::{Case, Method, PackedRoute, Step};

/// How to find a problem's route, and how to replay its search step by step.
///
/// A tracer only illustrates: the answer always comes from [`solve`](crate::Solver::solve).
#[derive(Clone, Copy)]
pub struct Tracer {
    /// Finds the route that breadth-first search finds, by any quicker means.
    pub route: fn(&Case, &mut Search) -> Option<PackedRoute>,
    /// Runs a plain search, tells the watcher of each step, and returns the route that it found.
    pub trace: fn(&Case, Method, &mut Watcher) -> Result<Option<PackedRoute>, Error>,
    /// Gives the number by which a picture shades each cell, in reading order. Numbers start at 0,
    /// and a cell that has none is [`UNREACHED`](crate::UNREACHED). If there are several layers,
    /// the numbers of each layer follow those of the one before.
    pub shades: fn(&Case) -> Vec<u32>,
    /// Gives the layer that the search is in after it moves from the given layer into a cell.
    ///
    /// Some searches remember more than their cell, such as whether they hold a key. Such a search
    /// has one layer, which is a whole copy of the grid, for each thing that it can remember. It
    /// starts in layer 0, and [`Legend::layers`](crate::Legend::layers) names every layer.
    pub layer_after: fn(&Case, usize, Cell3) -> usize,
    /// Whether this search arrives at the problem's answer. If not, a replay of it would mislead.
    pub leads_to_answer: bool,
}

/// A function that is told of each step of a search.
pub type Watcher<'a> = dyn FnMut(Step) + 'a;

impl Tracer {
    /// The ordinary search. It goes from the starts toward the goals, and each move leads to an
    /// open cell that shares a side with the last one.
    pub const SIDE_MOVES: Self = Self {
        route: Case::route,
        trace: Case::trace,
        shades: Case::distances,
        layer_after: |_, _, _| 0,
        leads_to_answer: true,
    };
}
