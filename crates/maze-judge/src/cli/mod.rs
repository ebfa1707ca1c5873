//! The command line, one module a subcommand. [`solve`] and [`show`] also serve the `maze` program.

mod check;
mod generate;
pub mod show;
pub mod solve;
mod stress;
mod validate;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use maze_text::Reader;

use crate::{EachCase, Problem, console};
use maze_model::Method;

/// Runs the command line of `problem`.
pub fn main(problem: &dyn Problem) -> ExitCode {
    let (statement, companion) = (problem.statement(), problem.companion());
    let extra = companion.iter().map(|it| Command::new(it.name).about(it.about).arg(file_arg()));
    let matches = solve::command(statement.name, statement.style.cells)
        .about(statement.about)
        .after_help(statement.manual)
        .subcommands(extra)
        .subcommands([show::command(), stress::command(), check::command()])
        .subcommands([validate::command(), generate::command(statement.limits)])
        .get_matches();

    console::run(|out| {
        let (name, args) = matches.subcommand().unwrap_or(("", &matches));
        let input = out.clone();
        let source = |each: &mut EachCase| problem.read_all(&mut open(args, &input)?, each);
        match (name, &companion) {
            ("stress", _) => return stress::run(problem, args, out),
            ("check", _) => return Ok(check::run(problem, args)),
            ("validate", _) => return validate::run(problem, args),
            ("gen", _) => generate::run(problem, args, out)?,
            ("show", _) => show::run(statement.style.notation, args, source, out)?,
            ("", _) | (_, None) => solve::run(statement.style, args, source, out)?,
            (_, Some(it)) => source(&mut |case| Ok(writeln!(out, "{}", (it.answer)(&case)?)?))?,
        }
        Ok(0)
    })
}

/// The input that the `FILE` argument names.
pub fn open(args: &ArgMatches, out: &console::Output) -> Result<Reader<'static>> {
    console::open(file(args), out)
}

/// The `FILE` argument, which is `-` for standard input.
pub fn file(args: &ArgMatches) -> &Path {
    args.get_one::<PathBuf>("FILE").map_or(Path::new("-"), PathBuf::as_path)
}

fn file_arg() -> Arg {
    path_arg("FILE", "The input; standard input without it, or with -")
}

/// An argument that is a path.
pub fn path_arg(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_parser(value_parser!(PathBuf)).help(help)
}

/// An option with a value.
pub fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

/// A parser for one of the names in `table`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    table: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|entry| entry.0)).try_map(|name| {
        table.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or("unknown name")
    })
}

fn method_arg() -> Arg {
    let methods = &[("bfs", Method::Bfs), ("dfs", Method::Dfs), ("backtrack", Method::Backtrack)];
    option("method", "METHOD", "The search. dfs gives the first route found, the others a shortest")
        .value_parser(one_of(methods))
        .default_value("bfs")
}

fn method(args: &ArgMatches) -> Method {
    args.get_one("method").copied().unwrap_or(Method::Bfs)
}

fn seed_arg() -> Arg {
    option("seed", "N", "The same seed gives the same inputs")
        .value_parser(value_parser!(u64))
        .default_value("1")
}

fn seed(args: &ArgMatches) -> u64 {
    args.get_one("seed").copied().unwrap_or_default()
}

/// Says what to do when backtracking refuses a case.
fn refusal(error: maze_core::Error, case: u64) -> anyhow::Error {
    anyhow::anyhow!("case {case}: {error}: use --method bfs")
}
