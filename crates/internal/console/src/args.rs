//! Shorthands for declaring arguments to clap, and the arguments that several commands have: `FILE`
//! and `--method`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use maze_model::{Method, Solver};
use maze_text::Reader;

use crate::console;

/// The input that the `FILE` argument names.
pub fn open(args: &ArgMatches, out: &console::Output) -> Result<Reader<'static>> {
    console::open(file(args), out)
}

/// The `FILE` argument, which is `-` for standard input.
pub fn file(args: &ArgMatches) -> &Path {
    args.get_one::<PathBuf>("FILE").map_or(Path::new("-"), PathBuf::as_path)
}

/// The argument that names the input.
pub fn file_arg() -> Arg {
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

/// An option with no value.
pub fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

/// A parser for one of the names in `table`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    table: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|(name, _)| name)).try_map(|given| {
        let entry = table.iter().find(|(name, _)| *name == given);
        entry.map(|&(_, value)| value).ok_or("unknown name")
    })
}

/// `--method`, for a problem that has a route to find.
pub(crate) fn method_arg(solver: &dyn Solver) -> Option<Arg> {
    let methods = &[("bfs", Method::Bfs), ("dfs", Method::Dfs), ("backtrack", Method::Backtrack)];
    let help = "The search. dfs gives the first route found, the others a shortest";
    let arg = option("method", "METHOD", help).value_parser(one_of(methods)).default_value("bfs");
    solver.has_route().then_some(arg)
}

/// The search that `--method` names.
pub fn method(args: &ArgMatches) -> Method {
    value(args, "method").unwrap_or(Method::Bfs)
}

/// The value of an argument. There is none if it was not given, or if this problem lacks it.
pub fn value<T: Clone + Send + Sync + 'static>(args: &ArgMatches, name: &str) -> Option<T> {
    args.try_get_one(name).ok().flatten().cloned()
}

/// The error for a case that backtracking refuses, with advice on what to do.
pub fn refusal(error: maze_core::Error, case: u64) -> anyhow::Error {
    anyhow::anyhow!("case {case}: {error}: use --method bfs")
}
