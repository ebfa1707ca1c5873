//! `cargo xtask ci`: the checks that need more than Rust. A missing tool is a failure.

use anyhow::Result;

use crate::page::{self, npm};
use crate::students;
use crate::workspace::{self, cargo, command, files, root};

/// A check that can be run alone.
pub type Part = (&'static str, fn() -> Result<()>);

/// The parts, in the order that they run.
pub const PARTS: &[Part] =
    &[("lint", lint), ("package", package), ("page", page::run), ("students", students::run)];

/// Runs one part or all.
pub fn run(only: Option<&str>) -> Result<()> {
    for (name, part) in PARTS.iter().filter(|part| only.is_none_or(|only| only == part.0)) {
        println!("== {name}");
        part()?;
    }
    Ok(())
}

fn lint() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let sources = |ending| files(&root().join("xtask/students"), ending);
    let checks = [
        &mut cargo("fmt --all --check"),
        &mut cargo("clippy --locked --quiet --workspace --all-targets -- -D warnings"),
        &mut cargo(
            "clippy --locked --quiet --package xtask --all-targets --all-features -- -D warnings",
        ),
        cargo("doc --locked --quiet --workspace --all-features --no-deps --document-private-items")
            .env("RUSTDOCFLAGS", "-D warnings"),
        &mut npm("lint")?,
        &mut command("shellcheck .ci/run"),
        &mut command("ruff check --quiet --no-cache xtask/students"),
        &mut command(
            "cppcheck --quiet --error-exitcode=1 --enable=warning,portability xtask/students",
        ),
        command("javac -Xlint:all -Werror -d").arg(scratch.path()).args(sources("java")),
        command("rustfmt --check --edition 2021").args(sources("rs")),
        command("clippy-driver --edition 2021 -D warnings --emit metadata --out-dir")
            .arg(scratch.path())
            .args(sources("rs")),
    ]
    .map(workspace::run);
    checks.into_iter().collect()
}

/// A folder that has been used would verify each crate against stale copies of the others.
fn package() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut package =
        cargo("package --locked --quiet --allow-dirty --workspace --exclude xtask --target-dir");
    workspace::run(package.arg(scratch.path()))
}
