//! Someone's program: from a source file or a command to something that can be run many times.
//!
//! This is what the other crates hold. It knows what the program's language needs in a run, and the
//! [`Runner`] does the rest.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use crate::build::{Build, CompileError, Executable, Options, Warning};
use crate::language::Language;
use crate::limits::{Budget, MOST_STDERR, RunLimits};
use crate::neighbours::top_folder;
use crate::source::{Source, line_in};
use crate::{Crash, Ending, Line, Run, Runner, confinement, has_any, isolation};

/// A program that is ready to run. It can be run for as long as the [`Runner`] that built it lives.
pub struct Program {
    executable: Executable,
    options: Options,
    /// A command that was given has none of this, and runs in the current folder.
    built: Option<Arc<Built>>,
    overflow: OnceLock<Overflow>,
}

/// How Java and Node say that the stack has overflowed.
const OVERFLOWS: [&str; 2] = ["StackOverflowError", "Maximum call stack size"];
/// How the languages say that they were refused memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["OutOfMemoryError", "MemoryError", "bad_alloc", "memory allocation of", "heap out of memory"];

/// What a build has left.
struct Built {
    /// The entry point is first.
    sources: Vec<Source>,
    /// The folder that holds the sources.
    top: PathBuf,
    /// What a confined run may read, besides the system.
    readable: Vec<PathBuf>,
    /// The folder of the build, which is removed when the last copy of the program is dropped.
    _folder: TempDir,
}

/// A run in which a Java or Node program overflowed the stack that its language usually has.
pub struct Overflow {
    /// `java` or `node`.
    pub runtime: &'static str,
    /// The input of that run.
    pub input: String,
    /// The innermost line of the program's own source.
    pub line: Option<Line>,
}

/// A second build of a C or C++ program, which stops at what the language forbids.
pub enum Checks {
    /// It is in another language, or it is a command.
    NotNeeded,
    /// With the sanitizers and the library's own checks.
    Full(Program),
    /// The sanitizers cannot be built or started, so only indexes are checked.
    IndexesOnly(Program),
    /// Not even the checks of indexes can be built.
    Unavailable,
}

impl Program {
    /// The endings of the sources that can be built, as words for a message.
    pub const ENDINGS: &str = ".c, .cpp, .java, .js, .py or .rs";

    /// Whether [`Program::build`] knows the file's language.
    pub fn is_source(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    /// Builds a source file as judges commonly do, with the files beside it that it needs. The
    /// outer error is no fault of the source: it cannot be read, or its compiler is missing.
    pub fn build(
        path: &Path,
        options: &Options,
        runner: &Runner,
    ) -> Result<Result<Self, CompileError>> {
        Self::build_within(&top_folder(&Source::read(path, path)?), path, path, options, runner)
    }

    /// Builds the source file at `path`, which lies within the folder `top` with all that it needs,
    /// and calls it `name` in every message.
    pub fn build_within(
        top: &Path,
        path: &Path,
        name: &Path,
        options: &Options,
        runner: &Runner,
    ) -> Result<Result<Self, CompileError>> {
        let mut build = Build::new(Source::read(path, name)?, top.into(), options, runner)?;
        match build.make() {
            Ok(executable) => Ok(Ok(Self::from_build(executable, build))),
            Err(error) => error.downcast().map(Err),
        }
    }

    /// Builds a source file, and takes any other file as a program.
    pub fn build_or_take(path: &Path, options: &Options, runner: &Runner) -> Result<Self> {
        if Self::is_source(path) {
            return Ok(Self::build(path, options, runner)??);
        }
        Ok(Self::given(vec![path::absolute(path)?.into()], options))
    }

    /// A command, with its arguments.
    pub fn given(words: Vec<OsString>, options: &Options) -> Self {
        let mut words = words.into_iter();
        let mut program = words.next().unwrap_or_default();
        // Windows' own shell looks in the current folder first, and adds the ending.
        if cfg!(windows) {
            let mut with_ending = program.clone();
            with_ending.push(".exe");
            let file = [&with_ending, &program].into_iter().find(|it| Path::new(it).is_file());
            if let Some(Ok(file)) = file.map(path::absolute) {
                program = file.into();
            }
        }
        Self::new(Executable::new(Command::new(program).args(words)), options, None)
    }

    fn from_build(executable: Executable, build: Build) -> Self {
        let built = Built {
            readable: build.readable(),
            sources: build.sources().cloned().collect(),
            top: build.top,
            _folder: build.folder,
        };
        Self::new(executable, build.options, Some(Arc::new(built)))
    }

    fn new(executable: Executable, options: &Options, built: Option<Arc<Built>>) -> Self {
        Self { executable, options: options.clone(), built, overflow: OnceLock::new() }
    }

    /// Its limit on memory, in bytes.
    pub fn memory(&self) -> u64 {
        self.options.memory
    }

    /// The same program with another limit on memory, in bytes.
    pub fn with_memory(&self, memory: u64) -> Self {
        let options = Options { memory, ..self.options.clone() };
        Self::new(self.executable.clone(), &options, self.built.clone())
    }

    fn sources(&self) -> &[Source] {
        self.built.as_deref().map_or(&[], |built| &built.sources)
    }

    /// Whether `line` is in the file where the program begins.
    pub fn begins_in_file_of(&self, line: &Line) -> bool {
        self.sources().first().is_some_and(|source| source.name == line.file)
    }

    /// Builds it again, with the best checks that work here.
    pub fn with_checks(&self, runner: &Runner) -> Result<Checks> {
        let (Some(compiler), Some(built)) = (&self.executable.compiler, &self.built) else {
            return Ok(Checks::NotNeeded);
        };
        let mut build =
            Build::new(built.sources[0].clone(), built.top.clone(), &self.options, runner)?;
        Ok(if let Some(executable) = compiler.with_sanitizers(&mut build)? {
            Checks::Full(Self::from_build(executable, build))
        } else if let Some(executable) = compiler.with_index_checks(&mut build)? {
            Checks::IndexesOnly(Self::from_build(executable, build))
        } else {
            Checks::Unavailable
        })
    }

    /// Whether it was compiled to machine code here, and so starts and runs quickly.
    pub fn is_native(&self) -> bool {
        self.executable.is_native
    }

    /// The time that judges commonly give to its language.
    pub fn usual_time(&self) -> Duration {
        Duration::from_secs(if self.is_native() { 2 } else { 5 })
    }

    /// The least that a run on `input` costs. It is more than a quick run takes on most computers.
    fn price(&self, input: &str) -> Duration {
        let milliseconds_to_start = match self.source().map(|(_, language)| language) {
            Some(Language::C | Language::Cpp | Language::Rust) => 3,
            None => 10,
            Some(Language::Python) => 25,
            Some(Language::Node) => 60,
            Some(Language::Java) => 120,
        };
        let nanoseconds_a_byte = if self.is_native() { 300 } else { 1500 };
        let price = Duration::from_millis(milliseconds_to_start)
            + Duration::from_nanos(nanoseconds_a_byte * input.len() as u64);
        if self.executable.is_checked { 5 * price } else { price }
    }

    /// The text and the language of its source, if it was built here.
    pub fn source(&self) -> Option<(&str, Language)> {
        let source = self.sources().first()?;
        Some((&source.text, Language::of(&source.path)?))
    }

    /// For C and C++, a sentence that names the compiler and the standard.
    pub fn how_built(&self) -> Option<String> {
        self.executable.compiler.as_ref().map(ToString::to_string)
    }

    /// Those of the compiler's warnings that mean a bug.
    pub fn warnings(&self) -> &[Warning] {
        &self.executable.warnings
    }

    /// The first run that needed a larger stack than Java or Node usually has, if there was one.
    pub fn overflow(&self) -> Option<&Overflow> {
        self.overflow.get()
    }

    /// Runs it, with `args` after its own, and ends every process that it started.
    ///
    /// Judges differ in the stack that they give to Java and Node. So such a program starts with
    /// the usual stack. If it overflows that, the run is made again with a large one, as are all
    /// later runs, and [`overflow`](Self::overflow) tells of it.
    pub fn run(
        &self,
        runner: &Runner,
        args: &[&OsStr],
        input: &str,
        budget: Budget,
    ) -> Result<Run> {
        let run_with = |runtime_options: &[&str]| {
            let mut command = self.executable.command(runtime_options);
            command.args(args);
            self.run_once(runner, command, input, budget)
        };
        let Some(runtime) = self.executable.runtime else { return run_with(&[]) };
        let heap = runtime.heap_option(self.memory());
        if self.overflow().is_none() {
            let run = run_with(&[&heap])?;
            // The exit code is 0 if only a thread overflowed, or if the program caught the error.
            let streams = [&run.stderr, &run.stdout];
            let Some(said) = streams.into_iter().find(|text| has_any(text, &OVERFLOWS)) else {
                return Ok(run);
            };
            let mut calls = said.lines().filter(|line| line.trim_start().starts_with("at "));
            let line = calls.find_map(|call| line_in(self.sources(), call));
            // Another thread may have noted an overflow meanwhile, and that one stays.
            let _ =
                self.overflow.set(Overflow { runtime: runtime.name(), input: input.into(), line });
        }
        run_with(&[&heap, &runtime.stack_option(self.memory())])
    }

    fn run_once(
        &self,
        runner: &Runner,
        mut command: Command,
        input: &str,
        budget: Budget,
    ) -> Result<Run> {
        let folder = runner.new_folder()?;
        // A command that was given may name files in the current folder, and is run as it is.
        if let Some(built) = &self.built {
            isolation::clear_environment(&mut command, folder.path());
            isolation::work_in(&mut command, folder.path());
            if runner.is_confined {
                confinement::confine(&mut command, folder.path(), &built.readable)?;
            }
        }
        let limits = RunLimits {
            time: budget.time,
            memory: self.memory() + self.executable.overhead,
            output: budget.output,
            // The streams are files too, and it must be possible to see that they are too long.
            file_size: budget.output.max(MOST_STDERR) + 1,
            stack: self.memory(),
            is_checked: self.executable.is_checked,
        };
        let mut run = runner.run(command, input, limits, folder.path())?;
        run.cost = run.cost.max(self.price(input));
        if run.failed_status().is_some() && has_any(&run.stderr, &OUT_OF_MEMORY) {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }

    /// What went wrong, if the run ended with an error.
    pub fn crash(&self, run: &Run) -> Option<Crash> {
        Some(Crash::read(run.failed_status()?, &run.stderr, self.sources()))
    }
}
