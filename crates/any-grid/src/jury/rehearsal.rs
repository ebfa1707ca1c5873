//! Trying the jury on a few inputs, so that a program of it that never works is named at once.

use std::time::Duration;

use anyhow::{Result, bail};
use maze_inputs::random_tests;

use super::{Jury, TimeLimit};

/// A generated input may be illegal, so the jury is blamed only if it fails on all of this many, or
/// on all that it gets through in this time.
const SMALL_INPUTS: usize = 30;
const TIME: Duration = Duration::from_secs(2);
/// How long a member may run on each of those but the last, on which it has all its time.
const SHORT: TimeLimit = TimeLimit::Adaptive { share: 0.05 };

const ADVICE: &str = "The program under test is not to blame. Check that the one named here is for \
this problem, and that it works on the samples through standard input and output.";

impl Jury {
    /// Fails if the jury cannot answer one of the `samples`, each a name and a text. Where it
    /// prints nothing for them, or there are none, it fails if it can answer none of the first
    /// small inputs.
    pub fn rehearse<'a>(&self, samples: impl Iterator<Item = (&'a str, String)>) -> Result<()> {
        let Self { description, panel, .. } = self;
        let mut has_printed = false;
        let mut other_cause = " If so, the description of the input is wrong.";
        for (name, text) in samples {
            let Ok(cases) = description.cases(name, text.as_bytes()) else { continue };
            other_cause = "";
            match panel.answers(
                &description.text_of(&cases),
                TimeLimit::Full,
                &mut Duration::default(),
            )? {
                Ok(answers) => has_printed |= !answers.trim().is_empty(),
                Err(skip) => bail!("on the sample {name}, {skip}\n{ADVICE}"),
            }
        }
        if has_printed {
            return Ok(());
        }
        let mut time_spent = Duration::ZERO;
        let mut failure = None;
        for (count, test) in (1..).zip(random_tests(description, 0)) {
            let is_last = count == SMALL_INPUTS || time_spent > TIME;
            let limit = if is_last { TimeLimit::Full } else { SHORT };
            let input = &description.text_of(&test.cases);
            failure = Some(match panel.answers(input, limit, &mut time_spent)? {
                Ok(answers) if !answers.trim().is_empty() => return Ok(()),
                Ok(_) => format!("{} printed nothing", panel.right[0].name),
                Err(skip) => skip.to_string(),
            });
            if is_last {
                break;
            }
        }
        let Some(failure) = failure else { return Ok(()) };
        bail!("none of the first small inputs got an answer: {failure}\n{ADVICE}{other_cause}")
    }
}
