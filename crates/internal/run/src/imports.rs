//! The files that a source names: headers, and the modules of Python, Node and Rust.

use std::fs;
use std::path::{Path, PathBuf};

use crate::code::{bare, names};
use crate::language::Language;
use crate::source::Source;

/// Every file that `entry` imports, or that those import in turn.
pub fn imported_by(entry: &Source) -> Vec<Source> {
    let (mut found, mut next) = (vec![entry.clone()], 0);
    while let Some(source) = found.get(next) {
        let paths = match Language::of(&entry.path) {
            Some(Language::C | Language::Cpp) => {
                headers(source, entry).into_iter().map(|(_, path)| path).collect()
            }
            Some(Language::Node) => node_modules(source),
            Some(Language::Python) => python_modules(source, entry),
            Some(Language::Rust) => rust_modules(source),
            Some(Language::Java) | None => Vec::new(),
        };
        for source in paths.iter().filter_map(|path| entry.neighbour(path)) {
            if found.iter().all(|known| known.real != source.real) {
                found.push(source);
            }
        }
        next += 1;
    }
    found.split_off(1)
}

/// The folders in which a project in C or C++ usually keeps its files.
pub fn c_folders(entry: &Source) -> Vec<PathBuf> {
    let own = entry.folder();
    let top = if own.ends_with("src") { own.join("..") } else { own.into() };
    let others = [own.join("src"), top.join("include"), top.join("lib")];
    [own.into()].into_iter().chain(others.into_iter().filter(|it| it.is_dir())).collect()
}

/// The name that each `#include` of `source` gives, and the path of that file.
pub fn headers<'a>(source: &'a Source, entry: &Source) -> Vec<(&'a str, PathBuf)> {
    let folders = [vec![source.folder().into()], c_folders(entry)].concat();
    let header = |line: &'a str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let name = rest.split(['"', '<', '>']).nth(1).filter(|name| name.contains('.'))?;
        let exact = folders.iter().map(|folder| folder.join(name));
        // On Windows and macOS, where it may have been written, `Maze.h` names `maze.h` too.
        let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
        Some((name, exact.chain(alike.map(|entry| entry.path())).find(|path| path.is_file())?))
    };
    source.text.lines().filter_map(header).collect()
}

fn node_modules(source: &Source) -> Vec<PathBuf> {
    let pieces: Vec<_> = source.text.split(['"', '\'', '`']).collect();
    let module = |pair: &[&str]| {
        let is_import = matches!(names(pair[0]).next_back(), Some("require" | "import" | "from"));
        let name = Some(pair[1]).filter(|name| is_import && name.starts_with('.'))?;
        let paths = ["", ".js", ".json", "/index.js"].map(|ending| format!("{name}{ending}"));
        paths.into_iter().map(|path| source.folder().join(path)).find(|path| path.is_file())
    };
    pieces.windows(2).filter_map(module).collect()
}

fn python_modules(source: &Source, entry: &Source) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for statement in source.text.split(['\n', ';']).filter_map(|it| it.split('#').next()) {
        let words: Vec<_> = statement.split([' ', '\t', '\r', ',', '(', ')']).collect();
        let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
        let (package, modules) = match &words[..] {
            ["import", modules @ ..] => ("", modules),
            ["from", package, "import", modules @ ..] => (*package, modules),
            _ => continue,
        };
        // Each dot after the first goes up one folder.
        let mut folder = if package.starts_with('.') { source } else { entry }.folder().to_owned();
        folder.extend(package.chars().take_while(|&glyph| glyph == '.').skip(1).map(|_| ".."));
        for module in [""].iter().chain(modules) {
            let mut path = folder.clone();
            for name in names(package).chain(names(module)) {
                path.push(name);
                paths.extend([path.with_extension("py"), path.join("__init__.py")]);
            }
        }
    }
    paths
}

fn rust_modules(source: &Source) -> Vec<PathBuf> {
    let folders = [source.folder().into(), source.path.with_extension("")];
    let module = |statement: &str| {
        let mut words = names(statement).rev();
        let name = words.next().filter(|_| words.next() == Some("mod"))?;
        let files = [format!("{name}.rs").into(), Path::new(name).join("mod.rs")];
        let mut paths = folders.iter().flat_map(|it| files.iter().map(|file| it.join(file)));
        paths.find(|path| path.is_file())
    };
    bare(&source.text, Language::Rust).split(';').filter_map(module).collect()
}
