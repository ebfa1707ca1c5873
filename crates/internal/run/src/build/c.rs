//! C and C++: the standard that a source needs, its warnings, and a second build with checks.

use std::fmt;

use anyhow::Result;

use super::error::{CompileError, UNDEFINED, VISUAL_STUDIO};
use super::warnings::warnings;
use super::{BINARY, Build, Executable, if_compiled, words};
use crate::Language;
use crate::code::{bare, has_main, names, unconditional};
use crate::source::Source;

/// The most files that are offered to the linker, beside the one with `main`.
const MOST_PARTS: usize = 30;

pub struct Dialect {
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

/// For GCC's library and for Clang's. In its other modes, Clang's stops with no message.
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

pub fn make(build: &mut Build, dialect: &'static Dialect) -> Result<Executable> {
    let name = build.toolchain.command.join(" ".as_ref()).display().to_string();
    let chosen = build.options.flags.iter().rev().find_map(|flag| flag.strip_prefix("-std="));
    let standards = chosen.map_or(dialect.standards.to_vec(), |standard| vec![standard]);
    let code = bare(&build.source.text, Language::Cpp);
    let has_scanf_s = cfg!(windows)
        && names(&code).any(|name| name == "scanf_s")
        && !["#if", "#define scanf_s"].iter().any(|guard| code.contains(guard));
    let mut compiler = Compiler { dialect, name, standard: String::new(), has_scanf_s };
    compiler.write_sources(build)?;
    for standard in &standards {
        compiler.standard = (*standard).into();
        match compiler.link(build, &["-O2", "-Wall", "-Wempty-body"], &[]) {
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
    compiler.link(build, &["-O2", "-w"], &[])?;
    Ok(Executable { compiler: Some(compiler), ..build.binary()? })
}

impl Compiler {
    /// Writes the copies that are compiled, and the headers that they may need.
    fn write_sources(&self, build: &mut Build) -> Result<()> {
        build.copy_as(self.dialect.file)?;
        // A helper may keep a `main` under an `#ifdef`, with which it tests itself.
        let is_part = |source: &&mut Source| {
            let code = unconditional(&bare(&source.text, Language::Cpp));
            Language::of(&source.path).is_some() && !has_main(&code)
        };
        let parts = build.neighbours.iter_mut().filter(is_part).take(MOST_PARTS);
        for (number, part) in parts.enumerate() {
            part.alias = self.dialect.file.replace("main", &format!("part{number}"));
        }
        lead_to_headers(build)?;
        build.write("include/bits/stdc++.h", include_str!("../../support/stdc++.h"))
    }

    /// Compiles the program with `options`, and links it with the `more` files into its binary.
    ///
    /// If a name is undefined, the files nearby that have no `main` are made into a library, of which
    /// the linker takes only what it misses. So no program is harmed by its neighbours.
    fn link(&self, build: &Build, options: &[&str], more: &[&str]) -> Result<String> {
        let compile = |source: &Source| {
            build.write(&source.alias, &source.text)?;
            let object = format!("{}.o", source.alias);
            self.run(build, &[options, &["-c", &source.alias, "-o", &object]].concat())
        };
        let mut said = compile(&build.source)?;
        let main = format!("{}.o", self.dialect.file);
        let stack = build.stack_option();
        let last: Vec<_> = more.iter().copied().chain(stack.as_deref()).chain(["-lm"]).collect();
        let link = |library: &[&str]| {
            self.run(build, &[&[&main[..], "-o", BINARY], library, &last].concat())
        };
        let Err(error) = link(&[]) else { return Ok(said) };
        let is_incomplete =
            |error: &CompileError| !error.lacks_main() && error.says_any(&UNDEFINED);
        if !error.downcast_ref().is_some_and(is_incomplete) {
            return Err(error);
        }

        let mut parts: Vec<_> =
            build.neighbours.iter().filter(|it| it.alias.starts_with("part")).collect();
        // The file that is named like a header is likelier to be meant than an old copy of it.
        let namesakes = |part: &Source| {
            build.sources().filter(|it| it.path.file_stem() == part.path.file_stem()).count()
        };
        parts.sort_by_key(|part| namesakes(part) == 1);
        let (mut objects, mut broken_part) = (Vec::new(), None);
        for part in parts {
            match compile(part) {
                Ok(warnings) => {
                    said += &warnings;
                    objects.push(format!("{}.o", part.alias).into());
                }
                Err(refusal) => _ = broken_part.get_or_insert(refusal.downcast::<CompileError>()?),
            }
        }
        let mut linked = Err(error);
        if !objects.is_empty() {
            build.compile(&[words(["ar", "rcs", "parts.a"]), objects].concat())?;
            linked = link(&["parts.a"]);
        }
        linked.map(|_| said).map_err(|error| broken_part.map_or(error, Into::into))
    }

    fn run(&self, build: &Build, options: &[&str]) -> Result<String> {
        let mut command = build.tool(self.dialect.lenience.iter().copied());
        command.push(format!("-std={}", self.standard).into());
        // Our own headers come after the system's, so they serve only where it has none.
        command.extend(words(["-DONLINE_JUDGE", "-fmax-errors=5", "-idirafter", "include"]));
        let mut folders: Vec<_> = build.sources().map(Source::folder).collect();
        folders.dedup();
        for folder in folders {
            command.extend(["-iquote".into(), folder.into(), "-idirafter".into(), folder.into()]);
        }
        command.extend(words(options.iter().copied()));
        build.compile(&[command, build.flags()].concat())
    }

    /// Builds with the address and undefined-behaviour sanitizers, if they work here.
    pub fn with_sanitizers(&self, build: &mut Build) -> Result<Option<Executable>> {
        let sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g1", "-w"];
        let options = [&sanitizers[..], &LIBRARY_CHECKS].concat();
        // An empty program shows whether the sanitizers can start. The real program could fail for
        // reasons of its own.
        build.write(self.dialect.file, "int main(void) { return 0; }")?;
        let empty = self.run(build, &[&options[..], &[self.dialect.file, "-o", BINARY]].concat());
        if if_compiled(empty)?.is_none() || !build.run(&build.binary()?.command, true)?.succeeded()
        {
            return Ok(None);
        }
        self.write_sources(build)?;
        if_compiled(self.link(build, &options, &sanitizers))?.map(|_| checked(build)).transpose()
    }

    /// Builds with the compiler's own checks of indexes, which need no library but our few lines.
    pub fn with_index_checks(&self, build: &mut Build) -> Result<Option<Executable>> {
        self.write_sources(build)?;
        let handler = self.dialect.file.replace("main", "indexes");
        build.write(&handler, include_str!("../../support/indexes.c"))?;
        let options = [&["-fsanitize=bounds", "-w"][..], &LIBRARY_CHECKS].concat();
        let built = self.link(build, &options, &["-w", &handler]);
        if_compiled(built)?.map(|_| checked(build)).transpose()
    }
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
            build.write(
                &format!("include/{name}"),
                format!("#include \"{}\"\n", header.path.display()),
            )?;
        }
    }
    Ok(())
}

fn checked(build: &Build) -> Result<Executable> {
    Ok(Executable {
        is_checked: true,
        overhead: build.options.memory + (256 << 20),
        ..build.binary()?
    })
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Built with {} -std={}", self.name, self.standard)?;
        match self.dialect.standards[0] {
            usual if usual == self.standard => write!(f, "."),
            usual => write!(f, ", not the usual {usual}: choose the same on the judge."),
        }?;
        if self.has_scanf_s { write!(f, "\n{VISUAL_STUDIO}") } else { Ok(()) }
    }
}
