//! Java, where the class decides the name of the file.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::error::NO_MAIN_METHOD;
use super::{Build, Executable, Runtime};
use crate::code::{bare, has_main, names};
use crate::language::Language;
use crate::source::Source;

pub fn make(build: &mut Build) -> Result<Executable> {
    let own = Classes::of(&build.source.text);
    build.copy_as(&format!("{}.java", own.public.as_deref().unwrap_or("Main")))?;
    // It is tried alone first, so that a program that needs no neighbour is never harmed by one.
    if let Err(error) = compile(build, &[]) {
        copy_used_neighbours(build)?;
        if build.neighbours.is_empty() {
            return Err(error);
        }
        compile(build, &build.neighbours)?;
    }
    let class = runnable_classes(build.folder.path(), "").into_iter().min_by_key(|it| own.rank(it));
    let class = class.ok_or_else(|| build.compile_error(NO_MAIN_METHOD))?;
    let mut java = Command::new(build.toolchain.program.with_file_name("java"));
    java.args([
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Djava.io.tmpdir=.",
        "-DONLINE_JUDGE=true",
    ]);
    java.arg("-cp").arg(build.seen_from_a_run(".")).arg(class);
    Ok(Executable { runtime: Some(Runtime::Java), overhead: 256 << 20, ..Executable::new(&java) })
}

fn compile(build: &Build, neighbours: &[Source]) -> Result<String> {
    let mut javac = build.tool();
    javac.args(["-J-Duser.language=en", "-encoding", "UTF-8", "-d", ".", &build.source.alias]);
    build.compile(javac.args(neighbours.iter().map(|it| &it.alias)).args(&build.options.flags))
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
        let mut classes = Self::default();
        let mut depth = 0;
        for piece in bare(text, Language::Java).split_inclusive(['{', '}']) {
            let is_keyword = |word: &&str| ["class", "interface", "enum", "record"].contains(word);
            // The head of a class is what stands before its brace, back to the last statement.
            let head = piece.rsplit(';').next().unwrap_or_default();
            if depth == 0
                && let Some(name) = names(head).skip_while(|word| !is_keyword(word)).nth(1)
            {
                classes.all.push(name.into());
                if names(head).any(|word| word == "public") {
                    classes.public.get_or_insert(name.into());
                }
            }
            depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
        }
        classes
    }

    /// The classes of `source` that another file may mean. The helpers inside a program are its own.
    fn offered_by(source: &Source) -> Vec<String> {
        let Self { mut all, public } = Self::of(&source.text);
        if has_main(&bare(&source.text, Language::Java)) {
            all.retain(|class| is_named(source, class) || public.as_ref() == Some(class));
        }
        all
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

/// Copies each neighbour with a class that the program names and lacks, and so on for those in turn.
/// The build keeps only those neighbours.
fn copy_used_neighbours(build: &mut Build) -> Result<()> {
    let mut code = bare(&build.source.text, Language::Java);
    let mut declared = Classes::of(&build.source.text).all;
    let mut others: Vec<_> =
        build.neighbours.drain(..).map(|it| (Classes::offered_by(&it), it)).collect();
    // The file that is named after its class is likelier to be meant than an old copy of it.
    others.sort_by_key(|(classes, other)| !classes.iter().any(|class| is_named(other, class)));
    loop {
        let is_missed =
            |class: &String| !declared.contains(class) && names(&code).any(|it| it == class);
        let Some(index) = others.iter().position(|(classes, _)| classes.iter().any(is_missed))
        else {
            return Ok(());
        };
        let (_, mut other) = others.remove(index);
        let Classes { all, public } = Classes::of(&other.text);
        other.alias = format!("{}.java", public.as_ref().unwrap_or(&all[0]));
        if build.sources().all(|source| source.alias != other.alias) {
            build.write(&other.alias, &other.text)?;
            code += &bare(&other.text, Language::Java);
            declared.extend(all);
            build.neighbours.push(other);
        }
    }
}

fn is_named(source: &Source, class: &str) -> bool {
    source.path.file_stem().is_some_and(|stem| stem == class)
}

/// The compiled classes that have a `main` method, each with its package.
fn runnable_classes(folder: &Path, package: &str) -> Vec<String> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().display());
        if entry.path().is_dir() {
            classes.extend(runnable_classes(&entry.path(), &format!("{name}.")));
        } else if let Some(class) = name.strip_suffix(".class")
            && fs::read(entry.path()).is_ok_and(|bytes| may_be_run(&bytes))
        {
            classes.push(class.into());
        }
    }
    classes
}

/// Whether the constants of a compiled class are those of one with a `main` method.
fn may_be_run(class: &[u8]) -> bool {
    /// The version of the classes of Java 25, in which `main` needs no arguments.
    const JAVA_25: u8 = 69;
    let text = String::from_utf8_lossy(class);
    let needs_arguments = class.get(7).is_some_and(|&version| version < JAVA_25);
    // Each name among the constants follows its length.
    text.contains("\u{4}main") && (!needs_arguments || text.contains("([Ljava/lang/String;)V"))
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
