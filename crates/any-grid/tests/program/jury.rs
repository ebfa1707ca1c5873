//! Other programs as the jury. They are shell scripts or Rust, so no other compiler is needed.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use maze_selftest::{Outcome, TempDir, root, tempdir};

use crate::PROGRAM;

/// A folder with a small `problem.toml` for Dungeon Master, and these files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    let example = root().join("crates/any-grid/examples/dungeon-master.toml");
    let problem = fs::read_to_string(example).unwrap().replace("30]", "3]");
    for (name, text) in files.iter().chain([&("problem.toml", &problem[..])]) {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder
}

/// A program for Dungeon Master, which is built once from `dungeon.rs`.
static DUNGEON: LazyLock<PathBuf> = LazyLock::new(|| {
    let program =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("dungeon").with_extension(EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    rustc
        .arg("--edition=2021")
        .arg(PROGRAM.testdata().join("jury/dungeon.rs"))
        .arg("-o")
        .arg(&program);
    assert!(rustc.status().unwrap().success());
    program
});

/// The exit code and all that is printed. The word `dungeon` stands for that program's path.
fn run(folder: &TempDir, line: &str, input: &str) -> (i32, String) {
    let path = |word: &str| if word == "dungeon" { DUNGEON.clone() } else { word.into() };
    let mut words = line.split(' ').map(path);
    let mut command = Command::new(PROGRAM.0);
    command.args(words.next()).args(["--problem", "problem.toml"]).args(words);
    let outcome = Outcome::of(command.current_dir(folder), input.as_bytes()).unwrap();
    (outcome.code.unwrap(), outcome.text() + &outcome.stderr)
}

#[track_caller]
fn assert_says((code, text): (i32, String), wanted: i32, words: &str) {
    assert!(code == wanted && text.contains(words), "exit {code}\n{text}");
}

const INPUT: (&str, &str) = ("in", "1 1 3\nS.E\n\n0 0 0\n");
const RIGHT: &str = "Escaped in 2 minute(s).\n";

#[test]
fn a_difference_is_found_and_shrunk() {
    let folder = folder(&[]);
    let report = run(&folder, "stress --against dungeon --save small -- dungeon depth-first", "");
    assert_says(report, 1, "The outputs differ: line 1: expected `1`, found `3`");
    let small = fs::read_to_string(folder.path().join("small")).unwrap();
    assert_eq!(small.matches(['.', '#', 'S', 'E']).count(), 4, "{small}");
    let refused = run(&folder, "stress --against dungeon --save problem.toml -- dungeon", "");
    assert_says(refused, 2, "--save names the file of --problem");
}

#[test]
fn a_right_program_for_another_problem_is_named() {
    let folder = folder(&[("other.rs", "fn main() { std::process::exit(2) }")]);
    let report = run(&folder, "stress --against other.rs -- dungeon", "");
    assert_says(report, 2, "other.rs ended with exit");
}

#[cfg(unix)]
#[test]
fn a_member_of_the_jury_that_never_works_is_named_before_any_test() {
    let folder = folder(&[
        ("mute", "#!/bin/sh\n"),
        ("floods", "#!/bin/sh\nexec yes"),
        ("dies", "#!/bin/sh\nkill -SEGV $$"),
    ]);
    for (line, words) in [
        ("gen --suite tests --against mute", "mute printed nothing"),
        ("gen --suite tests --against floods", "floods printed without end"),
        ("stress --against dungeon --validator dies -- dungeon", "dies ended with signal"),
        ("stress --against dungeon --checker dies -- dungeon", "dies ended with signal"),
    ] {
        assert_says(run(&folder, line, ""), 2, words);
    }
    assert!(!folder.path().join("tests").exists());
}

#[cfg(unix)]
#[test]
fn skipped_inputs_are_counted_by_their_reasons() {
    let folder =
        folder(&[("picky", "#!/bin/sh\ngrep -q '^1 1 [23]$' || { echo too big; exit 1; }")]);
    let (code, text) = run(&folder, "gen --suite tests --against dungeon --validator picky", "");
    let line = text.lines().find(|line| line.starts_with("Skipped ")).expect(&text);
    assert!(line.ends_with(" inputs because picky refused the input (too big)."), "{code} {text}");
}

#[test]
fn check_goes_by_the_answer_file_or_the_right_program() {
    let folder = folder(&[INPUT, ("right", RIGHT), ("wrong", "Trapped!\n")]);
    for (line, output, code, words) in [
        ("check in - right", "Escaped  in 2\r\nminute(s).", 0, "accepted: 1 case"),
        ("check in - right", "Escaped in 3 minute(s).", 1, "expected `2`, found `3`"),
        ("check in - --against dungeon", "Escaped in 2", 2, "found the end of the output"),
        ("check in - wrong --against dungeon", RIGHT, 3, "the answer file wrong is wrong"),
        ("check right - right", RIGHT, 3, "expected `levels`"),
        ("check --kattis in right .", RIGHT, 42, "accepted"),
        ("check --kattis in right .", "Trapped!", 43, "wrong answer"),
    ] {
        assert_says(run(&folder, line, output), code, words);
    }
}

#[cfg(unix)]
#[test]
fn a_checker_a_validator_and_a_second_right_program_have_their_say() {
    let folder = folder(&[
        INPUT,
        ("escapes", "#!/bin/sh\n[ $(grep -c Esc \"$2\") = $(grep -c Esc \"$3\") ]"),
        ("broken", "#!/bin/sh\necho no idea >&2; exit 3"),
        ("trapped", "#!/bin/sh\necho Trapped!"),
        ("has-rock", "#!/bin/sh\ngrep -q '#' && exit 42"),
    ]);
    for (line, output, code, words) in [
        ("--checker escapes", "Escaped somehow", 0, "accepted"),
        ("--checker escapes", "Trapped!", 1, "escapes refuses the output"),
        ("--checker broken", RIGHT, 3, "(no idea)"),
        ("--against trapped", RIGHT, 3, "and trapped differ"),
    ] {
        assert_says(
            run(&folder, &format!("check in - --against dungeon {line}"), output),
            code,
            words,
        );
    }
    // Shrinking would clear every rock, but the validator wants one.
    let line = "stress --against dungeon --validator has-rock --save small -- ./trapped";
    assert_says(run(&folder, line, ""), 1, "The outputs differ");
    let small = fs::read_to_string(folder.path().join("small")).unwrap();
    assert_eq!(small.matches('#').count(), 1, "{small}");
}

#[cfg(unix)]
#[test]
fn a_class_is_graded_from_pairs_of_files_which_a_right_program_can_check() {
    let traceback =
        "#!/bin/sh\nprintf 'Traceback (most recent call last):\\nValueError' >&2; exit 1";
    let folder = folder(&[("crashes", traceback)]);
    maze_selftest::put(folder.path(), "tests/1.in", INPUT.1);
    maze_selftest::put(folder.path(), "tests/1.out", RIGHT);
    maze_selftest::put(folder.path(), "tests/2.in", "1 1 2\nSE\n\n0 0 0\n");
    maze_selftest::put(folder.path(), "tests/2.out", "Trapped!\n");
    maze_selftest::put(folder.path(), "class/ann.rs", format!("fn main() {{ print!({RIGHT:?}) }}"));
    let grade = |args: &str| {
        let mut command = PROGRAM.command("grade class --suite tests --unconfined", folder.path());
        let args = args
            .split_whitespace()
            .map(|it| if it == "dungeon" { &**DUNGEON } else { it.as_ref() });
        let outcome = Outcome::of(command.args(args), b"").unwrap();
        (outcome.code.unwrap(), outcome.text() + &outcome.stderr)
    };
    assert_says(grade(""), 0, "It first fails `2`: line 1: expected `Trapped!`, found `Escaped`");
    assert_says(grade("--against dungeon"), 2, "the answer file for tests/2.in is wrong");
    assert_says(grade("--against dungeon --problem problem.toml"), 2, "tests/2.out is wrong");
    assert_says(grade("--checker crashes"), 2, "not-graded");
}
