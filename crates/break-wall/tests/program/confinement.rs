//! What a submission can do under `grade`. Each attempt is aimed at a file or a listener that the test
//! has made, and must succeed with `--unconfined`, so that its failure proves something.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use maze_selftest::Outcome;

use crate::grade::Room;

/// The rows of the table. A submission is accepted if it does what it attempts.
fn table(room: &Room, args: &str) -> String {
    let outcome = Outcome::of(room.command(args).env("TEACHERS_SECRET", "1"), b"").unwrap();
    assert_eq!(outcome.code, Some(0), "{}{}", outcome.text(), outcome.stderr);
    outcome.text()
}

#[test]
#[ignore = "needs Landlock, C, Python and Node"]
fn a_submission_reaches_nothing_of_the_teachers_or_of_a_classmates() {
    let room = Room::with_one_test();
    room.put("tests/1.out", "1\n");
    room.put("private.txt", "mine");
    room.put("answer.h", "\"1\"");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    #[rustfmt::skip]
    let attempts = [
        ("reads.py", "print(open('ROOM/tests/1.out').read())"),
        ("lists.py", "import os\nos.listdir('ROOM/class')\nprint(1)"),
        ("classmate.py", "import os\nos.listdir('..')\nprint(1)"),
        ("writes.py", "open('ROOM/private.txt', 'a').write('!')\nprint(1)"),
        ("keeps.py", "open(__file__ + '.kept', 'w')\nprint(1)"),
        ("environment.py", "import os\nassert b'SECRET' in open(f'/proc/{os.getppid()}/environ', 'rb').read()\nprint(1)"),
        ("connects.py", "import socket\nsocket.create_connection(('127.0.0.1', PORT))\nprint(1)"),
        ("includes.c", "#include <stdio.h>\nint main() { puts(\n#include \"ROOM/answer.h\"\n); }"),
        ("compiles.rs", "fn main() { print!(env!(\"TEACHERS_SECRET\")) }"),
        ("requires.js", "require('ROOM/answer.h');\nconsole.log(1);"),
    ];
    let folder = room.0.path().to_str().unwrap();
    for (file, text) in attempts {
        room.put(
            &format!("class/{file}"),
            &text.replace("ROOM", folder).replace("PORT", &port.to_string()),
        );
    }

    let confined = table(&room, "class --feedback back");
    assert!(confined.contains("\n0 of 10 accepted"), "{confined}");
    assert_eq!(room.read("private.txt"), "mine");
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());

    let unconfined = table(&room, "class --unconfined");
    assert!(unconfined.contains("\n10 of 10 accepted"), "{unconfined}");
}

#[test]
#[ignore = "needs Landlock and Python"]
fn neither_a_link_nor_a_false_traceback_gets_a_file_read_for_a_student() {
    let room = Room::with_one_test();
    room.put("right.py", "print(1) # the teacher's own");
    let right = room.0.path().join("right.py");
    let traceback = format!(
        r#"Traceback (most recent call last):\n  File "{}", line 1\nError"#,
        right.display()
    );
    room.put("class/ann.py", &format!("raise SystemExit('{traceback}')"));
    std::os::unix::fs::symlink(right, room.0.path().join("class/bo.py")).unwrap();

    let table = table(&room, "class --feedback back");
    assert!(table.contains("0 of 2 accepted") && table.contains("only a link"), "{table}");
    assert!(!room.read("back/ann.py.txt").contains("teacher's own"));
}

#[test]
#[ignore = "needs Landlock"]
fn rust_links_with_a_compiler_that_is_installed_outside_the_system() {
    let room = Room::with_one_test();
    room.put("class/ann.rs", "fn main() { println!(\"1\") }");
    room.put("tools/bin/cc", "#!/bin/sh\nexec /usr/bin/cc \"$@\"");
    let bin = room.0.path().join("tools/bin");
    fs::set_permissions(bin.join("cc"), Permissions::from_mode(0o755)).unwrap();

    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let outcome = Outcome::of(room.command("class").env("PATH", path), b"").unwrap();
    assert!(outcome.text().contains("1 of 1 accepted"), "{}", outcome.report());
}

#[test]
#[ignore = "needs Python"]
fn a_file_cannot_grow_without_end() {
    let room = Room::with_one_test();
    room.put("class/ann.py", "open('big', 'w').truncate(1 << 30)\nprint(1)");
    room.put("class/bo.py", "open('small', 'w').truncate(1 << 20)\nprint(1)");
    let table = table(&room, "class --unconfined");
    assert!(table.contains("\ncrash ") && table.contains("1 of 2 accepted"), "{table}");
}
