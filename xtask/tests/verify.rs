//! `cargo xtask verify` as a test, and proof that it can fail.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use xtask::workspace::root;

fn verify() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(["verify", "--built"]);
    command
}

#[test]
fn every_case_passes() {
    assert!(verify().status().unwrap().success());
}

const ANSWER: &str = "testdata/wall-maze/sample.out";
const SNAPSHOT: &str = "xtask/snapshots/wall-maze/sample.snap";

/// A workspace whose only case is wall-maze's sample.
fn sample() -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for file in ["testdata/wall-maze/sample.in", ANSWER, SNAPSHOT] {
        put(copy.path(), file, &fs::read_to_string(root().join(file)).unwrap());
    }
    copy
}

fn put(folder: &Path, file: &str, text: &str) {
    fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
    fs::write(folder.join(file), text).unwrap();
}

/// Whether it passed, and what it said.
fn verdict(folder: &TempDir, args: &[&str]) -> (bool, String) {
    let mut command = verify();
    command.args(args).arg("--root").arg(folder.path()).current_dir(folder.path());
    // The faults are planted, so they must be refused even while snapshots are being updated.
    command.env("INSTA_UPDATE", "no").env("INSTA_FORCE_PASS", "0");
    let output = command.output().unwrap();
    (output.status.success(), String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
fn each_planted_fault_fails() {
    let (passed, said) = verdict(&sample(), &["wall-maze"]);
    assert!(passed && said.contains("1 passed, 0 failed"), "{said}");

    let snapshot = fs::read_to_string(root().join(SNAPSHOT)).unwrap();
    let changed = snapshot.replace("exit 0", "exit 2");
    let faults = [
        (ANSWER, Some("NEEESW\n"), "wrong answer"),
        (ANSWER, Some("NEEESWW"), "wrong answer"),
        (ANSWER, None, "cannot read sample.out"),
        (SNAPSHOT, Some(&changed[..]), "the snapshot is changed or missing"),
        (SNAPSHOT, None, "the snapshot is changed or missing"),
        ("xtask/snapshots/wall-maze/gone.snap", Some(&snapshot), "orphaned: its case is gone"),
        ("testdata/wall-maze/gone.out", Some("E\n"), "orphaned: its case is gone"),
    ];
    for (file, text, says) in faults {
        let folder = sample();
        match text {
            Some(text) => put(folder.path(), file, text),
            None => fs::remove_file(folder.path().join(file)).unwrap(),
        }
        let (passed, said) = verdict(&folder, &["wall-maze"]);
        assert!(!passed && said.contains(says) && said.contains(", 1 failed"), "{file}: {said}");
    }
}

#[test]
fn a_program_with_no_cases_and_cases_with_no_program_fail() {
    let folder = sample();
    put(folder.path(), "testdata/no-such-problem/sample.in", "1\n");
    let (passed, said) = verdict(&folder, &[]);
    assert!(!passed && said.contains("dungeon: no cases"), "{said}");
    assert!(said.contains("no-such-problem: orphaned: no program has this name"), "{said}");
}

#[test]
fn outside_data_may_break_ties_its_own_way_but_not_be_wrong() {
    let folder = sample();
    put(folder.path(), "outside/wall-maze/tie.in", "1 1\n2 2\n0 0 1 0\n0 0 0 1\n6 5 6 6\n0 0\n");
    for (answer, is_right) in [("ES\n", true), ("EESW\n", false)] {
        put(folder.path(), "outside/wall-maze/tie.out", answer);
        let (passed, said) = verdict(&folder, &["wall-maze", "--data", "outside"]);
        assert_eq!((passed, said.contains("tie.in: ")), (is_right, !is_right), "{said}");
    }
}
