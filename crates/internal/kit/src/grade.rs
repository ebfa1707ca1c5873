//! `grade`: running a class's programs on a test set.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgAction, ArgMatches, Command};
use maze_console::args::{flag, path_arg};
use maze_console::console::{self, Output, name_of};
use maze_console::progress_bar;
use maze_judge::{Referee, SuiteTest};
use maze_model::Statement;
use maze_run::{Runner, check_hidden};
use maze_stress::grade::{self, Class, Grade, Grading, Judge, Suite, Verdict};
use maze_text::count_of;

use crate::args::{limit_args, options, seed, seed_arg};
use crate::create_folder;

/// The subcommand.
pub fn command(statement: &Statement) -> Command {
    let path = |name, value, help| path_arg(name, help).long(name).value_name(value);
    let with = "Give every submission this file, such as a shared header. It may be repeated";
    Command::new("grade")
        .about("Build each program in a folder, and run it on a test set")
        .after_help(
            "Each submission is confined to its own files. That needs Linux with Landlock.\n\n\
             Exit codes: 0 all were graded, whatever their marks; 2 some or all were not.",
        )
        .arg(
            path_arg(
                "DIR",
                "The class, as a folder or a .zip: a file, an archive or a folder for each student",
            )
            .required(true),
        )
        .arg(path(
            "suite",
            "DIR",
            "The tests, as NAME.in and NAME.out [default: those of gen --suite]",
        ))
        .arg(path("csv", "FILE", "Write the grades to a new file, for a spreadsheet"))
        .arg(path(
            "feedback",
            "DIR",
            "Write a report and a small input for each program that fails",
        ))
        .arg(path("with", "FILE", with).action(ArgAction::Append))
        .arg(flag(
            "unconfined",
            "Run submissions with your own rights, so that one can read or delete your files",
        ))
        .arg(seed_arg())
        .args(limit_args(statement.megabytes))
}

/// The files and folders that the command line names.
pub struct Paths<'a> {
    class: &'a Path,
    /// The folder of the tests.
    pub suite: Option<&'a Path>,
    csv: Option<&'a Path>,
    feedback: Option<&'a Path>,
    shared: Vec<&'a Path>,
}

impl<'a> Paths<'a> {
    /// Takes them from the arguments of [`command`].
    pub fn of(args: &'a ArgMatches) -> Self {
        let path = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
        Self {
            class: path("DIR").unwrap_or(Path::new(".")),
            suite: path("suite"),
            csv: path("csv"),
            feedback: path("feedback"),
            shared: args.get_many("with").into_iter().flatten().map(PathBuf::as_path).collect(),
        }
    }
}

/// What builds and runs the submissions. It fails where they cannot be confined, unless the user has
/// done without that.
pub fn runner(args: &ArgMatches) -> Result<Runner> {
    let runner = Runner::new()?;
    if args.get_flag("unconfined") {
        return Ok(runner);
    }
    let paths = Paths::of(args);
    let mut secrets = [Some(paths.class), paths.suite].into_iter().flatten();
    secrets.try_for_each(check_hidden).and_then(|()| runner.confined()).map_err(|why| {
        anyhow::anyhow!(
            "the submissions cannot be confined: {why}. One of them could then read the answers, or \
             delete your files. To grade all the same, add --unconfined"
        )
    })
}

/// Grades the class by the answers of `referee`, and gives the exit code.
pub fn run(
    runner: &Runner,
    referee: &dyn Referee,
    args: &ArgMatches,
    out: &mut Output,
) -> Result<u8> {
    let tests = || match Paths::of(args).suite {
        Some(folder) => read_suite(folder, Some(referee)),
        None => maze_judge::suite(referee, seed(args)),
    };
    let judge = |it: &SuiteTest, output: &str| referee.judge(&it.test.cases, &it.answers, output);
    run_on(runner, &tests, &judge, Some(referee), args, out)
}

/// The tests in `folder`. The user is told of any file there that is left out.
pub fn read_suite(folder: &Path, referee: Option<&dyn Referee>) -> Result<Vec<SuiteTest>> {
    let Suite { tests, left_out } = Suite::read(folder, referee)?;
    tell_left_out("a test is NAME.in with NAME.out or NAME.ans", &left_out);
    Ok(tests)
}

/// Grades the class on `tests`, and gives the exit code. A failure is explained only with a `referee`.
pub fn run_on(
    runner: &Runner,
    tests: &dyn Fn() -> Result<Vec<SuiteTest>>,
    judge: &Judge,
    referee: Option<&dyn Referee>,
    args: &ArgMatches,
    out: &mut Output,
) -> Result<u8> {
    let Paths { class, suite, csv, feedback, shared } = Paths::of(args);
    shared.iter().try_for_each(|path| console::open_raw(path).map(drop))?;
    let teachers: Vec<_> = [suite, csv, feedback].into_iter().flatten().collect();
    let Class { submissions, passed_over } = Class::read(class, &teachers, &shared, runner)?;
    let handed_back = |to| submissions.iter().flat_map(move |it| feedback_paths(to, &it.path));
    check_saving(csv, feedback.into_iter().flat_map(handed_back).collect())?;
    feedback.into_iter().try_for_each(create_folder)?;
    tell_left_out("a likelier program lies beside it", &passed_over);

    let suite = &tests()?;
    let progress = progress_bar(1);
    let grading = Grading {
        judge,
        referee,
        suite,
        runner,
        options: options(args),
        time_limit: args.get_one("time-limit").copied(),
        command: &students_command(),
        progress: &|steps, file| {
            progress.set_message(name_of(file));
            progress.inc(steps as u64);
        },
    };
    progress.set_length(grading.steps(submissions.len()) as u64);
    let grades = grading.run(&submissions)?;
    progress.finish_and_clear();
    publish(&grades, csv, feedback, out).map(|()| 0)
}

/// Writes every file and prints the table before it returns any error, so that one failure does not
/// lose the other results.
fn publish(
    grades: &[Grade],
    csv: Option<&Path>,
    feedback: Option<&Path>,
    out: &mut Output,
) -> Result<()> {
    let mut files = Vec::new();
    if let Some(path) = csv {
        files.push((path.to_owned(), grade::csv(grades)?));
    }
    if let Some(folder) = feedback {
        files.extend(grades.iter().flat_map(|grade| feedback_files(folder, grade)));
    }
    let failures: Vec<_> =
        files.iter().filter_map(|(path, bytes)| write_new(path, bytes).err()).collect();
    let printed = out.write_all(grade::table(grades).as_bytes()).and_then(|()| out.flush());
    failures.iter().for_each(console::report);
    ensure!(
        failures.is_empty(),
        "{} could not be written, but all the others were",
        count_of(failures.len(), "file")
    );
    let missed = grades.iter().filter(|grade| grade.verdict == Verdict::NotGraded).count();
    ensure!(
        missed == 0,
        "{} could not be graded: the table says why",
        count_of(missed, "submission")
    );
    // A closed pipe counts as success, so it must not hide either of the errors above.
    Ok(printed?)
}

/// The name of this program, and that of any companion problem that is being graded.
fn students_command() -> Vec<String> {
    let mut words = std::env::args_os().take_while(|word| word != "grade");
    let program = PathBuf::from(words.next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().to_owned();
    [name].into_iter().chain(words).map(|word| word.to_string_lossy().into_owned()).collect()
}

fn tell_left_out(reason: &str, paths: &[PathBuf]) {
    const MOST_NAMED: usize = 20;
    for path in paths.iter().take(MOST_NAMED) {
        console::tell(format_args!("Left out, as {reason}: {}.", name_of(path)));
    }
    if paths.len() > MOST_NAMED {
        console::tell(format_args!("Left out likewise: {} more.", paths.len() - MOST_NAMED));
    }
}

/// Looks for anything that would keep the results from being saved, since grading takes minutes.
fn check_saving(csv: Option<&Path>, feedback: Vec<PathBuf>) -> Result<()> {
    for path in feedback.iter().map(PathBuf::as_path).chain(csv) {
        let (name, is_new) = (name_of(path), path.symlink_metadata().is_err());
        ensure!(is_new, "{name} exists and would be overwritten: name a new file or folder");
        // The only sure way to learn whether a folder can be written in is to make a file there.
        let folder = path.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."));
        tempfile::tempfile_in(folder)
            .with_context(|| format!("cannot write in {}", name_of(folder)))?;
    }
    csv.into_iter()
        .try_for_each(|path| write_new(path, b"").and_then(|()| Ok(fs::remove_file(path)?)))
}

/// The paths of a student's report and input. They keep the source's ending, because there may be
/// both an `ann.c` and an `ann.py`.
fn feedback_paths(folder: &Path, source: &Path) -> [PathBuf; 2] {
    [".txt", ".in"].map(|ending| {
        let mut name = folder.join(source).into_os_string();
        name.push(ending);
        name.into()
    })
}

/// The path and the bytes of each file that a student gets back.
fn feedback_files(folder: &Path, grade: &Grade) -> Vec<(PathBuf, Vec<u8>)> {
    let report = grade.report.as_ref().map(|text| anstream::adapter::strip_str(text).to_string());
    let files = feedback_paths(folder, &grade.file).into_iter().zip([report, grade.input.clone()]);
    files.filter_map(|(path, text)| Some((path, text?.into_bytes()))).collect()
}

fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    path.parent().into_iter().try_for_each(create_folder)?;
    let written = File::create_new(path).and_then(|mut file| {
        // A file that is cut short would stand in the way of the next run.
        file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
    });
    written.with_context(|| format!("cannot write {}", name_of(path)))
}
