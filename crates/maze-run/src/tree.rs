//! The processes that a run has started, and how to end them all.
//!
//! A run is a process group. On Linux this process also adopts orphans, so that one that leaves the
//! group is still found below it in `/proc`. Only one run goes on at a time.

use std::process::{Child, Command};

pub use platform::Tree;

#[cfg(unix)]
mod platform {
    use std::fs;
    use std::os::unix::process::CommandExt;

    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    use super::{Child, Command};

    #[derive(Default)]
    pub struct Tree {
        /// Children from before, which a shell can leave to the program that replaces it.
        strangers: Vec<Pid>,
    }

    impl Tree {
        pub fn new() -> Self {
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self { strangers: Self::default().members().into_iter().map(|(pid, _)| pid).collect() }
        }

        pub fn isolate(command: &mut Command) {
            command.process_group(0);
        }

        /// The bytes that the run holds in memory, or 0 where that cannot be told.
        pub fn memory(&self) -> u64 {
            let pages: u64 = self.members().iter().map(|(_, pages)| pages).sum();
            pages * rustix::param::page_size() as u64
        }

        pub fn end(&self, leader: &mut Child) {
            // Each of these fails only for a process that is gone already.
            let _ = process::kill_process_group(Pid::from_child(leader), Signal::KILL);
            let _ = leader.kill();
            let _ = leader.wait();
            let look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            while process::waitid(WaitId::All, look).is_ok() {
                let mut members = self.members();
                members.retain(|&(pid, _)| process::kill_process(pid, Signal::KILL).is_ok());
                if members.is_empty() {
                    return;
                }
                for (pid, _) in members {
                    let _ = process::waitpid(Some(pid), WaitOptions::empty());
                }
            }
        }

        /// Each process below this one, with its resident pages.
        fn members(&self) -> Vec<(Pid, u64)> {
            let describe = |entry: fs::DirEntry| {
                let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
                let stat = fs::read(entry.path().join("stat")).ok()?;
                // The name, in brackets, may hold anything.
                let stat = String::from_utf8_lossy(&stat);
                let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
                let parent = Pid::from_raw(fields.get(1)?.parse().ok()?)?;
                (!self.strangers.contains(&pid))
                    .then_some((parent, (pid, fields.get(21)?.parse().ok()?)))
            };
            let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
            let mut others: Vec<_> = entries.filter_map(describe).collect();
            let (mut members, mut parents) = (Vec::new(), vec![process::getpid()]);
            while let Some(parent) = parents.pop() {
                for (_, child) in others.extract_if(.., |entry| entry.0 == parent) {
                    parents.push(child.0);
                    members.push(child);
                }
            }
            members
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use super::{Child, Command};

    pub struct Tree;

    impl Tree {
        pub fn new() -> Self {
            Self
        }

        pub fn isolate(_: &mut Command) {}

        pub fn memory(&self) -> u64 {
            0
        }

        pub fn end(&self, leader: &mut Child) {
            if let Ok(None) = leader.try_wait() {
                let _ = Command::new("taskkill")
                    .args(["/T", "/F", "/PID", &leader.id().to_string()])
                    .output();
            }
            let _ = leader.wait();
        }
    }
}
