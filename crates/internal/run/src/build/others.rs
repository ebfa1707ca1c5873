//! Python and Rust.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::{BINARY, Recipe, Site, if_compiled, words};
use crate::source::Source;

pub fn python(site: &mut Site) -> Result<Recipe> {
    let (python, path) = (site.tool([]), vec![site.source.path.clone().into()]);
    check_encoding(site, &python[0])?;
    let parse = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    site.compile(&[site.tool(["-Xutf8", "-c", parse]), path.clone()].concat())?;
    Ok(Recipe::new([python, words(["-Xutf8", "-B"]), site.flags(), path].concat()))
}

/// Python is stricter about the bytes of a file that it runs than about those that it only
/// compiles. So it is asked to run a copy whose last line is a mistake that it finds after it has
/// read the whole file, and before it runs any of it.
fn check_encoding(site: &Site, python: &OsString) -> Result<()> {
    let bytes = fs::read(&site.source.path)?;
    if str::from_utf8(&bytes).is_ok() {
        return Ok(());
    }
    site.write("main.py", [&bytes[..], b"\n\nreturn\n"].concat())?;
    let said = site.run(&[python.clone(), "-Xutf8".into(), "main.py".into()], false)?.stderr;
    let Some((_, reason)) = said.split_once("SyntaxError: Non-UTF-8") else { return Ok(()) };
    let copy = site.folder.path().join("main.py").display().to_string();
    Err(site.refusal(&format!("SyntaxError: Non-UTF-8{reason}").replace(&copy, &site.source.alias)))
}

pub fn rust(site: &mut Site) -> Result<Recipe> {
    let mut rustc = site.tool(["-O", "--crate-name=main", "-Awarnings", "-o", BINARY]);
    rustc.push(site.source.path.clone().into());
    rustc.extend(site.stack_option().map(|option| format!("-Clink-arg={option}").into()));
    if let Some((name, library)) = own_library(&site.source) {
        let mut rustc_lib =
            site.tool(["-O", "--crate-type=lib", "-Awarnings", "--crate-name", &name]);
        rustc_lib.push(library.into());
        compile_rust(site, rustc_lib)?;
        rustc.extend(words(["-L.", "--extern", &name]));
    }
    compile_rust(site, rustc)?;
    site.native()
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
fn compile_rust(site: &Site, mut rustc: Vec<OsString>) -> Result<()> {
    rustc.extend(site.flags());
    let compile = |edition| site.compile(&[rustc.clone(), words([edition])].concat());
    if site.options.flags.iter().any(|flag| flag.starts_with("--edition")) {
        site.compile(&rustc)?;
    } else if let Err(error) = compile("--edition=2021") {
        if_compiled(compile("--edition=2024"))?.ok_or(error)?;
    }
    Ok(())
}
