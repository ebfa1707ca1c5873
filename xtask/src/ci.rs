//! `cargo xtask ci`: the checks that need more than Rust. A missing tool is a failure.

use anyhow::Result;

use crate::page::{self, npm};
use crate::workspace::{self, cargo, command};
use crate::{platforms, students};

/// A check that can be run alone.
pub type Part = (&'static str, fn() -> Result<()>);

/// The parts, in the order that they run.
pub const PARTS: &[Part] = &[
    ("lint", lint),
    ("package", package),
    ("twins", twins),
    ("page", page::run),
    ("platforms", platforms::type_check),
    ("languages", platforms::languages),
    ("students", || students::run(&[])),
];

/// Runs one part or all.
pub fn run(only: Option<&str>) -> Result<()> {
    for (name, part) in PARTS.iter().filter(|part| only.is_none_or(|only| only == part.0)) {
        println!("== {name}");
        part()?;
    }
    Ok(())
}

/// Optimised code skips the checks of a debug build, and not every processor has AVX2.
fn twins() -> Result<()> {
    let test = |args: &str| {
        let mut test = cargo(&format!("test --locked --quiet --package maze-core {args}"));
        // Optimising across crates would take minutes.
        test.envs([
            ("CARGO_PROFILE_RELEASE_LTO", "off"),
            ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "4"),
        ]);
        test
    };
    workspace::run(&mut test("--release --test twins --test calls --target-dir target/twins"))?;
    let mut portable = test("--test twins --test calls --target-dir target/portable");
    workspace::run(portable.env("RUSTFLAGS", "--cfg portable"))
}

fn lint() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let sources = students::right_programs;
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
        command("ruff check --quiet --no-cache").args(sources("py")),
        command("cppcheck --quiet --error-exitcode=1 --enable=warning,portability")
            .args(sources("c"))
            .args(sources("cpp"))
            .arg("crates/maze-run/support/indexes.c"),
        command("rustfmt --check --edition 2021").args(sources("rs")),
    ]
    .map(workspace::run);
    // These take one program at a time.
    let each = |line, ending| {
        let check = |source| workspace::run(command(line).arg(scratch.path()).arg(source));
        sources(ending).into_iter().try_for_each(check)
    };
    each("javac -Xlint:all -Werror -d", "java")?;
    each("clippy-driver --edition 2021 -D warnings --emit metadata --out-dir", "rs")?;
    checks.into_iter().collect()
}

/// A folder that has been used would verify each crate against stale copies of the others.
fn package() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut package =
        cargo("package --locked --quiet --allow-dirty --workspace --exclude xtask --target-dir");
    workspace::run(package.arg(scratch.path()))
}
