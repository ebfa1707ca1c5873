//! Following a run through `/proc`, even where a process leaves its group.
//!
//! A run's first process adopts the run's orphans, so while it lives the whole run is below it.
//! When it ends they pass to this process, which ends them.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::Usage;
use crate::limits::RunLimits;

/// The children of this process that are not orphans of a run. The list starts with any that the
/// process had already, which a shell can leave to it.
fn known_children() -> MutexGuard<'static, Vec<Pid>> {
    static KNOWN: LazyLock<Mutex<Vec<Pid>>> = LazyLock::new(|| {
        adopt_orphans();
        Mutex::new(children(process::getpid()))
    });
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Starts a child, which is known from its first moment, so that it is never taken for an orphan.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut known = known_children();
    command.spawn().inspect(|child| known.push(Pid::from_child(child)))
}

/// Runs in a new process, before it becomes the program.
pub fn prepare_leader(limits: RunLimits) {
    adopt_orphans();
    if limits.is_checked {
        // Older sanitizers fail to start, now and then, under newer kernels' random addresses.
        // SAFETY: it takes a number and touches no memory.
        unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as _) };
    }
}

/// Takes note that a child has ended, and ends its orphans.
pub fn forget(child: Pid) {
    let mut known = known_children();
    // Another run may have been given its number already.
    if let Some(index) = known.iter().position(|&pid| pid == child) {
        known.swap_remove(index);
    }
    loop {
        // An orphan's own children pass to this process when it ends, so it goes on until none is left.
        let mut orphans = children(process::getpid());
        // Children that other code has started are in this process's own group.
        orphans.retain(|pid| {
            !known.contains(pid)
                && process::getpgid(Some(*pid)).is_ok_and(|group| group != process::getpgrp())
                && process::kill_process(*pid, Signal::KILL).is_ok()
        });
        if orphans.is_empty() {
            return;
        }
        for orphan in orphans {
            let _ = process::waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

/// What `leader` and all the processes below it use.
pub fn usage(leader: Pid) -> Usage {
    let mut usage = Usage::default();
    let mut members = vec![leader];
    while let Some(member) = members.pop() {
        let fields = stat(Path::new(&format!("/proc/{member}")));
        let number = |index: usize| fields.get(index).and_then(|it| it.parse().ok()).unwrap_or(0);
        // Its own user and system time, and that of the children that it has waited for.
        let ticks: u64 = (11..15).map(number).sum();
        usage.time += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        let resident_pages = number(21);
        usage.memory += resident_pages * page_size() as u64;
        // These are the states of a thread that can run, and of one that waits for the disk.
        let is_working =
            |thread: PathBuf| stat(&thread).first().is_some_and(|it| it == "R" || it == "D");
        usage.is_working |= threads(member).any(is_working);
        members.extend(children(member));
    }
    usage
}

/// The fields of a `stat` file from the state on. The name before them may hold anything.
fn stat(folder: &Path) -> Vec<String> {
    let bytes = fs::read(folder.join("stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    text.rsplit(')').next().unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

fn children(pid: Pid) -> Vec<Pid> {
    let lists: String = threads(pid)
        .filter_map(|thread| fs::read_to_string(thread.join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|child| Pid::from_raw(child.parse().ok()?)).collect()
}
