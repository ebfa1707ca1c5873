//! What a run gets from the computer around it: a folder of its own, and little else. So its result
//! depends neither on other runs nor on the user's settings.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

/// The variables without which the system cannot start a program. A run gets no other of the user's.
const KEPT: [&str; 4] = ["PATH", "LD_LIBRARY_PATH", "SystemRoot", "PATHEXT"];

/// The variables that name the run's own folder.
const FOLDERS: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

const FIXED: [(&str, &str); 5] = [
    ("LANG", "C.UTF-8"),
    ("LANGUAGE", "en"),
    // Otherwise Python goes through a set of strings in another order each time.
    ("PYTHONHASHSEED", "0"),
    // Memory that is never freed harms no answer. An abort or a trap should name its line too.
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:quarantine_size_mb=16",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// With less free space than this, a compiler or a right program may fail.
const LEAST_ROOM: u64 = 16 << 20;

/// Makes `command` keep its files in `folder`.
pub fn work_in(command: &mut Command, folder: &Path) {
    command.current_dir(folder).envs(FIXED).envs(FOLDERS.map(|name| (name, folder)));
}

/// Takes the user's environment away from `command`, whose home is then `folder`.
pub fn clear_environment(command: &mut Command, folder: &Path) {
    let kept = KEPT.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
    command.env_clear().envs(kept).env("HOME", folder);
}

/// Fails if the disk that holds `folder` is full. No run that has used it can then be trusted.
pub fn check_room(folder: &Path) -> Result<()> {
    #[cfg(unix)]
    let room = rustix::fs::statvfs(folder).map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize));
    #[cfg(windows)]
    let room = folder.metadata().map(|_| u64::MAX);
    ensure!(room? >= LEAST_ROOM, "{}", disk_is_full());
    Ok(())
}

/// The message for a full disk.
pub fn disk_is_full() -> String {
    format!("the disk that holds {} is full", env::temp_dir().display())
}
