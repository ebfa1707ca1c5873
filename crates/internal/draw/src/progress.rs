//! Following a search step by step. `show --step` stops it after some steps, and the web page
//! records all of it. Both count the steps in the same way.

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
pub struct Progress {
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
    groups: u32,
    is_ordered: bool,
    tracer: Tracer,
}

impl Progress {
    /// A search that has not begun.
    pub(crate) fn new(tracer: Tracer, legend: Legend, case: &Case, method: Method) -> Self {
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
        }
    }

    /// Stops the search after `steps` steps, or at its end if that comes first. The number that is
    /// returned with it is how many steps the whole search takes.
    pub fn after(
        steps: u64,
        tracer: Tracer,
        legend: Legend,
        case: &Case,
        method: Method,
    ) -> Result<(Self, u64), Error> {
        let (mut now, mut stopped) = (Self::new(tracer, legend, case, method), None);
        let route = (tracer.trace)(case, method, &mut |step| {
            if now.counts(step) {
                if now.steps == steps {
                    stopped = Some(now.clone());
                }
                now.steps += 1;
            }
            now.take(step, case);
        })?;
        let total = now.steps;
        Ok((stopped.unwrap_or(Self { route, ..now }), total))
    }

    /// Whether `step` counts as a step of its own. Adding a neighbour to the queue is part of the
    /// visit that found the neighbour, but adding the start of a new search is a step.
    fn counts(&self, step: Step) -> bool {
        match step {
            Step::Enqueue(cell) => self.current.is_some() && self.parent_of(cell).is_none(),
            _ => true,
        }
    }

    fn parent_of(&self, cell: Cell3) -> Option<Arrival> {
        self.current.filter(|current| current.state.cell.direction_to(cell).is_some())
    }

    fn arrive(&mut self, cell: Cell3, case: &Case) -> Arrival {
        self.current = self.parent_of(cell);
        let Some(parent) = self.current else {
            self.groups += 1;
            let shade = if self.is_ordered { 0 } else { self.groups - 1 };
            return Arrival { state: State::first(cell), parent: None, shade };
        };
        let layer = (self.tracer.layer_after)(case, parent.state.layer, cell);
        let shade = parent.shade + u32::from(self.is_ordered);
        Arrival { state: State { layer, cell }, parent: Some(parent.state), shade }
    }

    /// Follows one step of the search, and returns the arrival that the step made, if it made one.
    pub(crate) fn take(&mut self, step: Step, case: &Case) -> Option<Arrival> {
        let mut made = None;
        match step {
            Step::Enqueue(cell) => {
                let arrival = self.arrive(cell, case);
                self.waiting.push_back(arrival);
                return Some(arrival);
            }
            Step::Visit(_) if self.method == Method::Bfs => self.current = self.waiting.pop_front(),
            Step::Visit(cell) => {
                let arrival = self.arrive(cell, case);
                self.waiting.push_front(arrival);
                (self.current, made) = (Some(arrival), Some(arrival));
                if case.has(Mark::Goal, cell) {
                    let way = self.waiting.iter().rev().map(|on| on.state.cell);
                    self.route = PackedRoute::along(way);
                }
            }
            Step::Leave => {
                self.waiting.pop_front();
                self.current = self.waiting.front().copied();
            }
        }
        if let Some(Arrival { state, shade, .. }) = self.current {
            let least = &mut self.shades[state.rank(case)];
            *least = shade.min(*least);
        }
        made
    }
}
