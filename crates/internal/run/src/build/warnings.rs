//! Picking the warnings that mean a bug out of all that a C or C++ compiler has printed.

use super::Build;
use crate::{Line, has_any};

/// A warning that means a bug.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// In the compiler's words.
    pub message: String,
    /// The line that it is about.
    pub line: Line,
}

/// The warnings that mean a bug, by the names that GCC and Clang give them.
const BUGS: &[&str] = &[
    "aggressive-loop-optimizations",
    "bool-compare",
    "empty-body",
    "format",
    "format-extra-args",
    "format-insufficient-args",
    "memset-elt-size",
    "memset-transposed-args",
    "multichar",
    "return-type",
    "sizeof-array-argument",
    "sizeof-pointer-memaccess",
    "tautological-compare",
    "uninitialized",
    "unused-comparison",
];

/// `scanf("%s", &row)` and `main()` with no type draw those warnings too, and do no harm.
const HARMLESS: [&str; 3] = ["char (*)[", "with no type", "defaults to"];

/// The warnings that mean a bug among what a compiler has `said`, one for a line of the source.
pub fn warnings(said: &str, build: &Build) -> Vec<Warning> {
    let warning = |text: &str| {
        let (place, rest) = text.split_once(": warning: ")?;
        let (message, name) = rest.rsplit_once(" [-W")?;
        let is_bug = match name.trim_end_matches([']', '=']) {
            // Of the warnings with this name, only `=` in place of `==` is likely to be a bug.
            "parentheses" => message.contains("assignment"),
            name => BUGS.contains(&name) && !has_any(message, &HARMLESS),
        };
        let line = build.sources().find_map(|source| source.line_in(place))?;
        is_bug.then(|| Warning { message: message.replace(['‘', '’'], "'"), line })
    };
    let mut warnings: Vec<_> = said.lines().filter_map(warning).collect();
    warnings.dedup_by_key(|warning| warning.line.clone());
    warnings
}
