//! Noticing an input that is illegal for the right program, though that program gives an answer.
//!
//! An accepted program's arrays are often just as large as the statement's limits. So if its build
//! with sanitizers stops on an input beyond the samples, the statement most likely forbids that
//! input.

use anyhow::Result;
use maze_inputs::random_tests;
use maze_run::{Budget, Checks};
use maze_stress::is_forbidden;

use super::{Panel, Skip, locked, member::OUTPUT};
use crate::description::Description;

/// The number of inputs within the draft on which the sanitizers are tried before they are trusted.
const TRIALS: usize = 10;
/// A build with sanitizers is this many times slower.
const SLOWDOWN: u32 = 3;

impl Panel {
    /// Whether the first right program does on `input` what its language forbids.
    pub fn trips_sanitizers(&self, input: &str, draft: &Description) -> Result<bool> {
        let build = match self.sanitized.get() {
            Some(build) => build,
            None => {
                let build = self.build_with_sanitizers(draft)?;
                self.sanitized.get_or_init(|| build)
            }
        };
        let has_tripped = self.trips(build, input)?;
        if has_tripped {
            let reason = format!("{} tripped the sanitizers", self.right[0].name);
            locked(&self.skips).add(Skip { reason, words: String::new() }, input);
        }
        Ok(has_tripped)
    }

    /// Many accepted programs read past an array and come to no harm. If the first right program
    /// does so even within the draft, the sanitizers cannot tell which inputs are illegal, and are
    /// not used.
    fn build_with_sanitizers(&self, draft: &Description) -> Result<Checks> {
        let build = self.right[0].program.with_checks(&self.runner)?;
        for test in random_tests(draft, 0).take(TRIALS) {
            if self.trips(&build, &draft.text_of(&test.cases))? {
                return Ok(Checks::Unavailable);
            }
        }
        Ok(build)
    }

    fn trips(&self, build: &Checks, input: &str) -> Result<bool> {
        let (Checks::Full(program) | Checks::IndexesOnly(program)) = build else {
            return Ok(false);
        };
        let budget = Budget { time: SLOWDOWN * program.usual_time(), output: OUTPUT };
        let run = program.run(&self.runner, &[], input, budget)?;
        Ok(program.crash(&run).as_ref().is_some_and(is_forbidden))
    }
}
