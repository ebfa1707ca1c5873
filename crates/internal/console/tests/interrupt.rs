//! Ctrl-C while a picture is being saved.
#![cfg(unix)]

use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::{env, fs};

use maze_console::console::save_and_finish;
use signal_hook::consts::SIGINT;

/// Reading this has the effect of pressing Ctrl-C.
struct CtrlC;

impl Read for CtrlC {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        signal_hook::low_level::raise(SIGINT).map(|()| 0)
    }
}

#[test]
fn ctrl_c_leaves_the_whole_picture_and_no_draft() {
    // The signal ends the process that saves, so the test starts a copy of itself to do that.
    if let Some(picture) = env::var_os("PICTURE_TO_SAVE") {
        let content = b"<svg>".chain(CtrlC).chain(&b"</svg>"[..]);
        return save_and_finish(picture.as_ref(), content).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("a.svg");
    let mut copy = Command::new(env::current_exe().unwrap());
    let status = copy.env("PICTURE_TO_SAVE", &picture).output().unwrap().status;
    assert_eq!(status.signal(), Some(SIGINT), "the program should still end by the signal");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(picture).unwrap(), "<svg></svg>");
}
