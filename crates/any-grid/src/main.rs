//! Any grid problem: its input comes from a description, and its answers from a right program.
//!
//! `source` gets the `description`, from a file or as a `draft` from samples and the user's `facts`.
//! The `jury` is the user's right programs, with any checker and validator. It takes the place of a
//! problem's `solve`, so the commands of `maze_kit` do the rest. `beyond` tries looser drafts.

mod args;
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
use clap::Command;
use maze_console::console::Output;
use maze_kit::{generate, validate};

use args::{Args, against, checker, validator, with_description};
use description::STATEMENT;
use source::{Drafting, Source, with_jury};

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
            Self::Stress => with_description(maze_kit::stress::command(&STATEMENT))
                .about("Find a small input on which your program and a right one differ")
                .override_usage(
                    "stress [OPTIONS] SOURCE --against FILE --like SAMPLE [--like SAMPLE]...\n       \
                     stress [OPTIONS] SOURCE --against FILE --problem FILE\n       \
                     stress [OPTIONS] --against FILE --problem FILE -- COMMAND...",
                )
                .args([against().required(true), checker(), validator()]),
            Self::Describe => Command::new("describe")
                .about("Print a draft description of a problem's input, from its samples")
                .arg(args::samples())
                .args(args::facts()),
            Self::Validate => with_description(validate::command()),
            Self::Gen => with_description(generate::command(None))
                .args([against(), checker(), validator()])
                .mut_arg("suite", |suite| suite.requires("against")),
            Self::Check => with_description(maze_kit::check::command())
                .about("Judge an output by the answer file, or by a right program")
                .args([against().required_unless_present("ANSWER"), checker()]),
            Self::Grade => with_description(maze_kit::grade::command(&STATEMENT))
                .mut_group("description", |group| group.required(false))
                .args([against(), checker(), validator()]),
        }
    }

    fn run(self, args: &Args, out: &mut Output) -> Result<u8> {
        match self {
            Self::Stress => stress::run(args, out),
            Self::Describe => describe(args, out),
            Self::Validate => validate::run(&Source::open(args)?.description, args.common),
            Self::Gen => with_jury(args, |jury| generate::run(jury, args.common, out).map(|()| 0)),
            Self::Grade => grade::run(args, out),
            Self::Check => {
                Ok(maze_kit::check::run(args.common, &|files| check::judge(args, files)))
            }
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
    let (name, matches) = matches.subcommand().expect("a subcommand is required");
    let is_named = |subcommand: &Subcommand| subcommand.command().get_name() == name;
    let subcommand = Subcommand::ALL.into_iter().find(is_named).expect("there is no other name");
    maze_kit::interruptible(|out| subcommand.run(&Args::of(matches), out))
}

fn describe(args: &Args, out: &mut Output) -> Result<u8> {
    let draft = Drafting::new(args)?.draft;
    // A draft that would not open is of no use to anyone.
    draft.description()?;
    out.write_all(draft.text.as_bytes())?;
    Ok(0)
}

#[cfg(test)]
mod tests;
