//! Finding the C and C++ files that define what the linker misses.

use super::Site;
use super::error::UNDEFINED;
use crate::code::{bare, has_main, names, unconditional};
use crate::imports::c_folders;
use crate::language::Language;
use crate::source::Source;

/// The files with no `main` that may define the names of which `said` complains. Each has the
/// name of its copy as its alias.
pub fn missing_parts(site: &Site, said: &str) -> Vec<Source> {
    let missing: Vec<_> =
        said.lines().filter_map(missing_name).filter(|&it| it != "main").collect();
    if missing.is_empty() {
        return Vec::new();
    }
    let mut folders = c_folders(&site.source);
    folders.extend(site.parts.iter().map(|header| header.folder().into()));
    let mut others = site.others_in(folders, &[Language::C, site.language]);
    // A helper may keep a `main` under an `#ifdef`, with which it tests itself.
    others.retain(|other| !has_main(&unconditional(&bare(&other.text, Language::Cpp))));
    // The file that is named like a header is likelier to be meant than an old copy of it.
    let has_header =
        |it: &Source| site.parts.iter().any(|part| part.path.file_stem() == it.path.file_stem());
    others.sort_by_key(|other| !has_header(other));

    let mentions = |source: &Source, name: &str| {
        names(&bare(&source.text, Language::Cpp)).any(|it| it == name)
    };
    let mut parts: Vec<Source> = Vec::new();
    for name in missing {
        if !parts.iter().any(|part| mentions(part, name))
            && let Some(index) = (others.iter().position(|other| defines(&other.text, name)))
                .or_else(|| others.iter().position(|other| mentions(other, name)))
        {
            let ending = if site.language == Language::C { "c" } else { "cpp" };
            let alias = format!("part{}.{ending}", site.parts.len() + parts.len());
            parts.push(Source { alias, ..others.remove(index) });
        }
    }
    parts
}

/// Whether `text` defines a function `name`, where a test or a caller would only mention it.
fn defines(text: &str, name: &str) -> bool {
    let code = bare(text, Language::Cpp);
    let code: String = code.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
    let heads = code.split_inclusive([';', '{', '}']).filter(|piece| piece.ends_with('{'));
    heads.filter_map(|head| names(head.split_once('(')?.0).next_back()).any(|it| it == name)
}

/// The name that a line of a linker's output misses, without its class, its arguments or its type.
fn missing_name(line: &str) -> Option<&str> {
    let symbol = match UNDEFINED.map(|sign| line.split_once(sign)) {
        [Some((_, after)), ..] | [_, Some((_, after)), _] => after,
        // Apple puts an underscore before a name in C.
        [.., Some((before, _))] => before.trim_start_matches([' ', '"', '_']),
        _ => return None,
    };
    names(symbol.split(['(', '<', '[']).next()?).next_back()
}

#[test]
fn each_linker_names_what_it_misses() {
    for line in [
        "a.cpp:(.text+0x5): undefined reference to `Maze::solve[abi:cxx11](int)'",
        "ld.lld: error: undefined symbol: int solve<int>()",
        "  \"_solve\", referenced from:",
    ] {
        assert_eq!(missing_name(line), Some("solve"));
    }
}
