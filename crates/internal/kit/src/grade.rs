//! `grade`: running a class's programs on a test set.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Command};
use maze_console::args::path_arg;
use maze_console::console::{self, Output, name_of};
use maze_console::progress_bar;
use maze_judge::Referee;
use maze_model::Statement;
use maze_run::Runner;
use maze_stress::grade::{self, Class, Grade, Grading, Outcome};
use maze_text::count_of;

use crate::{create_folder, seed, seed_arg, stress};

/// The subcommand.
pub fn command(statement: &Statement) -> Command {
    let path = |name, value, help| path_arg(name, help).long(name).value_name(value);
    Command::new("grade")
        .about("Build each program in a folder, and run it on a test set")
        .after_help(
            "Submissions run with your own rights, and there is no sandbox: one can read or delete \
             your files.\nGrade programs that you do not trust in a container or a spare account.\n\n\
             Exit codes: 0 all were graded, whatever their marks; 2 some or all were not.",
        )
        .arg(path_arg("DIR", "The submissions: a file or a folder for each student").required(true))
        .arg(path("suite", "DIR", "The tests, as NAME.in and NAME.out [default: those of gen --suite]"))
        .arg(path("csv", "FILE", "Write the grades to a new file, for a spreadsheet"))
        .arg(path("feedback", "DIR", "Write a report and a small input for each program that fails"))
        .arg(seed_arg())
        .args(stress::limit_args(statement.megabytes))
}

/// Grades the folder, and gives the exit code.
pub fn run(referee: &dyn Referee, args: &ArgMatches, out: &mut Output) -> Result<u8> {
    let path = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
    let (root, csv, feedback) =
        (path("DIR").unwrap_or(Path::new(".")), path("csv"), path("feedback"));
    let own: Vec<_> = path("suite").into_iter().chain(feedback).collect();
    let runner = &Runner::new()?;
    let Class { submissions, passed_over } = Class::read(root, &own, &[], runner)?;
    let handed_back = |to| submissions.iter().flat_map(move |it| feedback_paths(to, &it.path));
    check_saving(csv, feedback.into_iter().flat_map(handed_back).collect())?;
    feedback.into_iter().try_for_each(create_folder)?;
    for path in &passed_over {
        console::tell(format_args!("Left out, as a program lies beside it: {}.", name_of(path)));
    }

    let progress = progress_bar(1);
    progress.set_message("preparing the tests");
    let suite = &match path("suite") {
        Some(folder) => grade::read_suite(referee, folder)?,
        None => maze_judge::suite(referee, seed(args))?,
    };
    let grading = Grading {
        referee,
        suite,
        runner,
        options: stress::options(args),
        time_limit: args.get_one("time-limit").copied(),
        seed: seed(args),
        progress: &|steps, file| {
            progress.set_message(name_of(file));
            progress.inc(steps as u64);
        },
    };
    progress.set_length(grading.steps(submissions.len()) as u64);
    let grades = grading.run(&submissions)?;
    progress.finish_and_clear();

    // Every file is written and the table is printed before any error is returned, so that one
    // failure does not lose the other results.
    let sheet = csv
        .map(|path| Ok::<_, anyhow::Error>((path.to_owned(), grade::csv(&grades)?)))
        .transpose()?;
    let reports =
        feedback.iter().flat_map(|to| grades.iter().flat_map(|it| feedback_files(to, it)));
    let files = sheet.into_iter().chain(reports);
    let failures: Vec<_> =
        files.filter_map(|(path, bytes)| write_new(&path, &bytes).err()).collect();
    let printed = out.write_all(grade::table(&grades).as_bytes()).and_then(|()| out.flush());
    failures.iter().for_each(console::report);
    ensure!(
        failures.is_empty(),
        "{} could not be written, but all the others were",
        count_of(failures.len(), "file")
    );
    let missed = grades.iter().filter(|grade| grade.outcome == Outcome::NotGraded).count();
    ensure!(
        missed == 0,
        "{} could not be graded: the table says why",
        count_of(missed, "submission")
    );
    // A closed pipe counts as success, so it must not hide either of the errors above.
    printed?;
    Ok(0)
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
    let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
    written.with_context(|| format!("cannot write {}", name_of(path)))
}
