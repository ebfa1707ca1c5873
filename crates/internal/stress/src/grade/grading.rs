//! Building every submission, running it on every test, and explaining its first failure.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use maze_inputs::Test;
use maze_judge::{Referee, SuiteTest};
use maze_run::{Interrupted, Options, Program, Runner, cores, in_parallel};

use super::class::{Submission, Work};
use crate::caution::Slowest;
use crate::{Extras, Subject, Verdict};

/// How to grade.
pub struct Grading<'a> {
    /// Who judges the outputs.
    pub referee: &'a dyn Referee,
    /// The tests.
    pub suite: &'a [SuiteTest],
    /// What builds and runs the programs.
    pub runner: &'a Runner,
    /// How they are built.
    pub options: Options,
    /// The time limit for each test, if it is not the usual one for the language.
    pub time_limit: Option<Duration>,
    /// The seed of the inputs with which a failure is explained.
    pub seed: u64,
    /// This is called when some [`steps`](Self::steps) are done, with their number and their file.
    pub progress: &'a (dyn Fn(usize, &Path) + Sync),
}

/// What came of one submission.
pub struct Grade {
    /// Its path within the folder.
    pub file: PathBuf,
    /// The verdict.
    pub outcome: Outcome,
    /// The tests that it passed.
    pub passed: usize,
    /// The tests that there are.
    pub total: usize,
    /// The processor time of its slowest test.
    pub time: Duration,
    /// One line on what is wrong, or nothing.
    pub hint: String,
    /// What to hand back if it failed, with ANSI colours.
    pub report: Option<String>,
    /// The small input that the report is about.
    pub input: Option<String>,
}

/// A submission's verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The verdict of the first test that it failed, or else accepted.
    Judged(Verdict),
    /// It does not compile.
    CompileError,
    /// The student has handed in nothing that could be built.
    NoProgram,
    /// It has no verdict, for a reason that is not its fault, such as a missing compiler.
    NotGraded,
}

/// A program that times out on this many tests at the start is taken never to end.
const HOPELESS: usize = 3;

/// A program, or the grade of a submission that gave none.
type Built = Result<Program, Grade>;
/// One test's verdict and time, or why it could not be run.
type Tested = Result<(Verdict, Duration), String>;

impl Grading<'_> {
    /// The number of steps that it takes to grade this many submissions. A test is one step.
    /// Building and explaining each count for as many steps as all the tests together.
    pub fn steps(&self, submissions: usize) -> usize {
        3 * self.suite.len() * submissions
    }

    /// Grades `submissions`. Only a signal, such as Ctrl-C, stops it.
    pub fn run(&self, submissions: &[Submission]) -> Result<Vec<Grade>> {
        let total = self.suite.len();
        let built = in_parallel(0..submissions.len(), cores(), |index| {
            let built = self.build(&submissions[index]);
            (self.progress)(total, &submissions[index].path);
            built
        })?;
        let files: Vec<_> = submissions.iter().map(|it| it.path.as_path()).collect();

        // The work is shared out test by test, so that a slow program's tests run on all the cores.
        let time_outs: Vec<_> = files.iter().map(|_| [0, 0].map(AtomicUsize::new)).collect();
        let tested = in_parallel(0..files.len() * total, cores(), |index| {
            let (test, file) = (index / files.len(), index % files.len());
            let program = built[file].as_ref().ok();
            let tested = program.map(|program| self.test(program, test, &time_outs[file]));
            (self.progress)(1, files[file]);
            tested.transpose()
        })?;

        let graded = in_parallel(0..files.len(), cores(), |file| {
            let own: Vec<_> = tested[file..].iter().step_by(files.len()).flatten().collect();
            let program = built[file].as_ref().ok();
            let grade = program.map(|program| self.sum_up(files[file], program, &own));
            (self.progress)(total, files[file]);
            grade.transpose()
        })?;
        Ok(built
            .into_iter()
            .zip(graded)
            .filter_map(|(built, grade)| built.err().or(grade))
            .collect())
    }

    fn grade(&self, file: &Path, outcome: Outcome, hint: &str) -> Grade {
        let (file, total, hint) = (file.into(), self.suite.len(), hint.into());
        Grade {
            file,
            outcome,
            passed: 0,
            total,
            time: Duration::ZERO,
            hint,
            report: None,
            input: None,
        }
    }

    fn build(&self, Submission { path, work, .. }: &Submission) -> Result<Built> {
        let refused = |outcome, hint: &str, report| Grade {
            report: Some(report),
            ..self.grade(path, outcome, hint)
        };
        let built = match work {
            Work::Source { home, source } => {
                Program::build_within(home, source, path, &self.options, self.runner)
            }
            Work::Lacking(lack) => {
                return Ok(Err(refused(
                    Outcome::NoProgram,
                    lack,
                    format!("No program was found.\n{lack}\n"),
                )));
            }
            Work::Uncopied(why) => return Ok(Err(self.grade(path, Outcome::NotGraded, why))),
        };
        Ok(match unless_interrupted(built)? {
            Ok(Ok(program)) => Ok(program),
            Ok(Err(error)) => {
                let outcome =
                    if error.lacks_main() { Outcome::NoProgram } else { Outcome::CompileError };
                Err(refused(outcome, &error.reason(), format!("{error}\n")))
            }
            Err(why) => Err(self.grade(path, Outcome::NotGraded, &why)),
        })
    }

    fn subject<'a>(&'a self, program: &'a Program) -> Subject<'a> {
        Subject {
            referee: self.referee,
            program,
            runner: self.runner,
            time_limit: self.time_limit.unwrap_or(program.usual_time()),
            memory_limit: self.options.memory,
            is_strict: false,
            progress: &|_| {},
        }
    }

    /// `time_outs` counts the program's time-outs on the first few tests, and on all.
    fn test(
        &self,
        program: &Program,
        index: usize,
        time_outs: &[AtomicUsize; 2],
    ) -> Result<Tested> {
        let (subject, [early, all]) = (self.subject(program), time_outs);
        if early.load(Ordering::Relaxed) == HOPELESS {
            return Ok(Ok((Verdict::TimeLimit, Duration::ZERO)));
        }
        let SuiteTest { test, input, answers } = &self.suite[index];
        // Once a program has been too slow twice running, a second chance would only cost time.
        let has_second_chance = all.load(Ordering::Relaxed) == 0;
        let tested =
            unless_interrupted(subject.verdict(&test.cases, input, answers, has_second_chance))?;
        if let Ok((Verdict::TimeLimit, _)) = tested {
            early.fetch_add(usize::from(index < HOPELESS), Ordering::Relaxed);
            all.fetch_add(1, Ordering::Relaxed);
        }
        Ok(tested)
    }

    fn sum_up(&self, file: &Path, program: &Program, tested: &[&Tested]) -> Result<Grade> {
        let results: Vec<_> = match tested.iter().map(|it| it.as_ref().copied()).collect() {
            Ok(results) => results,
            Err(why) => return Ok(self.grade(file, Outcome::NotGraded, why as &String)),
        };
        let is_failed = |result: &(Verdict, Duration)| result.0 != Verdict::Accepted;
        let mut grade = Grade {
            passed: results.iter().filter(|result| !is_failed(result)).count(),
            time: results.iter().map(|result| result.1).max().unwrap_or_default(),
            ..self.grade(file, Outcome::Judged(Verdict::Accepted), "")
        };
        let Some(first) = results.iter().position(is_failed) else {
            let slowest = self.suite.iter().zip(&results).max_by_key(|(_, result)| result.1);
            let slowest = slowest.map(|(it, result)| {
                let Test { name, cases } = it.test.clone();
                Slowest { name, cases, time: result.1 }
            });
            let caution = unless_interrupted(self.subject(program).caution(slowest.as_ref()))?;
            if let Ok(Some(caution)) = caution {
                grade.hint = format!("Warning: {}", caution.message);
            }
            return Ok(grade);
        };
        grade.outcome = Outcome::Judged(results[first].0);

        // A time-out is slow to shrink, so the smallest one is explained.
        let time_outs = self.suite.iter().zip(&results).filter(|it| it.1.0 == Verdict::TimeLimit);
        let smallest = time_outs.map(|it| it.0).min_by_key(|it| it.input.len());
        let explained = smallest.filter(|_| results[first].0 == Verdict::TimeLimit);
        let SuiteTest { test, input, .. } = explained.unwrap_or(&self.suite[first]);
        let report = self.subject(program).examine(self.seed, vec![test.clone()]);
        let (report, name) = (unless_interrupted(report)?, &test.name);
        let summary = format!(
            "It passed {} of {} tests, and first failed `{}`.",
            grade.passed, grade.total, self.suite[first].test.name
        );
        match report {
            Ok(report) if report.has_failed() => {
                let extras =
                    Extras { saved_as: None, repeat: None, note: Some(&summary), width: 80 };
                grade.hint = report.hint().unwrap_or_default();
                (grade.report, grade.input) = (Some(report.text(&extras)), report.input_text());
            }
            // The verdict stands even where it cannot be explained.
            other => {
                grade.hint = other.err().unwrap_or_else(|| {
                    format!("It failed `{name}`, but not when that was run again in the judge's exact format.")
                });
                grade.report = Some(format!("{summary}\n{}\n", grade.hint));
                grade.input = Some(input.clone());
            }
        }
        Ok(grade)
    }
}

/// Turns an error into words, so that one submission never stops the rest. A signal stays an error.
fn unless_interrupted<T>(result: Result<T>) -> Result<Result<T, String>> {
    match result {
        Err(error) if error.is::<Interrupted>() => Err(error),
        other => Ok(other.map_err(|error| format!("{error:#}"))),
    }
}
