//! The user's own programs as the referee: the right ones, a checker and a validator.

mod guard;
mod member;
mod panel;
mod rehearsal;
mod skips;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use maze_judge::{Answers, Fault, Format, Problem, Referee, Tolerance};
use maze_model::Case;

use crate::description::Description;
use crate::picture;
pub use member::Patience;
pub use panel::{Panel, Question};
use skips::Skip;

pub struct Jury {
    description: Arc<Description>,
    /// The draft, if `description` is looser than that.
    draft: Option<Arc<Description>>,
    panel: Arc<Panel>,
    /// How long the right programs and the validator may run.
    pub patience: Patience,
    /// What passes in an output, where there is no checker.
    pub tolerance: Tolerance,
}

impl Jury {
    pub fn new(description: Description, panel: Panel) -> Self {
        let panel = Arc::new(panel);
        let description = Arc::new(description);
        Self {
            description,
            draft: None,
            panel,
            patience: Patience::Full,
            tolerance: Tolerance::default(),
        }
    }

    /// The same jury for a description that is `looser` than its own. Such inputs may be illegal, so
    /// it skips any on which a right program is slow or trips the sanitizers.
    pub fn beyond(&self, looser: Description) -> Self {
        /// A member's full time is twice what a judge would give, so this share is half a judge's.
        /// The program under test then has twice as long as a right program.
        const SHARE_OF_TIME: f64 = 0.25;
        Self {
            description: Arc::new(looser),
            draft: Some(self.description.clone()),
            panel: self.panel.clone(),
            patience: Patience::Learnt(SHARE_OF_TIME),
            tolerance: self.tolerance,
        }
    }

    pub fn description(&self) -> &Description {
        &self.description
    }

    /// Whether every input that it answers is known to be legal.
    pub fn has_validator(&self) -> bool {
        self.panel.validator.is_some()
    }

    /// Why inputs have been skipped, in a line for each reason.
    pub fn skips(&self) -> Vec<String> {
        locked(&self.panel.skips).lines()
    }

    /// The right output for `cases`, or why there is no sure one, and what it has cost to ask.
    fn consult(
        &self,
        cases: &[Case],
        patience: Patience,
    ) -> Result<(Result<String, Skip>, Duration)> {
        let input = &self.format().input_text(cases);
        let question = Question { input, cases: cases.len(), tolerance: self.tolerance };
        let mut cost = Duration::ZERO;
        let answers = self.panel.consult(question, patience, &mut cost)?;
        Ok((answers, cost))
    }
}

impl Referee for Jury {
    fn format(&self) -> &dyn Format {
        self.description()
    }

    fn problem(&self) -> Option<&dyn Problem> {
        None
    }

    fn answers(&self, cases: &[Case]) -> Result<Answers> {
        Ok(self.answers_and_cost(cases)?.0)
    }

    fn answers_and_cost(&self, cases: &[Case]) -> Result<(Answers, Duration)> {
        let (answers, cost) = self.consult(cases, self.patience)?;
        let answers = match answers {
            Ok(answers) => Answers::Known(answers),
            Err(skip) => {
                let why = skip.to_string();
                locked(&self.panel.skips).add(skip, &self.format().input_text(cases));
                Answers::Skipped(why)
            }
        };
        Ok((answers, cost))
    }

    fn has_doubts(&self, cases: &[Case]) -> Result<bool> {
        let Some(draft) = &self.draft else { return Ok(false) };
        self.panel.trips_sanitizers(&self.format().input_text(cases), draft)
    }

    fn judge(&self, cases: &[Case], answers: &str, output: &str) -> Result<Option<Fault>> {
        // Only a checker reads the input, which takes time to write.
        let input = self
            .panel
            .checker
            .as_ref()
            .map(|_| self.format().input_text(cases))
            .unwrap_or_default();
        self.panel.judge(
            Question { input: &input, cases: cases.len(), tolerance: self.tolerance },
            answers,
            output,
        )
    }

    fn pictures(&self, cases: &[Case], _: Option<&Fault>, width: usize) -> Vec<String> {
        picture::of_cells(&self.description, cases, width).into_iter().collect()
    }
}

/// What the mutexes here guard is only ever added to, so it is sound even after a panic.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
