//! Proof that `stress` and `gen --suite` catch the usual mistakes, and blame no right program.
//!
//! Each problem keeps its programs in `testdata/PROBLEM/students/`. Each of them makes one proof,
//! which prints one line.

mod folder;
pub mod from_samples;
mod program;
mod rows;
mod stress;

use std::time::Instant;

use anyhow::{Result, ensure};
use folder::Folder;
pub use folder::right_programs;
use itertools::Itertools;
use maze_run::{Runner, in_parallel};
pub use rows::check_rows;

/// `stress` often waits for one program, so a few proofs at once keep the cores busier.
const WORKERS: usize = 3;

/// A name, and an attempt that gives a verdict in words or fails.
type Proof<'a> = (String, Box<dyn Fn() -> Result<String> + Send + 'a>);

/// Tries every program or, with `names`, those whose `PROBLEM/NAME` holds one of them.
pub fn run(names: &[&str]) -> Result<()> {
    let runner = &Runner::new()?;
    let folders = Folder::read_all("students")?;
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|part| name.contains(part));
    let mut proofs: Vec<Proof> = Vec::new();
    for folder in &folders {
        let class = folder.name();
        for source in folder.right_programs() {
            let name = format!("{class}/{}", source.strip_prefix(&folder.path)?.display());
            proofs.push((name, Box::new(move || stress::passes(folder, &source))));
        }
        for (name, mistake) in &folder.mistakes {
            let name = format!("{class}/{name}");
            if is_wanted(&name) {
                stress::make_suite(folder, runner)?;
            }
            proofs.push((name, Box::new(move || stress::catches(folder, mistake, runner))));
        }
        for row in rows::of(&class)? {
            let name = format!("{class}/row/{}", row.does);
            proofs.push((name, Box::new(move || row.is_named(&folder.judge))));
        }
    }
    proofs.retain(|(name, _)| is_wanted(name));
    ensure!(!proofs.is_empty(), "no program has such a name");
    ensure!(try_all(proofs, runner)? == 0, "a student's program was misjudged");
    check_share_of_hints(&folders)
}

/// Makes each attempt, and prints its verdict. Returns how many have failed.
fn try_all(proofs: Vec<Proof>, runner: &Runner) -> Result<usize> {
    let failures = in_parallel(proofs.into_iter(), WORKERS, |(name, attempt)| {
        let began = Instant::now();
        let result = attempt();
        runner.check_signal()?;
        let has_failed = result.is_err();
        let verdict = result.unwrap_or_else(|error| format!("FAILED: {error:#}"));
        println!("{name} ({} s): {verdict}", began.elapsed().as_secs());
        Ok(usize::from(has_failed))
    })?;
    Ok(failures.iter().sum())
}

fn check_share_of_hints(folders: &[Folder]) -> Result<()> {
    // A hint needs the question, which a description does not give.
    let known = folders.iter().filter(|folder| folder.description.is_none());
    let mistakes = known.flat_map(|folder| folder.mistakes.values()).collect_vec();
    let told = mistakes.iter().filter(|it| it.hint.is_some() || it.line.is_some()).count();
    println!("{told} of {} wrong programs get a line or a hint", mistakes.len());
    ensure!(told * 5 >= mistakes.len() * 4, "that is fewer than four in five");
    Ok(())
}
