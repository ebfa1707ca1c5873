//! The parts of `cargo xtask ci` that stand in for other people's computers: other systems and
//! processors, an older Rust, and other compilers.

use std::env;
use std::ffi::OsString;

use anyhow::{Context, Result, ensure};
use itertools::chain;
use xshell::{Shell, cmd};

use crate::workspace::{cargo, shell};

const WINDOWS: &str = "x86_64-pc-windows-msvc";
const MACOS: &str = "aarch64-apple-darwin";
const ARM: &str = "aarch64-unknown-linux-gnu";
const WEB_ASSEMBLY: &str = "wasm32-unknown-unknown";

/// Type-checks the workspace for Windows and macOS, builds `maze-core` for WebAssembly, and runs
/// its unit tests and twins on an emulated ARM processor. That shows the NEON code to be right, but
/// says nothing of its speed.
pub fn type_check() -> Result<()> {
    let shell = &shell()?;
    shell.set_var("RUSTFLAGS", "-D warnings");
    use_rust_for(shell, &[WINDOWS, MACOS, ARM, WEB_ASSEMBLY])?;
    cargo(shell, "check --locked --quiet --workspace --all-targets --target-dir=target/platforms")
        .args(["--target", WINDOWS, "--target", MACOS])
        .run()?;
    let library = |task, target| {
        cargo(shell, task).args(["--locked", "--quiet", "--package=maze-core"]).args([
            "--target-dir=target/processors",
            "--target",
            target,
        ])
    };
    library("build", WEB_ASSEMBLY).run()?;
    let tests = library("test --lib --test twins", ARM)
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64 -L /usr/aarch64-linux-gnu",
        );
    Ok(tests.run()?)
}

/// Type-checks the workspace with the oldest Rust that it allows. That is rustup's, unless the
/// environment variable `OLDEST_RUST` names the `bin` folder of one.
pub fn oldest_rust() -> Result<()> {
    const VERSION: &str = env!("CARGO_PKG_RUST_VERSION");
    let shell = &shell()?;
    shell.set_var("RUSTUP_TOOLCHAIN", VERSION);
    if let Some(folder) = env::var_os("OLDEST_RUST") {
        put_first_on_path(shell, folder)?;
    }
    let found = cmd!(shell, "rustc --version").read()?;
    ensure!(
        found.starts_with(&format!("rustc {VERSION}")),
        "expected Rust {VERSION}, found {found}"
    );
    Ok(cargo(shell, "check --locked --quiet --workspace --all-targets --target-dir=target/oldest")
        .run()?)
}

/// Sees that the shell's `cargo` can build for `targets`. If rustup lacks any of them, the
/// environment variable `CROSS_RUST` has to name the `bin` folder of a Rust that has them.
fn use_rust_for(shell: &Shell, targets: &[&str]) -> Result<()> {
    let installed = cmd!(shell, "rustup target list --installed").read().unwrap_or_default();
    if targets.iter().all(|target| installed.contains(target)) {
        return Ok(());
    }
    let advice = format!("run `rustup target add {}`", targets.join(" "));
    put_first_on_path(shell, env::var_os("CROSS_RUST").context(advice)?)
}

fn put_first_on_path(shell: &Shell, folder: OsString) -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    shell.set_var("PATH", env::join_paths(chain([folder.into()], env::split_paths(&path)))?);
    Ok(())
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
