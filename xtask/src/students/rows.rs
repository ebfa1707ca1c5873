//! Proof that each row of the tables of known mistakes is named for a real program that makes it.
//!
//! `xtask/hints` holds a right search, and an edit of it for each row that all problems share.
//! `testdata/PROBLEM/hints` holds the rest of a program, and the edits for the problem's own rows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use toml::{Table, Value};

use super::program;
use crate::workspace::{Outcome, root};

/// The lines that stand for the shared search, and the files that take their place.
const INCLUDES: [(&str, &str); 2] =
    [("#include \"search.c\"", "search.c"), ("from search import *", "search.py")];
/// What joins the two mistakes of a pair in a hint.
const AND: &str = ", and that also ";

/// A program that makes the mistake of one row, or of two.
#[derive(Default)]
pub struct Row {
    pub problem: String,
    /// The words of the hint that follow "a search that".
    pub does: String,
    /// Such as `count`, for a program that holds a second problem.
    subcommand: Option<String>,
    /// The file to edit, if it is not `main.c`.
    program: Option<String>,
    /// What to replace in the program, and with what.
    edits: Vec<(String, String)>,
    /// The problems to which the row applies, if it does not apply to all.
    only: Option<Vec<String>>,
    except: Vec<String>,
}

fn folder(problem: &str) -> PathBuf {
    root().join("testdata").join(problem).join("hints")
}

/// The programs for one problem. It is an error if a row of a table has none.
pub fn of(problem: &str) -> Result<Vec<Row>> {
    let shared = root().join("xtask/hints/rows.toml");
    let shared_table = root().join("crates/internal/stress/src/hints/table.rs");
    let own_table = root().join("crates").join(problem).join("src/mistakes.rs");
    let mut rows = read(&folder(problem).join("rows.toml"), &own_table, problem)?;
    if folder(problem).exists() {
        rows.extend(read(&shared, &shared_table, problem)?.into_iter().filter(Row::applies));
    }
    Ok(rows)
}

/// Reads the programs in `path`, and makes sure that they cover every row of the Rust file `table`.
fn read(path: &Path, table: &Path, problem: &str) -> Result<Vec<Row>> {
    // Most problems have no rows of their own, and so neither file.
    let [text, table] = [path, table].map(|path| fs::read_to_string(path).unwrap_or_default());
    let tables: Vec<Table> =
        text.parse::<Table>()?.remove("row").map_or(Ok(Vec::new()), Value::try_into)?;
    let rows = tables.into_iter().map(|table| Row::read(table, problem));
    let rows: Vec<_> = rows.collect::<Result<_>>().with_context(|| path.display().to_string())?;
    for does in table.split("Mistake::new(\"").skip(1).filter_map(|it| it.split('"').next()) {
        let is_shown = rows.iter().any(|row| row.does.split(AND).any(|it| it == does));
        ensure!(is_shown, "{} has no program that {does}", path.display());
    }
    Ok(rows)
}

impl Row {
    fn read(table: Table, problem: &str) -> Result<Self> {
        let mut row = Self { problem: problem.into(), ..Self::default() };
        for (key, value) in table {
            match &key[..] {
                "does" => row.does = value.try_into()?,
                "subcommand" => row.subcommand = value.try_into()?,
                "program" => row.program = value.try_into()?,
                "edits" => row.edits = value.try_into()?,
                "only" => row.only = value.try_into()?,
                "except" => row.except = value.try_into()?,
                _ => bail!("`{key}` is not known"),
            }
        }
        Ok(row)
    }

    fn applies(&self) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(&self.problem))
            && !self.except.contains(&self.problem)
    }

    /// Runs `stress`, of the problem's program `judge`, and holds its hint to this row.
    pub fn is_named(&self, judge: &Path) -> Result<String> {
        let name = self.program.as_deref().unwrap_or("main.c");
        let mut text = fs::read_to_string(folder(&self.problem).join(name))?;
        for (line, file) in INCLUDES {
            text = text.replace(line, &fs::read_to_string(root().join("xtask/hints").join(file))?);
        }
        let scratch = tempfile::tempdir()?;
        let source = scratch.path().join(name);
        fs::write(&source, program::edited(text, &self.edits)?)?;
        let mut stress = Command::new(judge);
        stress.args(&self.subcommand).args(["stress"]).current_dir(scratch.path());
        // `stress` is given no source, so the hint can come only from the program's answers.
        match program::compiled(&source, "-O0")? {
            Some(binary) => stress.arg("--").arg(binary),
            None => stress.args(["--", &program::python()?, "-S"]).arg(source),
        };
        let outcome = Outcome::of(&mut stress, b"")?;
        let report = outcome.text() + &outcome.stderr;
        let named =
            report.split_once("a search that ").and_then(|(_, rest)| rest.split('.').next());
        let mut named = named.unwrap_or_default().split(", or of one that ");
        ensure!(named.any(|does| does == self.does), "not named\n{report}");
        Ok("named".into())
    }
}
