//! Whose a file is, from its name in the folder of a class.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// How course systems name what is handed in. `name` and `id` tell the student, and `file` is the
/// student's own name for the file, if there is one. The first pattern that fits is taken.
const PATTERNS: [&str; 5] = [
    // Moodle, with or without a folder for each student.
    r"(?<name>.+?)_(?<id>\d+)_assignsubmission_(file|onlinetext)_?(?<file>.*)",
    // Blackboard. Each attempt is graded by itself, so its time serves as the id.
    r"[^_]*_(?<name>.+?)_attempt_(?<id>\d{4}(-\d\d){5})_?(?<file>.*)",
    // Canvas, with anonymous grading.
    r"(LATE_)?(?<name>anon)_(LATE_)?(?<id>\w{5})_(LATE_)?(?<upload>\d+_)?(?<file>.+)",
    // Canvas.
    r"(?<name>.+?)_((?i:late)_)?(?<id>\d{3,})_(?<upload>\d{3,}_)(?<file>.+)",
    // Canvas, for a link or a text in place of a file.
    r"(?<name>.+?)_((?i:late)_)?(?<id>\d{3,})_(?<file>(link|text)\.html)",
];

/// A file or a folder that lies directly in the folder of the class, and what its name says.
pub struct HandIn {
    pub path: PathBuf,
    /// The student, as the teacher is told.
    pub student: String,
    /// What the student called the file. It is empty for a folder that holds the student's files.
    pub file: String,
    /// Another name that the student may have meant. Canvas turns `main.c` into `main-1.c` when it
    /// is handed in again, but `lab-3.h` may be a file's real name.
    pub other_name: Option<String>,
}

impl HandIn {
    pub fn at(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut other_name = None;
        let (student, file) = if let Some(found) = parts_of(&name) {
            if found.name("upload").is_some() {
                other_name = without_number(&found["file"]);
            }
            (format!("{} ({})", &found["name"], &found["id"]), found["file"].into())
        } else if path.is_dir() {
            (name, String::new())
        } else {
            (path.file_stem().unwrap_or_default().to_string_lossy().into(), name)
        };
        Self { path, student, file, other_name }
    }
}

/// Whether a course system has named this file or folder.
pub fn is_exported(path: &Path) -> bool {
    parts_of(&path.file_name().unwrap_or_default().to_string_lossy()).is_some()
}

fn parts_of(name: &str) -> Option<Captures<'_>> {
    static REGEXES: LazyLock<[Regex; 5]> = LazyLock::new(|| {
        PATTERNS.map(|it| Regex::new(&format!("^{it}$")).expect("the patterns are valid"))
    });
    REGEXES.iter().find_map(|regex| regex.captures(name))
}

fn without_number(file: &str) -> Option<String> {
    let (stem, ending) = file.rsplit_once('.')?;
    let (stem, number) = stem.rsplit_once('-')?;
    number.parse::<u32>().ok().map(|_| format!("{stem}.{ending}"))
}
