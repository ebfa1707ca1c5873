//! Proof that `any-grid stress --like` finds the mistakes that a problem's samples hide.
//!
//! Each `testdata/any-grid/like-*` has the samples, `right.cpp` and a `mistakes.toml`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::folder::{Folder, Mistake, folders_like_samples};
use super::try_all;
use crate::workspace::{self, Outcome, files};

/// A search often waits for one program, so several at once keep the cores busier.
const WORKERS: usize = 3;

/// Tries every program of every folder.
pub fn run() -> Result<()> {
    let any_grid = &workspace::programs()?["any-grid"];
    let folders: Vec<_> = folders_like_samples().map(Folder::read).collect::<Result<_>>()?;
    let mistakes = folders.iter().flat_map(|folder| {
        let name = workspace::stem(&folder.path);
        folder.mistakes.iter().map(move |(own, it)| (format!("{name}/{own}"), (folder, it)))
    });
    let is_well = try_all(mistakes, WORKERS, |(folder, it)| reports(any_grid, folder, it));
    ensure!(is_well, "a program was misjudged");
    Ok(())
}

fn reports(any_grid: &Path, folder: &Folder, mistake: &Mistake) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join("my.cpp"), mistake.source(folder)?)?;
    let mut stress = Command::new(any_grid);
    stress.args(["stress", "my.cpp", "--against"]).arg(folder.path.join("right.cpp"));
    for sample in files(&folder.path, "in") {
        stress.arg("--like").arg(sample);
    }
    let outcome = Outcome::of(stress.args(&mistake.options).current_dir(&scratch), b"")?;
    let report = outcome.text() + &outcome.stderr;
    ensure!(report.contains(&mistake.says), "the report lacks `{}`\n{report}", mistake.says);
    let is_failure = report.starts_with("The outputs differ") || report.contains("\nError: ");
    ensure!(outcome.code == Some(is_failure.into()), "another exit code\n{report}");
    let is_saved = scratch.path().join("any-grid-failure.in").exists();
    ensure!(
        is_saved != report.starts_with("Nothing found"),
        "the input is saved wrongly\n{report}"
    );
    Ok("reported".into())
}
