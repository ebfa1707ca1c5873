//! The steps of a search, written in the short form that `web/replay.js` reads.
//!
//! Each step is one character. To reach a state means to add it to the queue in a breadth-first
//! search, and to put it on the stack in a depth-first search.
//!
//! | Character | Step |
//! |---|---|
//! | `N`, `S`, `W`, `E`, `U`, `D` | Reaches the neighbour in that direction, in the same layer. |
//! | The same in lower case | Reaches the neighbour in another layer, which is the next of `jumps`. |
//! | `*` | Reaches a start, which is the next of `jumps`. |
//! | `.` | Takes the front state off the queue. |
//! | `-` | Takes the top state off the stack. |

use maze_core::GridCell;
use maze_model::{Case, Method, Notation, Solver, Step};

use super::MAX_BACKTRACK_STEPS;
use crate::Progress;
use crate::progress::Arrival;

#[derive(Default)]
pub(super) struct Trace {
    pub steps: String,
    /// The rank of each state that a direction alone does not lead to.
    pub jumps: Vec<usize>,
}

impl Trace {
    /// The whole search. There is none if backtracking takes too many steps.
    pub fn of(solver: &dyn Solver, case: &Case, method: Method) -> Option<Self> {
        let most = if method == Method::Backtrack { MAX_BACKTRACK_STEPS } else { usize::MAX };
        let tracer = solver.tracer()?;
        let mut trace = Self::default();
        let mut progress = Progress::new(tracer, solver.legend(), case, method);
        let searched = (tracer.trace)(case, method, &mut |step| {
            if trace.steps.len() <= most {
                match progress.take(step) {
                    Some(arrival) => trace.reach(arrival, case),
                    None => trace.steps.push(if step == Step::Leave { '-' } else { '.' }),
                }
            }
        });
        (searched.is_ok() && trace.steps.len() <= most).then_some(trace)
    }

    fn reach(&mut self, Arrival { state, parent, .. }: Arrival, case: &Case) {
        let direction = parent.and_then(|parent| parent.cell.direction_to(state.cell));
        let letter = direction.map_or('*', |direction| Notation::ROW_COL.letter(direction));
        if parent.is_some_and(|parent| parent.layer == state.layer) {
            self.steps.push(letter);
        } else {
            self.steps.push(letter.to_ascii_lowercase());
            self.jumps.push(state.rank(case));
        }
    }
}
