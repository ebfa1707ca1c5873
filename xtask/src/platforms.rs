//! What can be checked here of other people's computers.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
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
        .env("PATH", path_for(shell, &SYSTEMS)?);
    Ok(check.run()?)
}

/// Builds `maze-core` for WebAssembly, and runs its unit tests and twins on an emulated ARM
/// processor. That shows the NEON code to be right, but says nothing of its speed.
fn other_processors() -> Result<()> {
    let shell = &shell()?;
    let path = path_for(shell, &[ARM, WEB_ASSEMBLY])?;
    let library = |task, target| {
        cargo(shell, task)
            .args(["--locked", "--quiet", "--package=maze-core"])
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

/// Type-checks the workspace with the oldest Rust that it allows. That is rustup's, unless the
/// environment variable `OLDEST_RUST` names the `bin` folder of one.
pub fn oldest_rust() -> Result<()> {
    const VERSION: &str = env!("CARGO_PKG_RUST_VERSION");
    let shell = &shell()?;
    shell.set_var("RUSTUP_TOOLCHAIN", VERSION);
    if let Some(folder) = std::env::var_os("OLDEST_RUST") {
        shell.set_var("PATH", path_with(folder)?);
    }
    let found = cmd!(shell, "rustc --version").read()?;
    ensure!(
        found.starts_with(&format!("rustc {VERSION}")),
        "expected Rust {VERSION}, found {found}"
    );
    Ok(cargo(shell, "check --locked --quiet --workspace --all-targets --target-dir=target/oldest")
        .run()?)
}

/// A `PATH` on which `cargo` can build for `targets`. If rustup lacks any of them, the environment
/// variable `CROSS_RUST` has to name the `bin` folder of a Rust that has them.
fn path_for(shell: &Shell, targets: &[&str]) -> Result<OsString> {
    let installed = cmd!(shell, "rustup target list --installed").read().unwrap_or_default();
    if targets.iter().all(|target| installed.contains(target)) {
        return Ok(std::env::var_os("PATH").unwrap_or_default());
    }
    let advice = || format!("run `rustup target add {}`", targets.join(" "));
    path_with(std::env::var_os("CROSS_RUST").with_context(advice)?)
}

fn path_with(first: OsString) -> Result<OsString> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = [PathBuf::from(first)].into_iter().chain(std::env::split_paths(&path));
    Ok(std::env::join_paths(folders)?)
}

/// Runs the tests that are slow, or need other compilers or Landlock. Those of C and C++ are run again
/// with Clang and libc++, as on macOS.
pub fn languages() -> Result<()> {
    let shell = &shell()?;
    let tests =
        |which| cargo(shell, "test --locked --quiet --workspace --test languages").args(which);
    tests(["--test=program", "--", "--ignored"]).run()?;
    let with_clang = [("CC", "clang"), ("CXX", "clang++ -stdlib=libc++")];
    Ok(tests(["--", "--ignored", "c_"]).envs(with_clang).run()?)
}
