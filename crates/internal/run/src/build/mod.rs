//! From a source file to an [`Executable`], or else to a [`CompileError`].
//!
//! A [`Build`] holds what every language needs: the sources, a folder to write in, and a way to run
//! the compiler. The module of each language uses it as the judges build that language.

mod c;
mod error;
mod executable;
mod install;
mod java;
mod node;
mod others;
mod runtime;
mod warnings;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
pub use c::Compiler;
pub use error::CompileError;
pub use executable::Executable;
use maze_text::printable_text;
pub use runtime::Runtime;
use tempfile::TempDir;
pub use warnings::Warning;

use crate::language::Language;
use crate::limits::RunLimits;
use crate::neighbours::neighbours;
use crate::source::Source;
use crate::toolchain::Toolchain;
use crate::{Ending, Program, Run, Runner, confinement, isolation};

/// How to build and run a program.
#[derive(Clone)]
pub struct Options {
    /// The bytes that a run may hold. Its stack may take them all, as on a judge.
    pub memory: u64,
    /// More options for the compiler, or for Python or Node.
    pub flags: Vec<String>,
}

/// One build of one program.
pub struct Build<'a> {
    /// The file with the entry point.
    pub source: Source,
    /// The files near it, of which the program may use any.
    pub neighbours: Vec<Source>,
    /// The folder that holds all the program's files.
    pub top: PathBuf,
    language: Language,
    pub options: &'a Options,
    /// Where the copies of the sources, and all that the compiler makes, are written.
    pub folder: TempDir,
    toolchain: Toolchain,
    runner: &'a Runner,
}

const BINARY: &str = if cfg!(windows) { "main.exe" } else { "main" };
const DISK_IS_FULL: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

impl<'a> Build<'a> {
    pub fn new(
        source: Source,
        top: PathBuf,
        options: &'a Options,
        runner: &'a Runner,
    ) -> Result<Self> {
        let language = Language::of(&source.path).with_context(|| {
            let endings = Program::ENDINGS;
            format!("{} is not a {endings} file: to run a command, put -- before it", source.name)
        })?;
        let toolchain = runner.toolchain(language).map_err(|it| install::advised(it, language))?;
        let folder = runner.new_folder()?;
        let neighbours = neighbours(&source, &top, language);
        Ok(Self { source, neighbours, top, language, options, folder, toolchain, runner })
    }

    pub fn make(&mut self) -> Result<Executable> {
        let executable = match self.language {
            Language::C => c::make(self, &c::C),
            Language::Cpp => c::make(self, &c::CPP),
            Language::Java => java::make(self),
            Language::Node => node::make(self),
            Language::Python => others::python(self),
            Language::Rust => others::rust(self),
        };
        executable.map_err(|error| install::advised(error, self.language))
    }

    /// What the compiler and the program need to read, besides the system.
    pub fn readable(&self) -> Vec<PathBuf> {
        [self.toolchain.files(), vec![self.top.clone(), self.folder.path().into()]].concat()
    }

    /// The command of the compiler or the interpreter.
    fn tool(&self) -> Command {
        let mut command = Command::new(&self.toolchain.program);
        command.args(&self.toolchain.options);
        command
    }

    /// The path from the folder of a run to a file of the build. It is relative, since some tools
    /// on Windows cannot open a path that has the user's name in it.
    fn seen_from_a_run(&self, file: &str) -> PathBuf {
        Path::new("..").join(self.folder.path().file_name().unwrap_or_default()).join(file)
    }

    /// The entry point, and then its neighbours.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        [&self.source].into_iter().chain(&self.neighbours)
    }

    /// Copies the source to a plain name, since MinGW cannot open a path outside the system's code
    /// page.
    fn copy_as(&mut self, file: &str) -> Result<()> {
        self.source.alias = file.into();
        self.write(file, &self.source.text)
    }

    fn write(&self, file: &str, text: impl AsRef<[u8]>) -> Result<()> {
        let path = self.folder.path().join(file);
        let written =
            fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| fs::write(path, text));
        written.context("cannot write to the temporary folder")
    }

    /// Runs the program of `tool` with its arguments, in the build's folder.
    fn run(&self, tool: &Command, limits: RunLimits) -> Result<Run> {
        let folder = self.folder.path();
        let mut command = Command::new(tool.get_program());
        // A compiler that is not confined keeps the user's environment, which may say where its
        // parts are.
        if self.runner.is_confined {
            isolation::clear_environment(&mut command, folder);
            confinement::confine(&mut command, folder, &self.readable())?;
        }
        isolation::work_in(command.args(tool.get_args()), folder);
        self.runner.run(command, "", limits, folder)
    }

    /// Runs a compiler, and returns its warnings. If it fails, the error is a [`CompileError`].
    fn compile(&self, compiler: &Command) -> Result<String> {
        let run = self.run(compiler, RunLimits::FOR_TOOLS)?;
        // A compiler that has filled the disk may have removed its files again by now, so only its
        // words tell of that. But it may also be quoting the source.
        let tells_of_it = |sign| run.stderr.contains(sign) && !self.source.text.contains(sign);
        ensure!(!DISK_IS_FULL.into_iter().any(tells_of_it), isolation::disk_is_full());
        if run.succeeded() {
            return Ok(run.stderr);
        }
        let Ending::Exited(_) = run.ending else {
            return Err(self.compile_error("the compiler ran out of time or memory"));
        };
        install::check_installed(&run.stderr)?;
        Err(self.compile_error(&(run.stdout + &run.stderr)))
    }

    /// The error for what a compiler has said, in which each file has the user's name for it.
    fn compile_error(&self, message: &str) -> anyhow::Error {
        let readable = |line| {
            let renamed = self.sources().find_map(|source| self.with_users_name(line, source));
            printable_text(renamed.as_deref().unwrap_or(line))
        };
        let lines: Vec<String> = message.trim().lines().take(60).map(readable).collect();
        CompileError { name: self.source.name.clone(), message: lines.join("\n") }.into()
    }

    /// A compiler's `line` with the user's name for `source`, if it names that file.
    fn with_users_name(&self, line: &str, source: &Source) -> Option<String> {
        let (mut before, after) = source.split_at_name(line)?;
        // Node gives the whole path of the copy.
        if before.starts_with(&*self.folder.path().to_string_lossy()) {
            before = "";
        }
        after.starts_with([':', '"', ' ']).then(|| format!("{before}{}{after}", source.name))
    }

    /// The executable for the binary that a compiler has just written.
    fn binary(&self) -> Result<Executable> {
        let binary = self.folder.path().join(BINARY);
        if cfg!(windows) {
            let mut bytes = fs::read(&binary)?;
            // Editing the file is simpler than asking the linker, as each has another option for it.
            if let Some(field) = stack_field(&mut bytes) {
                *field = (self.options.memory.min(1 << 30) as u32).to_le_bytes();
            }
            fs::write(&binary, bytes)?;
        }
        Ok(Executable { is_native: true, ..Executable::new(&Command::new(binary)) })
    }

    /// The linker's option for the stack on macOS, where a process cannot ask for over 64 MB.
    fn stack_option(&self) -> Option<String> {
        let size = self.options.memory.min(512 << 20);
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{size:#x}"))
    }
}

/// `SizeOfStackReserve` in a Windows program's header, which decides how large its stack is.
fn stack_field(program: &mut [u8]) -> Option<&mut [u8; 4]> {
    let header = u32::from_le_bytes(*program.get(0x3c..)?.first_chunk()?) as usize;
    program.get_mut(header + 96..)?.first_chunk_mut()
}

/// The value, or `None` where the source does not compile.
fn if_compiled<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|error| error.downcast::<CompileError>().map(|_| None))
}
