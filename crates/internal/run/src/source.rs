//! A source file, and finding its lines in what compilers and crashes print.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use maze_text::{printable_text, to_text};

/// A source file, and the three names that it has.
#[derive(Clone)]
pub struct Source {
    /// What the user calls it.
    pub name: String,
    /// The path, which is absolute so that no tool can take it for an option.
    pub path: PathBuf,
    /// What tools call it: its path, or the name of the copy that was compiled.
    pub alias: String,
    pub text: String,
}

/// A line of someone's program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The source, as the user calls it.
    pub file: String,
    /// Counted from 1.
    pub number: usize,
    /// Without its indentation.
    pub text: String,
}

impl Source {
    /// Reads the file at `path`, which the user knows as `name`.
    pub fn read(path: &Path, name: &Path) -> Result<Self> {
        let name = printable_text(&name.to_string_lossy());
        let bytes = std::fs::read(path).with_context(|| format!("cannot open {name}"))?;
        let path = path::absolute(path)?;
        Ok(Self { name, alias: path.display().to_string(), path, text: to_text(&bytes) })
    }

    /// Another file of the same program, if there is one at `path`.
    pub fn neighbour(&self, path: &Path) -> Option<Self> {
        // The user's name for it begins as the user's name for this one does.
        let mut folders = self.path.ancestors().zip(Path::new(&self.name).ancestors());
        let named = |(real, name): (&Path, &Path)| Some(name.join(path.strip_prefix(real).ok()?));
        let name = folders.find_map(named).unwrap_or(path.into());
        Self::read(path, &name).ok()
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The text before and after the place where a line of a tool's output names this source.
    pub fn split_at_name<'a>(&self, mention: &'a str) -> Option<(&'a str, &'a str)> {
        let (before, after) =
            mention.split_once(&self.alias).or_else(|| mention.split_once(self.path.to_str()?))?;
        // `main.c` is not `domain.c`.
        let is_longer =
            before.ends_with(|glyph: char| glyph.is_alphanumeric() || "_-".contains(glyph));
        (!is_longer).then_some((before, after))
    }

    /// The line of this source that a line of a tool's output names.
    pub fn line_in(&self, mention: &str) -> Option<Line> {
        let (_, after) = self.split_at_name(mention)?;
        let after = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        let number: usize =
            after.split(|glyph: char| !glyph.is_ascii_digit()).next()?.parse().ok()?;
        let text = self.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned();
        Some(Line { file: self.name.clone(), number, text })
    }
}

/// The line of any of `sources` that a line of a tool's output names.
pub fn line_in(sources: &[Source], mention: &str) -> Option<Line> {
    sources.iter().find_map(|source| source.line_in(mention))
}
