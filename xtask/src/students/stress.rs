//! Running `stress` on one student's program, and holding its report to `mistakes.toml`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use maze_run::{Budget, Options, Program, Runner};

use super::folder::{Folder, Mistake};
use super::program;
use crate::workspace::{Outcome, files};

fn suite(folder: &Folder, runner: &Runner) -> PathBuf {
    runner.folder().join(folder.name())
}

/// Writes the test set that [`catches`] needs, unless it is there.
pub fn make_suite(folder: &Folder, runner: &Runner) -> Result<()> {
    let suite = suite(folder, runner);
    if !suite.exists() {
        let status = folder.command("gen", runner.folder()).arg("--suite").arg(suite).status()?;
        ensure!(status.success(), "`gen --suite` failed");
    }
    Ok(())
}

pub fn passes(folder: &Folder, source: &Path) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let outcome = Outcome::of(folder.command("stress", scratch.path()).arg(source), b"")?;
    let report = outcome.report();
    ensure!(outcome.succeeded() && !report.contains("Input"), "blamed\n{report}");
    Ok("passes".into())
}

pub fn catches(folder: &Folder, mistake: &Mistake, runner: &Runner) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let ending = mistake.program.extension().unwrap_or_default();
    let mut program = scratch.join("my program").with_extension(ending);
    fs::write(&program, mistake.source(folder)?)?;
    let mut stress = folder.command("stress", scratch);
    stress.args(["--save", "small.in"]).args(&mistake.options);
    if !mistake.needs_source()
        && let Some(binary) = program::compiled(&program, "-O2")?
    {
        program = binary;
        stress.arg("--");
    }
    let outcome = Outcome::of(stress.arg(&program), b"")?;
    let report = outcome.report();
    let is_failure = !mistake.is_hidden || mistake.options.contains(&"--strict".into());
    ensure!(outcome.code == Some(is_failure.into()), "another exit code\n{report}");
    let hint = check_report(mistake, &report)?;

    let size = size_of(&scratch.join("small.in"), folder)?;
    ensure!(size <= mistake.most, "the shrunk input's size is {size}\n{report}");
    let validation = Outcome::of(folder.command("validate", scratch).arg("small.in"), b"")?;
    ensure!(validation.succeeded(), "the shrunk input is not valid\n{report}");

    let tests = files(&suite(folder, runner), "in");
    let is_larger = |test: &PathBuf| size_of(test, folder).is_ok_and(|size| size > mistake.most);
    ensure!(tests.iter().any(is_larger), "no input is larger than `most`");
    if !mistake.is_hidden {
        fails_a_test(&program, &tests, folder, runner)?;
    }
    Ok(format!("caught at size {size}. {hint}"))
}

/// Holds the words of the report to what is expected of them, and returns its hint.
fn check_report<'a>(mistake: &Mistake, report: &'a str) -> Result<&'a str> {
    ensure!(report.contains(&mistake.says), "the report lacks `{}`\n{report}", mistake.says);
    let hint = report.lines().find_map(|line| line.strip_prefix("Hint: ")).unwrap_or_default();
    match &mistake.hint {
        Some(words) => ensure!(hint.contains(words), "the hint lacks `{words}`\n{report}"),
        None => ensure!(hint.is_empty(), "no hint was expected\n{report}"),
    }
    if let Some(words) = &mistake.line {
        let is_shown = report.lines().any(|line| line.contains(" | ") && line.contains(words));
        ensure!(is_shown, "the line with `{words}` is not shown\n{report}");
    }
    Ok(hint)
}

fn size_of(input: &Path, folder: &Folder) -> Result<i64> {
    let count_glyphs = r#"{ n += gsub(/[^ ]/, "") } END { print n }"#;
    let script = folder.size.as_deref().unwrap_or(count_glyphs);
    let outcome = Outcome::of(Command::new("awk").arg(script).arg(input), b"")?;
    outcome.text().trim().parse().context(format!("awk says: {}", outcome.stderr))
}

/// Judges the program as a teacher's script would.
fn fails_a_test(program: &Path, tests: &[PathBuf], folder: &Folder, runner: &Runner) -> Result<()> {
    /// The exit code by which `check` blames the test, and not the program.
    const BAD_TEST: i32 = 3;
    let options = Options { memory: 256 << 20, flags: Vec::new() };
    let program = Program::build_or_take(program, &options, runner)?;
    let budget = Budget { time: program.usual_time(), output: 9 << 20 };
    for input in tests {
        let run = program.run(runner, &[], &fs::read_to_string(input)?, budget)?;
        let mut check = folder.command("check", runner.folder());
        check.arg(input).arg("-").arg(input.with_extension("out"));
        let verdict = Outcome::of(&mut check, run.stdout.as_bytes())?;
        ensure!(verdict.code != Some(BAD_TEST), verdict.stderr);
        if !run.succeeded() || !verdict.succeeded() {
            return Ok(());
        }
    }
    bail!("the suite does not catch it")
}
