//! Reading and answering through pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use maze_selftest::root;

use crate::PROGRAM;

#[test]
fn a_case_is_answered_before_the_next_arrives_and_a_closed_pipe_is_no_error() {
    let mut dungeon = PROGRAM.command("", root());
    let mut child = dungeon
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut answer) = (child.stdin.take().unwrap(), String::new());
    stdin.write_all(b"1 1 2\nSE\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "Escaped in 1 minute(s).\n");
    let _ = stdin.write_all("1 1 2\nSE\n".repeat(50_000).as_bytes());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}
