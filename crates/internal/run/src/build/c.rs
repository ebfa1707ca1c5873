//! C and C++: the standard that a source needs, its warnings, and a second build with checks.

use std::fmt;
use std::process::Command;

use anyhow::Result;

use super::error::{CompileError, VISUAL_STUDIO};
use super::warnings::warnings;
use super::{BINARY, Build, Executable, if_compiled};
use crate::code::{bare, has_main, names, unconditional};
use crate::limits::RunLimits;
use crate::source::Source;
use crate::{Language, has_any};

/// A part is a neighbour that has no `main`, and so may define what the program lacks. The name of
/// its copy begins with this word.
const PART: &str = "part";
const MOST_PARTS: usize = 30;

/// What differs between C and C++.
pub struct Dialect {
    /// The name of the entry point's copy.
    file: &'static str,
    /// The standards to try, with the usual one first.
    standards: &'static [&'static str],
    /// Options that make a new compiler take what the judges' older ones only warn of.
    lenience: &'static [&'static str],
}

pub const C: Dialect = Dialect {
    file: "main.c",
    standards: &["gnu11", "gnu99", "gnu89", "gnu2x"],
    lenience: &[
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=implicit-int",
        "-Wno-error=int-conversion",
        "-Wno-error=incompatible-pointer-types",
    ],
};

pub const CPP: Dialect = Dialect {
    file: "main.cpp",
    standards: &["gnu++17", "gnu++14", "gnu++11", "gnu++20", "gnu++2b", "gnu++98"],
    lenience: &[],
};

/// These make GCC's library and Clang's check how they are used. In its milder modes, Clang's would
/// stop with no message.
const LIBRARY_CHECKS: [&str; 2] =
    ["-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];

/// A compiler, and the standard under which it took the source.
#[derive(Clone)]
pub struct Compiler {
    dialect: &'static Dialect,
    /// The command, as a report shows it.
    name: String,
    standard: String,
    /// Whether the source uses `scanf_s`, which MinGW has but a judge lacks.
    has_scanf_s: bool,
}

/// Builds the program under the first standard that takes it.
pub fn make(build: &mut Build, dialect: &'static Dialect) -> Result<Executable> {
    let chosen = build.options.flags.iter().rev().find_map(|flag| flag.strip_prefix("-std="));
    let standards = chosen.map_or(dialect.standards.to_vec(), |standard| vec![standard]);
    let mut compiler = Compiler::new(build, dialect);
    compiler.write_sources(build)?;
    for &standard in &standards {
        compiler.standard = standard.into();
        match compiler.compile_and_link(build, &["-O2", "-Wall", "-Wempty-body"], &[]) {
            Ok(said) => {
                let warnings = warnings(&said, build);
                return Ok(Executable { compiler: Some(compiler), warnings, ..build.binary()? });
            }
            Err(error) => {
                // No other standard would give it a `main`.
                if error.downcast::<CompileError>()?.lacks_main() {
                    break;
                }
            }
        }
    }
    // No standard took the source. It is compiled once more under the usual one with warnings off,
    // so that the user sees only the errors.
    compiler.standard = standards[0].into();
    compiler.compile_and_link(build, &["-O2", "-w"], &[])?;
    Ok(Executable { compiler: Some(compiler), ..build.binary()? })
}

impl Compiler {
    fn new(build: &Build, dialect: &'static Dialect) -> Self {
        let program = build.toolchain.program.display().to_string();
        let name = [&[program], &build.toolchain.options[..]].concat().join(" ");
        let code = bare(&build.source.text, Language::Cpp);
        let has_scanf_s = cfg!(windows)
            && names(&code).any(|name| name == "scanf_s")
            && !has_any(&code, &["#if", "#define scanf_s"]);
        Self { dialect, name, standard: String::new(), has_scanf_s }
    }

    /// Writes the copy of the entry point and the headers that it may need, and names the parts.
    fn write_sources(&self, build: &mut Build) -> Result<()> {
        build.copy_as(self.dialect.file)?;
        // A helper may keep a `main` under an `#ifdef`, with which it tests itself.
        let is_part = |source: &&mut Source| {
            let code = unconditional(&bare(&source.text, Language::Cpp));
            Language::of(&source.path).is_some() && !has_main(&code)
        };
        let parts = build.neighbours.iter_mut().filter(is_part).take(MOST_PARTS);
        for (number, part) in parts.enumerate() {
            part.alias = self.dialect.file.replace("main", &format!("{PART}{number}"));
        }
        lead_to_headers(build)?;
        build.write("include/bits/stdc++.h", include_str!("../../support/stdc++.h"))
    }

    /// Compiles the program with `options`, links it with `link_options`, and returns the warnings.
    ///
    /// If a name is undefined, the parts are made into a library, of which the linker takes only
    /// what it misses. So no program is harmed by its neighbours.
    fn compile_and_link(
        &self,
        build: &Build,
        options: &[&str],
        link_options: &[&str],
    ) -> Result<String> {
        let object_of = |source: &Source| format!("{}.o", source.alias);
        let compile = |source: &Source| {
            build.write(&source.alias, &source.text)?;
            self.run(build, &[options, &["-c", &source.alias, "-o", &object_of(source)]].concat())
        };
        let main = object_of(&build.source);
        let stack = build.stack_option();
        let link = |library| {
            let mut words = vec![&main[..], "-o", BINARY];
            words.extend(library);
            words.extend(link_options);
            words.extend(stack.as_deref());
            words.push("-lm");
            self.run(build, &words)
        };

        let mut said = compile(&build.source)?;
        let Err(error) = link(None) else { return Ok(said) };
        if !error.downcast_ref().is_some_and(CompileError::lacks_a_part) {
            return Err(error);
        }
        let mut objects = Vec::new();
        let mut first_broken_part = None;
        for part in parts(build) {
            match compile(part) {
                Ok(warnings) => {
                    said += &warnings;
                    objects.push(object_of(part));
                }
                Err(error) => {
                    _ = first_broken_part.get_or_insert(error.downcast::<CompileError>()?)
                }
            }
        }
        let mut linked = Err(error);
        if !objects.is_empty() {
            build.compile(Command::new("ar").args(["rcs", "parts.a"]).args(objects))?;
            linked = link(Some("parts.a"));
        }
        // What is still undefined is probably in the part that does not compile.
        linked.map_err(|error| first_broken_part.map_or(error, Into::into))?;
        Ok(said)
    }

    fn run(&self, build: &Build, options: &[&str]) -> Result<String> {
        let mut command = build.tool();
        command.args(self.dialect.lenience).arg(format!("-std={}", self.standard));
        // Our own headers come after the system's, so they serve only where it has none.
        command.args(["-DONLINE_JUDGE", "-fmax-errors=5", "-idirafter", "include"]);
        let mut folders: Vec<_> = build.sources().map(Source::folder).collect();
        folders.dedup();
        for folder in folders {
            command.arg("-iquote").arg(folder).arg("-idirafter").arg(folder);
        }
        build.compile(command.args(options).args(&build.options.flags))
    }

    /// Builds with the address and undefined-behaviour sanitizers, if they work here.
    pub fn with_sanitizers(&self, build: &mut Build) -> Result<Option<Executable>> {
        let sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g1", "-w"];
        // An empty program shows whether the sanitizers can start. The real program could fail for
        // reasons of its own.
        build.write(self.dialect.file, "int main(void) { return 0; }")?;
        let options = [&sanitizers[..], &LIBRARY_CHECKS, &[self.dialect.file, "-o", BINARY]];
        if if_compiled(self.run(build, &options.concat()))?.is_none() {
            return Ok(None);
        }
        let limits = RunLimits { is_checked: true, ..RunLimits::FOR_TOOLS };
        if !build.run(&build.binary()?.command(&[]), limits)?.succeeded() {
            return Ok(None);
        }
        if_compiled(self.with_checks(build, &sanitizers, &sanitizers))
    }

    /// Builds with the compiler's own checks of indexes, which need no library but our few lines.
    pub fn with_index_checks(&self, build: &mut Build) -> Result<Option<Executable>> {
        let handler = self.dialect.file.replace("main", "indexes");
        build.write(&handler, include_str!("../../support/indexes.c"))?;
        if_compiled(self.with_checks(build, &["-fsanitize=bounds", "-w"], &["-w", &handler]))
    }

    /// Builds with the library's checks, and with those that the options ask for.
    fn with_checks(
        &self,
        build: &mut Build,
        options: &[&str],
        link_options: &[&str],
    ) -> Result<Executable> {
        self.write_sources(build)?;
        self.compile_and_link(build, &[options, &LIBRARY_CHECKS].concat(), link_options)?;
        let overhead = build.options.memory + (256 << 20);
        Ok(Executable { is_checked: true, overhead, ..build.binary()? })
    }
}

/// The parts, in the order in which the linker is offered them.
fn parts<'a>(build: &'a Build) -> Vec<&'a Source> {
    let mut parts: Vec<_> =
        build.neighbours.iter().filter(|it| it.alias.starts_with(PART)).collect();
    // The file that is named like a header is likelier to be meant than an old copy of it.
    let is_alone_in_name = |part: &&Source| {
        build.sources().filter(|it| it.path.file_stem() == part.path.file_stem()).count() == 1
    };
    parts.sort_by_key(is_alone_in_name);
    parts
}

/// Where an `#include` has other capitals than its file's name, writes a header of that name which
/// leads to the file.
fn lead_to_headers(build: &Build) -> Result<()> {
    let includes =
        build.sources().flat_map(|it| it.text.lines()).filter(|it| it.contains("include"));
    for name in includes.filter_map(|line| line.split('"').nth(1)) {
        let is_meant =
            |it: &&Source| it.path.file_name().is_some_and(|real| real.eq_ignore_ascii_case(name));
        if let Some(header) = build.neighbours.iter().find(is_meant) {
            let text = format!("#include \"{}\"\n", header.path.display());
            build.write(&format!("include/{name}"), text)?;
        }
    }
    Ok(())
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Built with {} -std={}", self.name, self.standard)?;
        let usual = self.dialect.standards[0];
        if self.standard != usual {
            write!(f, ", not the usual {usual}: choose the same on the judge")?;
        }
        write!(f, ".")?;
        if self.has_scanf_s { write!(f, "\n{VISUAL_STUDIO}") } else { Ok(()) }
    }
}
