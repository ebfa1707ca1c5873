//! `cargo xtask ci page`: the web page, driven in Chromium.

use std::process::Command;

use anyhow::Result;

use crate::workspace::{self, command, root};

/// A script of `xtask/web/package.json`, with its packages installed.
pub fn npm(script: &str) -> Result<Command> {
    if !root().join("xtask/web/node_modules").exists() {
        workspace::run(&mut command("npm ci --prefix xtask/web --no-audit --no-fund"))?;
    }
    Ok(command(&format!("npm run --silent --prefix xtask/web {script}")))
}

/// Runs the tests of `xtask/web`, which write their pages with the programs.
pub fn run() -> Result<()> {
    let programs = serde_json::to_string(&workspace::programs("dev")?)?;
    workspace::run(npm("test")?.env("PROGRAMS", programs))
}
