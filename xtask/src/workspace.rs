//! The workspace's programs, and running things in it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// The top of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new("."))
}

/// A command, from words with spaces between, that runs at the top of the workspace.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(root());
    command
}

/// Cargo with these arguments.
pub fn cargo(args: &str) -> Command {
    let mut cargo = command(&format!("cargo {args}"));
    // Build scripts watch these, and would run again each time that they came and went.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// Runs a command that must succeed.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run `{name}`"))?;
    ensure!(status.success(), "`{name}` failed with {status}");
    Ok(())
}

/// Builds every program under `crates/`, and tells where each is.
pub fn programs(profile: &str) -> Result<BTreeMap<String, PathBuf>> {
    let mut build = cargo(
        "build --quiet --workspace --exclude xtask --bins --message-format json-render-diagnostics",
    );
    let output = build.args(["--profile", profile]).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the build failed");
    let program = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        Some((
            message["target"]["name"].as_str()?.to_owned(),
            message["executable"].as_str()?.into(),
        ))
    };
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(program).collect())
}

/// What a program did.
pub struct Outcome {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: Vec<u8>,
    /// Standard error.
    pub stderr: String,
}

impl Outcome {
    /// Runs `command` on `input` with no colour and 80 columns, for at most five minutes.
    pub fn of(command: &mut Command, input: &[u8]) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let [stdin, stdout, stderr] = ["in", "out", "err"].map(|name| folder.path().join(name));
        fs::write(&stdin, input)?;
        command.env("NO_COLOR", "1").env_remove("COLUMNS").stdin(File::open(stdin)?);
        let mut child =
            command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?).spawn()?;
        let began = Instant::now();
        while child.try_wait()?.is_none() {
            if began.elapsed() > Duration::from_secs(300) {
                child.kill()?;
                child.wait()?;
                bail!("{command:?} did not finish");
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        let stderr = String::from_utf8_lossy(&fs::read(stderr)?).into_owned();
        Ok(Self { code: child.wait()?.code(), stdout: fs::read(stdout)?, stderr })
    }

    /// Standard output as text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }
}

/// The entries of `folder` with that extension, sorted. A missing folder has none.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        entries.filter(|path| path.extension().unwrap_or_default() == extension).collect();
    files.sort();
    files
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
