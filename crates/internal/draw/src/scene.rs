//! What a picture shows. A scene is made from a problem and a case, and is then drawn in the
//! terminal or as SVG. Both ask the scene what there is to draw, so they always agree.

use std::collections::VecDeque;

use maze_core::{Cell3, Direction, Maze};
use maze_model::{Case, Legend, Mark, Method, PackedRoute, Solver, Tracer, UNREACHED, Wording};

use crate::grids::State;
use crate::progress::Arrival;
use crate::{Progress, Question};

/// A maze, and as much of its solution as is shown.
pub struct Scene<'a> {
    /// The name of the problem.
    pub name: &'static str,
    /// What a worksheet asks.
    pub question: Question,
    /// The walls and the marks.
    pub case: &'a Case,
    /// How cells are written, and what a route's length counts.
    pub wording: Wording,
    /// What things are called.
    pub legend: Legend<'a>,
    /// The search behind the answer, if the problem has one to show.
    pub tracer: Option<Tracer>,
    /// The line above the picture.
    pub caption: String,
    /// How far the search has come.
    pub stage: Stage,
    /// The cell that a search under way is at.
    pub current: Option<Arrival>,
    /// The queue of such a search from its front, or its stack from its top.
    pub waiting: VecDeque<Arrival>,
    /// The route to draw, if there is one.
    pub route: Option<PackedRoute>,
    /// The number by which each cell is shaded, as [`Tracer::shades`](maze_model::Tracer::shades)
    /// gives them. It is empty if the picture has no shades.
    pub shades: Vec<u32>,
    /// Whether each shade is printed as a number.
    pub has_numbers: bool,
    /// Where someone's route goes wrong.
    pub wrong_move: Option<WrongMove>,
}

/// How far a search has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The search has not begun.
    Unsolved,
    /// A search by this method has taken some steps.
    Searching(Method),
    /// The search is over, and the answer is known.
    Solved,
}

/// The move at which a route goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongMove {
    /// The last cell that is right.
    pub cell: Cell3,
    /// The direction of the wrong move. There is none if the route stops or jumps at that cell.
    pub direction: Option<Direction>,
}

/// One move of the route.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub from: State,
    pub direction: Direction,
    pub to: State,
}

impl Move {
    pub fn changes_level(self) -> bool {
        self.from.cell.level != self.to.cell.level
    }

    pub fn changes_layer(self) -> bool {
        self.from.layer != self.to.layer
    }

    pub fn stays_in_grid(self) -> bool {
        !self.changes_level() && !self.changes_layer()
    }
}

impl<'a> Scene<'a> {
    /// A scene that shows only the maze, its starts and its goals.
    pub fn unsolved(solver: &dyn Solver, case: &'a Case, caption: String) -> Self {
        Self {
            name: solver.statement().name,
            question: Question::of(solver),
            case,
            wording: solver.wording(),
            legend: solver.legend(),
            tracer: solver.tracer(),
            caption,
            stage: Stage::Unsolved,
            current: None,
            waiting: VecDeque::new(),
            route: None,
            shades: Vec::new(),
            has_numbers: false,
            wrong_move: None,
        }
    }

    /// A scene of a solved case. If the answer is not the length of a route, there is no route to
    /// draw, so the scene explains the answer by printing a number in each cell.
    pub fn new(
        solver: &dyn Solver,
        case: &'a Case,
        caption: String,
        route: Option<PackedRoute>,
    ) -> Self {
        let shades = solver.tracer().map(|tracer| (tracer.shades)(case));
        Self {
            stage: Stage::Solved,
            route,
            has_numbers: shades.is_some() && !solver.wording().unit.is_length(),
            shades: shades.unwrap_or_default(),
            ..Self::unsolved(solver, case, caption)
        }
    }

    /// Adds a search that is under way to an unsolved scene.
    pub fn searched(self, progress: Progress) -> Self {
        let Progress { method, route, current, waiting, mut shades, .. } = progress;
        // Backtracking can reach a cell several times. The cell then shows the number that it has
        // in the list of the stack, so that the picture and the list agree.
        for arrival in waiting.iter().rev().chain(&current) {
            shades[arrival.state.rank(self.case)] = arrival.shade;
        }
        let stage = Stage::Searching(method);
        Self { stage, current, waiting, route, shades, has_numbers: true, ..self }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    pub(crate) fn is_searching(&self) -> bool {
        matches!(self.stage, Stage::Searching(_))
    }

    /// Whether a breadth-first search is under way.
    pub(crate) fn has_queue(&self) -> bool {
        self.stage == Stage::Searching(Method::Bfs)
    }

    pub(crate) fn is_current(&self, state: State) -> bool {
        self.current.is_some_and(|current| current.state == state)
    }

    /// A state's shade. Where several layers are drawn as one, an open cell takes the least of its
    /// shades.
    pub(crate) fn shade(&self, state: State) -> Option<u32> {
        let in_layer = |layer| self.shades.get(State { layer, ..state }.rank(self.case)).copied();
        let shade = if !self.merges_layers() {
            in_layer(state.layer)
        } else if self.is_open(state) {
            (0..self.legend.layer_count()).filter_map(in_layer).min()
        } else {
            None
        };
        shade.filter(|&shade| shade != UNREACHED)
    }

    /// The greatest shade that is drawn.
    pub(crate) fn deepest_shade(&self) -> u32 {
        let deepest = if self.merges_layers() {
            self.states().filter_map(|state| self.shade(state)).max()
        } else {
            self.shades.iter().copied().filter(|&shade| shade != UNREACHED).max()
        };
        deepest.unwrap_or(0)
    }

    /// The kinds of end that the case has, each with its glyph and its name.
    pub(crate) fn ends(&self) -> Vec<(Mark, (char, &str))> {
        let mut ends = vec![(Mark::Start, self.legend.start), (Mark::Goal, self.legend.goal)];
        ends.retain(|&(mark, _)| self.case.marked(mark).next().is_some());
        ends
    }

    pub(crate) fn is_open(&self, state: State) -> bool {
        self.case.board.is_open(state.cell)
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.has_thin_walls() || self.case.board.count_open() < self.case.board.cell_count()
    }

    pub(crate) fn has_thin_walls(&self) -> bool {
        self.case.board.thin_walls().is_some()
    }

    /// Whether an open cell is known to be out of reach.
    pub(crate) fn has_unreached(&self) -> bool {
        let is_unreached = |state| self.shade(state).is_none() && self.is_open(state);
        self.is_solved() && !self.shades.is_empty() && self.states().any(is_unreached)
    }

    /// Whether the route enters a wall, or a wall has a number because the search entered it.
    pub(crate) fn breaks_wall(&self) -> bool {
        let is_entered_wall = |state| self.shade(state).is_some() && !self.is_open(state);
        self.moves().any(|it| !self.is_open(it.to))
            || self.has_numbers && self.states().any(is_entered_wall)
    }

    /// Each move of the route, in the layer where it is drawn.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        let mut layer = 0;
        let moves =
            self.route.iter().flat_map(|it| it.cells().zip(it.cells().skip(1)).zip(it.moves()));
        moves.map(move |((from, to), &direction)| {
            let from = State { layer, cell: from };
            if self.layer_count() > 1
                && let Some(tracer) = self.tracer
            {
                layer = (tracer.layer_after)(self.case, layer, to);
            }
            Move { from, direction, to: State { layer, cell: to } }
        })
    }

    /// The moves from one layer to another that are drawn: those on the route, those on the stack,
    /// and those that the current cell has just added to the queue.
    pub(crate) fn crossings(&self) -> impl Iterator<Item = (State, State)> {
        let is_drawn = |from| !self.has_queue() || self.is_current(from);
        let searched = self.waiting.iter().filter_map(|it| Some((it.parent?, it.state)));
        let on_route = self.moves().map(|it| (it.from, it.to));
        on_route
            .chain(searched.filter(move |&(from, _)| is_drawn(from)))
            .filter(|(from, to)| from.layer != to.layer)
    }
}
