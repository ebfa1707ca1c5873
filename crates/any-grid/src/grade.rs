//! `grade`: with a description and a right program, or from pairs of files alone.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use maze_console::console::Output;
use maze_judge::{SuiteTest, Tolerance};
use maze_kit::grade::{self, Paths};

use crate::args::Args;
use crate::jury::{Panel, Patience, Question};
use crate::source::with_jury;

pub fn run(args: &Args, out: &mut Output) -> Result<u8> {
    let runner = &grade::runner(args.common)?;
    let has_right_program = !args.against.is_empty();
    let has_description = args.problem.is_some() || !args.samples.is_empty();
    if has_right_program && has_description {
        return with_jury(args, |jury| grade::run(runner, jury, args.common, out));
    }
    let folder = Paths::of(args.common).suite.context(
        "name the tests with --suite DIR, or have them made with --against FILE and --problem FILE",
    )?;
    let panel = &Panel::new(args)?;
    let tests = || {
        let tests = grade::read_suite(folder, None)?;
        if has_right_program {
            tests.iter().try_for_each(|test| check_answer(panel, test, folder))?;
        }
        Ok(tests)
    };
    let judge = |test: &SuiteTest, output: &str| panel.judge(question(test), &test.answers, output);
    grade::run_on(runner, &tests, &judge, None, args.common, out)
}

/// With no description, the whole input counts as one case.
fn question(test: &SuiteTest) -> Question<'_> {
    Question { input: &test.input, cases: 1, tolerance: Tolerance::default() }
}

fn check_answer(panel: &Panel, test: &SuiteTest, folder: &Path) -> Result<()> {
    let name = folder.join(&test.test.name).display().to_string();
    let right = match panel.consult(question(test), Patience::Full, &mut Duration::default())? {
        Ok(right) => right,
        Err(why) => bail!("{name}.in has no sure answer, since {why}"),
    };
    match panel.judge(question(test), &right, &test.answers)? {
        Some(fault) => bail!("the answer file for {name}.in is wrong: {}", fault.message),
        None => Ok(()),
    }
}
