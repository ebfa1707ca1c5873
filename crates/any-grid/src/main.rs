//! Any grid problem: its input comes from a description, and its answers from a right program.

mod beyond;
mod check;
mod description;
mod draft;
mod facts;
mod grade;
mod jury;
mod picture;
mod source;
mod stress;
mod words;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command};
use maze_console::args::path_arg;
use maze_console::console::{self, Output};
use maze_kit::{generate, validate};

use description::STATEMENT;
use jury::{Jury, against_arg, checker_arg, validator_arg};
use source::{Drafting, Source};

#[derive(Clone, Copy)]
enum Subcommand {
    Stress,
    Describe,
    Validate,
    Gen,
    Check,
    Grade,
}

impl Subcommand {
    const ALL: [Self; 6] =
        [Self::Stress, Self::Describe, Self::Validate, Self::Gen, Self::Check, Self::Grade];

    fn command(self) -> Command {
        match self {
            Self::Stress => described(maze_kit::stress::command(&STATEMENT))
                .about("Find a small input on which your program and a right one differ")
                .override_usage(
                    "stress [OPTIONS] SOURCE --against FILE --like SAMPLE [--like SAMPLE]...\n       \
                     stress [OPTIONS] SOURCE --against FILE --problem FILE\n       \
                     stress [OPTIONS] --against FILE --problem FILE -- COMMAND...",
                )
                .args([against_arg().required(true), checker_arg(), validator_arg()]),
            Self::Describe => Command::new("describe")
                .about("Print a draft description of a problem's input, from its samples")
                .arg(path_arg("SAMPLE", "A sample input, or - for standard input").required(true).num_args(1..))
                .args(facts::args()),
            Self::Validate => described(validate::command()),
            Self::Gen => described(generate::command(None))
                .args([against_arg(), checker_arg(), validator_arg()])
                .mut_arg("suite", |suite| suite.requires("against")),
            Self::Check => described(maze_kit::check::command(false))
                .about("Judge an output by the answer file, or by a right program")
                .args([against_arg().required_unless_present("ANSWER"), checker_arg()]),
            Self::Grade => described(maze_kit::grade::command(&STATEMENT))
                .mut_group("description", |group| group.required(false))
                .args([against_arg(), checker_arg(), validator_arg()]),
        }
    }

    fn run(self, args: &ArgMatches, out: &mut Output) -> Result<u8> {
        match self {
            Self::Stress => stress::run(args, out),
            Self::Describe => {
                let draft = Drafting::new(args, "SAMPLE")?.draft;
                // A draft that would not open is of no use to anyone.
                draft.description()?;
                Ok(out.write_all(draft.text.as_bytes()).map(|()| 0)?)
            }
            Self::Validate => validate::run(&Source::open(args)?.description, args),
            Self::Gen => with_jury(args, |jury| generate::run(jury, args, out).map(|()| 0)),
            Self::Grade => grade::run(args, out),
            Self::Check => Ok(maze_kit::check::run(args, &|files| check::judge(args, files))),
        }
    }
}

fn main() -> ExitCode {
    let matches = Command::new(STATEMENT.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(STATEMENT.about)
        .after_help(STATEMENT.manual)
        .subcommands(Subcommand::ALL.map(Subcommand::command))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .get_matches();
    let chosen = |it: Subcommand| Some((it, matches.subcommand_matches(it.command().get_name())?));
    let (subcommand, args) = Subcommand::ALL.into_iter().find_map(chosen).expect("one is required");
    maze_kit::interruptible(|out| subcommand.run(args, out))
}

/// Adds the two ways to say what the problem's input is.
fn described(command: Command) -> Command {
    let file = |name, help| -> Arg { path_arg(name, help).long(name) };
    let like = "A sample input to draft the description from. Give it once for each sample";
    command
        .arg(file("like", like).value_name("SAMPLE").action(ArgAction::Append))
        .arg(file("problem", "The description of the problem's input").value_name("FILE"))
        .group(ArgGroup::new("description").args(["like", "problem"]).required(true))
        .args(facts::args().map(|arg| arg.requires("like").conflicts_with("problem")))
}

/// Runs a command with the jury that `args` names, and then says why any inputs were skipped.
fn with_jury(args: &ArgMatches, command: impl FnOnce(&Jury) -> Result<u8>) -> Result<u8> {
    let source = Source::open(args)?;
    let jury = source.jury(args)?;
    let code = command(&jury);
    jury.skips().into_iter().for_each(console::tell);
    code
}

#[cfg(test)]
mod tests;
