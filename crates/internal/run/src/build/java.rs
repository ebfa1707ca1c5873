//! Java, where the class decides the name of the file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::error::NO_MAIN_METHOD;
use super::{Recipe, Runtime, Site, words};
use crate::code::{bare, has_main, names};
use crate::language::Language;
use crate::source::Source;

pub fn build(site: &mut Site) -> Result<Recipe> {
    let own = Classes::of(&site.source.text);
    site.copy_as(&format!("{}.java", own.public.as_deref().unwrap_or("Main")))?;
    let javac = site.tool(["-J-Duser.language=en", "-encoding", "UTF-8", "-d", "."]);
    let compile =
        |site: &Site| site.compile(&[javac.clone(), words(site.copies()), site.flags()].concat());
    site.compile_with_parts(&compile, missing_parts)?;
    let class = runnable_classes(site.folder.path(), "").into_iter().min_by_key(|it| own.rank(it));
    let class = class.ok_or_else(|| site.refusal(NO_MAIN_METHOD))?;
    let java = Path::new(&site.toolchain.command[0]).with_file_name("java");
    let mut command = vec![java.into()];
    command.extend(words(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=."]));
    command.extend(words(["-DONLINE_JUDGE=true", "-cp"]));
    command.extend([site.seen_from_a_run("."), class.into()]);
    Ok(Recipe { runtime: Some(Runtime::Java), overhead: 256 << 20, ..Recipe::new(command) })
}

/// The classes, interfaces, enums and records at the top level of a file.
#[derive(Default)]
struct Classes {
    all: Vec<String>,
    /// The one after which Java insists that the file be named.
    public: Option<String>,
}

impl Classes {
    fn of(text: &str) -> Self {
        let (mut classes, mut depth) = (Self::default(), 0_i32);
        for piece in bare(text, Language::Java).split_inclusive(['{', '}']) {
            let is_keyword = |word: &&str| ["class", "interface", "enum", "record"].contains(word);
            let head = piece.rsplit(';').next().filter(|_| depth == 0).unwrap_or_default();
            if let Some(name) = names(head).skip_while(|word| !is_keyword(word)).nth(1) {
                classes.all.push(name.into());
                if names(head).any(|word| word == "public") {
                    classes.public.get_or_insert(name.into());
                }
            }
            depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
        }
        classes
    }

    /// Puts the classes that have a `main` in order: the public class, `Main`, and then the others
    /// as they stand in the file.
    fn rank(&self, class: &str) -> impl Ord + use<> {
        let name = class.rsplit('.').next().unwrap_or(class);
        let outer = name.split('$').next();
        let place = self.all.iter().position(|it| Some(&it[..]) == outer);
        let is_public = self.public.as_deref() == Some(name);
        (place.is_none(), !is_public, name != "Main", place, class.to_owned())
    }
}

/// The files that declare the classes of which `said` complains. Each has the name of its copy as
/// its alias.
fn missing_parts(site: &Site, said: &str) -> Vec<Source> {
    let code: String = site.sources().map(|source| bare(&source.text, Language::Java)).collect();
    let mut known: Vec<_> = site.sources().flat_map(|it| Classes::of(&it.text).all).collect();
    let mut others = site.others_in(package_folders(site), &[Language::Java]);
    // The file that is named after its class is likelier to be meant than an old copy of it.
    let is_named = |it: &Source, class: &str| it.path.file_stem().is_some_and(|it| it == class);
    others
        .sort_by_cached_key(|it| !Classes::of(&it.text).all.iter().any(|name| is_named(it, name)));
    let mut parts = Vec::new();
    for other in others {
        let Classes { all, public } = Classes::of(&other.text);
        let Some(first) = public.as_ref().or(all.first()) else { continue };
        // The helpers inside another program are that program's own.
        let is_program = has_main(&bare(&other.text, Language::Java));
        let is_missed = |class: &String| {
            (!is_program || is_named(&other, class) || public.as_ref() == Some(class))
                && [said, &code].iter().all(|text| names(text).any(|name| name == class))
        };
        let alias = format!("{first}.java");
        if all.iter().any(is_missed)
            && !known.contains(first)
            && site.copies().all(|copy| copy != alias)
        {
            known.extend(all);
            parts.push(Source { alias, ..other });
        }
    }
    parts
}

/// The folder of each of the program's files, and of each package that they import.
fn package_folders(site: &Site) -> Vec<PathBuf> {
    let (mut folders, mut root) = (Vec::new(), site.source.folder().to_owned());
    for (index, source) in site.sources().enumerate() {
        folders.push(source.folder().into());
        for statement in bare(&source.text, Language::Java).split(';') {
            match &names(statement).collect::<Vec<_>>()[..] {
                ["package", path @ ..] if index == 0 => root.extend(path.iter().map(|_| "..")),
                ["import", "static", path @ ..] | ["import", path @ ..] => {
                    let ends = 1..=path.len();
                    folders.extend(ends.map(|end| root.join(path[..end].join("/"))));
                }
                _ => {}
            }
        }
    }
    folders
}

/// The compiled classes that have a `main` method, each with its package.
fn runnable_classes(folder: &Path, package: &str) -> Vec<String> {
    let named = |entry: fs::DirEntry| {
        let name = format!("{package}{}", entry.file_name().to_str()?);
        if entry.path().is_dir() {
            return Some(runnable_classes(&entry.path(), &format!("{name}.")));
        }
        let class = String::from_utf8_lossy(&fs::read(entry.path()).ok()?).into_owned();
        let has_main = class.contains("\u{4}main") && class.contains("([Ljava/lang/String;)V");
        Some(vec![name.strip_suffix(".class").filter(|_| has_main)?.to_owned()])
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(named).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::Classes;

    #[test]
    fn only_a_public_class_at_the_top_names_the_file() {
        let found = |source| Classes::of(source).public;
        assert_eq!(found("import a.b;\npublic final class Maze<T> {}"), Some("Maze".into()));
        assert_eq!(found("class Main { public class Inner {} }"), None);
        assert_eq!(found("// public class Old {\n/* public class 旧 { */ class Main {}"), None);
        assert_eq!(
            found("class A { char c = '{'; String s = \"\\\"{\"; } public class B {}"),
            Some("B".into())
        );
        assert_eq!(found("/* never closed"), None);
    }

    #[test]
    fn the_public_class_is_run_or_else_main() {
        let run = |source, runnable: &[&'static str]| {
            *runnable.iter().min_by_key(|it| Classes::of(source).rank(it)).unwrap()
        };
        let source = "class TestMain {} class Check {} class Main {} public class Maze {}";
        assert_eq!(run(source, &["p.Check", "p.Main", "p.Maze"]), "p.Maze");
        assert_eq!(run(source, &["Check", "Main", "TestMain"]), "Main");
        assert_eq!(run("class Z {} class B {}", &["B", "Main", "Z"]), "Z");
    }
}
