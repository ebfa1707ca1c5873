//! The arguments that several subcommands have, and the reading of their values.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgMatches, value_parser};
use maze_console::args::{option, path_arg};
use maze_run::Options;
use maze_text::split_words;

/// An option whose value is a path.
pub fn path_option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    path_arg(name, help).long(name).value_name(value)
}

/// The path that was given for an argument. It is `None` too if the command has no such argument.
pub fn path<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    matches.try_get_one(name).ok()?.map(PathBuf::as_path)
}

/// All the paths that were given for an argument.
pub fn paths<'a>(matches: &'a ArgMatches, name: &str) -> Vec<&'a Path> {
    matches.get_many(name).into_iter().flatten().map(PathBuf::as_path).collect()
}

pub fn seed_arg() -> Arg {
    option("seed", "N", "The same seed gives the same inputs")
        .value_parser(value_parser!(u64))
        .default_value("1")
}

/// The value of `--seed`.
pub fn seed(matches: &ArgMatches) -> u64 {
    matches.get_one("seed").copied().unwrap_or_default()
}

/// The options that say how a program is built and run. `megabytes` is the default of the memory.
pub fn limit_args(megabytes: u32) -> [Arg; 3] {
    let time = "Processor time for each run [default: 2 for C, C++ and Rust, 5 for the rest]";
    let flags = "More options for the compiler, such as \"-std=c++11 -DLOCAL\"";
    let words = |text: &str| split_words(text).ok_or("a quote is not closed");
    [
        option("time-limit", "SECONDS", time).value_parser(seconds),
        option("memory-limit", "MB", "For each run, the stack included")
            .value_parser(value_parser!(u32).range(1..))
            .default_value(megabytes.to_string()),
        option("flags", "FLAGS", flags).allow_hyphen_values(true).value_parser(words),
    ]
}

/// The memory limit and the compiler flags that were given through [`limit_args`].
pub fn options(matches: &ArgMatches) -> Options {
    let megabytes = matches.get_one::<u32>("memory-limit").copied().unwrap_or_default();
    Options {
        memory: u64::from(megabytes) << 20,
        flags: matches.get_one("flags").cloned().unwrap_or_default(),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(limit)) if !limit.is_zero() => Ok(limit),
        _ => Err("expected a number of seconds above 0, such as 1.5"),
    }
}
