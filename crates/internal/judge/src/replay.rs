//! Following a claimed route through its maze, a move at a time, as far as it is legal.

use maze_core::{Cell3, Direction, GridCell};
use maze_draw::WrongMove;
use maze_model::{Case, Mark, Notation, PackedRoute};

use crate::{ClaimedRoute, Fault, FaultKind};

/// The cells of a route that leads legally from the start to a goal.
pub(crate) fn replay(
    case: &Case,
    claimed: &ClaimedRoute,
    notation: Notation,
) -> Result<Vec<Cell3>, Fault> {
    let show = |cell| notation.show(cell);
    let (start, goal) = case.ends().unwrap_or_default();
    let mut walker = Walker { case, notation, at: start, cells: vec![start] };
    match claimed {
        ClaimedRoute::Moves(moves) => {
            for &direction in moves {
                walker.step(direction)?;
            }
        }
        ClaimedRoute::Cells(cells) => {
            if cells[0] != start {
                let message =
                    format!("the route starts at {}, not at {}", show(cells[0]), show(start));
                return Err(walker.fault(None, message));
            }
            for (number, &to) in cells.iter().enumerate().skip(1) {
                let Some(direction) = walker.at.direction_to(to) else {
                    let message =
                        format!("move {number} jumps from {} to {}", show(walker.at), show(to));
                    return Err(walker.fault(None, message));
                };
                walker.step(direction)?;
            }
        }
    }
    if !case.has(Mark::Goal, walker.at) {
        let message = format!("the route ends at {}, not at {}", show(walker.at), show(goal));
        return Err(walker.fault(None, message));
    }
    Ok(walker.cells)
}

struct Walker<'a> {
    case: &'a Case,
    notation: Notation,
    at: Cell3,
    /// The route so far, which ends with `at`.
    cells: Vec<Cell3>,
}

impl Walker<'_> {
    /// Makes one move, if it is legal.
    fn step(&mut self, direction: Direction) -> Result<(), Fault> {
        let show = |cell| self.notation.show(cell);
        let board = &self.case.board;
        let is_inside = |cell: &Cell3| cell.row < board.size().rows && cell.col < board.size().cols;
        let trouble = match self.at.step(direction).filter(is_inside) {
            None => format!("leaves the maze from {}", show(self.at)),
            Some(next) if !board.is_open(next) => format!("runs into the wall at {}", show(next)),
            Some(next) if board.beyond(self.at, direction).is_none() => {
                format!("crosses the wall between {} and {}", show(self.at), show(next))
            }
            Some(next) => {
                self.at = next;
                self.cells.push(next);
                return Ok(());
            }
        };
        let letter = self.notation.letter(direction);
        let message = format!("move {} ({letter}) {trouble}", self.cells.len());
        Err(self.fault(Some(direction), message))
    }

    /// The fault of a route that goes wrong here, with a move in `direction` if one is to blame.
    fn fault(&self, direction: Option<Direction>, message: String) -> Fault {
        let wrong_move = WrongMove { cell: self.at, direction };
        let route = PackedRoute::along(self.cells.iter().copied());
        let drawing = route.map(|route| Box::new((route, wrong_move)));
        Fault { drawing, ..Fault::new(FaultKind::Illegal, message) }
    }
}

/// A legal route, and its first move that gets no nearer to a goal.
pub(crate) fn first_detour(case: &Case, cells: Vec<Cell3>) -> Option<(PackedRoute, WrongMove)> {
    let distances = case.board.distances(&case.goals());
    let moves_left = |cell| distances[case.board.rank(cell)];
    let pair = cells.windows(2).find(|pair| moves_left(pair[1]) >= moves_left(pair[0]))?;
    let wrong_move = WrongMove { cell: pair[0], direction: pair[0].direction_to(pair[1]) };
    Some((PackedRoute::along(cells)?, wrong_move))
}
