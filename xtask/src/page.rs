//! `cargo xtask ci page`: tests the web page in Chromium and in Firefox.

use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::workspace::{self, shell};

/// The command that runs a script of `xtask/web/package.json`. The packages are installed first if
/// they are missing.
pub fn npm<'a>(shell: &'a Shell, script: &str) -> Result<Cmd<'a>> {
    if !shell.path_exists("xtask/web/node_modules/puppeteer-core") {
        cmd!(shell, "npm ci --prefix xtask/web --no-audit --no-fund").run()?;
    }
    Ok(cmd!(shell, "npm run --silent --prefix xtask/web {script}"))
}

/// Runs the tests of `xtask/web`, which write their pages with the programs. The tests spend much
/// of their time waiting for a browser, so the two browsers run at once.
pub fn run() -> Result<()> {
    let shell = shell()?;
    let programs = serde_json::to_string(&workspace::programs()?)?;
    let mut runs = Vec::new();
    for browser in ["chromium", "firefox"] {
        let test = npm(&shell, "test")?.env("PROGRAMS", &programs).env("PAGE_BROWSER", browser);
        runs.push((browser, Command::from(test).stdout(Stdio::piped()).spawn()?));
    }
    let mut failed = Vec::new();
    for (browser, run) in runs {
        let output = run.wait_with_output()?;
        println!("In {browser}:\n{}", String::from_utf8_lossy(&output.stdout));
        if !output.status.success() {
            failed.push(browser);
        }
    }
    ensure!(failed.is_empty(), "the page's tests failed in {}", failed.join(" and "));
    Ok(())
}
