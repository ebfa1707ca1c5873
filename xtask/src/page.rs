//! `cargo xtask ci page`: the web page, driven in Chromium.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{self, Outcome, command, root};

/// A script of `xtask/web/package.json`, with its packages installed.
pub fn npm(script: &str) -> Result<Command> {
    if !root().join("xtask/web/node_modules").exists() {
        workspace::run(&mut command("npm ci --prefix xtask/web --no-audit --no-fund"))?;
    }
    Ok(command(&format!("npm run --silent --prefix xtask/web {script}")))
}

/// Writes pages, with the solver's own answers beside them, and drives them in Chromium.
pub fn run() -> Result<()> {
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
