//! All that a problem's author needs: the [`prelude`] to import, and [`main`], which gives the
//! problem every command. Each subcommand has a module here.
//!
//! This crate is internal to the maze workspace: its API may change in any release.

mod args;
pub mod check;
pub mod generate;
pub mod grade;
pub mod prelude;
mod protocol;
pub mod stress;
mod suggested;
pub mod validate;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{ArgMatches, Command};
use maze_console::args::{file, open};
use maze_console::console::{self, Output, name_of};
use maze_console::{show, solve};
use maze_judge::{AsSolver, Format, OwnAnswers, Problem, Referee};
use maze_model::Solver;
use maze_run::{Interrupted, Program};
use maze_text::{EachCase, Reader};

pub use args::seed;

/// Runs the command line of `problem`.
pub fn main(problem: &dyn Problem) -> ExitCode {
    main_with(problem, &[])
}

/// Runs the command line of `problem`, with each of its `companions` as a subcommand. A companion
/// is another question about the same input, and has all the commands too.
pub fn main_with(problem: &dyn Problem, companions: &[&dyn Problem]) -> ExitCode {
    let parsed = command(problem, companions).version(env!("CARGO_PKG_VERSION")).try_get_matches();
    let name = problem.statement().name;
    interruptible(|out| {
        let matches =
            parsed.map_err(|error| match std::env::args_os().nth(1).map(PathBuf::from) {
                // If the first word is a source file, the user probably left out `stress`, and the
                // words that the parser refused are options of that command.
                Some(first) if is_program(&first, &*problem.format()) => {
                    suggested::forgotten(&first)
                }
                _ => error.exit(),
            })?;
        for &companion in companions {
            let own_name = companion.statement().name;
            if let Some(args) = matches.subcommand_matches(own_name) {
                return run(companion, &format!("{name}-{own_name}"), args, out);
            }
        }
        run(problem, name, &matches, out)
    })
}

/// Runs a command that may run other programs, and gives the exit code. If a signal stops the
/// command, the code is 128 plus the signal's number, as in a shell.
pub fn interruptible(command: impl FnOnce(&mut Output) -> Result<u8>) -> ExitCode {
    console::run(|out| command(out).or_else(|error| Ok(128 + error.downcast::<Interrupted>()?.0)))
}

#[derive(Clone, Copy)]
enum Subcommand {
    Show,
    Stress,
    Check,
    Validate,
    Gen,
    Grade,
}

impl Subcommand {
    const ALL: [Self; 6] =
        [Self::Show, Self::Stress, Self::Check, Self::Validate, Self::Gen, Self::Grade];

    fn command(self, problem: &dyn Problem) -> Command {
        match self {
            Self::Show => show::command(&AsSolver(problem)),
            Self::Stress => {
                let solver: &dyn Solver = &AsSolver(problem);
                stress::command(problem.statement()).args(solver.has_page().then(stress::page_arg))
            }
            Self::Check => check::command(problem.wording().unit.is_length()),
            Self::Validate => validate::command(),
            Self::Gen => generate::command(Some(problem.format().inputs())),
            Self::Grade => grade::command(problem.statement()),
        }
    }
}

fn command(problem: &dyn Problem, companions: &[&dyn Problem]) -> Command {
    solve::command(&AsSolver(problem))
        .subcommands(companions.iter().map(|&companion| command(companion, &[])))
        .subcommands(Subcommand::ALL.map(|subcommand| subcommand.command(problem)))
}

/// Does what `matches` asks for. `title` begins the names of the files that it saves.
fn run(problem: &dyn Problem, title: &str, matches: &ArgMatches, out: &mut Output) -> Result<u8> {
    let (name, args) = matches.subcommand().unwrap_or(("", matches));
    let is_named = |it: &Subcommand| it.command(problem).get_name() == name;
    let (solver, referee, input) = (&AsSolver(problem), OwnAnswers::new(problem), out.clone());
    let format = referee.format();
    let source = |each: &mut EachCase| format.read_all(&mut open(args, &input)?, each);
    match Subcommand::ALL.into_iter().find(is_named) {
        None if is_program(file(args), format) => Err(suggested::forgotten(file(args))),
        None => solve::run(solver, args, source, out).map(|()| 0),
        Some(Subcommand::Show) => show::run(solver, args, source, out).map(|()| 0),
        Some(Subcommand::Stress) => {
            stress::run(&referee, title, args, out, stress::Extension::NONE)
        }
        Some(Subcommand::Check) => Ok(check::run(args, &|files| check::judge(problem, files))),
        Some(Subcommand::Validate) => validate::run(format, args),
        Some(Subcommand::Gen) => generate::run(&referee, args, out).map(|()| 0),
        Some(Subcommand::Grade) => grade::run(&grade::runner(args)?, &referee, args, out),
    }
}

/// Whether a file that was given as an input is really someone's source code. An input may have any
/// name, so an ending such as `.cpp` counts only if the file is not a valid input either.
fn is_program(path: &Path, format: &dyn Format) -> bool {
    let read = |bytes| format.read_all(&mut Reader::new("", bytes, drop), &mut |_| Ok(()));
    Program::is_source(path) && path.is_file() && File::open(path).is_ok_and(|it| read(it).is_err())
}

fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", name_of(path)))
}
