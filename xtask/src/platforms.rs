//! What can be checked here of other people's computers.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::workspace::{cargo, shell};

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// Type-checks the workspace for Windows and macOS, with rustup's targets if it has them.
/// Otherwise `CROSS_RUST` names the `bin` folder of a Rust that does.
pub fn type_check() -> Result<()> {
    let shell = &shell()?;
    let installed = cmd!(shell, "rustup target list --installed").read().unwrap_or_default();
    let mut check = cargo(shell, "check --locked --quiet --workspace --all-targets")
        .args(TARGETS.map(|target| format!("--target={target}")))
        .arg("--target-dir=target/platforms")
        .env("RUSTFLAGS", "-D warnings");
    if !TARGETS.iter().all(|target| installed.contains(target)) {
        let other = std::env::var_os("CROSS_RUST")
            .with_context(|| format!("run `rustup target add {}`", TARGETS.join(" ")))?;
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = [PathBuf::from(other)].into_iter().chain(std::env::split_paths(&path));
        check = check.env("PATH", std::env::join_paths(folders)?);
    }
    Ok(check.run()?)
}

/// Builds and crashes programs in every language, and again with Clang and libc++, as on macOS.
pub fn languages() -> Result<()> {
    let shell = &shell()?;
    let tests = || cargo(shell, "test --locked --quiet --workspace --test languages -- --ignored");
    tests().run()?;
    Ok(tests().arg("c_").envs([("CC", "clang"), ("CXX", "clang++ -stdlib=libc++")]).run()?)
}
