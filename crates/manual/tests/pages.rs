//! Runs the commands in the manual and in the READMEs, so that no page can go stale.
//!
//! In a `console` block, each `$` line is run, and must print what follows it. There a line `...`
//! stands for any lines. The commands must succeed, unless the block is marked `console fails`.
//! In an `sh` block, each `cargo run` line is run and must succeed, whatever it prints.

use std::fs;
use std::path::{Path, PathBuf};

use xtask::workspace::{files, programs, root};

#[test]
fn pages_that_need_only_rust_are_true() {
    run_pages(|script| !needs_compilers(script));
}

#[test]
#[ignore = "needs g++ and Python: run `cargo xtask ci manual`"]
fn pages_that_need_other_compilers_are_true() {
    run_pages(needs_compilers);
}

fn needs_compilers(script: &str) -> bool {
    script.lines().any(|line| {
        line.starts_with("$ ") && [".cpp", ".py", " grade "].iter().any(|sign| line.contains(sign))
    })
}

fn pages() -> Vec<PathBuf> {
    let crates = root().join("crates");
    let folders = [root().to_owned(), crates.clone()].into_iter().chain(files(&crates, ""));
    folders.flat_map(|folder| files(&folder, "md")).collect()
}

/// Runs the chosen pages, each in a folder of its own that holds the files that pages may name.
fn run_pages(is_chosen: fn(&str) -> bool) {
    let (scratch, mut count) = (tempfile::tempdir().unwrap(), 0);
    for page in pages() {
        let script = script(&fs::read_to_string(&page).unwrap());
        if script.is_empty() || !is_chosen(&script) {
            continue;
        }
        let name = page.strip_prefix(root()).unwrap().to_string_lossy().replace(['/', '\\'], "-");
        let file = scratch.path().join(name);
        // trycmd runs the commands of `NAME.md` in the folder `NAME.in`.
        for folder in ["testdata", "crates/any-grid/examples"] {
            copy(&root().join(folder), &file.with_extension("in").join(folder));
        }
        fs::write(&file, format!("```console\n{script}```\n")).unwrap();
        count += 1;
    }
    assert!(count >= 3, "only {count} pages were found to have commands");
    let cases = trycmd::TestCases::new();
    cases.register_bins(programs().unwrap()).env("NO_COLOR", "1").env("COLUMNS", "80");
    cases.case(scratch.path().join("*.md")).run();
}

/// The commands of a page and their outputs, in the form that trycmd reads. The programs are built
/// already, so they are called without Cargo.
fn script(page: &str) -> String {
    let direct = |command: &str| {
        let command = command.split(" #").next().unwrap_or_default();
        let after_cargo = command.strip_prefix("cargo run -p ");
        after_cargo.map_or(command.into(), |rest| rest.replacen(" --", "", 1))
    };
    let (mut commands, mut language) = (Vec::<String>::new(), "");
    for line in page.lines() {
        match (line.strip_prefix("```"), language, line.strip_prefix("$ ")) {
            (Some(next), ..) => language = next,
            (_, "console", Some(command)) => commands.push(format!("$ {}\n", direct(command))),
            (_, "console fails", Some(command)) => {
                commands.push(format!("$ {}\n? failed\n", direct(command)))
            }
            (_, "console" | "console fails", None) => {
                *commands.last_mut().unwrap() += &(without_seconds(line) + "\n")
            }
            (_, "sh", _) if line.starts_with("cargo run") => {
                commands.push(format!("$ {}\n...\n", direct(line)))
            }
            _ => {}
        }
    }
    // trycmd drops the last line break of each output, so an empty line follows each.
    commands.into_iter().map(|command| command + "\n").collect()
}

/// Lets a time such as `0.06` match any other.
fn without_seconds(line: &str) -> String {
    let is_time =
        |word: &str| matches!(word.as_bytes(), [_, b'.', _, _]) && word.parse::<f64>().is_ok();
    line.split(' ')
        .map(|word| if is_time(word) { "[..]" } else { word })
        .collect::<Vec<_>>()
        .join(" ")
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}
