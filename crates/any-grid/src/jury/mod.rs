//! The user's own programs as the referee: the right ones, a checker and a validator.
//!
//! A [`Panel`] runs those programs on the text of an input. A [`Jury`] is a panel with a
//! description, so that the hunt of `stress` can hand it cases, as it does to any other problem.

mod member;
mod panel;
mod rehearsal;
mod sanitizers;
mod skips;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use maze_judge::{Answers, Fault, Format, Problem, Referee};
use maze_model::Case;

use crate::{description::Description, picture};
use member::Member;
pub use member::TimeLimit;
pub use panel::Panel;
use skips::{Skip, Skips};

pub struct Jury {
    pub description: Description,
    /// The draft, if `description` is looser than that.
    draft: Option<Description>,
    panel: Arc<Panel>,
    /// How long the right programs and the validator may run.
    pub time_limit: TimeLimit,
}

impl Jury {
    pub fn new(description: Description, panel: Panel) -> Self {
        Self { description, draft: None, panel: panel.into(), time_limit: TimeLimit::Full }
    }

    /// The same jury for a description that is `looser` than its own. Such inputs may be illegal,
    /// so it skips any on which a right program is slow or trips the sanitizers.
    pub fn beyond(&self, looser: Description) -> Self {
        Self {
            description: looser,
            draft: Some(self.description.clone()),
            panel: self.panel.clone(),
            // A member's full time is twice what a judge would give, so this share is half a
            // judge's. The program under test then has twice as long as a right program.
            time_limit: TimeLimit::Adaptive { share: 0.25 },
        }
    }

    /// Whether every input that it answers is known to be legal.
    pub fn has_validator(&self) -> bool {
        self.panel.validator.is_some()
    }

    /// Why inputs have been skipped, in a line for each reason.
    pub fn skips(&self) -> Vec<String> {
        locked(&self.panel.skips).lines()
    }
}

impl Referee for Jury {
    fn format(&self) -> &dyn Format {
        &self.description
    }

    fn problem(&self) -> Option<&dyn Problem> {
        None
    }

    fn answers(&self, cases: &[Case]) -> Result<Answers> {
        Ok(self.answers_and_cost(cases)?.0)
    }

    fn answers_and_cost(&self, cases: &[Case]) -> Result<(Answers, Duration)> {
        let input = &self.description.text_of(cases);
        let mut cost = Duration::ZERO;
        let answers = match self.panel.answers(input, self.time_limit, &mut cost)? {
            Ok(answers) => Answers::Known(answers),
            Err(skip) => {
                let why = skip.to_string();
                locked(&self.panel.skips).add(skip, input);
                Answers::Skipped(why)
            }
        };
        Ok((answers, cost))
    }

    fn has_doubts(&self, cases: &[Case]) -> Result<bool> {
        let Some(draft) = &self.draft else { return Ok(false) };
        self.panel.trips_sanitizers(&self.description.text_of(cases), draft)
    }

    fn judge(&self, cases: &[Case], answers: &str, output: &str) -> Result<Option<Fault>> {
        // Only a checker reads the input, which takes time to write.
        let has_checker = self.panel.checker.is_some();
        let input = if has_checker { &self.description.text_of(cases) } else { "" };
        self.panel.judge(input, cases.len(), answers, output)
    }

    fn pictures(&self, cases: &[Case], _: Option<&Fault>, width: usize) -> Vec<String> {
        Vec::from_iter(picture::of_cells(&self.description, cases, width))
    }
}

/// What the mutexes here guard is only ever added to, so it is sound even after a panic.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
