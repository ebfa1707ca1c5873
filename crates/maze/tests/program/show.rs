//! What `show` leaves behind.

use std::fs;

use maze_selftest::{Program, tempdir};

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_maze"));

#[test]
fn a_picture_is_not_drawn_over_its_own_maze() {
    let folder = tempdir().unwrap();
    assert_eq!(PROGRAM.run("show -o a.png", folder.path(), "S.\n#E\n").code, Some(0));
    let maze = fs::read(folder.path().join("a.png")).unwrap();
    let outcome = PROGRAM.run("show a.png -o ./a.png", folder.path(), "");
    assert!(outcome.stderr.contains("is the maze itself"), "{}", outcome.stderr);
    assert_eq!(fs::read(folder.path().join("a.png")).unwrap(), maze);
}
