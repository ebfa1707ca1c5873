//! A compiler that is missing, and how to get one on this system.

use anyhow::{Error, anyhow};

use crate::language::Language;
use crate::runner::NotFound;

/// What a command says if it is there but the real tool is not. macOS comes with such stand-ins
/// for its compilers.
const NOT_INSTALLED: [&str; 5] = [
    "xcode-select: ",
    "xcrun: error: invalid active developer path",
    "cannot execute 'cc1",
    "cannot execute ‘cc1",
    "error: linker `",
];

/// The line in which a compiler says that it is not fully installed.
pub fn complaint(said: &str) -> Option<&str> {
    said.lines()
        .take(3)
        .find(|line| !line.contains(" | ") && NOT_INSTALLED.iter().any(|sign| line.contains(sign)))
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
