//! `stress` ends all that it has started.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;

use maze_selftest::{Outcome, tempdir};

use crate::PROGRAM;

/// Starts a child, and waits until it has left the process group and has told its number.
const LEAVE_THE_GROUP: &str = "(setsid sh -c 'echo $$; exec sleep 999' &) | head -n 1 >>pids";

#[test]
fn stress_leaves_no_process_behind() {
    let folder = tempdir().unwrap();
    // One child stays in the group and one leaves it. Then the program interrupts `stress`.
    let script = format!("sleep 999 & echo $! >pids; {LEAVE_THE_GROUP}; kill -INT $PPID; wait");
    let outcome =
        Outcome::of(PROGRAM.command("stress -- sh -c", folder.path()).arg(script), b"").unwrap();
    assert_eq!(outcome.code, Some(130));
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap();
    assert_eq!(pids.lines().filter(|pid| !Path::new("/proc").join(pid).exists()).count(), 2);
}

#[test]
fn a_killed_stress_leaves_no_process_and_no_file_behind() {
    let (folder, temporary) = (tempdir().unwrap(), tempdir().unwrap());
    let script = format!("echo $$ >pids; {LEAVE_THE_GROUP}; kill -KILL $PPID; sleep 999");
    let mut stress = PROGRAM.command("stress -- sh -c", folder.path());
    let outcome = Outcome::of(stress.arg(script).env("TMPDIR", temporary.path()), b"").unwrap();
    assert_eq!(outcome.code, None);
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap();
    // A process that has ended has no program, though it may not have been waited for.
    let is_clean = || {
        pids.lines().filter(|pid| fs::read_link(format!("/proc/{pid}/exe")).is_err()).count() == 2
            && fs::read_dir(temporary.path()).unwrap().count() == 0
    };
    let pause = |_: &u32| std::thread::sleep(std::time::Duration::from_millis(50));
    assert!((0..2000).inspect(pause).any(|_| is_clean()));
}
