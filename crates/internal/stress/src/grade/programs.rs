//! Which of one student's files are programs, as opposed to their parts and their tests.

use std::fs;
use std::path::{Path, PathBuf};

use maze_run::Language;
use maze_run::code::{bare, has_main, is_in_name, names, unconditional};
use maze_text::to_text;

/// Folders that tools write, or that a project keeps beside its program.
#[rustfmt::skip]
const SIDE_FOLDERS: &[&str] = &[
    "build", "target", "out", "obj", "dist", "debug", "release", "x64", "venv", "env", "scripts",
    "coverage", "htmlcov", "doc", "docs", "test", "tests", "__tests__", "spec", "benches",
];
/// Files that build a program, and can be run too.
const BUILD_SCRIPTS: [&str; 2] = ["setup.py", "build.rs"];
/// Names by which a source reads its input.
#[rustfmt::skip]
const READING: &[&str] = &[
    "stdin", "input", "fileinput", "open", "cin", "scanf", "scanf_s", "getchar", "gets", "Scanner",
    "InputStreamReader", "DataInputStream", "readAllBytes", "readFileSync",
];

/// What a source seems to be.
#[derive(PartialEq)]
enum Role {
    Program,
    /// It can be run, but it seems to be a module, a test or the work of a tool.
    Aside,
    /// No entry point was seen in it.
    Part,
}

struct Source {
    /// Its path within the student's folder.
    path: PathBuf,
    language: Language,
    text: String,
    /// The text without its comments and strings.
    code: String,
}

/// The programs among the `files` of the folder `home`, and the sources that can be run but were
/// passed over for them.
pub fn programs(home: &Path, files: &[PathBuf]) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let sources: Vec<_> = files.iter().filter_map(|path| Source::read(home, path)).collect();
    let with_role = |role| -> Vec<_> {
        let sources = sources.iter().filter(|it| it.role(&sources) == role);
        sources.map(|source| source.path.clone()).collect()
    };
    let programs = with_role(Role::Program);
    let asides = with_role(Role::Aside);
    if !programs.is_empty() {
        return (programs, asides);
    }
    if !asides.is_empty() {
        return (asides, Vec::new());
    }
    // The search for an entry point is rough, so the compiler has the last word.
    let likeliest = sources.iter().min_by_key(|it| (!has_main(&it.code), !it.reads_input()));
    (likeliest.map(|source| source.path.clone()).into_iter().collect(), Vec::new())
}

impl Source {
    fn read(home: &Path, path: &Path) -> Option<Self> {
        let language = Language::of(path)?;
        let text = to_text(&fs::read(home.join(path)).ok()?);
        Some(Self { path: path.into(), language, code: bare(&text, language), text })
    }

    fn role(&self, all: &[Self]) -> Role {
        // A script runs whenever it is imported, unless it tests whether it is the main one.
        let is_guarded = self.text.contains("__main__") || self.code.contains("require.main");
        let (has_entry, runs_when_used) = match self.language {
            Language::Python => (acts(&self.code), !is_guarded),
            Language::Node => (is_guarded || !self.mentions(&["export", "exports"]), !is_guarded),
            _ => (has_main(&unconditional(&self.code)), false),
        };
        if !has_entry {
            return Role::Part;
        }
        // A module may test itself, but it then reads no input.
        let stands_alone = !runs_when_used && self.reads_input();
        let is_used = || all.iter().any(|it| it.uses(self) && !it.is_aside() && !self.uses(it));
        if self.is_aside() || !stands_alone && is_used() { Role::Aside } else { Role::Program }
    }

    fn mentions(&self, wanted: &[&str]) -> bool {
        names(&self.code).any(|name| wanted.contains(&name))
    }

    fn reads_input(&self) -> bool {
        self.mentions(READING)
    }

    /// Whether it imports `other` or, in Java, names its class.
    fn uses(&self, other: &Self) -> bool {
        let stem = other.path.file_stem().unwrap_or_default().to_string_lossy();
        let Some(module) = names(&stem).next() else { return false };
        if self.language == Language::Java {
            return self.mentions(&[module]);
        }
        let is_import = |name| ["import", "from", "require", "include", "mod"].contains(&name);
        self.text.lines().any(|line| {
            line.contains(module)
                && names(line).any(is_import)
                && names(line).any(|it| it == module)
        })
    }

    /// Whether its name or its place shows it to be a test, or the work of a tool.
    fn is_aside(&self) -> bool {
        let path = self.path.to_string_lossy().to_lowercase();
        let (folders, file) = path.rsplit_once(['/', '\\']).unwrap_or(("", &path));
        let is_side_folder = |name: &str| SIDE_FOLDERS.contains(&name) || name.contains("build-");
        // Many a beginner calls the program itself `test.cpp`, so the name alone decides nothing.
        let is_sign = |word: &str| ["test", "tests", "spec", "conftest"].contains(&word);
        let is_named_like_a_test = file.split(|glyph: char| !glyph.is_alphabetic()).any(is_sign)
            || self.path.to_string_lossy().contains("Test");
        let asserts = names(&self.code).any(|it| it.starts_with("assert") || it == "unittest");
        is_named_like_a_test && (asserts || !self.reads_input())
            || folders.split(['/', '\\']).any(is_side_folder)
            || BUILD_SCRIPTS.contains(&file)
    }
}

/// Whether Python code does something when it is run, beyond defining names. Any call counts, even
/// one in an assignment, since a row too many does less harm than a program with no row.
fn acts(code: &str) -> bool {
    let unindented = code.lines().filter(|line| !line.starts_with([' ', '\t', '@']));
    unindented.flat_map(|line| line.split(';')).any(|statement| match names(statement).next() {
        Some("def" | "class" | "import" | "from") => false,
        Some("if" | "for" | "while" | "try" | "with") => true,
        // A call is a name with a bracket after it.
        _ => statement.split('(').rev().skip(1).any(|it| it.trim_end().ends_with(is_in_name)),
    })
}

#[test]
fn a_script_that_only_defines_names_does_not_act() {
    assert!(acts("def main():\n  pass\nif __name__ == '__main__':\n  main()"));
    assert!(acts("import maze; maze.run()") && acts("print (1)") && acts("result = main()"));
    assert!(!acts("import sys\nSTEPS = [(0, 1)]\n@cache\ndef show(a):\n  print(a)"));
}
