//! The languages that can be built.

use std::path::Path;

/// A language that can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs)]
pub enum Language {
    C,
    Cpp,
    Java,
    Node,
    Python,
    Rust,
}

impl Language {
    /// The language that a file's ending names.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match &path.extension()?.to_str()?.to_lowercase()[..] {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::Node,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }
}
