//! What can be told of a source file without building it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::code::{bare, has_main, is_in_name, names, unconditional};
use crate::imports::imported_by;
use crate::language::Language;
use crate::source::Source;

/// What a source file holds, and what it needs.
pub struct Outline {
    /// Whether a program can begin here.
    pub has_entry: bool,
    /// Whether it would still be a program of its own if another file used it. Its entry point
    /// does not run then, and it reads an input, which a helper's little test of itself does not.
    pub stands_alone: bool,
    /// Whether it, or a file that it imports, reads standard input.
    pub reads_input: bool,
    /// The canonical path of each file that it includes or imports.
    pub imports: Vec<PathBuf>,
    /// The names, keywords and numbers in its own text.
    pub names: HashSet<String>,
}

#[rustfmt::skip]
const READING: &[&str] = &[
    "stdin", "input", "fileinput", "open", "cin", "scanf", "scanf_s", "getchar", "gets", "Scanner",
    "InputStreamReader", "DataInputStream", "readAllBytes", "readFileSync",
];
const PRINTING: &[&str] = &["print", "stdout", "console", "write", "writeSync"];

impl Outline {
    /// Reads the file, and the files that it imports.
    pub fn of(path: &Path) -> Result<Self> {
        let source = Source::read(path, path)?;
        let (imported, text) = (imported_by(&source), &source.text);
        let texts = || imported.iter().chain([&source]).map(|it| &it.text[..]);
        let mentions = |wanted: &[&str]| texts().flat_map(names).any(|it| wanted.contains(&it));
        // Any script can be run, but only one that prints can give an answer.
        let (has_entry, is_guarded) = match Language::of(path) {
            Some(Language::Python) => (mentions(PRINTING) && acts(text), text.contains("__main__")),
            Some(Language::Node) => (mentions(PRINTING), text.contains("require.main")),
            _ => (
                texts().any(|text| has_main(&bare(text, Language::Cpp))),
                texts().any(|text| has_main(&unconditional(&bare(text, Language::Cpp)))),
            ),
        };
        let reads_input = mentions(READING);
        Ok(Self {
            has_entry,
            stands_alone: has_entry && is_guarded && reads_input,
            reads_input,
            imports: imported.iter().map(|it| it.real.clone()).collect(),
            names: names(text).map(String::from).collect(),
        })
    }
}

/// Whether Python code does something when it is run, beyond defining names. Any call counts, even
/// one in an assignment, since a row too many does less harm than a program with no row.
fn acts(text: &str) -> bool {
    let unindented = text.lines().filter(|line| !line.starts_with([' ', '\t', '#', '@']));
    unindented.flat_map(|line| line.split(';')).any(|statement| match names(statement).next() {
        Some("def" | "class" | "import" | "from") => false,
        Some("if" | "for" | "while" | "try" | "with") => true,
        _ => statement.split('(').rev().skip(1).any(|it| it.trim_end().ends_with(is_in_name)),
    })
}

#[test]
fn a_script_that_only_defines_names_does_not_act() {
    assert!(acts("def main():\n  pass\nif __name__ == '__main__':\n  main()"));
    assert!(acts("import maze; maze.run()") && acts("print (1)") && acts("result = main()"));
    assert!(!acts("import sys\nSTEPS = [(0, 1)]\n# show()\n@cache\ndef show(a):\n  print(a)"));
}
