//! `grade`: finds a class's programs and a test set, has `maze-stress` grade them, and writes the
//! table, the CSV file and the feedback. It overwrites nothing.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ArgAction, ArgMatches, Command};
use maze_console::args::{flag, path_arg};
use maze_console::console::{self, Output, name_of};
use maze_console::progress_bar;
use maze_judge::{Referee, SuiteTest};
use maze_model::Statement;
use maze_run::{Options, Runner, check_hidden};
use maze_stress::grade::{self, Class, Grade, Grading, Judge, Suite, Verdict};
use maze_text::count_of;

use crate::args::{limit_args, options, path, path_option, paths, seed, seed_arg};
use crate::create_folder;
use crate::suggested::own_words;

/// The subcommand.
pub fn command(statement: &Statement) -> Command {
    let class = "The class, as a folder or a .zip: a file, an archive or a folder for each student";
    let suite = "The tests, as NAME.in and NAME.out [default: those of gen --suite]";
    let feedback = "Write a report and a small input for each program that fails";
    let unconfined =
        "Run submissions with your own rights, so that one can read or delete your files";
    let with = "Give every submission this file, such as a shared header. It may be repeated";
    Command::new("grade")
        .about("Build each program in a folder, and run it on a test set")
        .after_help(
            "Each submission is confined to its own files. That needs Linux with Landlock.\n\n\
             Exit codes: 0 all were graded, whatever their marks; 2 some or all were not.",
        )
        .arg(path_arg("DIR", class).required(true))
        .arg(path_option("suite", "DIR", suite))
        .arg(path_option("csv", "FILE", "Write the grades to a new file, for a spreadsheet"))
        .arg(path_option("feedback", "DIR", feedback))
        .arg(path_option("with", "FILE", with).action(ArgAction::Append))
        .arg(flag("unconfined", unconfined))
        .arg(seed_arg())
        .args(limit_args(statement.megabytes))
}

/// What the command line says.
pub struct Args<'a> {
    class: &'a Path,
    /// The folder of the tests.
    pub suite: Option<&'a Path>,
    csv: Option<&'a Path>,
    feedback: Option<&'a Path>,
    /// The files that every submission is given.
    shared: Vec<&'a Path>,
    is_unconfined: bool,
    seed: u64,
    time_limit: Option<Duration>,
    options: Options,
}

impl<'a> Args<'a> {
    /// Reads the arguments of [`command`].
    pub fn of(matches: &'a ArgMatches) -> Self {
        Self {
            class: path(matches, "DIR").unwrap_or(Path::new(".")),
            suite: path(matches, "suite"),
            csv: path(matches, "csv"),
            feedback: path(matches, "feedback"),
            shared: paths(matches, "with"),
            is_unconfined: matches.get_flag("unconfined"),
            seed: seed(matches),
            time_limit: matches.get_one("time-limit").copied(),
            options: options(matches),
        }
    }
}

/// What builds and runs the submissions. It fails where they cannot be confined, unless the user
/// has done without that.
pub fn runner(matches: &ArgMatches) -> Result<Runner> {
    let args = Args::of(matches);
    let runner = Runner::new()?;
    if args.is_unconfined {
        return Ok(runner);
    }
    let mut secrets = [args.class].into_iter().chain(args.suite);
    secrets.try_for_each(check_hidden).and_then(|()| runner.confined()).map_err(|why| {
        anyhow!(
            "the submissions cannot be confined: {why}. One of them could then read the answers, or \
             delete your files. To grade all the same, add --unconfined"
        )
    })
}

/// Grades the class by the answers of `referee`, and gives the exit code.
pub fn run(
    runner: &Runner,
    referee: &dyn Referee,
    matches: &ArgMatches,
    out: &mut Output,
) -> Result<u8> {
    let args = Args::of(matches);
    let tests = || match args.suite {
        Some(folder) => read_suite(folder, Some(referee)),
        None => maze_judge::suite(referee, args.seed),
    };
    let judge = |it: &SuiteTest, output: &str| referee.judge(&it.test.cases, &it.answers, output);
    run_on(runner, &tests, &judge, Some(referee), matches, out)
}

/// The tests in `folder`. The user is told of any file there that is left out.
pub fn read_suite(folder: &Path, referee: Option<&dyn Referee>) -> Result<Vec<SuiteTest>> {
    let Suite { tests, left_out } = Suite::read(folder, referee)?;
    tell_left_out("a test is NAME.in with NAME.out or NAME.ans", &left_out);
    Ok(tests)
}

/// Grades the class on `tests`, and gives the exit code. A failure is explained only with a
/// `referee`.
pub fn run_on(
    runner: &Runner,
    tests: &dyn Fn() -> Result<Vec<SuiteTest>>,
    judge: &Judge,
    referee: Option<&dyn Referee>,
    matches: &ArgMatches,
    out: &mut Output,
) -> Result<u8> {
    let Args { class, suite, csv, feedback, shared, time_limit, options, .. } = Args::of(matches);
    for path in &shared {
        console::open_raw(path)?;
    }
    // These may lie in the class's folder, and must not be taken for a student's work.
    let teachers: Vec<_> = [suite, csv, feedback].into_iter().flatten().collect();
    let Class { submissions, passed_over } = Class::read(class, &teachers, &shared, runner)?;

    // Grading takes minutes, so whatever would keep the results from being saved is looked for
    // first.
    if let Some(folder) = feedback {
        for path in submissions.iter().flat_map(|it| feedback_paths(folder, &it.path)) {
            check_new(&path)?;
        }
    }
    if let Some(path) = csv {
        check_new(path)?;
        write_new(path, b"")?;
        fs::remove_file(path)?;
    }
    if let Some(folder) = feedback {
        create_folder(folder)?;
    }
    tell_left_out("a likelier program lies beside it", &passed_over);

    let suite = &tests()?;
    let progress = progress_bar(1);
    let grading = Grading {
        judge,
        referee,
        suite,
        runner,
        options,
        time_limit,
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
    let mut failures = Vec::new();
    if let Some(path) = csv {
        failures.extend(write_new(path, &grade::csv(grades)?).err());
    }
    if let Some(folder) = feedback {
        for grade in grades {
            let [report_path, input_path] = feedback_paths(folder, &grade.file);
            if let Some(report) = &grade.report {
                let uncoloured = anstream::adapter::strip_str(report).to_string();
                failures.extend(write_new(&report_path, uncoloured.as_bytes()).err());
            }
            if let Some(input) = &grade.input {
                failures.extend(write_new(&input_path, input.as_bytes()).err());
            }
        }
    }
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
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let companion = own_words().into_iter().take_while(|word| word != "grade");
    [name].into_iter().chain(companion).collect()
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

/// Fails if `path` exists, or if no file can be made there.
fn check_new(path: &Path) -> Result<()> {
    let is_new = path.symlink_metadata().is_err();
    ensure!(is_new, "{} exists and would be overwritten: name a new file or folder", name_of(path));
    // The only sure way to learn whether a folder can be written in is to make a file there.
    let folder = path.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."));
    tempfile::tempfile_in(folder)
        .with_context(|| format!("cannot write in {}", name_of(folder)))?;
    Ok(())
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

fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        create_folder(folder)?;
    }
    let written = File::create_new(path).and_then(|mut file| {
        // A file that is cut short would stand in the way of the next run.
        file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
    });
    written.with_context(|| format!("cannot write {}", name_of(path)))
}
