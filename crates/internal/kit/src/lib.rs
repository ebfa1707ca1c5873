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
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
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
    let command = command(problem, companions).version(env!("CARGO_PKG_VERSION"));
    let name = problem.statement().name;
    interruptible(|out| {
        let matches = match command.try_get_matches() {
            Ok(matches) => matches,
            Err(error) => {
                // If the first word is a source file, the user probably left out `stress`, and the
                // words that the parser refused are options of that command.
                let first = std::env::args_os().nth(1).unwrap_or_default();
                refuse_program(Path::new(&first), &*problem.format())?;
                error.exit()
            }
        };
        for &companion in companions {
            let own_name = companion.statement().name;
            if let Some(matches) = matches.subcommand_matches(own_name) {
                return run(companion, &format!("{name}-{own_name}"), matches, out);
            }
        }
        run(problem, name, &matches, out)
    })
}

/// Runs a command that may run other programs, and gives the exit code. If a signal stops the
/// command, the code is 128 plus the signal's number, as in a shell.
pub fn interruptible(command: impl FnOnce(&mut Output) -> Result<u8>) -> ExitCode {
    console::run(|out| {
        command(out).or_else(|error| {
            let Interrupted(signal) = error.downcast()?;
            Ok(128 + signal)
        })
    })
}

fn command(problem: &dyn Problem, companions: &[&dyn Problem]) -> Command {
    let solver: &dyn Solver = &AsSolver(problem);
    let statement = problem.statement();
    let mut check = check::command();
    if statement.wording.unit.is_length() {
        check = check.about("Judge an output. Any shortest route is accepted");
    }
    solve::command(solver)
        .subcommands(companions.iter().map(|&companion| command(companion, &[])))
        .subcommands([
            show::command(solver),
            stress::command(statement).args(solver.has_page().then(stress::page_arg)),
            check,
            validate::command(),
            generate::command(Some(problem.format().inputs())),
            grade::command(statement),
        ])
}

/// Does what `matches` asks for, and gives the exit code. `title` begins the names of the files
/// that it saves.
fn run(problem: &dyn Problem, title: &str, matches: &ArgMatches, out: &mut Output) -> Result<u8> {
    let (subcommand, matches) = matches.subcommand().unwrap_or(("", matches));
    // Solving and drawing see the problem as a solver. Testing sees it as a referee, which knows the
    // format and the right answers. Here those are the problem's own, and not another program's.
    let solver = &AsSolver(problem);
    let referee = &OwnAnswers::new(problem);
    let format = referee.format();
    // The reader flushes this handle of the output whenever it has to wait for input.
    let flushed = out.clone();
    let read_cases = |each: &mut EachCase| format.read_all(&mut open(matches, &flushed)?, each);
    match subcommand {
        "show" => show::run(solver, matches, read_cases, out).map(|()| 0),
        "stress" => stress::run(referee, title, matches, out, stress::Extension::NONE),
        "check" => Ok(check::run(matches, &|files| check::judge(problem, files))),
        "validate" => validate::run(format, matches),
        "gen" => generate::run(referee, matches, out).map(|()| 0),
        "grade" => grade::run(&grade::runner(matches)?, referee, matches, out),
        // With no subcommand, each case of the file is read and solved.
        _ => {
            refuse_program(file(matches), format)?;
            solve::run(solver, matches, read_cases, out).map(|()| 0)
        }
    }
}

/// Fails if a file that was given as an input is really someone's source code. An input may have
/// any name, so an ending such as `.cpp` counts only if the file is not a valid input either.
fn refuse_program(path: &Path, format: &dyn Format) -> Result<()> {
    if Program::is_source(path)
        && path.is_file()
        && let Ok(file) = File::open(path)
        && format.read_all(&mut Reader::new("", file, drop), &mut |_| Ok(())).is_err()
    {
        let command = suggested::stress_command(path);
        bail!("{} is a program, and not an input. To test it, run: {command}", name_of(path));
    }
    Ok(())
}

fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", name_of(path)))
}
