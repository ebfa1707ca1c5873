//! Proof that each row of the tables of known mistakes is named for a real program that makes it.
//!
//! `xtask/hints` holds a right search, and an edit of it for each row that all problems share.
//! `testdata/PROBLEM/hints` holds the rest of a program, and the edits for the problem's own rows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::folder::read_toml;
use super::program;
use crate::workspace::{Outcome, root, stem};

/// The folder of the search and the rows that all problems share.
const SHARED: &str = "xtask/hints";
/// The lines that stand for the shared search, and the files that take their place.
const INCLUDES: [(&str, &str); 2] =
    [("#include \"search.c\"", "search.c"), ("from search import *", "search.py")];
/// What joins the two mistakes of a pair in a hint.
const AND: &str = ", and that also ";

/// What a `rows.toml` holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rows {
    row: Vec<Row>,
}

/// A program that makes the mistake of one row, or of two.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// The words of the hint that follow "a search that".
    pub does: String,
    /// Such as `count`, for a program that holds a second problem.
    subcommand: Option<String>,
    /// The file to edit, if it is not `main.c`.
    program: Option<String>,
    /// What to replace in the program, and with what.
    #[serde(default)]
    edits: Vec<(String, String)>,
    /// The problems to which the row applies, if it does not apply to all.
    only: Option<Vec<String>>,
    #[serde(default)]
    except: Vec<String>,
}

fn folder(problem: &str) -> PathBuf {
    root().join("testdata").join(problem).join("hints")
}

/// The rows of a folder. Most problems have no mistakes of their own, and so no `rows.toml`.
fn read(folder: &Path) -> Result<Vec<Row>> {
    let path = folder.join("rows.toml");
    Ok(if path.exists() { read_toml::<Rows>(&path)?.row } else { Vec::new() })
}

/// All the programs for one problem.
pub fn of(problem: &str) -> Result<Vec<Row>> {
    let mut rows = read(&folder(problem))?;
    if folder(problem).exists() {
        rows.extend(read(&root().join(SHARED))?.into_iter().filter(|row| row.applies_to(problem)));
    }
    Ok(rows)
}

/// Fails unless there is a program for each of the `mistakes` that `problem` knows. Each problem's
/// own test calls this with the words of its tables, so no row can be added without a proof.
pub fn check_rows(problem: &str, mistakes: &[&str]) -> Result<()> {
    let mut rows = read(&folder(problem))?;
    rows.extend(read(&root().join(SHARED))?);
    for does in mistakes {
        let is_shown = rows.iter().any(|row| row.does.split(AND).any(|it| it == *does));
        ensure!(is_shown, "no rows.toml has a program that {does}");
    }
    Ok(())
}

impl Row {
    fn applies_to(&self, problem: &str) -> bool {
        let is_listed = |problems: &Vec<String>| problems.iter().any(|it| it == problem);
        self.only.as_ref().is_none_or(is_listed) && !is_listed(&self.except)
    }

    /// Runs `stress`, of the problem's program `judge`, and holds its hint to this row.
    pub fn is_named(&self, judge: &Path) -> Result<String> {
        let name = self.program.as_deref().unwrap_or("main.c");
        let mut text = fs::read_to_string(folder(&stem(judge)).join(name))?;
        for (line, file) in INCLUDES {
            text = text.replace(line, &fs::read_to_string(root().join(SHARED).join(file))?);
        }
        let scratch = tempfile::tempdir()?;
        let source = scratch.path().join(name);
        fs::write(&source, program::edited(text, &self.edits)?)?;
        let mut stress = Command::new(judge);
        stress.args(&self.subcommand).args(["stress", "--"]).current_dir(scratch.path());
        // `stress` is given no source, so the hint can come only from the program's answers.
        match program::compiled(&source, "-O0")? {
            Some(binary) => stress.arg(binary),
            None => stress.arg(program::python()?).arg("-S").arg(source),
        };
        let report = Outcome::of(&mut stress, b"")?.report();
        let (_, rest) = report.split_once("a search that ").unwrap_or_default();
        let sentence = rest.split('.').next().unwrap_or_default();
        let is_named = sentence.split(", or of one that ").any(|does| does == self.does);
        ensure!(is_named, "not named\n{report}");
        Ok("named".into())
    }
}
