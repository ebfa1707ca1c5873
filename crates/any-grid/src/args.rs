//! The options that are `any-grid`'s own: how they are declared, and what the user has given.
//!
//! The options that every problem has, such as `--seed`, are declared and read by `maze_kit`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command};
use maze_console::args::{flag, option, path_arg};

use crate::facts::{Facts, Limit, PromiseAnswer};

/// The command line. An option that the subcommand lacks counts as not given.
pub struct Args<'a> {
    /// The whole command line, from which `maze_kit` reads the options of every problem.
    pub common: &'a ArgMatches,
    pub problem: Option<PathBuf>,
    /// The files of `--like`, or those after `describe`.
    pub samples: Vec<PathBuf>,
    /// What `--limit` and `--promise` say.
    pub facts: Facts,
    pub wants_questions: bool,
    pub against: Vec<PathBuf>,
    pub checker: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub save: Option<PathBuf>,
}

impl<'a> Args<'a> {
    pub fn of(common: &'a ArgMatches) -> Self {
        Self {
            common,
            problem: values(common, "problem").pop(),
            samples: values(common, "like"),
            facts: Facts { limits: values(common, "limit"), promises: values(common, "promise") },
            wants_questions: common.get_flag("ask"),
            against: values(common, "against"),
            checker: values(common, "checker").pop(),
            validator: values(common, "validator").pop(),
            save: values(common, "save").pop(),
        }
    }
}

fn values<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Vec<T> {
    matches.try_get_many(name).ok().flatten().into_iter().flatten().cloned().collect()
}

/// Adds the two ways to say what the problem's input is.
pub fn with_description(command: Command) -> Command {
    let like = "A sample input to draft the description from. Give it once for each sample";
    command
        .arg(file("like", like).value_name("SAMPLE").action(ArgAction::Append))
        .arg(file("problem", "The description of the problem's input"))
        .group(ArgGroup::new("description").args(["like", "problem"]).required(true))
        .args(facts().map(|arg| arg.requires("like").conflicts_with("problem")))
}

/// The samples of `describe`, which stand there without `--like`.
pub fn samples() -> Arg {
    let help = "A sample input, or - for standard input";
    path_arg("like", help).value_name("SAMPLE").required(true).num_args(1..)
}

/// The options that tell a draft what the statement says.
pub fn facts() -> [Arg; 3] {
    let limit = "A limit from the statement, such as rows=1..1000, cells=0..10^9 or F=0..";
    let promise = "Whether the statement makes a promise that was guessed, such as border=yes";
    [
        option("limit", "NAME=LEAST..MOST", limit)
            .value_parser(str::parse::<Limit>)
            .allow_hyphen_values(true)
            .action(ArgAction::Append),
        option("promise", "NAME=yes|no", promise)
            .value_parser(PromiseAnswer::parse)
            .action(ArgAction::Append),
        flag("ask", "Ask for the statement's limits in the terminal"),
    ]
}

pub fn against() -> Arg {
    file("against", "A right program, as a source or ready to run. With two, both must agree")
        .action(ArgAction::Append)
}

pub fn checker() -> Arg {
    file("checker", "A testlib-style checker, for a problem with several right answers")
}

pub fn validator() -> Arg {
    let help = "A program that accepts a legal input with exit code 0 or 42. Others are skipped";
    file("validator", help)
}

fn file(name: &'static str, help: &'static str) -> Arg {
    path_arg(name, help).long(name).value_name("FILE")
}
