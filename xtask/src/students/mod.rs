//! Proof that `stress` and `gen --suite` catch the usual mistakes, and blame no right program.
//!
//! The right programs are in `xtask/students/`. Each wrong one is a right one with a few edits.

mod mistakes;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, Outcome, files, root, stem};
use mistakes::{MISTAKES, Mistake};

pub fn run() -> Result<()> {
    let (programs, scratch) = (workspace::programs("dev")?, tempfile::tempdir()?);
    let mut results = Vec::new();
    let mut note = |name: String, result: Result<()>| {
        println!(
            "{name}: {}",
            result.as_ref().map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".into())
        );
        results.push(result.is_ok());
    };
    for (file, mistakes) in MISTAKES {
        let (source, problem) = (root().join("xtask/students").join(file), stem(file.as_ref()));
        let suite = scratch.path().join(&problem);
        workspace::run(Command::new(&programs[&problem]).args(["gen", "--suite"]).arg(&suite))?;
        for mistake in *mistakes {
            note(
                format!("{file}, {}", mistake.name),
                catches(&programs[&problem], &source, mistake, &suite),
            );
        }
    }
    for source in ["c", "cpp", "java", "py", "rs"]
        .iter()
        .flat_map(|ending| files(&root().join("xtask/students"), ending))
    {
        note(
            format!("{}, right", source.file_name().unwrap_or_default().display()),
            passes(&programs[&stem(&source)], &source, scratch.path()),
        );
    }
    ensure!(!results.contains(&false), "a student's program was misjudged");
    Ok(())
}

fn passes(program: &Path, source: &Path, folder: &Path) -> Result<()> {
    let outcome =
        Outcome::of(Command::new(program).arg("stress").arg(source).current_dir(folder), b"")?;
    ensure!(outcome.code == Some(0), "blamed\n{}{}", outcome.text(), outcome.stderr);
    Ok(())
}

fn catches(program: &Path, right: &Path, mistake: &Mistake, suite: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut text = fs::read_to_string(right)?;
    for (old, new) in mistake.edits {
        ensure!(text.contains(old), "the right program has no `{old}`");
        text = text.replace(old, new);
    }
    let source =
        folder.path().join("my program").with_extension(right.extension().unwrap_or_default());
    fs::write(&source, text)?;
    let run = |args: &[&str]| {
        Outcome::of(Command::new(program).args(args).current_dir(folder.path()), b"")
    };

    let outcome = run(&["stress", &source.to_string_lossy(), "--save", "small.in"])?;
    let report = outcome.text() + &outcome.stderr;
    ensure!(outcome.code == Some(1), "not caught\n{report}");
    ensure!(report.contains(mistake.says), "the report lacks `{}`\n{report}", mistake.says);
    ensure!(
        run(&["validate", "small.in"])?.code == Some(0),
        "the shrunk input is not valid\n{report}"
    );
    let cells = fs::read_to_string(folder.path().join("small.in"))?
        .matches(['S', 'E', '#', '.', '-'])
        .count();
    ensure!(cells <= mistake.most_cells, "the input has {cells} cells\n{report}");
    suite_catches(program, &source, suite)
}

/// Judges the program as a teacher's script would.
fn suite_catches(program: &Path, source: &Path, suite: &Path) -> Result<()> {
    let binary = source.with_extension("bin");
    let mut start = vec![binary.as_os_str()];
    match source.extension().and_then(|ending| ending.to_str()) {
        Some("py") => start = vec!["python3".as_ref(), source.as_os_str()],
        _ => {
            workspace::run(Command::new("g++").args(["-O2", "-w", "-o"]).arg(&binary).arg(source))?
        }
    }
    let fails = |input: &Path| -> Result<bool> {
        let mut limited = Command::new("prlimit");
        let outcome = Outcome::of(
            limited.args(["--cpu=2", "--as=500000000", "--fsize=9000000", "--core=0"]).args(&start),
            &fs::read(input)?,
        )?;
        let mut check = Command::new(program);
        let verdict = Outcome::of(
            check.arg("check").arg(input).arg("-").arg(input.with_extension("out")),
            &outcome.stdout,
        )?;
        ensure!(verdict.code != Some(3), "{}", verdict.stderr);
        Ok(outcome.code != Some(0) || verdict.code != Some(0))
    };
    let first = files(suite, "in")
        .iter()
        .map(|input| fails(input))
        .find(|fails| !matches!(fails, Ok(false)));
    first.context("the suite does not catch it")?.map(drop)
}
