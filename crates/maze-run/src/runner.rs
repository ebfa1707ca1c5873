//! Running a command under limits. Its streams are files, so it can neither block on a pipe nor
//! keep one open.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use signal_hook::consts::signal;
use tempfile::TempDir;

use super::tree::Tree;

#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    pub memory: u64,
    /// Bytes of standard output.
    pub output: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    EndlessOutput,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// The end of it, if it is long.
    pub stderr: String,
}

/// The error by which a signal unwinds everything, so that the temporary folder is removed.
#[derive(Debug)]
pub struct Interrupted(pub u8);

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Judges ignore standard error, so it may hold much more than any answer.
const MOST_STDERR: u64 = 64 << 20;
const STDERR_KEPT: u64 = 16 << 10;
const MEMORY_CHECKS: Duration = Duration::from_millis(20);

pub struct Runner {
    folder: TempDir,
    tree: Tree,
    signal: Arc<AtomicUsize>,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        let endings = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
        #[cfg(not(unix))]
        let endings = [signal::SIGINT, signal::SIGTERM];
        for ending in endings {
            signal_hook::flag::register_usize(ending, signal.clone(), ending as usize)?;
        }
        let folder =
            TempDir::with_prefix("maze-stress-").context("cannot make a temporary folder")?;
        Ok(Self { folder, tree: Tree::new(), signal })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn run(&self, command: &mut Command, input: &str, budget: Budget) -> Result<Run> {
        let [stdin, stdout, stderr] =
            ["stdin", "stdout", "stderr"].map(|name| self.folder().join(name));
        fs::write(&stdin, input).context("cannot write to the temporary folder")?;
        let outputs = [File::create(&stdout)?, File::create(&stderr)?];
        command
            .stdin(File::open(stdin)?)
            .stdout(outputs[0].try_clone()?)
            .stderr(outputs[1].try_clone()?);
        Tree::isolate(command);
        let name = command.get_program().display().to_string();
        let mut child = command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                anyhow::anyhow!("cannot find `{name}`: is it installed, and on the PATH?")
            }
            _ => anyhow::anyhow!("cannot run `{name}`: {error}"),
        })?;
        let ending = self.watch(&mut child, &outputs, budget);
        self.tree.end(&mut child);
        let skipped = outputs[1].metadata()?.len().saturating_sub(STDERR_KEPT);
        let (stdout, stderr) =
            (read(&stdout, 0, budget.output)?, read(&stderr, skipped, STDERR_KEPT)?);
        Ok(Run { ending: ending?, stdout, stderr })
    }

    fn watch(&self, child: &mut Child, outputs: &[File; 2], budget: Budget) -> Result<Ending> {
        let (began, mut next_check) = (Instant::now(), MEMORY_CHECKS);
        loop {
            let (status, elapsed) = (child.try_wait()?, began.elapsed());
            if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
                return Err(Interrupted(signal as u8).into());
            }
            if outputs[0].metadata()?.len() > budget.output
                || outputs[1].metadata()?.len() > MOST_STDERR
            {
                return Ok(Ending::EndlessOutput);
            }
            if let Some(status) = status {
                return Ok(Ending::Exited(status));
            }
            if elapsed >= next_check {
                if self.tree.memory() > budget.memory {
                    return Ok(Ending::OutOfMemory);
                }
                next_check = elapsed + MEMORY_CHECKS;
            }
            if elapsed > budget.time {
                return Ok(Ending::OutOfTime);
            }
            std::thread::sleep(
                (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(4)),
            );
        }
    }
}

fn read(path: &Path, start: u64, most: u64) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
