//! What can be checked here of other people's computers.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::workspace::{self, Outcome, cargo, command, root};

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// Type-checks the workspace for Windows and macOS, with rustup's targets if it has them.
/// Otherwise `CROSS_RUST` names the `bin` folder of a Rust that does.
pub fn type_check() -> Result<()> {
    let installed = Outcome::of(&mut command("rustup target list --installed"), b"");
    let installed = installed.map(|outcome| outcome.text()).unwrap_or_default();
    let mut check = cargo("check --locked --quiet --workspace --all-targets");
    check.args(TARGETS.map(|target| format!("--target={target}")));
    check.env("RUSTFLAGS", "-D warnings").arg("--target-dir").arg(root().join("target/platforms"));
    if !TARGETS.iter().all(|target| installed.contains(target)) {
        let other = std::env::var_os("CROSS_RUST")
            .with_context(|| format!("run `rustup target add {}`", TARGETS.join(" ")))?;
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = [PathBuf::from(other)].into_iter().chain(std::env::split_paths(&path));
        check.env("PATH", std::env::join_paths(folders)?);
    }
    workspace::run(&mut check)
}

/// Builds and crashes programs in every language, and again with Clang and libc++, as on macOS.
pub fn languages() -> Result<()> {
    let tests = || cargo("test --locked --quiet --workspace --test languages -- --ignored");
    workspace::run(&mut tests())?;
    workspace::run(tests().arg("c_").envs([("CC", "clang"), ("CXX", "clang++ -stdlib=libc++")]))
}
