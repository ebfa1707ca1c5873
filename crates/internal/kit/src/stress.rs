//! `stress`: builds a student's program, has `maze-stress` test it, saves the failing input and
//! prints the report.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};
use maze_console::args::{flag, option, path_arg};
use maze_console::console::{self, Output, name_of};
use maze_console::progress_bar;
use maze_judge::{Format, Referee};
use maze_model::{Case, Statement};
use maze_run::{Options, Program, Runner};
use maze_stress::{Activity, Extras, Report, Subject};

use crate::args::{limit_args, options, path, path_option, seed, seed_arg};
pub use crate::suggested::{own_command, own_words};
use crate::suggested::{repeat_command, retry_command};

/// The subcommand.
pub fn command(statement: &Statement) -> Command {
    let given = Arg::new("COMMAND").last(true).num_args(1..).value_parser(value_parser!(OsString));
    let input =
        "Run it on this input alone, and follow any lines `at ROW COL` on its standard error";
    let save =
        "Where to save the failing input, replacing that file [default: a new NAME-failure.in]";
    let strict =
        "Fail on a warning too, such as an index out of bounds or a broken limit of the judge";
    Command::new("stress")
        .about("Find a small input on which your program fails, and hint at why")
        .override_usage("stress [OPTIONS] SOURCE\n       stress [OPTIONS] -- COMMAND...")
        .after_help(
            "Exit codes: 0 nothing found or only a warning, 1 a failure found, 2 the program could \
             not be built or run.",
        )
        .arg(path_arg("SOURCE", "A .c, .cpp, .java, .js, .py or .rs file, to build and run"))
        .arg(given.help("A command to run as it is"))
        .group(ArgGroup::new("program").args(["SOURCE", "COMMAND"]).required(true))
        .arg(path_option("input", "FILE", input).conflicts_with("save"))
        .arg(seed_arg())
        .arg(path_option("save", "FILE", save))
        .args(limit_args(statement.megabytes))
        .arg(flag("strict", strict))
}

/// The option that asks for a web page, for the problems that have one.
pub(crate) fn page_arg() -> Arg {
    let help = "With --input: write a page that replays your `at` lines beside a right search";
    let html_file = |name: &str| {
        let is_html = name.to_ascii_lowercase().ends_with(".html");
        is_html.then(|| PathBuf::from(name)).ok_or("end it in .html")
    };
    option("output", "PAGE.html", help).short('o').value_parser(html_file).requires("input")
}

/// What the command line says.
struct Args<'a> {
    source: Option<&'a Path>,
    /// The command to run, if there is no source.
    command: Vec<OsString>,
    input: Option<&'a Path>,
    page: Option<&'a Path>,
    save: Option<&'a Path>,
    seed: u64,
    is_seed_typed: bool,
    time_limit: Option<Duration>,
    options: Options,
    is_strict: bool,
}

impl<'a> Args<'a> {
    fn of(matches: &'a ArgMatches) -> Self {
        Self {
            source: path(matches, "SOURCE"),
            command: matches.get_many("COMMAND").into_iter().flatten().cloned().collect(),
            input: path(matches, "input"),
            page: path(matches, "output"),
            save: path(matches, "save"),
            seed: seed(matches),
            is_seed_typed: matches.value_source("seed") == Some(ValueSource::CommandLine),
            time_limit: matches.get_one("time-limit").copied(),
            options: options(matches),
            is_strict: matches.get_flag("strict"),
        }
    }
}

/// More testing, which adds what it finds to the report, and gives lines for the report's end.
pub type GoOn<'a> = dyn Fn(&Subject, &mut Report) -> Result<Vec<String>> + 'a;

/// What one program adds to the `stress` that all of them have.
pub struct Extension<'a> {
    /// What to do after the hunt.
    pub go_on: &'a GoOn<'a>,
    /// The words that repeat this command, if they are not those that were typed.
    pub words: Option<Vec<String>>,
}

impl Extension<'_> {
    /// No addition.
    pub const NONE: Self = Self { go_on: &|_, _| Ok(Vec::new()), words: None };
}

/// Tests the program, and gives the exit code. `title` begins the names of the files that it saves.
pub fn run(
    referee: &dyn Referee,
    title: &str,
    matches: &ArgMatches,
    out: &mut Output,
    extension: Extension,
) -> Result<u8> {
    const BAR_STEPS: usize = 1000;
    let args = Args::of(matches);
    ensure!(!is_same_file(args.source, args.save), "--save names the program: name another file");
    ensure!(!is_same_file(args.input, args.page), "-o names the input: name another file");
    let cases = args.input.map(|path| read_input(referee.format(), path, out)).transpose()?;

    let runner = &Runner::new()?;
    let progress = progress_bar(BAR_STEPS);
    progress.set_message("building");
    let program = &match args.source {
        Some(source) => Program::build(source, &args.options, runner)??,
        None => Program::given(args.command, &args.options),
    };
    let subject = Subject {
        referee,
        program,
        runner,
        time_limit: args.time_limit.unwrap_or(program.usual_time()),
        is_strict: args.is_strict,
        progress: &|activity| match activity {
            Activity::Hunting(share_done, test) => {
                progress.set_position((share_done * BAR_STEPS as f64) as u64);
                progress.set_message(test.to_owned());
            }
            Activity::Stage(stage) => progress.set_message(stage.to_owned()),
            Activity::Tick => progress.tick(),
        },
    };
    let (width, _) = console::screen(console::Term::stdout());
    let has_new_words = extension.words.is_some();
    let words = extension.words.unwrap_or_else(own_words);

    // With `--input` there is no hunt, and so no input to save.
    if let Some(cases) = cases {
        let report = subject.examine_input(&cases)?;
        progress.finish_and_clear();
        let retry = own_command(words);
        let extras = Extras {
            saved_as: None,
            extras_saved_as: &[],
            repeat: None,
            retry: Some(&retry),
            note: None,
            width,
        };
        console::coloured(out).write_all(report.text(&extras).as_bytes())?;
        if let Some(path) = args.page {
            let html = report.page(args.input.and_then(|input| input.file_name()?.to_str()))?;
            console::save(path, |out| out.write_all(&html))?;
            writeln!(out, "Open {} in a browser, to watch your search.", name_of(path))?;
        }
        return Ok(report.has_failed().into());
    }

    let mut report = subject.examine(args.seed)?;
    let notes = (extension.go_on)(&subject, &mut report)?;
    let note = (!notes.is_empty()).then(|| notes.join("\n"));
    progress.finish_and_clear();

    // Only the first input may replace the file that `--save` names. Any others get new files.
    let mut replaceable = args.save;
    let usual = args.save.map_or(format!("{title}-failure.in").into(), Path::to_owned);
    let mut try_saving = |input: String| {
        let saved = match replaceable.take() {
            Some(path) => {
                console::save(path, |out| out.write_all(input.as_bytes())).map(|()| name_of(path))
            }
            None => save_as_new(&usual, &input),
        };
        // The report is worth having even if the input cannot be saved.
        saved.inspect_err(console::report).ok()
    };
    let saved_as = report.input_text().and_then(&mut try_saving);
    let extras_saved_as: Vec<_> = report.extra_inputs().map(try_saving).collect();
    let seed_to_add = (!args.is_seed_typed).then_some(args.seed);
    let can_repeat = report.has_input() || has_new_words;
    let repeat = can_repeat.then(|| repeat_command(words.clone(), seed_to_add));
    let retry = saved_as.as_deref().map(|input| retry_command(words, input));
    let extras = Extras {
        saved_as: saved_as.as_deref(),
        extras_saved_as: &extras_saved_as,
        repeat: repeat.as_deref(),
        retry: retry.as_deref(),
        note: note.as_deref(),
        width,
    };
    console::coloured(out).write_all(report.text(&extras).as_bytes())?;
    Ok(report.has_failed().into())
}

/// Whether both paths are given, and lead to one file that exists.
fn is_same_file(first: Option<&Path>, second: Option<&Path>) -> bool {
    let [first, second] = [first, second].map(|path| path?.canonicalize().ok());
    first.is_some() && first == second
}

/// The cases of the user's own input, which must be one that the judge could give.
fn read_input(format: &dyn Format, path: &Path, out: &Output) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    format.read_all(&mut console::open(path, out)?, &mut |case| {
        if let Some(breach) = format.inputs().breach(&case) {
            bail!(
                "the judge never gives an input such as case {} of {}: {}",
                cases.len() + 1,
                name_of(path),
                breach.message
            );
        }
        cases.push(case);
        Ok(())
    })?;
    ensure!(!cases.is_empty(), "{} has no case", name_of(path));
    Ok(cases)
}

/// Saves `input` as `usual` or, if that exists, with the first free number added to its name. It
/// gives the name that it took.
fn save_as_new(usual: &Path, input: &str) -> Result<String> {
    let mut path = usual.to_owned();
    let mut number = 1_u64;
    loop {
        match File::create_new(&path).and_then(|mut file| file.write_all(input.as_bytes())) {
            Ok(()) => return Ok(name_of(&path)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error).context(format!("cannot write {}", name_of(&path))),
        }
        let mut name = usual.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.in"));
        path.set_file_name(name);
    }
}
