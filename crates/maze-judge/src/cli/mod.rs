//! The command line, one module a subcommand.

mod check;
mod generate;
mod stress;
mod validate;

use std::io::Write;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use maze_cli::args::{file, file_arg, flag, one_of, open, option, path_arg};
use maze_cli::{console, show, solve};

use crate::{EachCase, Problem};

/// Runs the command line of `problem`.
pub fn main(problem: &dyn Problem) -> ExitCode {
    let (statement, companion) = (problem.statement(), problem.companion());
    let extra = companion.iter().map(|it| Command::new(it.name).about(it.about).arg(file_arg()));
    let matches = solve::command(statement.name, problem.wording())
        .version(env!("CARGO_PKG_VERSION"))
        .about(statement.about)
        .after_help(statement.manual)
        .subcommands(extra)
        .subcommands([show::command(problem.wording()), stress::command(), check::command()])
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
            ("show", _) => show::run(problem, args, source, out)?,
            ("", _) | (_, None) => solve::run(problem, args, source, out)?,
            (_, Some(it)) => source(&mut |case| Ok(writeln!(out, "{}", (it.answer)(&case)?)?))?,
        }
        Ok(0)
    })
}

fn seed_arg() -> Arg {
    option("seed", "N", "The same seed gives the same inputs")
        .value_parser(value_parser!(u64))
        .default_value("1")
}

fn seed(args: &ArgMatches) -> u64 {
    args.get_one("seed").copied().unwrap_or_default()
}
