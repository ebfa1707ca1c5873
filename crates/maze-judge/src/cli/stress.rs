//! `stress`: testing a student's program.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};
use itertools::Itertools;
use maze_text::count_of;

use super::{option, path_arg, seed, seed_arg};
use crate::Problem;
use crate::stress::{self, Interrupted, Program, Report, Runner, Subject};
use maze_cli::console::{self, Output, name_of};
use maze_text::text_of;

pub fn command() -> Command {
    let time = "For each run [default: 2 for C, C++ and Rust, 5 for the rest]";
    let save =
        "Where to save the failing input, replacing that file [default: a new NAME-failure.in]";
    Command::new("stress")
        .about("Find a small input on which your program fails, and hint at why")
        .override_usage("stress [OPTIONS] SOURCE\n       stress [OPTIONS] -- COMMAND...")
        .after_help("Exit codes: 0 nothing found, 1 a failure found, 2 the program could not be built or run.")
        .arg(path_arg("SOURCE", "A .c, .cpp, .java, .py or .rs file, to build and run"))
        .arg(Arg::new("COMMAND").last(true).num_args(1..).value_parser(value_parser!(OsString)).help("A command to run as it is"))
        .group(ArgGroup::new("program").args(["SOURCE", "COMMAND"]).required(true))
        .arg(seed_arg())
        .arg(path_arg("save", save).long("save").value_name("FILE"))
        .arg(option("time-limit", "SECONDS", time).value_parser(seconds))
        .arg(option("memory-limit", "MB", "For each run").value_parser(value_parser!(u32).range(1..)).default_value("256"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .ok_or("expected a number of seconds above 0, such as 1.5")
}

pub fn run(problem: &dyn Problem, args: &ArgMatches, out: &mut Output) -> Result<u8> {
    test(problem, args, out).or_else(|error| {
        let Interrupted(signal) = error.downcast()?;
        Ok(128 + signal)
    })
}

fn test(problem: &dyn Problem, args: &ArgMatches, out: &mut Output) -> Result<u8> {
    let [source, save_to] =
        ["SOURCE", "save"].map(|name| args.get_one::<PathBuf>(name)?.canonicalize().ok());
    ensure!(source.is_none() || source != save_to, "--save names the program: name another file");
    let (runner, progress) = (Runner::new()?, console::progress_bar(1000));
    let memory_limit =
        u64::from(args.get_one::<u32>("memory-limit").copied().unwrap_or_default()) << 20;
    progress.set_message("building");
    let program = match args.get_one::<PathBuf>("SOURCE") {
        Some(source) => Program::build(source, memory_limit, &runner)?,
        None => Program::given(args.get_many("COMMAND").into_iter().flatten().cloned().collect()),
    };
    let usual = Duration::from_secs(if program.is_native { 2 } else { 5 });
    let time_limit = args.get_one("time-limit").copied().unwrap_or(usual);
    let subject = Subject { problem, program, runner, time_limit, memory_limit, progress };

    let hunt = subject.hunt(seed(args))?;
    let Some(first) = &hunt.found else {
        subject.progress.finish_and_clear();
        let (inputs, cases) = (count_of(hunt.inputs, "input"), count_of(hunt.cases, "case"));
        writeln!(
            out,
            "Nothing found: right on {inputs}, {cases} in all, with seed {}.",
            seed(args)
        )?;
        return Ok(0);
    };
    let (shrunk, is_cut_short) = stress::shrink(&subject, first.1.clone())?;
    let hint = stress::hint(&subject, &shrunk)?;
    subject.progress.finish_and_clear();

    let report = Report { subject: &subject, first, shrunk: &shrunk, is_cut_short, hint };
    let name = problem.statement().name;
    // The report is worth having even if the input cannot be saved.
    let saved = save(args.get_one("save"), name, &report.input_text()).inspect_err(console::report);
    let saved = saved.ok().map(|path| name_of(&path));
    let text = text_of(|out| report.write(saved.as_deref(), &repeat_command(name, args), out));
    console::coloured(out).write_all(text.as_bytes())?;
    Ok(1)
}

fn save(named: Option<&PathBuf>, problem: &str, input: &str) -> Result<PathBuf> {
    if let Some(path) = named {
        return console::save(path, |out| out.write_all(input.as_bytes())).map(|()| path.clone());
    }
    let mut path = PathBuf::from(format!("{problem}-failure.in"));
    for number in 2_u64.. {
        match File::create_new(&path).and_then(|mut file| file.write_all(input.as_bytes())) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = format!("{problem}-failure-{number}.in").into();
            }
            written => {
                written.with_context(|| format!("cannot write {}", name_of(&path)))?;
                break;
            }
        }
    }
    Ok(path)
}

/// This command as it would be typed, with the seed spelt out.
fn repeat_command(problem: &str, args: &ArgMatches) -> String {
    let mut words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    if args.value_source("seed") != Some(clap::parser::ValueSource::CommandLine) {
        words.splice(2..2, ["--seed".into(), seed(args).to_string()]);
    }
    if std::env::var_os("CARGO_PKG_NAME").is_some_and(|package| package == problem) {
        words.splice(..1, ["cargo", "run", "-p", problem, "--"].map(String::from));
    }
    words.iter().map(|word| shlex::try_quote(word).unwrap_or(word.into())).join(" ")
}
