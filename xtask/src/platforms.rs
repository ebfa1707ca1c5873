//! What can be checked here of other people's computers.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::workspace::{cargo, shell};

const SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
const ARM: &str = "aarch64-unknown-linux-gnu";
const WEB_ASSEMBLY: &str = "wasm32-unknown-unknown";

/// Checks the workspace for other operating systems, and `maze-core` for other processors.
pub fn type_check() -> Result<()> {
    other_systems()?;
    other_processors()
}

/// Type-checks the workspace for Windows and macOS.
fn other_systems() -> Result<()> {
    let shell = &shell()?;
    let check = cargo(shell, "check --locked --quiet --workspace --all-targets")
        .args(SYSTEMS.map(|target| format!("--target={target}")))
        .arg("--target-dir=target/platforms")
        .env("RUSTFLAGS", "-D warnings")
        .env("PATH", path_for(shell, &SYSTEMS, "CROSS_RUST")?);
    Ok(check.run()?)
}

/// Builds `maze-core` for WebAssembly, and runs its unit tests and twins on an emulated ARM
/// processor. That shows the NEON code to be right, but says nothing of its speed.
fn other_processors() -> Result<()> {
    let shell = &shell()?;
    let path = path_for(shell, &[ARM, WEB_ASSEMBLY], "ARM_RUST")?;
    let library = |task, target| {
        // The newest Rust that can be had for these targets may be older than the workspace's.
        cargo(shell, task)
            .args(["--locked", "--quiet", "--ignore-rust-version", "--package=maze-core"])
            .args(["--target-dir=target/processors", "--target", target])
            .env("RUSTFLAGS", "-D warnings")
            .env("PATH", &path)
    };
    library("build", WEB_ASSEMBLY).run()?;
    let tests = library("test --lib --test twins", ARM).envs([
        ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"),
        ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64 -L /usr/aarch64-linux-gnu"),
    ]);
    Ok(tests.run()?)
}

/// A `PATH` on which `cargo` can build for `targets`. If rustup lacks any of them, the environment
/// `variable` has to name the `bin` folder of a Rust that has them.
fn path_for(shell: &Shell, targets: &[&str], variable: &str) -> Result<OsString> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let installed = cmd!(shell, "rustup target list --installed").read().unwrap_or_default();
    if targets.iter().all(|target| installed.contains(target)) {
        return Ok(path);
    }
    let other = std::env::var_os(variable)
        .with_context(|| format!("run `rustup target add {}`", targets.join(" ")))?;
    let folders = [PathBuf::from(other)].into_iter().chain(std::env::split_paths(&path));
    Ok(std::env::join_paths(folders)?)
}

/// Builds and crashes programs in every language, and again with Clang and libc++, as on macOS.
pub fn languages() -> Result<()> {
    let shell = &shell()?;
    let tests = || {
        cargo(
            shell,
            "test --locked --quiet --workspace --test languages --test program -- --ignored",
        )
    };
    tests().run()?;
    Ok(tests().arg("c_").envs([("CC", "clang"), ("CXX", "clang++ -stdlib=libc++")]).run()?)
}
