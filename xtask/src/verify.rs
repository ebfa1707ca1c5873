//! `cargo xtask verify`: the real programs against `testdata/` and the snapshots.
//!
//! Two things hold each case. `NAME.out` is the right answer, compared by bytes. The snapshot is a
//! transcript for a person to review, and holds the diagnostics and the exit code too.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use similar::TextDiff;

use crate::workspace::{self, Outcome, files, stem};

/// Runs the cases of one problem or all, and any in `data`. `root` holds `testdata/` and the snapshots.
pub fn run(root: &Path, only: Option<&str>, data: Option<&PathBuf>) -> Result<()> {
    let programs = workspace::programs()?;
    if let Some(name) = only.filter(|name| !programs.contains_key(*name)) {
        bail!("there is no problem `{name}`; there are {}", programs.keys().join(", "));
    }
    let mut tally = Tally::default();
    let mut outside = 0;
    for (name, program) in programs.iter().filter(|(name, _)| only.is_none_or(|only| only == *name))
    {
        verify_problem(root, name, program, &mut tally);
        for input in data.map(|data| files(&data.join(name), "in")).unwrap_or_default() {
            tally.note(&input.display().to_string(), judge_outside_case(program, &input));
            outside += 1;
        }
    }
    if let Some(data) = data.filter(|_| outside == 0) {
        tally.note(&data.display().to_string(), Err(anyhow::anyhow!("no PROBLEM/NAME.in here")));
    }
    let folders =
        ["testdata", "xtask/snapshots"].into_iter().flat_map(|top| files(&root.join(top), ""));
    for folder in folders
        .filter(|folder| only.is_none() && folder.is_dir() && !programs.contains_key(&stem(folder)))
    {
        tally.note(
            &folder.display().to_string(),
            Err(anyhow::anyhow!("orphaned: no program has this name")),
        );
    }

    println!("verify: {} passed, {} failed", tally.passed, tally.failed + tally.unreviewed);
    if tally.unreviewed > 0 {
        println!(
            "Next: `cargo insta review`; or `INSTA_UPDATE=always cargo xtask verify`, then read `git diff`."
        );
    } else if tally.failed > 0 {
        println!("Next: mend what is reported above, then `cargo xtask verify` again.");
    } else {
        println!("Next: `cargo test --workspace` runs the other tests too.");
    }
    ensure!(tally.failed + tally.unreviewed == 0, "verify failed");
    Ok(())
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    /// Right answers whose snapshot is changed or missing.
    unreviewed: usize,
}

impl Tally {
    /// `result` tells whether the snapshot is as it was.
    fn note(&mut self, what: &str, result: Result<bool>) {
        match result {
            Ok(true) => self.passed += 1,
            Ok(false) => {
                println!("FAILED {what}: the snapshot is changed or missing\n");
                self.unreviewed += 1;
            }
            Err(error) => {
                println!("FAILED {what}: {error:#}\n");
                self.failed += 1;
            }
        }
    }
}

fn verify_problem(root: &Path, name: &str, program: &Path, tally: &mut Tally) {
    let (folder, snapshots) =
        (root.join("testdata").join(name), root.join("xtask/snapshots").join(name));
    let inputs = files(&folder, "in");
    if inputs.is_empty() {
        tally
            .note(name, Err(anyhow::anyhow!("no cases: add testdata/{name}/NAME.in and NAME.out")));
    }
    for input in &inputs {
        tally.note(
            &format!("{name}/{}", stem(input)),
            verify_case(name, program, input, &snapshots),
        );
    }
    let companions =
        [files(&snapshots, "snap"), files(&folder, "out"), files(&folder, "args")].concat();
    for file in
        companions.iter().filter(|file| inputs.iter().all(|input| stem(input) != stem(file)))
    {
        tally.note(
            &file.display().to_string(),
            Err(anyhow::anyhow!("orphaned: its case is gone, so delete it")),
        );
    }
}

/// `NAME.args` holds any arguments. The input is added last unless they name it, and a word that
/// starts with `@` names a file that the run writes, which joins the transcript.
fn verify_case(name: &str, program: &Path, input: &Path, snapshots: &Path) -> Result<bool> {
    let (case, scratch) = (stem(input), tempfile::tempdir()?);
    let file = format!("{case}.in");
    let args = fs::read_to_string(input.with_extension("args")).unwrap_or_default();
    let mut words = args.split_whitespace().collect_vec();
    if !words.contains(&&file[..]) {
        words.push(&file);
    }
    let resolved = words
        .iter()
        .map(|word| word.strip_prefix('@').map_or(word.into(), |made| scratch.path().join(made)));
    let outcome = Outcome::of(
        Command::new(program).args(resolved).current_dir(input.with_file_name("")),
        b"",
    )?;

    let mut transcript = format!("$ {name} {}\n", words.join(" "));
    let made = words.iter().filter_map(|word| {
        Some((*word, fs::read_to_string(scratch.path().join(word.strip_prefix('@')?)).ok()?))
    });
    for (heading, text) in
        [("stdout", outcome.text()), ("stderr", outcome.stderr.clone())].into_iter().chain(made)
    {
        if !text.is_empty() {
            transcript += &format!("--- {heading}\n{text}");
        }
    }
    transcript += &outcome.code.map_or("--- killed".into(), |code| format!("--- exit {code}"));
    let is_unchanged = matches_snapshot(snapshots, &case, &transcript);

    let expected =
        fs::read(input.with_extension("out")).with_context(|| format!("cannot read {case}.out"))?;
    ensure!(outcome.stdout == expected, "wrong answer\n{}", diff(&expected, &outcome.stdout));
    let is_bad = case.starts_with("bad-");
    ensure!(
        (outcome.code != Some(0)) == is_bad,
        "a case exits 0 unless it is named bad-*\n{transcript}"
    );
    Ok(is_unchanged)
}

/// Whether insta accepts a transcript. If it does not, it prints the difference and stages the new
/// snapshot for review.
fn matches_snapshot(folder: &Path, case: &str, transcript: &str) -> bool {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    // Insta refuses by panicking, and the other cases are still to be run.
    let compare = || settings.bind(|| insta::assert_snapshot!(case, transcript));
    panic::catch_unwind(AssertUnwindSafe(compare)).is_ok()
}

/// Someone else's answers may break ties differently, so where the bytes differ the checker decides.
fn judge_outside_case(program: &Path, input: &Path) -> Result<bool> {
    let (input, answer) = (path::absolute(input)?, input.with_extension("out"));
    let expected =
        fs::read(&answer).with_context(|| format!("cannot read {}", answer.display()))?;
    let outcome = Outcome::of(Command::new(program).arg(&input), b"")?;
    ensure!(outcome.code == Some(0), "not answered\n{}", outcome.stderr);
    if outcome.stdout != expected {
        let verdict = Outcome::of(
            Command::new(program).arg("check").arg(&input).arg("-").arg(answer),
            &outcome.stdout,
        )?;
        ensure!(verdict.code == Some(0), "{}{}", verdict.stderr, diff(&expected, &outcome.stdout));
    }
    Ok(true)
}

fn diff(expected: &[u8], found: &[u8]) -> String {
    let [expected, found] =
        [expected, found].map(|bytes| String::from_utf8_lossy(bytes).replace('\r', "\\r"));
    let diff = TextDiff::from_lines(&expected, &found)
        .unified_diff()
        .header("expected", "found")
        .to_string();
    diff.lines().take(60).join("\n")
}
