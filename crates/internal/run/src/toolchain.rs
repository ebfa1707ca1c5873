//! Finding the compiler or the interpreter of a language.
//!
//! The command on the `PATH` is often only a launcher, such as rustup's or pyenv's. A launcher is
//! slow to start, and needs the user's environment and home folder, which a run does not have. So
//! each tool is asked once where it really is.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;

use crate::limits::RunLimits;
use crate::runner::NotFound;
use crate::{Language, Runner};

/// The tools of one language.
#[derive(Clone)]
pub(crate) struct Toolchain {
    /// The compiler or the interpreter.
    pub program: PathBuf,
    /// The options that it always gets.
    pub options: Vec<String>,
    /// The folders in which it is installed.
    homes: Vec<PathBuf>,
}

/// What a tool needs in the folder where it is installed. That folder may hold other things too, as
/// when it is the user's home.
const NEEDED: [&str; 8] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "ssl", "pyvenv.cfg"];

impl Toolchain {
    pub fn find(language: Language, runner: &Runner) -> Result<Self> {
        match language {
            Language::C => Self::c_compiler("CC", "gcc"),
            Language::Cpp => Self::c_compiler("CXX", "g++"),
            Language::Java => {
                let settings = ask(runner, &["javac", "-J-XshowSettings:properties", "-version"])?;
                let home = settings.lines().find_map(|it| it.split_once("application.home = "));
                let (_, home) = home.ok_or(NotFound::named("javac"))?;
                Ok(Self::at(Path::new(home).join("bin/javac")))
            }
            Language::Node => {
                let question = "console.log(process.execPath)";
                Ok(Self::at(first_line(&ask(runner, &["node", "-e", question])?)))
            }
            Language::Python => Self::python(runner),
            Language::Rust => {
                let home = first_line(&ask(runner, &["rustc", "--print", "sysroot"])?);
                let mut rust = Self::at(home.join("bin/rustc"));
                // Rust has the C compiler link its programs.
                rust.homes.extend(homes_on_path(Path::new("cc")));
                Ok(rust)
            }
        }
    }

    /// The tool whose program is at `HOME/bin/NAME`.
    fn at(program: PathBuf) -> Self {
        Self { homes: homes_of(&program), program, options: Vec::new() }
    }

    /// The file or the command that the environment's `variable` holds, or else the `usual` one.
    fn c_compiler(variable: &str, usual: &str) -> Result<Self> {
        let named = env::var(variable).unwrap_or_default();
        if Path::new(&named).is_file() {
            return Ok(Self::at(path::absolute(named)?));
        }
        let mut words = maze_text::split_words(&named).into_iter().flatten();
        let program = PathBuf::from(words.next().unwrap_or(usual.into()));
        Ok(Self { homes: homes_on_path(&program), program, options: words.collect() })
    }

    fn python(runner: &Runner) -> Result<Self> {
        // On Windows, `python3` may only open the Store.
        let names: &[_] =
            if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };
        let question = "import sys; print(sys.executable); print(sys.base_prefix)";
        for name in names {
            match ask(runner, &[name, "-Xutf8", "-c", question]) {
                Ok(answer) => {
                    let mut python = Self::at(first_line(&answer));
                    python.homes.extend(answer.lines().nth(1).map(PathBuf::from));
                    return Ok(python);
                }
                Err(error) if error.is::<NotFound>() => {}
                Err(error) => return Err(error),
            }
        }
        Err(NotFound::named(&names.join("` or `")).into())
    }

    /// The files and folders that the tool reads.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if self.program.is_absolute() {
            files.push(self.program.clone());
        }
        for entry in self.homes.iter().flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            // A compiler may keep its libraries in a folder that is named after its target.
            if NEEDED.contains(&&name[..]) || name.contains("-linux-") {
                files.push(entry.path());
            }
        }
        files
    }
}

/// The folder above that of `program`, and the same for the file to which it is a link.
fn homes_of(program: &Path) -> Vec<PathBuf> {
    let programs = [program.to_owned()].into_iter().chain(program.canonicalize());
    programs.filter_map(|program| Some(program.parent()?.parent()?.into())).collect()
}

/// The homes of the first program of that name on the `PATH`.
fn homes_on_path(name: &Path) -> Vec<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut places = env::split_paths(&search_path).map(|folder| folder.join(name));
    places.find(|it| it.is_file()).map(|it| homes_of(&it)).unwrap_or_default()
}

fn first_line(answer: &str) -> PathBuf {
    answer.lines().next().unwrap_or_default().into()
}

/// All that a tool prints, when it is run as the user would run it.
fn ask(runner: &Runner, words: &[&str]) -> Result<String> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(runner.folder());
    let run = runner.run(command, "", RunLimits::FOR_TOOLS, runner.folder())?;
    if !run.succeeded() {
        let said = run.stderr.lines().next().unwrap_or_default().trim();
        return Err(NotFound(format!("`{}` does not work ({said}).", words[0])).into());
    }
    Ok(run.stdout + &run.stderr)
}
