//! `cargo xtask verify`: the real programs against `testdata/` and the snapshots.
//!
//! Two things hold each case. `NAME.out` is the right answer, compared by bytes. The snapshot is a
//! transcript for a person to review, and holds the diagnostics and the exit code too.

use std::fmt::Display;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use similar::TextDiff;

use crate::workspace::{self, Outcome, entries, files, stem};

const UNREVIEWED: &str = "the snapshot is changed or missing";

/// Runs the cases of one problem or all, and any in `data`. `root` holds `testdata/` and the snapshots.
pub fn run(root: &Path, only: Option<&str>, data: Option<&PathBuf>) -> Result<()> {
    let mut programs = workspace::programs()?;
    let mut tally = Tally::default();
    if let Some(only) = only {
        let all = programs.keys().join(", ");
        programs.retain(|name, _| name == only);
        ensure!(!programs.is_empty(), "there is no problem `{only}`; there are {all}");
    } else {
        for top in ["testdata", "xtask/snapshots"] {
            for folder in entries(&root.join(top)) {
                if folder.is_dir() && !programs.contains_key(&stem(&folder)) {
                    tally.fail(folder.display(), "orphaned: no program has this name");
                }
            }
        }
    }
    for (name, program) in &programs {
        verify_problem(root, name, program, &mut tally);
    }
    if let Some(data) = data {
        let mut has_case = false;
        for (name, program) in &programs {
            for input in files(&data.join(name), "in") {
                tally.note(input.display(), judge_outside_case(program, &input));
                has_case = true;
            }
        }
        if !has_case {
            tally.fail(data.display(), "no PROBLEM/NAME.in here");
        }
    }
    tally.conclude()
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    /// Whether a case has failed only for its snapshot.
    needs_review: bool,
}

impl Tally {
    fn note(&mut self, what: impl Display, result: Result<()>) {
        match result {
            Ok(()) => self.passed += 1,
            Err(error) => self.fail(what, &format!("{error:#}")),
        }
    }

    fn fail(&mut self, what: impl Display, reason: &str) {
        println!("FAILED {what}: {reason}\n");
        self.failed += 1;
        self.needs_review |= reason == UNREVIEWED;
    }

    fn conclude(self) -> Result<()> {
        let next = if self.needs_review {
            "`cargo insta review`; or `INSTA_UPDATE=always cargo xtask verify`, then read `git diff`."
        } else if self.failed > 0 {
            "mend what is reported above, then `cargo xtask verify` again."
        } else {
            "`cargo test --workspace` runs the other tests too."
        };
        println!("verify: {} passed, {} failed\nNext: {next}", self.passed, self.failed);
        ensure!(self.failed == 0, "verify failed");
        Ok(())
    }
}

fn verify_problem(root: &Path, name: &str, program: &Path, tally: &mut Tally) {
    let folder = root.join("testdata").join(name);
    let snapshots = root.join("xtask/snapshots").join(name);
    let inputs = files(&folder, "in");
    if inputs.is_empty() {
        tally.fail(name, &format!("no cases: add testdata/{name}/NAME.in and NAME.out"));
    }
    for input in &inputs {
        tally.note(format!("{name}/{}", stem(input)), verify_case(program, input, &snapshots));
    }
    for file in [files(&snapshots, "snap"), files(&folder, "out"), files(&folder, "args")].concat()
    {
        if inputs.iter().all(|input| stem(input) != stem(&file)) {
            tally.fail(file.display(), "orphaned: its case is gone, so delete it");
        }
    }
}

fn verify_case(program: &Path, input: &Path, snapshots: &Path) -> Result<()> {
    let case = stem(input);
    let (outcome, transcript) = transcribe(program, input)?;
    let is_unchanged = matches_snapshot(snapshots, &case, &transcript);
    let expected =
        fs::read(input.with_extension("out")).with_context(|| format!("cannot read {case}.out"))?;
    ensure!(outcome.stdout == expected, "wrong answer\n{}", diff(&expected, &outcome.stdout));
    let should_succeed = !case.starts_with("bad-");
    ensure!(
        outcome.succeeded() == should_succeed,
        "a case exits 0 unless it is named bad-*\n{transcript}"
    );
    ensure!(is_unchanged, UNREVIEWED);
    Ok(())
}

/// Runs a case, and writes down its command and all that it did.
///
/// `NAME.args` holds any arguments. The input is added last unless they name it, and a word that
/// starts with `@` names a file that the run writes, which joins the transcript.
fn transcribe(program: &Path, input: &Path) -> Result<(Outcome, String)> {
    let scratch = tempfile::tempdir()?;
    let file = format!("{}.in", stem(input));
    let args = fs::read_to_string(input.with_extension("args")).unwrap_or_default();
    let mut words = args.split_whitespace().collect_vec();
    if !words.contains(&file.as_str()) {
        words.push(&file);
    }
    let written = |word: &str| Some(scratch.path().join(word.strip_prefix('@')?));
    let resolved = words.iter().map(|word| written(word).unwrap_or(word.into()));
    let folder = input.with_file_name("");
    let outcome = Outcome::of(Command::new(program).args(resolved).current_dir(folder), b"")?;

    let mut transcript = format!("$ {} {}\n", stem(program), words.join(" "));
    let mut add = |heading, text: &str| {
        if !text.is_empty() {
            transcript += &format!("--- {heading}\n{text}");
        }
    };
    add("stdout", &outcome.text());
    add("stderr", &outcome.stderr);
    for word in words {
        if let Some(Ok(text)) = written(word).map(fs::read_to_string) {
            add(word, &text);
        }
    }
    transcript += &outcome.code.map_or("--- killed".into(), |code| format!("--- exit {code}"));
    Ok((outcome, transcript))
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
fn judge_outside_case(program: &Path, input: &Path) -> Result<()> {
    let answer = input.with_extension("out");
    let expected =
        fs::read(&answer).with_context(|| format!("cannot read {}", answer.display()))?;
    let input = path::absolute(input)?;
    let outcome = Outcome::of(Command::new(program).arg(&input), b"")?;
    ensure!(outcome.succeeded(), "not answered\n{}", outcome.stderr);
    if outcome.stdout != expected {
        let mut check = Command::new(program);
        check.arg("check").arg(input).arg("-").arg(answer);
        let verdict = Outcome::of(&mut check, &outcome.stdout)?;
        ensure!(verdict.succeeded(), "{}{}", verdict.stderr, diff(&expected, &outcome.stdout));
    }
    Ok(())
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
