//! Programs that are right on small mazes and fail as the maze grows.

use super::{Evidence, MaybeHint, PROBES, SMALL};
use crate::trial::Trial;

/// Signs that a source has a queue.
const QUEUES: &[&str] =
    &["queue", "Queue", "deque", "ArrayDeque", "VecDeque", "pop(0)", "shift(", "head", "front"];

/// Tells a search whose time multiplies with each row from a loop that never ends. In the first,
/// some small runs do end, but slowly.
pub fn explodes(evidence: &Evidence) -> MaybeHint {
    if !evidence.failure.is_too_costly() || evidence.probes.iter().all(Trial::is_runaway) {
        return Ok(None);
    }
    let growth = match evidence.growth {
        Some(growth) => growth,
        None => &evidence.subject.growth()?,
    };
    let last = growth.failure.as_ref().or(growth.passed.last()).unwrap_or(evidence.failure);
    let passed = growth.passed.iter().chain(evidence.passed.iter().copied());
    if !evidence.subject.has_slowed(passed) || !last.is_runaway() {
        return Ok(None);
    }
    let has_queue = evidence.code.has(QUEUES);
    let advice = match last.cells() {
        ..=64 if evidence.is_about_routes() && !has_queue => {
            " It seems to try every route. Breadth-first search visits each cell once."
        }
        ..=1600 if has_queue => {
            " Visit each cell once. Mark it when it joins the queue, not when it leaves, and never unmark it."
        }
        ..=1600 => "",
        _ => return Ok(None),
    };
    Ok(Some(format!(
        "Its time explodes as the maze opens up, as if it entered the same cells again and again.{advice}"
    )))
}

pub fn only_when_large(evidence: &Evidence) -> MaybeHint {
    let right = evidence.passed.len();
    if evidence.failed.len() > 1 || right < PROBES / 2 || evidence.failure.cells() <= SMALL {
        return Ok(None);
    }
    let waste = evidence.problem.and_then(|problem| problem.usual_waste());
    let waste = waste.unwrap_or("a copy of the route for each cell");
    let cause = if evidence.failure.is_runaway() {
        &format!(
            "Look for work that is repeated: {waste}, a cell that is entered many times, or a pass over a whole list at each step"
        )
    } else {
        "Look for an array, a queue, a number or a limit that is too small"
    };
    Ok(Some(format!("It is right on {right} small mazes and fails on this large one. {cause}.")))
}
