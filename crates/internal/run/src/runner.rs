//! Running a command on an input, under limits, to get a [`Run`]. Its streams are files, so it can
//! neither block on a pipe nor keep one open.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use signal_hook::consts::signal;
use tempfile::TempDir;

use crate::limits::{MOST_STDERR, RunLimits};
use crate::toolchain::Toolchain;
use crate::tree::{Supervisor, Tree};
use crate::{Ending, Language, Run, confinement, isolation};

/// The error by which a signal unwinds everything, so that the temporary folder is removed. It holds
/// the number of the signal.
#[derive(Debug)]
pub struct Interrupted(pub u8);

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// The error for a command that is not installed. It holds a whole sentence.
#[derive(Debug)]
pub(crate) struct NotFound(pub String);

impl NotFound {
    pub fn named(name: &str) -> Self {
        Self(format!("cannot find `{name}`: is it installed, and on the PATH?"))
    }
}

impl std::fmt::Display for NotFound {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for NotFound {}

/// How much of standard error is kept. It is enough for the whole report of a recursion that went
/// too deep.
const STDERR_KEPT: u64 = 256 << 10;
const STDERR_START: u64 = 64 << 10;
/// How often the time and the memory of a run are looked at.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// A temporary folder, and the runs that use it. Several threads may run programs at once.
pub struct Runner {
    shared: Arc<Shared>,
    is_called_off: AtomicBool,
    /// Whether [`confined`](Self::confined) made this runner.
    pub(crate) is_confined: bool,
}

/// What a runner has in common with its [branches](Runner::branch).
struct Shared {
    folder: TempDir,
    // This field comes after the folder, so it is dropped last, and guards the folder's removal
    // too.
    supervisor: Supervisor,
    /// The number of the signal that has come, or 0.
    signal: Arc<AtomicUsize>,
    toolchains: Mutex<BTreeMap<Language, Toolchain>>,
}

impl Runner {
    /// Makes the folder. From now on a signal, such as Ctrl-C, makes runs fail with [`Interrupted`].
    pub fn new() -> Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        let signals = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
        #[cfg(windows)]
        let signals = [signal::SIGINT, signal::SIGTERM, signal::SIGBREAK];
        for number in signals {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
        }
        let folder =
            TempDir::with_prefix("maze-stress-").context("cannot make a temporary folder")?;
        let supervisor = Supervisor::new(folder.path()).context("cannot start `sh`")?;
        let shared = Arc::new(Shared { folder, supervisor, signal, toolchains: Mutex::default() });
        Ok(Self { shared, is_called_off: false.into(), is_confined: false })
    }

    /// A runner of the same programs, whose runs can be [called off](Self::call_off) alone.
    pub fn branch(&self) -> Self {
        Self { shared: self.shared.clone(), is_called_off: false.into(), ..*self }
    }

    /// Makes its runs end with an error, both those that are under way and all later ones.
    pub fn call_off(&self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }

    /// The same runner, which from now on confines what it builds, and the compilers too. It fails
    /// where the system cannot do that.
    pub fn confined(self) -> Result<Self> {
        confinement::check()?;
        confinement::check_hidden(self.folder())?;
        Ok(Self { is_confined: true, ..self })
    }

    /// A place for files that are to go when the runner does.
    pub fn folder(&self) -> &Path {
        self.shared.folder.path()
    }

    /// Fails once a signal has come, which then no longer ends this process by itself.
    pub fn check_signal(&self) -> Result<(), Interrupted> {
        match self.shared.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as u8)),
        }
    }

    /// A new, empty folder, which is removed when the result is dropped.
    pub fn new_folder(&self) -> Result<TempDir> {
        TempDir::new_in(self.folder()).context("cannot write to the temporary folder")
    }

    /// The tools of `language`, which are looked for only once.
    pub(crate) fn toolchain(&self, language: Language) -> Result<Toolchain> {
        let mut known = self.shared.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(toolchain) = known.get(&language) {
            return Ok(toolchain.clone());
        }
        let toolchain = Toolchain::find(language, self)?;
        known.insert(language, toolchain.clone());
        Ok(toolchain)
    }

    /// Runs `command` as it is. Its streams are files with no name in `folder`.
    pub(crate) fn run(
        &self,
        mut command: Command,
        input: &str,
        limits: RunLimits,
        folder: &Path,
    ) -> Result<Run> {
        let stream = |text: &str| -> io::Result<File> {
            let mut file = tempfile::tempfile_in(folder)?;
            file.write_all(text.as_bytes())?;
            file.rewind()?;
            Ok(file)
        };
        let stdin = stream(input).context("cannot write to the temporary folder")?;
        let stdout = &stream("")?;
        let stderr = &stream("")?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let name = command.get_program().display().to_string();
        let mut tree =
            self.shared.supervisor.start(command, limits).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => NotFound::named(&name).into(),
                _ => anyhow!("cannot run `{name}`: {error}"),
            })?;
        let ending = self.watch(&mut tree, stdout, stderr, limits);
        // The processes are ended even if watching them has failed.
        let time = tree.end();
        let mut ending = ending?;
        isolation::check_room(folder)?;
        if time > limits.time {
            ending = Ending::OutOfTime;
        }
        let stderr_length = stderr.metadata()?.len();
        Ok(Run {
            ending,
            time,
            // A program that only waits takes no processor time, but it has been waited for.
            cost: if ending == Ending::OutOfTime { limits.time } else { time },
            stdout: read(stdout, 0, limits.output)?,
            stderr: read(stderr, stderr_length.saturating_sub(STDERR_KEPT), STDERR_KEPT)?,
            stderr_start: read(stderr, 0, STDERR_START)?,
            stderr_length,
        })
    }

    /// Waits until the first process ends, or the run breaks a limit.
    fn watch(
        &self,
        tree: &mut Tree,
        stdout: &File,
        stderr: &File,
        limits: RunLimits,
    ) -> Result<Ending> {
        let longest_sleep = limits.time.saturating_add(Duration::from_secs(1));
        let began = Instant::now();
        let mut last_look = Duration::ZERO;
        let mut asleep = Duration::ZERO;
        loop {
            let status = tree.status()?;
            let elapsed = began.elapsed();
            self.check_signal()?;
            ensure!(!self.is_called_off.load(Ordering::Relaxed), "the run was called off");
            if stdout.metadata()?.len() > limits.output || stderr.metadata()?.len() > MOST_STDERR {
                return Ok(Ending::EndlessOutput);
            }
            if let Some(status) = status {
                #[cfg(unix)]
                if std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGXFSZ) {
                    return Ok(Ending::EndlessOutput);
                }
                // A quick program can pass the limit and end between two looks.
                let is_over = status.success() && tree.peak_memory() > limits.memory;
                return Ok(if is_over { Ending::OutOfMemory } else { Ending::Exited(status) });
            }
            if elapsed >= last_look + BETWEEN_LOOKS {
                let usage = tree.usage();
                // Waiting for a busy processor is not sleeping.
                if !usage.is_working {
                    asleep += elapsed - last_look;
                }
                last_look = elapsed;
                if usage.memory > limits.memory {
                    return Ok(Ending::OutOfMemory);
                }
                // However it spends its time, no run goes on for ever.
                let is_stuck = asleep > longest_sleep || elapsed / 30 > longest_sleep;
                if usage.time > limits.time || is_stuck {
                    return Ok(Ending::OutOfTime);
                }
            }
            // The pause grows with the run, so that a quick one is not kept waiting.
            std::thread::sleep(
                (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(4)),
            );
        }
    }
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
