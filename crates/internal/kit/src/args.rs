//! The arguments that several subcommands have, and the reading of their values.

use std::time::Duration;

use clap::{Arg, ArgMatches, value_parser};
use maze_console::args::option;
use maze_run::Options;
use maze_text::split_words;

pub fn seed_arg() -> Arg {
    option("seed", "N", "The same seed gives the same inputs")
        .value_parser(value_parser!(u64))
        .default_value("1")
}

/// The value of `--seed`.
pub fn seed(args: &ArgMatches) -> u64 {
    args.get_one("seed").copied().unwrap_or_default()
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
pub fn options(args: &ArgMatches) -> Options {
    let megabytes = args.get_one::<u32>("memory-limit").copied().unwrap_or_default();
    Options {
        memory: u64::from(megabytes) << 20,
        flags: args.get_one("flags").cloned().unwrap_or_default(),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .ok_or("expected a number of seconds above 0, such as 1.5")
}
