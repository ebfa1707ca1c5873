//! What a worksheet asks: the problem's own question, or what a search holds after some steps.

use maze_model::{Case, Method, Solver};
use maze_text::count_of;

use crate::words::neighbour_order;

/// The words of a worksheet.
pub struct Question {
    /// What is asked, with all the rules that are needed to answer it.
    pub(crate) text: String,
    /// How to write the answer. It may be empty.
    pub(crate) form: String,
    /// Whether it asks about a search. The terminal prints only such a question.
    pub(crate) is_about_a_search: bool,
}

impl Question {
    /// What the problem itself asks.
    pub fn of(solver: &dyn Solver) -> Self {
        let when = solver.legend().no_answer;
        let form = solver.wording().none.map(|none| format!("If {when}, write {none}"));
        Self {
            text: solver.statement().question.into(),
            form: form.unwrap_or_default(),
            is_about_a_search: false,
        }
    }

    /// Asks what is in the queue, or on the stack, after `steps` steps. There is no such question for
    /// backtracking, whose rules are too many to follow by hand.
    pub fn after_steps(
        solver: &dyn Solver,
        case: &Case,
        method: Method,
        steps: u64,
    ) -> Option<Self> {
        let steps = count_of(steps, "step");
        let legend = solver.legend();
        let (start, _) = legend.start;
        let (asked, rules, first) = match method {
            Method::Bfs => (
                format!("What is in the queue after {steps} of breadth-first search?"),
                queue_rules(case, start),
                "front",
            ),
            Method::Dfs => (
                format!("What is on the stack after {steps} of depth-first search?"),
                stack_rules(case, start),
                "top",
            ),
            Method::Backtrack => return None,
        };
        // A problem's own question is followed by its rules, which hold here too.
        let (_, problem_rules) = solver.statement().question.split_once("? ").unwrap_or_default();
        let mut sentences = vec![asked, problem_rules.into(), rules, neighbour_order(legend, case)];
        if legend.layer_count() > 1 {
            sentences.push(format!(
                "A move that {} leads into a second copy of the grid, where every cell is new \
                again. Write * after a cell of that copy.",
                legend.crossing
            ));
        }
        let form =
            format!("Write the cells as {}, {first} first", solver.wording().notation.names());
        Some(Self { text: sentences.join(" "), form, is_about_a_search: true })
    }
}

fn queue_rules(case: &Case, start: char) -> String {
    let beginning = match case.starts().len() {
        0 => "At first the queue holds the first open cell, row by row. If the queue is empty, a \
            step adds the first open cell that is still new."
            .into(),
        1 => format!("At first the queue holds only {start}."),
        _ => format!("At first the queue holds every {start}, row by row."),
    };
    format!(
        "{beginning} One step takes the front cell off the queue, and adds its new neighbours at \
        the back. A cell is new if it has never been in the queue."
    )
}

fn stack_rules(case: &Case, start: char) -> String {
    let first = match case.starts().len() {
        0 => "the first new open cell, row by row,".into(),
        1 => start.to_string(),
        _ => format!("the first new {start}, row by row,"),
    };
    format!(
        "At first the stack is empty. If it is empty, a step puts {first} on it. Otherwise, one \
        step puts the first new neighbour of the top cell on the stack, or takes the top cell off \
        if it has none. A cell is new if it has never been on the stack."
    )
}
