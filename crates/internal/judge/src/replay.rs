//! Following a claimed route through its maze.

use maze_core::{Cell3, GridCell};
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
    let (mut way, mut at) = (vec![start], start);
    let illegal = |way: Vec<Cell3>, cell, direction, message| {
        let drawing =
            PackedRoute::along(way).map(|route| (route, WrongMove { cell, direction }).into());
        Err(Fault { drawing, ..Fault::new(FaultKind::Illegal, message) })
    };
    let count = match claimed {
        ClaimedRoute::Cells(cells) if cells[0] != at => {
            let message = format!("the route starts at {}, not at {}", show(cells[0]), show(at));
            return illegal(way, at, None, message);
        }
        ClaimedRoute::Cells(cells) => cells.len() - 1,
        ClaimedRoute::Moves(moves) => moves.len(),
    };
    for number in 1..=count {
        let direction = match claimed {
            ClaimedRoute::Moves(moves) => moves[number - 1],
            ClaimedRoute::Cells(cells) => match at.direction_to(cells[number]) {
                Some(direction) => direction,
                None => {
                    let (from, to) = (show(at), show(cells[number]));
                    let message = format!("move {number} jumps from {from} to {to}");
                    return illegal(way, at, None, message);
                }
            },
        };
        let size = case.board.size();
        let next = at.step(direction).filter(|next| next.row < size.rows && next.col < size.cols);
        let trouble = match next {
            None => format!("leaves the maze from {}", show(at)),
            Some(next) if !case.board.is_open(next) => {
                format!("runs into the wall at {}", show(next))
            }
            Some(next) if case.board.beyond(at, direction).is_none() => {
                format!("crosses the wall between {} and {}", show(at), show(next))
            }
            Some(next) => {
                at = next;
                way.push(next);
                continue;
            }
        };
        let message = format!("move {number} ({}) {trouble}", notation.letter(direction));
        return illegal(way, at, Some(direction), message);
    }
    if !case.has(Mark::Goal, at) {
        let message = format!("the route ends at {}, not at {}", show(at), show(goal));
        return illegal(way, at, None, message);
    }
    Ok(way)
}

/// A legal route, marked at its first move that gets no nearer to a goal.
pub(crate) fn straying(case: &Case, way: Vec<Cell3>) -> Option<(PackedRoute, WrongMove)> {
    let left = case.board.distances(&case.goals());
    let left = |cell| left[case.board.rank(cell)];
    let (&cell, &to) = way.iter().zip(&way[1..]).find(|&(&from, &to)| left(to) >= left(from))?;
    Some((PackedRoute::along(way)?, WrongMove { cell, direction: cell.direction_to(to) }))
}
