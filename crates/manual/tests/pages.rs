//! Runs the commands in the manual and in the READMEs, so that no page can go stale.
//!
//! In a `console` block, each `$` line is run, and must print what follows it. There a line `...`
//! stands for any lines. The commands must succeed, unless the block is marked `console fails`.
//! In an `sh` block, each `cargo run` line is run and must succeed, whatever it prints.

use std::fs;
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use xtask::workspace::{files, programs, root};

#[test]
fn pages_that_need_only_rust_are_true() {
    run_pages(|examples| !needs_compilers(examples));
}

#[test]
#[ignore = "needs g++ and Python: run `cargo xtask ci manual`"]
fn pages_that_need_other_compilers_are_true() {
    run_pages(needs_compilers);
}

/// A command on a page, and what it must do.
struct Example {
    command: String,
    output: String,
    succeeds: bool,
}

fn needs_compilers(examples: &[Example]) -> bool {
    let signs = [".cpp", ".py", " grade "];
    examples.iter().any(|example| signs.iter().any(|sign| example.command.contains(sign)))
}

fn pages() -> Vec<PathBuf> {
    let crates = root().join("crates");
    let folders = [root().to_owned(), crates.clone()].into_iter().chain(files(&crates, ""));
    folders.flat_map(|folder| files(&folder, "md")).collect()
}

/// Runs the chosen pages, each in a folder of its own.
fn run_pages(is_chosen: fn(&[Example]) -> bool) {
    let mut count = 0;
    for page in pages() {
        let examples = examples(&fs::read_to_string(&page).unwrap());
        if !examples.is_empty() && is_chosen(&examples) {
            let folder = tempfile::tempdir().unwrap();
            for example in examples {
                println!("{}: {}", page.display(), example.command);
                run(&example, folder.path());
            }
            count += 1;
        }
    }
    assert!(count >= 3, "only {count} pages were found to have commands");
}

fn run(example: &Example, folder: &Path) {
    let words = shlex::split(&example.command).unwrap();
    for word in words.iter().filter(|word| word.contains('/') && root().join(word).exists()) {
        // A file may need those beside it.
        let named = Path::new(word);
        let needed = if root().join(named).is_dir() { named } else { named.parent().unwrap() };
        copy(&root().join(needed), &folder.join(needed));
    }
    let (reader, writer) = std::io::pipe().unwrap();
    let mut child = Command::new(&programs().unwrap()[&words[0]])
        .args(&words[1..])
        .current_dir(folder)
        .envs([("NO_COLOR", "1"), ("COLUMNS", "80")])
        .stdin(Stdio::null())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let output = read_to_string(reader).unwrap();
    assert_eq!(child.wait().unwrap().success(), example.succeeds, "{output}");
    snapbox::assert_data_eq!(output, &example.output);
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut block = "";
    for line in page.lines() {
        if let Some(next) = line.strip_prefix("```") {
            block = next;
        } else if block == "sh" && line.starts_with("cargo run") {
            examples.push(Example { command: direct(line), output: "...".into(), succeeds: true });
        } else if block.starts_with("console") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example {
                    command: direct(command),
                    output: String::new(),
                    succeeds: block != "console fails",
                }),
                None => examples.last_mut().unwrap().output += &(without_seconds(line) + "\n"),
            }
        }
    }
    examples
}

/// The programs are built already, so they are called without Cargo.
fn direct(command: &str) -> String {
    match command.strip_prefix("cargo run -p ") {
        Some(rest) => rest.replacen(" --", "", 1),
        None => command.into(),
    }
}

/// Lets a time such as `0.06` match any other.
fn without_seconds(line: &str) -> String {
    let is_time =
        |word: &str| matches!(word.as_bytes(), [_, b'.', _, _]) && word.parse::<f64>().is_ok();
    let words = line.split(' ').map(|word| if is_time(word) { "[..]" } else { word });
    words.collect::<Vec<_>>().join(" ")
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target);
        } else if !target.exists() {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}
