//! Follows a search step by step. A step names only a cell, and from the steps this works out the
//! queue or the stack, each cell's parent and its layer. `show --step` stops after some steps, and
//! the web page records them all. Both count the steps in the same way.

use std::collections::VecDeque;

use maze_core::{Cell3, Error, GridCell, Maze};
use maze_model::{Case, Legend, Mark, Method, PackedRoute, Step, Tracer, UNREACHED};

use crate::grids::State;

/// A search's arrival at a cell.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub state: State,
    /// Where the search came from. A start has no parent.
    pub parent: Option<State>,
    /// The number of moves that led to the cell, or the number of the cell's group.
    pub shade: u32,
}

/// What a search has visited so far, and what is waiting in its queue or on its stack.
#[derive(Clone)]
pub struct Progress<'a> {
    /// How many steps the search has taken.
    pub steps: u64,
    /// The best route so far.
    pub route: Option<PackedRoute>,
    pub(crate) method: Method,
    pub(crate) current: Option<Arrival>,
    /// The queue from its front, or the stack from its top.
    pub(crate) waiting: VecDeque<Arrival>,
    /// The least shade with which each state was visited, by the state's rank.
    pub(crate) shades: Vec<u32>,
    /// How many times the search has started afresh.
    groups: u32,
    /// Whether a shade counts moves. If not, it is the number of a group.
    is_ordered: bool,
    tracer: Tracer,
    case: &'a Case,
}

impl<'a> Progress<'a> {
    /// A search that has not begun.
    pub fn new(tracer: Tracer, legend: Legend, case: &'a Case, method: Method) -> Self {
        Self {
            steps: 0,
            route: None,
            method,
            current: None,
            waiting: VecDeque::new(),
            shades: vec![UNREACHED; legend.layer_count() * case.board.cell_count()],
            groups: 0,
            is_ordered: legend.is_ordered,
            tracer,
            case,
        }
    }

    /// Stops the search after `steps` steps, or at its end if that comes first. The number that is
    /// returned with it is how many steps the whole search takes.
    pub fn after(mut self, steps: u64) -> Result<(Self, u64), Error> {
        let mut stopped = None;
        self.route = (self.tracer.trace)(self.case, self.method, &mut |step| {
            if self.counts(step) {
                if self.steps == steps {
                    stopped = Some(self.clone());
                }
                self.steps += 1;
            }
            self.take(step);
        })?;
        let total = self.steps;
        Ok((stopped.unwrap_or(self), total))
    }

    /// Whether `step` counts as a step of its own. Adding a neighbour to the queue is part of the
    /// visit that found the neighbour, but adding the start of a new search is a step.
    fn counts(&self, step: Step) -> bool {
        match step {
            Step::Enqueue(cell) => self.current.is_some() && self.parent_of(cell).is_none(),
            _ => true,
        }
    }

    /// A step does not say where it came from. That is the current cell if the two are neighbours,
    /// and otherwise `cell` is a start.
    fn parent_of(&self, cell: Cell3) -> Option<Arrival> {
        self.current.filter(|current| current.state.cell.direction_to(cell).is_some())
    }

    fn arrive(&mut self, cell: Cell3) -> Arrival {
        self.current = self.parent_of(cell);
        let Some(parent) = self.current else {
            let shade = if self.is_ordered { 0 } else { self.groups };
            self.groups += 1;
            return Arrival { state: State { layer: 0, cell }, parent: None, shade };
        };
        let layer = (self.tracer.layer_after)(self.case, parent.state.layer, cell);
        let shade = parent.shade + u32::from(self.is_ordered);
        Arrival { state: State { layer, cell }, parent: Some(parent.state), shade }
    }

    /// Follows one step of the search, and returns the arrival that the step made, if it made one.
    pub(crate) fn take(&mut self, step: Step) -> Option<Arrival> {
        match step {
            Step::Enqueue(cell) => {
                let arrival = self.arrive(cell);
                self.waiting.push_back(arrival);
                return Some(arrival);
            }
            Step::Visit(_) if self.method == Method::Bfs => {
                let front = self.waiting.pop_front()?;
                self.visit(front);
            }
            Step::Visit(cell) => {
                let arrival = self.arrive(cell);
                self.waiting.push_front(arrival);
                self.visit(arrival);
                if self.case.has(Mark::Goal, cell) {
                    let way = self.waiting.iter().rev().map(|on_stack| on_stack.state.cell);
                    self.route = PackedRoute::along(way);
                }
                return Some(arrival);
            }
            Step::Leave => {
                self.waiting.pop_front();
                self.current = self.waiting.front().copied();
            }
        }
        None
    }

    fn visit(&mut self, arrival: Arrival) {
        self.current = Some(arrival);
        let least = &mut self.shades[arrival.state.rank(self.case)];
        *least = arrival.shade.min(*least);
    }
}
