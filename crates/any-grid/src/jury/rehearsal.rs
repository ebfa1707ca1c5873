//! Trying the jury on a few inputs, so that a program of it that never works is named at once.

use std::time::Duration;

use anyhow::{Result, bail};
use maze_inputs::random_tests;

use super::Jury;
use super::member::Patience;

/// A generated input may be illegal, so the jury is blamed only if it fails on all of this many, or
/// on all that it gets through in this time.
const SMALL_INPUTS: usize = 30;
const TIME: Duration = Duration::from_secs(2);
/// The share of its time that a member has for each of those. The last input has all of it.
const HASTE: f64 = 0.05;

impl Jury {
    /// Fails if the jury cannot answer one of the `samples`, each of which has a name. Where there
    /// are none, it fails if the jury can answer none of the first small inputs.
    pub fn rehearse<'a>(&self, samples: impl Iterator<Item = (&'a str, String)>) -> Result<()> {
        let mut has_printed = false;
        let mut or_else = " If so, the description of the input is wrong.";
        for (name, text) in samples {
            let Ok(cases) = self.description.cases(name, text.as_bytes()) else { continue };
            or_else = "";
            let (answers, _) = self.consult(&cases, Patience::Full)?;
            match answers {
                Ok(answers) => has_printed |= !answers.trim().is_empty(),
                Err(skip) => bail!("on the sample {name}, {skip}\n{ADVICE}"),
            }
        }
        if has_printed {
            return Ok(());
        }
        let mut time_spent = Duration::ZERO;
        let mut failure = None;
        for (index, test) in random_tests(self.description(), 0).take(SMALL_INPUTS).enumerate() {
            let is_last = index + 1 == SMALL_INPUTS || time_spent > TIME;
            let patience = if is_last { Patience::Full } else { Patience::Learnt(HASTE) };
            let (answers, cost) = self.consult(&test.cases, patience)?;
            time_spent += cost;
            failure = Some(match answers {
                Ok(answers) if !answers.trim().is_empty() => return Ok(()),
                Ok(_) => format!("{} printed nothing", self.panel.right[0].name),
                Err(skip) => skip.to_string(),
            });
            if is_last {
                break;
            }
        }
        let Some(failure) = failure else { return Ok(()) };

        bail!("none of the first small inputs got an answer: {failure}\n{ADVICE}{or_else}")
    }
}

const ADVICE: &str = "The program under test is not to blame. Check that the one named here is for \
this problem, and that it works on the samples through standard input and output.";
