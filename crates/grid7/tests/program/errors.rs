//! What is refused, and in which words.

use std::fs;

use maze_selftest::{Outcome, files, tempdir};

use crate::PROGRAM;

#[test]
fn the_checker_does_not_blame_an_output_for_a_bad_test() {
    for files in ["bad-value.in - sample.out", "sample.in - serpentine.out", "lost.in -"] {
        let outcome = PROGRAM.run(&format!("check {files}"), &PROGRAM.testdata(), "12\n");
        assert_eq!(outcome.code, Some(3));
    }
}

#[test]
fn a_suite_overwrites_nothing() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("001-open.in"), "mine").unwrap();
    assert_eq!(PROGRAM.run("gen --suite .", folder.path(), "").code, Some(2));
    assert_eq!(files(folder.path(), "out").len(), 0);
    assert_eq!(fs::read_to_string(folder.path().join("001-open.in")).unwrap(), "mine");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = PROGRAM.command("sample.in", &PROGRAM.testdata()).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
}

#[test]
fn a_program_in_place_of_an_input_is_pointed_to_stress() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("my.py"), "print(1)\n").unwrap();
    let outcome = PROGRAM.run("count my.py", folder.path(), "");
    assert!(outcome.stderr.ends_with("count stress my.py\n"), "{}", outcome.stderr);
    assert_eq!(outcome.code, Some(2));
    let outcome = PROGRAM.run("my.py --seed 3", folder.path(), "");
    assert!(outcome.stderr.ends_with(" stress my.py\n"), "{}", outcome.stderr);
    fs::write(folder.path().join("maze.py"), format!("{:?}", [[0; 7]; 7])).unwrap();
    assert_eq!(PROGRAM.run("maze.py", folder.path(), "").text(), "12\n");
}

#[test]
fn a_missing_compiler_comes_with_a_way_to_get_it() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("A.java"), "").unwrap();
    let mut stress = PROGRAM.command("stress A.java", folder.path());
    let said = Outcome::of(stress.env("PATH", folder.path()), b"").unwrap().stderr;
    assert!(said.contains("cannot find `javac`") && said.contains(" install "), "{said}");
}
