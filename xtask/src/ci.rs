//! `cargo xtask ci`: the checks that need more than Rust. A missing tool is a failure.

use std::io::{self, Seek};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::page::{self, npm};
use crate::workspace::{cargo, shell};
use crate::{platforms, students};

/// A check that can be run alone, and its name.
pub type Part = (&'static str, fn() -> Result<()>);

/// Every part.
pub const PARTS: &[Part] = &[
    ("lint", lint),
    ("package", package),
    ("twins", twins),
    ("page", page::run),
    ("platforms", platforms::type_check),
    ("oldest", platforms::oldest_rust),
    ("languages", platforms::languages),
    ("manual", manual),
    ("students", || students::run(&[])),
    ("samples", students::from_samples::run),
];

/// These parts time nothing, and each builds in a folder of its own. So they can run beside the
/// others, at a lower priority. At the lowest they would be left until the end, with a core idle.
const IN_THE_BACKGROUND: [&str; 4] = ["package", "twins", "platforms", "oldest"];

/// Runs one part or all.
pub fn run(only: Option<&str>) -> Result<()> {
    if let Some(only) = only {
        return conclude(&run_each(|name| name == only));
    }
    let mut started = Vec::new();
    for name in IN_THE_BACKGROUND {
        // What it prints is kept until the end, so that the lines of the parts are not mixed.
        let log = tempfile::tempfile()?;
        let part = Command::new("nice")
            .args(["-n", "5"])
            .arg(std::env::current_exe()?)
            .args(["ci", "--built", name])
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?)
            .spawn()?;
        started.push((name, part, log));
    }
    let mut failed = run_each(|name| !IN_THE_BACKGROUND.contains(&name));
    for (name, mut part, mut log) in started {
        if !part.wait()?.success() {
            failed.push(name);
        }
        log.rewind()?;
        io::copy(&mut log, &mut io::stdout())?;
    }
    conclude(&failed)
}

fn conclude(failed: &[&str]) -> Result<()> {
    ensure!(failed.is_empty(), "these parts failed: {}", failed.join(", "));
    Ok(())
}

/// Runs all the chosen parts, so that one failure hides no other. Returns those that failed.
fn run_each(is_chosen: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let mut failed = Vec::new();
    for &(name, part) in PARTS.iter().filter(|(name, _)| is_chosen(name)) {
        println!("== {name}");
        let began = Instant::now();
        if let Err(error) = part() {
            println!("Error: {error:#}");
            failed.push(name);
        }
        println!("== {name} took {} s", began.elapsed().as_secs());
    }
    failed
}

/// Tests `maze-core` again when it is fully optimised, and again on its portable path, since not
/// every processor has AVX2.
fn twins() -> Result<()> {
    let shell = &shell()?;
    let tests = "test --locked --quiet --package maze-core --test twins --test calls";
    let test = |folder| cargo(shell, tests).args(["--target-dir", folder]);
    // Optimising across crates would take minutes.
    let quicker =
        [("CARGO_PROFILE_RELEASE_LTO", "off"), ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "4")];
    // Only the unit tests can force each engine in turn. They force the portable path too.
    test("target/twins").args(["--release", "--lib"]).envs(quicker).run()?;
    Ok(test("target/portable").env("RUSTFLAGS", "--cfg portable").run()?)
}

/// Runs the commands of the manual that need other compilers.
fn manual() -> Result<()> {
    Ok(cargo(&shell()?, "test --locked --quiet --workspace --test pages -- --ignored").run()?)
}

fn lint() -> Result<()> {
    let shell = &shell()?;
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let [c, cpp, java, python, rust] =
        &["c", "cpp", "java", "py", "rs"].map(students::right_programs);
    let mut checks =
        vec![
            cargo(shell, "fmt --all --check"),
            cargo(shell, "fmt --check --manifest-path xtask/profiles/Cargo.toml"),
            cargo(shell, "clippy --locked --quiet --manifest-path xtask/profiles/Cargo.toml")
                .args(["--target-dir=target/profiles", "--", "-D", "warnings"]),
            cargo(shell, "clippy --locked --quiet --workspace --all-targets --all-features")
                .args(["--", "-D", "warnings"]),
            cargo(shell, "doc --locked --quiet --workspace --all-features --no-deps")
                .arg("--document-private-items")
                .env("RUSTDOCFLAGS", "-D warnings"),
            npm(shell, "lint")?,
            cmd!(shell, "shellcheck .ci/run"),
            cmd!(shell, "ruff check --quiet --no-cache {python...}"),
            cmd!(
                shell,
                "cppcheck --quiet --error-exitcode=1 --enable=warning,portability {c...} {cpp...}"
            )
            .arg("crates/internal/run/support/indexes.c"),
            cmd!(shell, "rustfmt --check --edition 2021 {rust...}"),
        ];
    // These take one program at a time.
    for program in java {
        checks.push(cmd!(shell, "javac -Xlint:all -Werror -d {scratch} {program}"));
    }
    for program in rust {
        checks.push(cmd!(
            shell,
            "clippy-driver --edition 2021 -D warnings --emit metadata --out-dir {scratch} {program}"
        ));
    }
    // All are run, so that one failure hides no other. The first is returned.
    Ok(checks.into_iter().map(|check| check.quiet().run()).fold(Ok(()), Result::and)?)
}

/// Packages every crate, in a folder with a new name. In a used folder, Cargo would verify each
/// crate against stale copies of the others, and the shell's own temporary folders repeat their
/// names.
fn package() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let package = "package --locked --quiet --allow-dirty --workspace --exclude xtask --exclude manual --exclude maze-selftest --target-dir";
    // A package does not carry the workspace's profile.
    let quicker = [("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_INCREMENTAL", "0")];
    Ok(cargo(&shell()?, package).arg(scratch.path()).envs(quicker).run()?)
}
