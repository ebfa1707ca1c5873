//! A compiler that is missing, and how to get one on this system.

use anyhow::{Error, Result, anyhow, bail};

use crate::runner::NotFound;
use crate::{Language, has_any};

/// What a command says if it is there but the real tool is not. macOS comes with such stand-ins
/// for its compilers.
const NOT_INSTALLED: [&str; 5] = [
    "xcode-select: ",
    "xcrun: error: invalid active developer path",
    "cannot execute 'cc1",
    "cannot execute ‘cc1",
    "error: linker `",
];

/// Fails if what a compiler has `said` is that it is not fully installed.
pub fn check_installed(said: &str) -> Result<()> {
    for line in said.lines().take(3) {
        // A line with a bar quotes the source.
        if !line.contains(" | ") && has_any(line, &NOT_INSTALLED) {
            bail!(NotFound(format!("a tool is missing ({}).", line.trim())));
        }
    }
    Ok(())
}

/// Adds to an error about a missing tool of `language` how to install it.
pub fn advised(error: Error, language: Language) -> Error {
    match error.downcast::<NotFound>() {
        Ok(missing) => anyhow!("{missing} {}", advice(language)),
        Err(other) => other,
    }
}

fn advice(language: Language) -> String {
    let [windows, macos, linux] = match language {
        Language::C | Language::Cpp => [
            "winget install BrechtSanders.WinLibs.POSIX.UCRT",
            "xcode-select --install",
            "sudo apt install g++",
        ],
        Language::Java => [
            "winget install EclipseAdoptium.Temurin.21.JDK",
            "brew install --cask temurin",
            "sudo apt install default-jdk",
        ],
        Language::Node => {
            ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"]
        }
        Language::Python => [
            "winget install Python.Python.3.13",
            "xcode-select --install",
            "sudo apt install python3",
        ],
        Language::Rust => return "To get it, follow the steps at https://rustup.rs.".into(),
    };
    match std::env::consts::OS {
        "windows" => format!("To get it, run `{windows}`, and then open a new terminal."),
        "macos" => format!("To get it, run `{macos}`."),
        _ => format!("To get it on Debian or Ubuntu, run `{linux}`."),
    }
}
