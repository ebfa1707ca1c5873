//! A teacher's test set: the edge cases and a sample of random inputs, with their answers.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use maze_inputs::{Generator, ROUND, Test, edge_tests, random_tests};

use crate::{Answers, Referee};

/// One test of a suite.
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
    let (inputs, mut seen) = (referee.format().inputs(), HashSet::new());
    let mut tried = 0;
    let mut skipped = Vec::new();
    let mut answered = |test: Test| -> Result<Option<SuiteTest>> {
        let input = referee.format().input_text(&test.cases);
        if test.cases.is_empty() || !seen.insert(input.clone()) {
            return Ok(None);
        }
        tried += 1;
        match referee.answers(&test.cases)? {
            Answers::Known(answers) => return Ok(Some(SuiteTest { test, input, answers })),
            Answers::Skipped(why) => skipped.push(why),
        }
        ensure!(
            tried < ROUND / 2 || 4 * skipped.len() < 3 * tried,
            "most inputs were skipped, the first because {}: the description of the input is probably wrong",
            skipped[0]
        );
        Ok(None)
    };
    let mut all = |tests: &mut dyn Iterator<Item = Test>| -> Result<Vec<_>> {
        tests.filter_map(|test| answered(test).transpose()).collect()
    };
    let step = if inputs.most_cases() == 1 { 2 } else { 4 };
    let mut tests = all(&mut edge_tests(inputs).into_iter())?;
    let mut sample = all(&mut random_tests(inputs, seed).take(ROUND).skip(step - 1).step_by(step))?;
    ensure!(tests.len() + sample.len() > 0, "every input was skipped");

    // Every edge case stays, so their commonest answer decides how many tests the set needs.
    let mut counts = HashMap::<String, usize>::new();
    tests.iter().for_each(|test| *counts.entry(test.answers.clone()).or_default() += 1);
    let commonest = counts.values().max().copied().unwrap_or(0);
    let wanted = (tests.len() + sample.len()).max(SHARE * commonest);
    let mut is_rare = |test: &SuiteTest| {
        let count = counts.entry(test.answers.clone()).or_default();
        *count += 1;
        *count <= wanted / SHARE
    };
    let is_kept: Vec<_> = sample.iter().map(&mut is_rare).collect();
    let missing = wanted - tests.len() - is_kept.iter().filter(|&&is_kept| is_kept).count();
    let (mut generator, mut others) = (Generator::new(inputs, !seed), Vec::new());
    for index in 0..TRIES {
        if others.len() == missing {
            let mut is_kept = is_kept.into_iter();
            sample.retain(|_| is_kept.next() == Some(true));
            sample.append(&mut others);
            break;
        }
        let (name, cases) = ("other-answer".into(), generator.file(3, 5 + index % 20));
        others
            .extend(all(&mut [Test { name, cases }].into_iter())?.into_iter().filter(&mut is_rare));
    }
    tests.append(&mut sample);
    for (number, SuiteTest { test, .. }) in (1..).zip(&mut tests) {
        test.name = format!("{number:03}-{}", test.name);
    }
    Ok(tests)
}
