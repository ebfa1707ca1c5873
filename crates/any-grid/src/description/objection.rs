//! Saying in one sentence why a description does not vouch for an input.

use maze_inputs::Inputs;
use maze_model::Case;
use maze_text::{Diagnostic, count_of};

use super::Description;

impl Description {
    /// What `validate` says against `input`, apart from its spacing, or else why no program should
    /// be judged on it.
    pub fn objection(&self, input: &str) -> Option<String> {
        let cases = match self.cases("", input.as_bytes()) {
            Ok(cases) => cases,
            Err(error) => {
                let diagnostic = error.downcast_ref::<Box<Diagnostic>>();
                return Some(diagnostic.map_or(error.to_string(), |it| it.with_found()));
            }
        };
        if cases.len() > self.most_cases() {
            let most = count_of(self.most_cases(), "case");
            return Some(format!("expected at most {most}, found {}", cases.len()));
        }
        let unfair = cases.iter().find(|case| !self.is_fair(case))?;
        let breach = self.breach(unfair).map(|breach| breach.message);
        let objection = breach.or_else(|| self.objection_from_0(unfair));
        Some(objection.unwrap_or("expected each place on a cell of its own".into()))
    }

    /// Why `case` would not do if its places counted from 0, where that may be so.
    pub fn objection_from_0(&self, case: &Case) -> Option<String> {
        let objection =
            self.from_0.as_ref()?.objection(&self.text_of(std::slice::from_ref(case)))?;
        Some(format!("if places count from 0, {objection}"))
    }
}
