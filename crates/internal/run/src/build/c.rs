//! C and C++: the standard that a source needs, its warnings, and a second build with checks.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use anyhow::Result;

use super::error::{CompileError, VISUAL_STUDIO};
use super::linking::missing_parts;
use super::{BINARY, Recipe, Site, if_compiled, words};
use crate::code::{bare, names};
use crate::imports::{c_folders, headers};
use crate::{Language, Line};

pub struct Dialect {
    file: &'static str,
    /// The standards to try, with the usual one first.
    standards: &'static [&'static str],
}

pub const C: Dialect = Dialect { file: "main.c", standards: &["gnu11", "gnu99", "gnu89", "gnu2x"] };

pub const CPP: Dialect = Dialect {
    file: "main.cpp",
    standards: &["gnu++17", "gnu++14", "gnu++11", "gnu++20", "gnu++2b", "gnu++98"],
};

const LIBRARY_CHECKS: [&str; 2] =
    ["-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"];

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

pub fn build(site: &mut Site, dialect: &'static Dialect) -> Result<Recipe> {
    let name = site.toolchain.command.join(" ".as_ref()).display().to_string();
    let chosen = site.options.flags.iter().rev().find_map(|flag| flag.strip_prefix("-std="));
    let standards = chosen.map_or(dialect.standards.to_vec(), |standard| vec![standard]);
    let code = bare(&site.source.text, Language::Cpp);
    let has_scanf_s = cfg!(windows)
        && names(&code).any(|name| name == "scanf_s")
        && !["#if", "#define scanf_s"].iter().any(|guard| code.contains(guard));
    let mut compiler = Compiler { dialect, name, standard: String::new(), has_scanf_s };
    compiler.lay_out(site)?;
    for standard in &standards {
        compiler.standard = (*standard).into();
        let compile = |site: &Site| compiler.link(site, &["-O2", "-Wall", "-Wempty-body"]);
        match site.compile_with_parts(&compile, missing_parts) {
            Ok(said) => {
                let warnings = warnings(&said, site);
                return Ok(Recipe { compiler: Some(compiler), warnings, ..site.native()? });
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
    site.compile_with_parts(&|site| compiler.link(site, &["-O2", "-w"]), missing_parts)?;
    Ok(Recipe { compiler: Some(compiler), ..site.native()? })
}

impl Compiler {
    fn lay_out(&self, site: &mut Site) -> Result<()> {
        site.copy_as(self.dialect.file)?;
        site.write("include/bits/stdc++.h", include_str!("../../support/stdc++.h"))
    }

    /// Compiles all the program's files into its binary.
    fn link(&self, site: &Site, options: &[&str]) -> Result<String> {
        lead_to_headers(site)?;
        self.run(site, &[options, &site.copies().collect::<Vec<_>>(), &["-o", BINARY]].concat())
    }

    fn run(&self, site: &Site, options: &[&str]) -> Result<String> {
        let mut command = site.tool([]);
        command.push(format!("-std={}", self.standard).into());
        // Our own headers come after the system's, so they serve only where it has none.
        command.extend(words(["-DONLINE_JUDGE", "-fmax-errors=5", "-idirafter", "include"]));
        let copies = site.parts.iter().filter(|part| part.is_copied());
        for folder in c_folders(&site.source).into_iter().chain(copies.map(|it| it.folder().into()))
        {
            if folder.ends_with("include") {
                command.extend(["-idirafter".into(), folder.clone().into()]);
            }
            command.extend(["-iquote".into(), folder.into()]);
        }
        command.extend(words(options.iter().copied()));
        command.extend(site.stack_option().map(OsString::from));
        site.compile(&[command, site.flags(), words(["-lm"])].concat())
    }

    /// Builds with the address and undefined-behaviour sanitizers, if they work here.
    pub fn with_sanitizers(&self, site: &mut Site) -> Result<Option<Recipe>> {
        let sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g1", "-w"];
        let options = [&sanitizers[..], &LIBRARY_CHECKS].concat();
        // An empty program shows whether the sanitizers can start. The real program could fail for
        // reasons of its own.
        site.write(self.dialect.file, "int main(void) { return 0; }")?;
        let empty = self.run(site, &[&options[..], &[self.dialect.file, "-o", BINARY]].concat());
        if if_compiled(empty)?.is_none() || !site.run(&site.native()?.command, true)?.succeeded() {
            return Ok(None);
        }
        self.lay_out(site)?;
        if_compiled(self.link(site, &options))?.map(|_| checked(site)).transpose()
    }

    /// Builds with the compiler's own checks of indexes, which need no library but our few lines.
    pub fn with_index_checks(&self, site: &mut Site) -> Result<Option<Recipe>> {
        self.lay_out(site)?;
        lead_to_headers(site)?;
        let handler = self.dialect.file.replace("main", "indexes");
        site.write(&handler, include_str!("../../support/indexes.c"))?;
        let sources: Vec<_> = site.copies().collect();
        let objects = sources.iter().map(|it| Path::new(it).with_extension("o"));
        let objects: Vec<_> = objects.map(|it| it.display().to_string()).collect();
        let compile = [&["-fsanitize=bounds", "-w", "-c"], &sources[..], &LIBRARY_CHECKS].concat();
        let link = objects.iter().map(String::as_str).chain(["-w", &handler, "-o", BINARY]);
        let built =
            self.run(site, &compile).and_then(|_| self.run(site, &link.collect::<Vec<_>>()));
        if_compiled(built)?.map(|_| checked(site)).transpose()
    }
}

/// Where an `#include` has other capitals than its file's name, writes a header of that name which
/// leads to the file.
fn lead_to_headers(site: &Site) -> Result<()> {
    for (name, path) in site.sources().flat_map(|source| headers(source, &site.source)) {
        if path.file_name().is_some_and(|real| real != name && real.eq_ignore_ascii_case(name)) {
            site.write(&format!("include/{name}"), format!("#include \"{}\"\n", path.display()))?;
        }
    }
    Ok(())
}

fn checked(site: &Site) -> Result<Recipe> {
    Ok(Recipe { is_checked: true, overhead: site.options.memory + (256 << 20), ..site.native()? })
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

/// A warning that means a bug.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// In the compiler's words.
    pub message: String,
    /// The line that it is about.
    pub line: Line,
}

/// The warnings that mean a bug, by the names that GCC and Clang give them.
const BUGS: &[&str] = &[
    "aggressive-loop-optimizations",
    "bool-compare",
    "empty-body",
    "format",
    "format-extra-args",
    "format-insufficient-args",
    "memset-elt-size",
    "memset-transposed-args",
    "multichar",
    "return-type",
    "sizeof-array-argument",
    "sizeof-pointer-memaccess",
    "tautological-compare",
    "uninitialized",
    "unused-comparison",
];

/// `scanf("%s", &row)` and `main()` with no type draw those warnings too, and do no harm.
const HARMLESS: [&str; 3] = ["char (*)[", "with no type", "defaults to"];

fn warnings(said: &str, site: &Site) -> Vec<Warning> {
    let warning = |text: &str| {
        let (place, rest) = text.split_once(": warning: ")?;
        let (message, name) = rest.rsplit_once(" [-W")?;
        let is_bug = match name.trim_end_matches([']', '=']) {
            // Of the warnings with this name, only `=` in place of `==` is likely to be a bug.
            "parentheses" => message.contains("assignment"),
            name => BUGS.contains(&name) && !HARMLESS.iter().any(|sign| message.contains(sign)),
        };
        let message = message.replace(['‘', '’'], "'");
        let line = site.sources().find_map(|source| source.line_in(place));
        Some(Warning { message, line: line.filter(|_| is_bug)? })
    };
    let mut warnings: Vec<_> = said.lines().filter_map(warning).collect();
    warnings.dedup_by_key(|warning| warning.line.clone());
    warnings
}
