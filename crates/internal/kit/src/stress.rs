//! `stress`: testing a student's program.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};
use maze_console::args::{flag, option, path_arg, value};
use maze_console::console::{self, Output, name_of};
use maze_console::progress_bar;
use maze_judge::{Format, Referee};
use maze_model::{Case, Statement};
use maze_run::{Program, Runner};
use maze_stress::{Activity, Extras, Report, Subject};

use crate::args::{limit_args, options, seed, seed_arg};
pub use crate::suggested::{own_command, own_words};
use crate::suggested::{repeat_command, retry_command};

/// The subcommand.
pub fn command(statement: &Statement) -> Command {
    let save =
        "Where to save the failing input, replacing that file [default: a new NAME-failure.in]";
    Command::new("stress")
        .about("Find a small input on which your program fails, and hint at why")
        .override_usage("stress [OPTIONS] SOURCE\n       stress [OPTIONS] -- COMMAND...")
        .after_help("Exit codes: 0 nothing found or only a warning, 1 a failure found, 2 the program could not be built or run.")
        .arg(path_arg("SOURCE", "A .c, .cpp, .java, .js, .py or .rs file, to build and run"))
        .arg(Arg::new("COMMAND").last(true).num_args(1..).value_parser(value_parser!(OsString)).help("A command to run as it is"))
        .group(ArgGroup::new("program").args(["SOURCE", "COMMAND"]).required(true))
        .arg(path_arg("input", "Run it on this input alone, and follow any lines `at ROW COL` on its standard error").long("input").value_name("FILE").conflicts_with("save"))
        .arg(seed_arg())
        .arg(path_arg("save", save).long("save").value_name("FILE"))
        .args(limit_args(statement.megabytes))
        .arg(flag("strict", "Fail on a warning too, such as an index out of bounds or a broken limit of the judge"))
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
    args: &ArgMatches,
    out: &mut Output,
    extension: Extension,
) -> Result<u8> {
    let [source, save_to] =
        ["SOURCE", "save"].map(|name| args.get_one::<PathBuf>(name)?.canonicalize().ok());
    ensure!(source.is_none() || source != save_to, "--save names the program: name another file");
    let input = args.get_one::<PathBuf>("input");
    let page = value::<PathBuf>(args, "output");
    let old_page = page.as_ref().and_then(|path| path.canonicalize().ok());
    let is_input = old_page.is_some() && old_page == input.and_then(|it| it.canonicalize().ok());
    ensure!(!is_input, "-o names the input: name another file");
    let cases = input.map(|path| read_input(referee.format(), path, out)).transpose()?;
    let (runner, options, progress) = (&Runner::new()?, options(args), progress_bar(1000));
    progress.set_message("building");
    let program = &match args.get_one::<PathBuf>("SOURCE") {
        Some(source) => Program::build(source, &options, runner)??,
        None => Program::given(
            args.get_many("COMMAND").into_iter().flatten().cloned().collect(),
            &options,
        ),
    };
    let show = |step: Activity| match step {
        Activity::Hunting(done, test) => {
            progress.set_position((done * 1000.0) as u64);
            progress.set_message(test.to_owned());
        }
        Activity::Stage(stage) => progress.set_message(stage.to_owned()),
        Activity::Tick => progress.tick(),
    };
    let subject = Subject {
        referee,
        program,
        runner,
        time_limit: args.get_one("time-limit").copied().unwrap_or(program.usual_time()),
        is_strict: args.get_flag("strict"),
        progress: &show,
    };
    let width = console::screen(console::Term::stdout()).0;
    let has_new_words = extension.words.is_some();
    let words = &extension.words.unwrap_or_else(own_words);
    if let Some(cases) = cases {
        let report = subject.examine_input(&cases)?;
        progress.finish_and_clear();
        let retry = own_command(words.clone());
        let extras = Extras {
            saved_as: None,
            further_saved_as: &[],
            repeat: None,
            retry: Some(&retry),
            note: None,
            width,
        };
        console::coloured(out).write_all(report.text(&extras).as_bytes())?;
        if let Some(path) = page {
            let name = input.and_then(|path| path.file_name()?.to_str());
            let html = report.page(name)?;
            console::save(&path, |out| out.write_all(&html))?;
            writeln!(out, "Open {} in a browser, to watch your search.", name_of(&path))?;
        }
        return Ok(report.has_failed().into());
    }
    let mut report = subject.examine(seed(args))?;
    let notes = (extension.go_on)(&subject, &mut report)?;
    let note = (!notes.is_empty()).then(|| notes.join("\n"));
    progress.finish_and_clear();

    // The report is worth having even if the input cannot be saved.
    let mut named = args.get_one::<PathBuf>("save");
    let usual = named.cloned().unwrap_or_else(|| format!("{title}-failure.in").into());
    let mut try_saving = |input: String| {
        let saved = match named.take() {
            Some(path) => {
                console::save(path, |out| out.write_all(input.as_bytes())).map(|()| path.clone())
            }
            None => save_as_new(&usual, &input),
        };
        saved.inspect_err(console::report).ok().map(|path| name_of(&path))
    };
    let saved_as = report.input_text().and_then(&mut try_saving);
    let further_saved_as: Vec<_> = report.further_inputs().map(&mut try_saving).collect();
    let repeat = (report.has_input() || has_new_words).then(|| repeat_command(words.clone(), args));
    let retry = saved_as.as_deref().map(|input| retry_command(words.clone(), input));
    let extras = Extras {
        saved_as: saved_as.as_deref(),
        further_saved_as: &further_saved_as,
        repeat: repeat.as_deref(),
        retry: retry.as_deref(),
        note: note.as_deref(),
        width,
    };
    console::coloured(out).write_all(report.text(&extras).as_bytes())?;
    Ok(report.has_failed().into())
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

/// Saves `input` as `usual` or, if that exists, with the first free number added to its name.
fn save_as_new(usual: &Path, input: &str) -> Result<PathBuf> {
    let mut path = usual.to_owned();
    for number in 2_u64.. {
        match File::create_new(&path).and_then(|mut file| file.write_all(input.as_bytes())) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                let mut name = usual.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-{number}.in"));
                path.set_file_name(name);
            }
            written => {
                written.with_context(|| format!("cannot write {}", name_of(&path)))?;
                break;
            }
        }
    }
    Ok(path)
}
