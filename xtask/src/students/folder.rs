//! A problem's `students` folder: its right programs, and the mistakes in `mistakes.toml`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;
use maze_run::Program;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::program;
use crate::workspace::{entries, files, programs, root, stem};

/// The right program that the others are compared with, where the problem has no solver.
pub const REFERENCE: &str = "right.cpp";

/// The keys at the top of `mistakes.toml`. Each table there is a [`Mistake`].
#[derive(Deserialize)]
pub struct Folder {
    #[serde(skip)]
    pub path: PathBuf,
    /// The problem's own program.
    #[serde(skip)]
    pub judge: PathBuf,
    /// Such as `count`, for a program that holds a second problem.
    subcommand: Option<String>,
    /// For `any-grid`, the problem's description. Its answers are those of `right.cpp`.
    pub description: Option<PathBuf>,
    /// An awk program that prints the size of an input. Without it, that is the number of glyphs.
    pub size: Option<String>,
    #[serde(flatten)]
    pub mistakes: BTreeMap<String, Mistake>,
}

/// A wrong program, and what its report must hold.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    /// The file, in the same folder.
    pub program: PathBuf,
    /// What to replace in the program, and with what.
    #[serde(default)]
    edits: Vec<(String, String)>,
    /// More options for `stress`.
    #[serde(default)]
    pub options: Vec<String>,
    /// Words of the report.
    pub says: String,
    /// Words of the hint. Without them there must be no hint.
    pub hint: Option<String>,
    /// Words of a source line that is shown.
    pub line: Option<String>,
    /// The greatest size of the shrunk input.
    #[serde(default)]
    pub most: i64,
    /// Whether its answers are right all the same, so that no test set can catch it.
    #[serde(default, rename = "hidden")]
    pub is_hidden: bool,
    /// Whether the hint is given only if `stress` has the source, and not just the program.
    #[serde(default, rename = "from-source")]
    is_from_source: bool,
}

/// Each folder `testdata/PROBLEM/NAME` whose name has that start.
fn folders(start: &str) -> impl Iterator<Item = PathBuf> {
    let all = entries(&root().join("testdata")).flat_map(|problem| entries(&problem));
    all.filter(move |path| path.is_dir() && stem(path).starts_with(start))
}

fn is_right(program: &Path) -> bool {
    stem(program).starts_with("right") && Program::is_source(program)
}

/// The right programs of all folders that have that ending. They are held to the linters.
pub fn right_programs(ending: &str) -> Vec<PathBuf> {
    let all = folders("students").chain(folders("like-")).flat_map(|folder| files(&folder, ending));
    all.filter(|path| is_right(path)).collect()
}

impl Folder {
    /// Reads each of the [`folders`] whose name has that start.
    pub fn read_all(start: &str) -> Result<Vec<Self>> {
        let programs = programs()?;
        let read = |path: PathBuf| {
            let problem = stem(&path.with_file_name(""));
            let judge = programs.get(&problem).context("no such problem")?.clone();
            let keys = read_toml(&path.join("mistakes.toml"))?;
            Ok(Self { path, judge, ..keys })
        };
        folders(start).map(read).collect()
    }

    /// The problem's name, with its subcommand or its description.
    pub fn name(&self) -> String {
        let described = self.description.as_deref().map(stem);
        [Some(stem(&self.judge)), self.subcommand.clone(), described].iter().flatten().join("-")
    }

    /// The right programs, other than the one that gives the answers.
    pub fn right_programs(&self) -> impl Iterator<Item = PathBuf> {
        let is_reference = |path: &Path| self.description.is_some() && path.ends_with(REFERENCE);
        entries(&self.path).filter(move |path| is_right(path) && !is_reference(path))
    }

    /// The problem's command for `task`, such as `stress`. It works in the folder `scratch`.
    pub fn command(&self, task: &str, scratch: &Path) -> Command {
        let mut command = Command::new(&self.judge);
        command.args(&self.subcommand).arg(task).current_dir(scratch);
        if let Some(description) = &self.description {
            command.arg("--problem").arg(root().join(description));
            if matches!(task, "stress" | "gen") {
                command.arg("--against").arg(self.path.join(REFERENCE));
            }
        }
        command
    }
}

pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    toml::from_str(&fs::read_to_string(path)?).context(path.display().to_string())
}

impl Mistake {
    pub fn source(&self, folder: &Folder) -> Result<String> {
        program::edited(fs::read_to_string(folder.path.join(&self.program))?, &self.edits)
    }

    /// Whether the report that is expected can come only from a `stress` that has the source.
    pub fn needs_source(&self) -> bool {
        self.is_from_source || self.line.is_some() || self.hint.is_none()
    }
}
