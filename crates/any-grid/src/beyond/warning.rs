//! Bringing a failure as near to the samples as it can come, and saying how it differs from them.

use anyhow::Result;
use itertools::Itertools;
use maze_stress::{ExtraFinding, Subject};

use super::{Beyond, Term, ladders};

const LOOK_IT_UP: &str =
    "Look that up in the statement. If it is allowed, your program is wrong. If not, ignore this.";

impl Beyond<'_> {
    /// Keeps for the report the failure that a hunt with these `terms` has found on `input`.
    pub fn warn(&mut self, terms: &[Term], mut input: String, is_large: bool) -> Result<()> {
        // The input may break guesses that the mistake has no need of. Each is put back in turn,
        // and stays if the hunt can still find a failure.
        let mut terms = self.needed(terms, &input);
        for name in names(&terms) {
            let fewer = without(&terms, &name);
            if !fewer.is_empty()
                && fewer != terms
                && let Some(other) = self.hunt(&fewer, &[], is_large)?.failure
            {
                terms = self.needed(&fewer, &other);
                input = other;
            }
        }
        let heading = "it fails on an input that goes beyond the samples.";
        if let Some(new) = self.shrunk(&terms, &input, heading)?
            && self.found.iter().all(|old| old.remarks != new.remarks)
        {
            self.found.push(new);
        }
        Ok(())
    }

    /// Offers an input that is smaller than any sample, if the failure on `input` shrinks to one.
    pub fn offer_smaller(&mut self, input: &str) -> Result<()> {
        let heading = "it also fails on this input, which goes beyond the samples.";
        if let Some(smallest) = ladders::of_smaller_grids(self.draft).steps.last()
            && let Some(extra) = self.shrunk(smallest, input, heading)?
            // An input with no remarks is still within the draft, and so is no smaller.
            && !extra.remarks.is_empty()
        {
            self.found.push(ExtraFinding { is_sure: false, ..extra });
        }
        Ok(())
    }

    /// Shrinks the failure on `input` within the draft that has these `terms`. There is no result
    /// if the program does not fail again.
    fn shrunk(&self, terms: &[Term], input: &str, heading: &str) -> Result<Option<ExtraFinding>> {
        let Some(looser) = self.looser(terms) else { return Ok(None) };
        let cases = looser.cases("", input.as_bytes())?;
        let jury = self.jury.beyond(looser);
        let subject = Subject { referee: &jury, ..*self.subject };
        let Some(finding) = subject.diagnose(&cases, self.checks)? else {
            return Ok(None);
        };
        let mut remarks = self.differences(terms, &finding.input_text(&jury));
        let is_sure = remarks.is_empty() || jury.has_validator();
        if !remarks.is_empty() {
            remarks.insert(0, heading.into());
            remarks.push(if is_sure { "The validator accepts it." } else { LOOK_IT_UP }.into());
        }
        Ok(Some(ExtraFinding { finding, referee: Box::new(jury), is_sure, remarks }))
    }

    /// What to say of the input on which a Java or Node program overflowed its stack.
    pub fn remarks_on_overflow(&self, input: &str) -> String {
        let differences = self.differences(&[], input).into_iter();
        differences.chain([LOOK_IT_UP.into()]).join("\n")
    }

    /// What `validate` says against `input` when the guess with this name is put back among
    /// `terms`.
    fn objection_without(&self, terms: &[Term], name: &str, input: &str) -> Option<String> {
        let stricter = self.looser(&without(terms, name));
        stricter.as_ref().unwrap_or(&self.jury.description).objection(input)
    }

    /// Those of `terms` without which `input` would not be allowed.
    fn needed(&self, terms: &[Term], input: &str) -> Vec<Term> {
        let mut needed = terms.to_vec();
        for name in names(terms) {
            if self.objection_without(&needed, &name, input).is_none() {
                needed = without(&needed, &name);
            }
        }
        needed
    }

    /// A sentence for each guess that `input` breaks. `validate` stops at the first thing that is
    /// wrong, so it is asked about each guess alone.
    fn differences(&self, terms: &[Term], input: &str) -> Vec<String> {
        let Some(first) = self.jury.description.objection(input) else { return Vec::new() };
        // A tie between two numbers would make a guess about one look like a guess about the other.
        let untied = [terms, &ladders::without_ties(self.draft)].concat();
        let objection_to = |name: String| self.objection_without(&untied, &name, input);
        let each = names(terms).into_iter().filter_map(objection_to);
        let mut objections = each.unique().collect_vec();
        if objections.is_empty() {
            objections.push(first);
        }
        objections.iter().map(|objection| format!("Going by the samples: {objection}.")).collect()
    }
}

fn names(terms: &[Term]) -> Vec<String> {
    terms.iter().map(|term| term.name().to_owned()).unique().collect()
}

fn without(terms: &[Term], name: &str) -> Vec<Term> {
    terms.iter().filter(|term| term.name() != name).cloned().collect()
}
