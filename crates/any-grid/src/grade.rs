//! `grade`: with a description and a right program, or from pairs of files alone.
//!
//! With no description, nothing tells the cases of an input apart, so each input counts as one
//! case.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use maze_console::console::Output;
use maze_judge::SuiteTest;
use maze_kit::grade;

use crate::jury::{Panel, TimeLimit};
use crate::{args::Args, source::with_jury};

pub fn run(args: &Args, out: &mut Output) -> Result<u8> {
    let runner = &grade::runner(args.common)?;
    let has_right_program = !args.against.is_empty();
    let has_description = args.problem.is_some() || !args.samples.is_empty();
    if has_right_program && has_description {
        return with_jury(args, |jury| grade::run(runner, jury, args.common, out));
    }
    let folder = grade::Args::of(args.common).suite.context(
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
    let judge = |test: &SuiteTest, output: &str| panel.judge(&test.input, 1, &test.answers, output);
    grade::run_on(runner, &tests, &judge, None, args.common, out)
}

/// Refuses a test whose answer file the right programs do not agree with.
fn check_answer(panel: &Panel, test: &SuiteTest, folder: &Path) -> Result<()> {
    let name = folder.join(&test.test.name).display().to_string();
    let right = panel.answers(&test.input, TimeLimit::Full, &mut Duration::default())?;
    let right = right.map_err(|why| anyhow!("{name}.in has no sure answer, since {why}"))?;
    if let Some(fault) = panel.judge(&test.input, 1, &right, &test.answers)? {
        bail!("the answer file for {name}.in is wrong: {}", fault.message);
    }
    Ok(())
}
