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
                return Some(
                    error
                        .downcast::<Box<Diagnostic>>()
                        .map_or_else(|other| other.to_string(), |it| it.with_found()),
                );
            }
        };
        if cases.len() > self.most_cases() {
            return Some(format!(
                "expected at most {}, found {}",
                count_of(self.most_cases(), "case"),
                cases.len()
            ));
        }
        cases.iter().find_map(|case| {
            let breach = self.breach(case).map(|breach| breach.message);
            let meeting =
                || (!self.is_fair(case)).then(|| "expected each place on a cell of its own".into());
            breach.or_else(|| self.objection_from_0(case)).or_else(meeting)
        })
    }

    /// Why `case` would not do if its places counted from 0, where that may be so.
    pub(super) fn objection_from_0(&self, case: &Case) -> Option<String> {
        let from_0 = self.from_0.as_ref()?;

        let objection = from_0.objection(&self.text_of(std::slice::from_ref(case)))?;
        Some(format!("if places count from 0, {objection}"))
    }
}
