//! Proof that `stress` and `gen --suite` catch the usual mistakes, and blame no right program.
//!
//! Each problem keeps its programs in `testdata/PROBLEM/students/`.

mod folder;
pub mod from_samples;
mod program;
mod rows;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use folder::{Folder, Mistake, folders};
use maze_run::{Budget, Options, Program, Runner, in_parallel};
use rows::Row;
pub use rows::check_rows;

use crate::workspace::{self, Outcome, files};

/// `stress` tries a right program for a fixed time, so many of those can share the cores.
const WORKERS_FOR_RIGHT: usize = 8;
/// A wrong program has to be caught within that time, so each of those gets a core.
const WORKERS_FOR_WRONG: usize = 2;

/// The right programs with that ending, which are held to the linters.
pub fn right_programs(ending: &str) -> Vec<PathBuf> {
    let all = folders()
        .chain(folder::folders_like_samples())
        .flat_map(|path| folder::right_programs(&path));
    all.filter(|path| path.extension().unwrap_or_default() == ending).collect()
}

/// A problem's program and its students.
struct Class {
    folder: Folder,
    judge: PathBuf,
    suite: PathBuf,
}

enum Student<'a> {
    Right(PathBuf),
    Wrong(&'a str, &'a Mistake),
    Known(Row),
}

/// Tries every program or, with `names`, those whose `PROBLEM/NAME` holds one of them.
pub fn run(names: &[&str]) -> Result<()> {
    let (programs, scratch) = (workspace::programs()?, tempfile::tempdir()?);
    let class = |path: PathBuf| {
        let folder = Folder::read(path)?;
        let judge = programs.get(&folder.problem()).context("no such problem")?.clone();
        Ok(Class { suite: scratch.path().join(folder.name()), judge, folder })
    };
    let classes: Vec<_> = folders().map(class).collect::<Result<_>>()?;
    // A hint needs the question, which a description does not give.
    let known = classes.iter().filter(|class| class.folder.description().is_none());
    let mistakes: Vec<_> = known.flat_map(|class| class.folder.mistakes.values()).collect();
    let told = mistakes.iter().filter(|it| it.hint.is_some() || it.line.is_some()).count();

    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|it| name.contains(it));
    let mut waiting = Vec::new();
    for class in &classes {
        let right = folder::right_programs(&class.folder.path);
        let right =
            right.filter(|it| Some(it) != class.folder.reference().as_ref()).map(Student::Right);
        let students =
            class.folder.mistakes.iter().map(|(name, it)| Student::Wrong(name, it)).chain(right);
        let before = waiting.len();
        waiting.extend(students.map(|student| (class.name_of(&student), (class, student))));
        waiting.retain(|(name, ..)| is_wanted(name));
        if waiting.len() > before {
            let mut generate = class.command(&["gen", "--suite"], scratch.path());
            ensure!(generate.arg(&class.suite).status()?.success(), "`gen --suite` failed");
        }
    }
    // The rows are quick, so they come last, where they keep both threads busy to the end.
    for class in classes.iter().filter(|class| class.folder.name() == class.folder.problem()) {
        let rows = rows::of(&class.folder.problem())?.into_iter().map(Student::Known);
        let rows = rows.map(|student| (class.name_of(&student), (class, student)));
        waiting.extend(rows.filter(|(name, ..)| is_wanted(name)));
    }
    ensure!(!waiting.is_empty(), "no program has such a name");
    let runner = &Runner::new()?;
    let (right, wrong): (Vec<_>, Vec<_>) =
        waiting.into_iter().partition(|(_, (_, student))| matches!(student, Student::Right(_)));
    let results =
        [(right, WORKERS_FOR_RIGHT), (wrong, WORKERS_FOR_WRONG)].map(|(group, workers)| {
            let group = group.into_iter().take_while(|_| runner.check_signal().is_ok());
            try_all(group, workers, |(class, student)| match student {
                Student::Right(source) => class.passes(&source),
                Student::Wrong(_, mistake) => class.catches(mistake, runner),
                Student::Known(row) => row.is_named(&class.judge),
            })
        });
    runner.check_signal()?;
    ensure!(results == [true; 2], "a student's program was misjudged");
    println!("{told} of {} wrong programs get a line or a hint", mistakes.len());
    ensure!(told * 5 >= mistakes.len() * 4, "that is fewer than four in five");
    Ok(())
}

/// Calls `attempt` on each item, and prints its verdict after the item's name. Returns whether all
/// of them succeeded.
fn try_all<T>(
    items: impl Iterator<Item = (String, T)> + Send,
    workers: usize,
    attempt: impl Fn(T) -> Result<String> + Sync,
) -> bool {
    let successes = in_parallel(items, workers, |(name, item)| {
        let began = Instant::now();
        let result = attempt(item);
        let is_success = result.is_ok();
        let verdict = result.unwrap_or_else(|error| format!("FAILED: {error:#}"));
        println!("{name} ({} s): {verdict}", began.elapsed().as_secs());
        Ok(is_success)
    });
    successes.is_ok_and(|successes| !successes.contains(&false))
}

impl Class {
    fn name_of(&self, student: &Student) -> String {
        let name = match student {
            Student::Right(source) => source.file_name().unwrap_or_default().to_string_lossy(),
            Student::Wrong(name, _) => (*name).into(),
            Student::Known(row) => format!("row/{}", row.does).into(),
        };
        format!("{}/{name}", self.folder.name())
    }

    fn command(&self, args: &[&str], folder: &Path) -> Command {
        let mut command = Command::new(&self.judge);
        command.args(&self.folder.subcommand).arg(args[0]).current_dir(folder);
        if let Some((description, right)) = self.folder.description().zip(self.folder.reference()) {
            command.arg("--problem").arg(description);
            if matches!(args[0], "stress" | "gen") {
                command.arg("--against").arg(right);
            }
        }
        command.args(&args[1..]);
        command
    }

    fn passes(&self, source: &Path) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let outcome = Outcome::of(self.command(&["stress"], folder.path()).arg(source), b"")?;
        let report = outcome.text() + &outcome.stderr;
        ensure!(outcome.code == Some(0) && !report.contains("Input"), "blamed\n{report}");
        Ok("passes".into())
    }

    fn catches(&self, mistake: &Mistake, runner: &Runner) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let ending = Path::new(&mistake.program).extension().unwrap_or_default();
        let source = folder.path().join("my program").with_extension(ending);
        fs::write(&source, mistake.source(&self.folder)?)?;
        let mut stress = self.command(&["stress", "--save", "small.in"], folder.path());
        let binary = if mistake.needs_source() { None } else { program::compiled(&source, "-O2")? };
        let program = binary.as_ref().unwrap_or(&source);
        stress.args(&mistake.options).args(binary.as_ref().map(|_| "--"));
        let outcome = Outcome::of(stress.arg(program), b"")?;
        let report = outcome.text() + &outcome.stderr;
        let is_warning = mistake.is_hidden && !mistake.options.contains(&"--strict".into());
        ensure!(outcome.code == Some(i32::from(!is_warning)), "another exit code\n{report}");
        let size = self.size_of(&folder.path().join("small.in"))?;
        let verdict = self.reads_well(mistake, &report, size);
        let hint = verdict.map_err(|error| anyhow::anyhow!("{error}\n{report}"))?;
        let valid = Outcome::of(&mut self.command(&["validate", "small.in"], folder.path()), b"")?;
        ensure!(valid.code == Some(0), "the shrunk input is not valid\n{report}");
        if !mistake.is_hidden {
            self.suite_catches(program, runner)?;
        }
        Ok(format!("caught at size {size}. {hint}"))
    }

    /// Holds the report to what is expected of it, and returns its hint.
    fn reads_well(&self, mistake: &Mistake, report: &str, size: i64) -> Result<String> {
        ensure!(report.contains(&mistake.says), "the report lacks `{}`", mistake.says);
        let hint = report.lines().find_map(|line| line.strip_prefix("Hint: "));
        match (&mistake.hint, hint) {
            (Some(words), Some(hint)) if hint.contains(words) => {}
            (Some(words), _) => bail!("the hint lacks `{words}`"),
            (None, hint) => ensure!(hint.is_none(), "no hint was expected"),
        }
        if let Some(words) = &mistake.line {
            let is_shown = |line: &str| line.contains(" | ") && line.contains(words);
            ensure!(report.lines().any(is_shown), "the line with `{words}` is not shown");
        }
        ensure!(size <= mistake.most, "the shrunk input's size is {size}");
        let is_larger = |input: &PathBuf| self.size_of(input).is_ok_and(|it| it > mistake.most);
        ensure!(files(&self.suite, "in").iter().any(is_larger), "no input is larger than `most`");
        Ok(hint.unwrap_or_default().into())
    }

    fn size_of(&self, input: &Path) -> Result<i64> {
        let count_glyphs = r#"{ n += gsub(/[^ ]/, "") } END { print n }"#;
        let size = self.folder.size.as_deref().unwrap_or(count_glyphs);
        let outcome = Outcome::of(Command::new("awk").arg(size).arg(input), b"")?;
        outcome.text().trim().parse().with_context(|| format!("awk says: {}", outcome.stderr))
    }

    /// Judges the program as a teacher's script would.
    fn suite_catches(&self, program: &Path, runner: &Runner) -> Result<()> {
        let options = Options { memory: 256 << 20, flags: Vec::new() };
        let program = Program::build_or_take(program, &options, runner)?;
        let budget = Budget { time: program.usual_time(), output: 9 << 20 };
        for input in files(&self.suite, "in") {
            let run = program.run(runner, &[], &fs::read_to_string(&input)?, budget)?;
            let mut check = self.command(&["check"], &self.suite);
            check.arg(&input).arg("-").arg(input.with_extension("out"));
            let verdict = Outcome::of(&mut check, run.stdout.as_bytes())?;
            ensure!(verdict.code != Some(3), "{}", verdict.stderr);
            if !run.succeeded() || verdict.code != Some(0) {
                return Ok(());
            }
        }
        bail!("the suite does not catch it")
    }
}
