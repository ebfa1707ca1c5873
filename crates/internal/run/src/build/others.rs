//! Python and Rust.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::{BINARY, Build, Executable, if_compiled, words};
use crate::source::Source;

pub fn python(build: &mut Build) -> Result<Executable> {
    let (python, path) = (build.tool([]), vec![build.source.path.clone().into()]);
    check_encoding(build, &python[0])?;
    let parse = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    build.compile(&[build.tool(["-Xutf8", "-c", parse]), path.clone()].concat())?;
    Ok(Executable::new([python, words(["-Xutf8", "-B"]), build.flags(), path].concat()))
}

/// Python is stricter about the bytes of a file that it runs than about those that it only
/// compiles. So it is asked to run a copy whose last line is a mistake that it finds after it has
/// read the whole file, and before it runs any of it.
fn check_encoding(build: &Build, python: &OsString) -> Result<()> {
    let bytes = fs::read(&build.source.path)?;
    if str::from_utf8(&bytes).is_ok() {
        return Ok(());
    }
    build.write("main.py", [&bytes[..], b"\n\nreturn\n"].concat())?;
    let said = build.run(&[python.clone(), "-Xutf8".into(), "main.py".into()], false)?.stderr;
    let Some((_, reason)) = said.split_once("SyntaxError: Non-UTF-8") else { return Ok(()) };
    let copy = build.folder.path().join("main.py").display().to_string();
    Err(build.compile_error(
        &format!("SyntaxError: Non-UTF-8{reason}").replace(&copy, &build.source.alias),
    ))
}

pub fn rust(build: &mut Build) -> Result<Executable> {
    let mut rustc = build.tool(["-O", "--crate-name=main", "-Awarnings", "-o", BINARY]);
    rustc.push(build.source.path.clone().into());
    rustc.extend(build.stack_option().map(|option| format!("-Clink-arg={option}").into()));
    if let Some((name, library)) = own_library(&build.source) {
        let mut rustc_lib =
            build.tool(["-O", "--crate-type=lib", "-Awarnings", "--crate-name", &name]);
        rustc_lib.push(library.into());
        compile_rust(build, rustc_lib)?;
        rustc.extend(words(["-L.", "--extern", &name]));
    }
    compile_rust(build, rustc)?;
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
fn compile_rust(build: &Build, mut rustc: Vec<OsString>) -> Result<()> {
    rustc.extend(build.flags());
    let compile = |edition| build.compile(&[rustc.clone(), words([edition])].concat());
    if build.options.flags.iter().any(|flag| flag.starts_with("--edition")) {
        build.compile(&rustc)?;
    } else if let Err(error) = compile("--edition=2021") {
        if_compiled(compile("--edition=2024"))?.ok_or(error)?;
    }
    Ok(())
}
