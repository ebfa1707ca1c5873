//! The limits of `show`, and what it leaves behind.

use std::fs;
use std::path::Path;
use std::process::Command;

use maze_selftest::{Outcome, tempdir};

use crate::PROGRAM;

/// `show` on `input`, which is saved in `folder`.
fn show(input: &str, args: &str, folder: &Path) -> Command {
    fs::write(folder.join("in"), input).unwrap();
    PROGRAM.command(&format!("show in {args}"), folder)
}

/// A maze of dots and walls by turns, which is the most that an SVG has to draw.
fn chessboard(side: usize) -> String {
    let rows = [".#", "#."].map(|pair| pair.repeat(side / 2) + "\n").concat().repeat(side / 2);
    format!("1\n{side} {side}\nSE{}", &rows[2..])
}

#[test]
fn what_would_be_too_large_is_refused_and_leaves_no_file() {
    for (input, args, says) in [
        (chessboard(202), "--step 1 -o a.svg", "--step draws at most 40000 cells"),
        (chessboard(2), "--unsolved -o a.html", "a page replays every step"),
    ] {
        let folder = tempdir().unwrap();
        let outcome = Outcome::of(&mut show(&input, args, folder.path()), b"").unwrap();
        assert!(outcome.code == Some(2) && outcome.stderr.contains(says), "{}", outcome.stderr);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_private_picture_stays_private_when_it_is_replaced() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let picture = folder.path().join("a.svg");
    fs::write(&picture, "old").unwrap();
    fs::set_permissions(&picture, fs::Permissions::from_mode(0o600)).unwrap();
    Outcome::of(&mut show(&chessboard(2), "-o a.svg", folder.path()), b"").unwrap();
    assert!(fs::read_to_string(&picture).unwrap().ends_with("</svg>\n"));
    assert_eq!(picture.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_refused_picture_leaves_no_file() {
    let folder = tempdir().unwrap();
    let large = format!("1 1 300001 SE{}", "-".repeat(299_999));
    for (args, input) in [
        ("-o a.png", "1 2 SE"),
        ("-o no/a.svg", "1 2 SE"),
        ("-o a.svg", "1 2 S"),
        ("-o a.html", &large),
    ] {
        assert_eq!(PROGRAM.run(&format!("show {args}"), folder.path(), input).code, Some(2));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
