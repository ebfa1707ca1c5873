//! Proof that `any-grid stress --like` finds the mistakes that a problem's samples hide.
//!
//! Each `testdata/any-grid/like-*` has the samples, `right.cpp` and a `mistakes.toml`.

use std::fs;

use anyhow::{Result, ensure};
use maze_run::Runner;

use super::folder::{Folder, Mistake, REFERENCE};
use super::{Proof, try_all};
use crate::workspace::{Outcome, files, stem};

/// Tries every program of every folder.
pub fn run() -> Result<()> {
    let folders = Folder::read_all("like-")?;
    let mut proofs: Vec<Proof> = Vec::new();
    for folder in &folders {
        for (name, mistake) in &folder.mistakes {
            let name = format!("{}/{name}", stem(&folder.path));
            proofs.push((name, Box::new(|| reports(folder, mistake))));
        }
    }
    ensure!(try_all(proofs, &Runner::new()?)? == 0, "a program was misjudged");
    Ok(())
}

fn reports(folder: &Folder, mistake: &Mistake) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join("my.cpp"), mistake.source(folder)?)?;
    let mut stress = folder.command("stress", scratch.path());
    stress.args(["my.cpp", "--against"]).arg(folder.path.join(REFERENCE));
    for sample in files(&folder.path, "in") {
        stress.arg("--like").arg(sample);
    }
    let outcome = Outcome::of(stress.args(&mistake.options), b"")?;
    let report = outcome.report();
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
