//! The files near a source, among which are the program's other files.
//!
//! Nothing here reads an `import` or an `#include`. The compiler or the interpreter does that, and
//! takes what it needs.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Language;
use crate::code::{bare, names};
use crate::source::Source;

/// A source may lie in a folder with all the user's other work, so the search is kept short.
const MOST_ENTRIES: usize = 3000;
const MOST_NEIGHBOURS: usize = 200;

/// The folder that holds all the files of the program that begins in `entry`.
pub fn top_folder(entry: &Source) -> PathBuf {
    let levels_up = if Language::of(&entry.path) == Some(Language::Java) {
        // Each name in `package a.b;` is a folder.
        let code = bare(&entry.text, Language::Java);
        let mut words = names(code.split(';').next().unwrap_or_default());
        if words.next() == Some("package") { words.count() } else { 0 }
    } else {
        usize::from(entry.folder().ends_with("src"))
    };
    entry.folder().ancestors().nth(levels_up).unwrap_or(entry.folder()).into()
}

/// The files within `top` that a program in `language` could use, with the nearest to `entry` first.
pub fn neighbours(entry: &Source, top: &Path, language: Language) -> Vec<Source> {
    let outward = entry.folder().ancestors().take_while(|folder| folder.starts_with(top));
    let mut folders: VecDeque<PathBuf> = outward.map(Path::to_owned).collect();
    let mut found = Vec::new();
    let mut entries_left = MOST_ENTRIES;
    while let Some(folder) = folders.pop_front() {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(entries_left);
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        entries_left -= paths.len();
        paths.sort();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // The entry's own folders are in the list from the start.
            if name.starts_with('.') || name == "node_modules" || entry.path.starts_with(&path) {
                continue;
            }
            if path.is_dir() {
                folders.push_back(path);
            } else if is_usable(&path, language) && path.is_file() {
                found.push(path);
            }
        }
    }
    found.iter().take(MOST_NEIGHBOURS).filter_map(|path| entry.neighbour(path)).collect()
}

fn is_usable(path: &Path, language: Language) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match language {
        Language::C | Language::Cpp if ["c", "h", "hh", "hpp"].contains(&&ending[..]) => true,
        Language::Node if ending == "json" => path.metadata().is_ok_and(|it| it.len() < 8 << 20),
        _ => Language::of(path) == Some(language),
    }
}
