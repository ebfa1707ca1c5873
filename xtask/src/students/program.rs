//! Making a wrong program out of a right one.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::Outcome;

/// `text` with the first of each pair replaced by the second.
pub fn edited(mut text: String, edits: &[(String, String)]) -> Result<String> {
    for (old, new) in edits {
        ensure!(text.contains(old), "the program has no `{old}`");
        text = text.replace(old, new);
    }
    Ok(text)
}

/// Compiles a source, if it is in C or C++. Given the source, `stress` would compile it twice, and
/// that would be most of the cost of a proof.
pub fn compiled(source: &Path, optimisation: &str) -> Result<Option<PathBuf>> {
    let compiler = match source.extension().unwrap_or_default().to_str() {
        Some("c") => "gcc",
        Some("cpp") => "g++",
        _ => return Ok(None),
    };
    let binary = source.with_extension("exe");
    let mut command = Command::new(compiler);
    let outcome = Outcome::of(command.args([optimisation, "-o"]).arg(&binary).arg(source), b"")?;
    ensure!(outcome.succeeded(), "it does not compile\n{}", outcome.stderr);
    Ok(Some(binary))
}

/// Python's own program. The `python3` on the path can be a script that is slow to start it.
pub fn python() -> Result<String> {
    let mut command = Command::new("python3");
    let outcome = Outcome::of(command.args(["-c", "import sys; print(sys.executable)"]), b"")?;
    Ok(outcome.text().trim().into())
}
