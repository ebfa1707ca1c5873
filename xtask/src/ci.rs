//! `cargo xtask ci`: the checks that need more than Rust. A missing tool is a failure.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::students;
use crate::workspace::{self, Outcome, cargo, command, files, root};

/// A check that can be run alone.
pub type Part = (&'static str, fn() -> Result<()>);

/// The parts, in the order that they run.
pub const PARTS: &[Part] =
    &[("lint", lint), ("package", package), ("page", page), ("students", students::run)];

/// Runs one part or all.
pub fn run(only: Option<&str>) -> Result<()> {
    for (name, part) in PARTS.iter().filter(|part| only.is_none_or(|only| only == part.0)) {
        println!("== {name}");
        part()?;
    }
    Ok(())
}

fn npm(script: &str) -> Result<Command> {
    if !root().join("xtask/web/node_modules").exists() {
        workspace::run(&mut command("npm ci --prefix xtask/web --no-audit --no-fund"))?;
    }
    Ok(command(&format!("npm run --silent --prefix xtask/web {script}")))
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

/// Writes pages, with the solver's own answers beside them, and drives them in Chromium.
fn page() -> Result<()> {
    let (programs, scratch) = (workspace::programs("dev")?, tempfile::tempdir()?);
    let pages = [
        ("path-maze", "--cases 3 --size 9x14"),
        ("path-maze", "--size 100 --shape open"),
        ("wall-maze", "--cases 2 --shape winding"),
        ("dungeon", "--cases 2 --size 3x4x5 --shape winding"),
        ("dungeon", "--size 30 --shape blocked"),
        ("grid7", "--shape winding"),
    ];
    for (index, (problem, shape)) in pages.into_iter().enumerate() {
        let run = |args: &str| {
            let mut command = Command::new(&programs[problem]);
            let outcome =
                Outcome::of(command.args(args.split(' ')).current_dir(scratch.path()), b"")?;
            ensure!(outcome.code == Some(0), "{problem} {args}: {}", outcome.stderr);
            Ok(outcome.stdout)
        };
        // The name has to come through as text.
        let name = format!("{index}-<i>&amp;TITLE.in");
        fs::write(scratch.path().join(&name), run(&format!("gen {shape}"))?)?;
        run(&format!("show {name} -o {name}.html"))?;
        for method in ["bfs", "dfs"] {
            let answers = run(&format!("{name} --json --cells visited --method {method}"))?;
            fs::write(scratch.path().join(format!("{name}.{method}")), answers)?;
        }
    }
    workspace::run(npm("test")?.env("PAGES", scratch.path()))
}
