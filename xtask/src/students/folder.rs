//! A problem's `students` folder: its right programs, and the mistakes in `mistakes.toml`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use maze_run::Program;
use serde::Deserialize;

use super::program;
use crate::workspace::{root, stem};

/// The keys at the top of `mistakes.toml`. Each table there is a [`Mistake`].
#[derive(Deserialize)]
pub struct Folder {
    #[serde(skip)]
    pub path: PathBuf,
    /// Such as `count`, for a program that holds a second problem.
    pub subcommand: Option<String>,
    /// For `any-grid`, the problem's description. Its answers are those of `right.cpp`.
    description: Option<PathBuf>,
    /// An awk program that prints the size of an input. Without it, that is the number of glyphs.
    pub size: Option<String>,
    #[serde(flatten)]
    pub mistakes: BTreeMap<String, Mistake>,
}

/// A wrong program, and what its report must hold.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub program: String,
    /// What to replace in the program, and with what.
    #[serde(default)]
    pub edits: Vec<(String, String)>,
    /// More options for `stress`.
    #[serde(default)]
    pub options: Vec<String>,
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

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).sorted()
}

/// Each `testdata/PROBLEM/students*`.
pub fn folders() -> impl Iterator<Item = PathBuf> {
    let all = entries(&root().join("testdata")).flat_map(|problem| entries(&problem));
    all.filter(|path| path.is_dir() && stem(path).starts_with("students"))
}

/// Each `testdata/any-grid/like-*`.
pub fn folders_like_samples() -> impl Iterator<Item = PathBuf> {
    entries(&root().join("testdata/any-grid")).filter(|path| stem(path).starts_with("like-"))
}

pub fn right_programs(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).filter(|path| stem(path).starts_with("right") && Program::is_source(path))
}

impl Folder {
    pub fn read(path: PathBuf) -> Result<Self> {
        let file = path.join("mistakes.toml");
        let folder = toml::from_str(&fs::read_to_string(&file)?);
        Ok(Self { path, ..folder.with_context(|| file.display().to_string())? })
    }

    pub fn problem(&self) -> String {
        stem(self.path.parent().unwrap_or(&self.path))
    }

    pub fn description(&self) -> Option<PathBuf> {
        self.description.as_ref().map(|path| root().join(path))
    }

    pub fn name(&self) -> String {
        let described = self.description.as_deref().map(stem);
        [self.problem()].into_iter().chain(self.subcommand.clone()).chain(described).join("-")
    }

    /// The right program that the others are compared with, where the problem has no solver.
    pub fn reference(&self) -> Option<PathBuf> {
        self.description.is_some().then(|| self.path.join("right.cpp"))
    }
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
