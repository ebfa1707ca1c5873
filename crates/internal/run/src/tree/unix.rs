//! On Unix, a run is a process group, and its first process is the group's leader.
//!
//! Only a leader is a child of this process. What else can be known of a run depends on the system.

use std::io::{self, PipeWriter, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::Usage;
#[cfg(target_os = "linux")]
use super::linux as system;
use crate::limits::RunLimits;

/// The watchdog's script. Each line of its input lists the runs that are under way. That input ends
/// only if this process is killed, and the script then ends those runs.
///
/// It first waits until this process is quite gone. If it stopped a run any sooner, the system would
/// then hang that run up, and its children would escape before they had been listed.
const WATCHDOG: &str = r#"
end() {
  kill -s STOP "$1"
  for child in $(cat /proc/"$1"/task/*/children); do end "$child"; done
  kill -s KILL -- "$1" "-$1"
}
while read -r line; do leaders=$line; done
while grep -qs "^PPid:.$PPID$" /proc/$$/status; do :; done
for leader in $leaders; do end "$leader"; done
rm -rf "$1"
"#;

/// A shell that outlives a killed process, to end its runs and remove its folder.
pub struct Supervisor {
    watchdog: Child,
    /// The watchdog's input.
    lifeline: PipeWriter,
    /// The leader of each run that is under way.
    leaders: Mutex<Vec<Pid>>,
}

impl Supervisor {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let (input, lifeline) = io::pipe()?;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCHDOG, "maze-watchdog"]).arg(folder).process_group(0);
        let watchdog =
            system::spawn(shell.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()))?;
        Ok(Self { watchdog, lifeline, leaders: Mutex::default() })
    }

    pub fn start(&self, mut command: Command, limits: RunLimits) -> io::Result<Tree<'_>> {
        let mut leaders = self.leaders();
        let lifeline = self.lifeline.try_clone()?;
        let others = listed(&leaders);
        let prepare = move || {
            // The child announces itself, so that it never runs unknown to the watchdog.
            writeln!(&lifeline, "{others} {}", std::process::id())?;
            limit(Resource::Stack, limits.stack);
            limit(Resource::Cpu, limits.time.as_secs().saturating_add(2));
            limit(Resource::Core, 0);
            // The greatest limit is lowered too, so that the program cannot raise its own again.
            let size = Some(limits.file_size);
            let _ = process::setrlimit(Resource::Fsize, Rlimit { current: size, maximum: size });
            system::prepare_leader(limits);
            Ok(())
        };
        // SAFETY: `prepare` makes only system calls. It neither allocates nor takes a lock.
        unsafe { command.process_group(0).pre_exec(prepare) };
        let leader = system::spawn(&mut command).inspect_err(|_| self.announce(&leaders))?;
        let leader = Pid::from_child(&leader);
        leaders.push(leader);
        Ok(Tree { supervisor: self, leader, status: None, time: Duration::ZERO, peak: 0 })
    }

    fn leaders(&self) -> MutexGuard<'_, Vec<Pid>> {
        self.leaders.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells the watchdog which runs are under way.
    fn announce(&self, leaders: &[Pid]) {
        let _ = writeln!(&self.lifeline, "{}", listed(leaders));
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.watchdog.kill();
        let _ = self.watchdog.wait();
        system::forget(Pid::from_child(&self.watchdog));
    }
}

fn listed(leaders: &[Pid]) -> String {
    leaders.iter().map(|leader| format!(" {leader}")).collect()
}

/// Sets a limit, or comes as near to it as the system allows.
fn limit(resource: Resource, wanted: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

pub struct Tree<'a> {
    supervisor: &'a Supervisor,
    leader: Pid,
    status: Option<ExitStatus>,
    /// The most processor time that has been seen.
    time: Duration,
    /// The most resident bytes that the leader held, once it has ended.
    peak: u64,
}

impl Tree<'_> {
    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.wait(libc::WNOHANG)?;
        Ok(self.status)
    }

    /// The most resident bytes that the first process held, once it has ended, or 0 if that is not
    /// known.
    pub fn peak_memory(&self) -> u64 {
        // SAFETY: `rusage` is plain numbers, for which zero is a value.
        let mut own = unsafe { std::mem::zeroed::<libc::rusage>() };
        // SAFETY: the pointer is to a local value of the type that `getrusage` fills.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut own) };
        // A child begins as a copy of this process, and its peak counts that time too. The
        // system's counts are rough, so the peak must be clearly above our own.
        if self.peak > peak_of(&own) + (16 << 20) { self.peak } else { 0 }
    }

    pub fn usage(&mut self) -> Usage {
        let usage = system::usage(self.leader);
        self.time = self.time.max(usage.time);
        usage
    }

    /// Ends every process, and tells the processor time that they used.
    pub fn end(mut self) -> Duration {
        // Each of these fails only for a process that is gone already.
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        if self.status.is_none() {
            let _ = process::kill_process(self.leader, Signal::KILL);
            let _ = self.wait(0);
        }
        system::forget(self.leader);
        let mut leaders = self.supervisor.leaders();
        leaders.retain(|&leader| leader != self.leader);
        self.supervisor.announce(&leaders);
        self.time
    }

    /// Takes note of the leader's status, time and memory, if it has ended. Unless `options` says
    /// otherwise, it waits for that.
    fn wait(&mut self, options: i32) -> io::Result<()> {
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, for which zero is a value.
        let mut used = unsafe { std::mem::zeroed::<libc::rusage>() };
        // SAFETY: both pointers are to local values of the types that `wait4` fills.
        match unsafe { libc::wait4(self.leader.as_raw_pid(), &mut status, options, &mut used) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(()),
            _ => self.status = Some(ExitStatus::from_raw(status)),
        }
        let duration =
            |span: libc::timeval| Duration::new(span.tv_sec as u64, span.tv_usec as u32 * 1000);
        self.time = self.time.max(duration(used.ru_utime) + duration(used.ru_stime));
        self.peak = peak_of(&used);
        Ok(())
    }
}

/// The peak of memory in bytes. Only macOS counts it so, and the others in kilobytes.
fn peak_of(used: &libc::rusage) -> u64 {
    used.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 }
}

/// Without Linux's `/proc`, only the first process is measured, and its time only when it ends.
#[cfg(not(target_os = "linux"))]
mod system {
    use super::{Child, Command, Pid, RunLimits, Usage, io};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn prepare_leader(_: RunLimits) {}

    pub fn forget(_: Pid) {}

    #[cfg(target_os = "macos")]
    pub fn usage(leader: Pid) -> Usage {
        // SAFETY: `proc_taskinfo` is plain numbers, for which zero is a value.
        let mut task = unsafe { std::mem::zeroed::<libc::proc_taskinfo>() };
        let place = (&raw mut task).cast();
        let size = size_of_val(&task) as i32;
        // SAFETY: `place` points to `size` bytes of the type that this question fills.
        unsafe { libc::proc_pidinfo(leader.as_raw_pid(), libc::PROC_PIDTASKINFO, 0, place, size) };
        let is_working = task.pti_numrunning > 0;
        Usage { memory: task.pti_resident_size, is_working, ..Usage::default() }
    }

    #[cfg(not(target_os = "macos"))]
    pub fn usage(_: Pid) -> Usage {
        Usage::default()
    }
}
