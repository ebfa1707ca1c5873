//! Python and Rust.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{BINARY, Build, Executable, if_compiled};
use crate::limits::RunLimits;
use crate::source::Source;

pub fn python(build: &Build) -> Result<Executable> {
    check_encoding(build)?;
    let path = &build.source.path;
    let parse = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    build.compile(build.tool().args(["-Xutf8", "-c", parse]).arg(path))?;
    Ok(Executable::new(build.tool().args(["-Xutf8", "-B"]).args(&build.options.flags).arg(path)))
}

/// Python is stricter about the bytes of a file that it runs than about those that it only
/// compiles. So it is asked to run a copy whose last line is a mistake that it finds after it has
/// read the whole file, and before it runs any of it.
fn check_encoding(build: &Build) -> Result<()> {
    let bytes = fs::read(&build.source.path)?;
    if str::from_utf8(&bytes).is_ok() {
        return Ok(());
    }
    build.write("main.py", [&bytes[..], b"\n\nreturn\n"].concat())?;
    let said = build.run(build.tool().args(["-Xutf8", "main.py"]), RunLimits::FOR_TOOLS)?.stderr;
    let Some(start) = said.find("SyntaxError: Non-UTF-8") else { return Ok(()) };
    let copy = build.folder.path().join("main.py").display().to_string();
    Err(build.compile_error(&said[start..].replace(&copy, &build.source.alias)))
}

pub fn rust(build: &Build) -> Result<Executable> {
    let mut options = vec!["--crate-name=main", "-o", BINARY];
    let stack = build.stack_option().map(|option| format!("-Clink-arg={option}"));
    options.extend(stack.as_deref());
    let library = own_library(&build.source);
    if let Some((name, path)) = &library {
        compile_rust(build, path, &["--crate-type=lib", "--crate-name", name])?;
        options.extend(["-L.", "--extern", name]);
    }
    compile_rust(build, &build.source.path, &options)?;
    build.binary()
}

/// The name and the `lib.rs` of the Cargo package that holds `source`, if `source` uses them.
fn own_library(source: &Source) -> Option<(String, PathBuf)> {
    let src = source.folder().ancestors().take(2).find(|folder| folder.ends_with("src"))?;
    let manifest = fs::read_to_string(src.with_file_name("Cargo.toml")).ok()?;
    let lines = manifest.lines().filter(|line| line.starts_with("name"));
    let mut names = lines.filter_map(|line| Some(line.split('"').nth(1)?.replace('-', "_")));
    let name = names.find(|name| source.text.contains(&format!("{name}::")))?;
    let library = src.join("lib.rs");
    (library.is_file() && library != source.path).then_some((name, library))
}

/// Compiles under the edition that the source needs.
fn compile_rust(build: &Build, path: &Path, options: &[&str]) -> Result<()> {
    let flags = &build.options.flags;
    let compile = |edition: Option<&str>| {
        build.compile(
            build
                .tool()
                .args(["-O", "-Awarnings"])
                .args(options)
                .arg(path)
                .args(flags)
                .args(edition),
        )
    };
    if flags.iter().any(|flag| flag.starts_with("--edition")) {
        compile(None)?;
    } else if let Err(error) = compile(Some("--edition=2021")) {
        // If neither edition takes it, the user sees the errors of the usual one.
        if_compiled(compile(Some("--edition=2024")))?.ok_or(error)?;
    }
    Ok(())
}
