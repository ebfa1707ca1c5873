//! Where the right answers come from when someone's program is tested.

use std::time::Duration;

use anyhow::Result;
use maze_core::Search;
use maze_model::Case;
use maze_text::text_of;

use crate::{AsSolver, Checker, Fault, Format, Problem, Tolerance, pictures};

/// Knows the right answers to the inputs of a format, a whole file at a time.
pub trait Referee: Sync {
    /// The format of the inputs.
    fn format(&self) -> &dyn Format;

    /// The problem, if it has a solver of its own to experiment with.
    fn problem(&self) -> Option<&dyn Problem>;

    /// A right output for `cases`.
    fn answers(&self, cases: &[Case]) -> Result<Answers>;

    /// The answers, and the cost in processor time of any programs that were run to get them.
    fn answers_and_cost(&self, cases: &[Case]) -> Result<(Answers, Duration)> {
        Ok((self.answers(cases)?, Duration::ZERO))
    }

    /// Whether a closer look casts doubt on the answers to `cases`. That look may be slow, so it is
    /// taken only before a program is blamed.
    fn has_doubts(&self, _cases: &[Case]) -> Result<bool> {
        Ok(false)
    }

    /// The first fault in `output`. `answers` is the text that [`answers`](Self::answers) gave.
    fn judge(&self, cases: &[Case], answers: &str, output: &str) -> Result<Option<Fault>>;

    /// Pictures for a report, each at most `width` columns wide. They show the case at fault, or
    /// the last case if the fault names none.
    fn pictures(&self, cases: &[Case], fault: Option<&Fault>, width: usize) -> Vec<String>;
}

/// What a [`Referee`] says of an input.
pub enum Answers {
    /// A right output.
    Known(String),
    /// No program is to be judged on this input. This holds the reason, as a clause such as "the
    /// validator refused it".
    Skipped(String),
}

/// The referee of a problem that solves itself.
pub struct OwnAnswers<'a> {
    problem: &'a dyn Problem,
    format: Box<dyn Format>,
}

impl<'a> OwnAnswers<'a> {
    /// The referee that answers with `problem`'s `solve`.
    pub fn new(problem: &'a dyn Problem) -> Self {
        Self { problem, format: problem.format() }
    }
}

impl Referee for OwnAnswers<'_> {
    fn format(&self) -> &dyn Format {
        &*self.format
    }

    fn problem(&self) -> Option<&dyn Problem> {
        Some(self.problem)
    }

    fn answers(&self, cases: &[Case]) -> Result<Answers> {
        let search = &mut Search::new();
        let text = text_of(|out| {
            for case in cases {
                let answer = self.problem.solve(case, search);
                self.problem.print(answer.as_ref(), out)?;
            }
            Ok(())
        });
        Ok(Answers::Known(text))
    }

    fn judge(&self, cases: &[Case], _: &str, output: &str) -> Result<Option<Fault>> {
        let mut checker = Checker::new(self.problem, output.as_bytes(), Tolerance::default());
        let verdict = cases.iter().try_for_each(|case| checker.judge(case));
        Ok(verdict.and_then(|()| checker.finish()).err())
    }

    fn pictures(&self, cases: &[Case], fault: Option<&Fault>, width: usize) -> Vec<String> {
        let solver = &AsSolver(self.problem);
        let index = fault.map_or(cases.len() - 1, |fault| fault.case);
        let wrong = fault.and_then(|it| pictures::wrong_route(solver, &cases[index], it, width));
        let solved = pictures::solved(solver, &cases[index], index + 1, width);
        solved.into_iter().chain(wrong).collect()
    }
}
