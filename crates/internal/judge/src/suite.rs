//! A teacher's test set: the edge cases and a sample of random inputs, with their answers.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use maze_inputs::{Generator, ROUND, Test, edge_tests, random_tests};

use crate::{Answers, Referee};

/// One test of a suite.
#[derive(Clone)]
pub struct SuiteTest {
    /// Its name and cases.
    pub test: Test,
    /// The text that a program is given.
    pub input: String,
    /// A right output.
    pub answers: String,
}

/// No single output may be right on more than one test in this many.
const SHARE: usize = 5;
/// How many further inputs are tried in the search for other answers. The search must end, because
/// a problem may have too few answers.
const TRIES: usize = 700;

/// The tests for `seed`. No two have the same input and, where the problem allows, a program that
/// always prints the same passes at most a fifth.
pub fn suite(referee: &dyn Referee, seed: u64) -> Result<Vec<SuiteTest>> {
    let inputs = referee.format().inputs();
    let mut asker = Asker { referee, asked: HashSet::new(), skipped: Vec::new() };
    // Where a file holds one case, more files are needed to try as many cases.
    let step = if inputs.most_cases() == 1 { 2 } else { 4 };
    let random = random_tests(inputs, seed).take(ROUND).skip(step - 1).step_by(step);
    let mut tests = asker.answer(edge_tests(inputs))?;
    let mut sample = asker.answer(random)?;
    ensure!(tests.len() + sample.len() > 0, "every input was skipped");

    // Every edge case stays, so their commonest answer decides how many tests the set needs.
    let mut counts = HashMap::<String, usize>::new();
    let mut count_answer = |test: &SuiteTest| {
        let count = counts.entry(test.answers.clone()).or_default();
        *count += 1;
        *count
    };
    let commonest = tests.iter().map(&mut count_answer).max().unwrap_or(0);
    let wanted = (tests.len() + sample.len()).max(SHARE * commonest);
    let mut is_rare = |test: &SuiteTest| count_answer(test) <= wanted / SHARE;

    // Random tests whose answers are too common give way to others, if enough of those are found.
    let mut varied: Vec<_> = sample.iter().filter(|test| is_rare(test)).cloned().collect();
    let mut generator = Generator::new(inputs, !seed);
    for index in 0..TRIES {
        if tests.len() + varied.len() == wanted {
            sample = varied;
            break;
        }
        let other = Test { name: "other-answer".into(), cases: generator.file(3, 5 + index % 20) };
        varied.extend(asker.answer([other])?.into_iter().filter(&mut is_rare));
    }

    tests.extend(sample);
    for (number, SuiteTest { test, .. }) in (1..).zip(&mut tests) {
        test.name = format!("{number:03}-{}", test.name);
    }
    Ok(tests)
}

/// Asks a referee for answers, and never about the same input twice.
struct Asker<'a> {
    referee: &'a dyn Referee,
    asked: HashSet<String>,
    /// The reason for each input that the referee skipped.
    skipped: Vec<String>,
}

impl Asker<'_> {
    /// Those of `tests` that are new and have answers. It fails if most inputs so far have none.
    fn answer(&mut self, tests: impl IntoIterator<Item = Test>) -> Result<Vec<SuiteTest>> {
        let mut answered = Vec::new();
        for test in tests {
            let input = self.referee.format().input_text(&test.cases);
            if test.cases.is_empty() || !self.asked.insert(input.clone()) {
                continue;
            }
            match self.referee.answers(&test.cases)? {
                Answers::Known(answers) => answered.push(SuiteTest { test, input, answers }),
                Answers::Skipped(why) => {
                    self.skipped.push(why);
                    let asked = self.asked.len();
                    ensure!(
                        asked < ROUND / 2 || 4 * self.skipped.len() < 3 * asked,
                        "most inputs were skipped, the first because {}: the description of the \
                         input is probably wrong",
                        self.skipped[0]
                    );
                }
            }
        }
        Ok(answered)
    }
}
