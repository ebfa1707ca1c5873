//! Pictures of several levels.

use std::fs;

use maze_selftest::{root, tempdir};

use crate::PROGRAM;

#[test]
fn the_readme_picture_is_up_to_date() {
    let (folder, picture) = (tempdir().unwrap(), "crates/manual/example.svg");
    let fresh = folder.path().join("fresh.svg");
    let line = "show testdata/dungeon/sample.in --case 1 -o";
    assert!(PROGRAM.command(line, root()).arg(&fresh).status().unwrap().success());
    let is_current = fs::read(fresh).unwrap() == fs::read(root().join(picture)).unwrap();
    assert!(is_current, "run `cargo run -p dungeon -- {line} {picture}`, and look at it");
}

#[test]
fn too_many_levels_are_refused_and_leave_no_file() {
    let folder = tempdir().unwrap();
    let tower = format!("10001 1 1\nS\n{}E\n", ".\n".repeat(9_999));
    let outcome = PROGRAM.run("show -o a.svg", folder.path(), &tower);
    assert_eq!(outcome.code, Some(2));
    assert!(outcome.stderr.contains("holds 10000 levels, and the maze has 10001"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
