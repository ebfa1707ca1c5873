//! Where the workspace's files and programs are, and how to run one of those programs. The tasks
//! and the programs' own tests share this.

use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use xshell::{Cmd, Shell};

/// The top of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new("."))
}

/// A shell at the top of the workspace.
pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

/// A Cargo command. `args` is split at its spaces.
pub fn cargo<'a>(shell: &'a Shell, args: &str) -> Cmd<'a> {
    // Cargo sets these variables for `xtask` itself. Build scripts watch them, so passing them on
    // would cause needless rebuilds.
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let own =
        names.filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"));
    own.fold(shell.cmd("cargo"), Cmd::env_remove).args(args.split_whitespace())
}

/// Builds every program under `crates/`, with the profile that `xtask` itself was built with.
pub fn build_programs() -> Result<()> {
    let profile = if output_folder()?.ends_with("release") { "release" } else { "dev" };
    let build = "build --quiet --workspace --exclude xtask --exclude maze-selftest --bins";
    Ok(cargo(&shell()?, build).args(["--profile", profile]).run()?)
}

/// The path of each program under `crates/`, by its name. [`build_programs`] makes them, and so does
/// `cargo test --workspace` before it runs any test.
pub fn programs() -> Result<BTreeMap<String, PathBuf>> {
    let mut programs = BTreeMap::new();
    for folder in entries(&root().join("crates")) {
        if folder.join("src/main.rs").exists() {
            let name = stem(&folder);
            let path = output_folder()?.join(&name).with_extension(EXE_EXTENSION);
            ensure!(path.exists(), "`{name}` is not built: run `cargo test --workspace`");
            programs.insert(name, path);
        }
    }
    Ok(programs)
}

/// The folder into which Cargo built this process, such as `target/debug`.
fn output_folder() -> Result<PathBuf> {
    let mut folder = std::env::current_exe()?;
    folder.pop();
    // A test lies one folder deeper than a program.
    if folder.ends_with("deps") {
        folder.pop();
    }
    Ok(folder)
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

    /// Whether its exit code is 0.
    pub fn succeeded(&self) -> bool {
        self.code == Some(0)
    }

    /// All that it printed: standard output, and then standard error.
    pub fn report(&self) -> String {
        self.text() + &self.stderr
    }

    /// Standard output as text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }
}

/// The entries of `folder`, sorted. A missing folder has none.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).sorted()
}

/// The [`entries`] that have that extension.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    entries(folder).filter(|path| path.extension().unwrap_or_default() == extension).collect()
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
