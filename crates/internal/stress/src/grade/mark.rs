//! From the trials of one submission to its grade and its feedback.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Error;
use maze_judge::SuiteTest;
use maze_text::command_line;

use super::class::Submission;
use super::grading::{Candidate, FIRST_TESTS, Grading};
use crate::report::section;
use crate::trial::{Symptom, Trial};
use crate::{Extras, Subject};

/// A test is large if a side of one of its mazes is longer than this.
const LONGEST_SMALL_SIDE: usize = 20;
/// Where the mazes are not known, a test is large if it has more bytes than this.
const MOST_SMALL_BYTES: usize = 2000;

/// What came of one submission.
pub struct Grade {
    /// Whose it is.
    pub student: String,
    /// Its path within the folder.
    pub file: PathBuf,
    /// The verdict.
    pub verdict: Verdict,
    /// How it did on the small tests.
    pub small: Score,
    /// How it did on the large tests.
    pub large: Score,
    /// The processor time of its slowest test.
    pub time: Duration,
    /// One line on what is wrong, or nothing.
    pub hint: String,
    /// What to hand back if it failed, with ANSI colours.
    pub report: Option<String>,
    /// The input that the report is about.
    pub input: Option<String>,
}

/// How many tests were passed, of how many.
#[derive(Clone, Copy, Default)]
pub struct Score {
    /// The tests that were passed.
    pub passed: usize,
    /// The tests that there are.
    pub total: usize,
}

/// A submission's verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It passed every test.
    Accepted,
    /// It failed a test. This holds the name of the way in which it failed the first, such as `crash`.
    Failed(&'static str),
    /// It does not compile.
    CompileError,
    /// The student has handed in nothing that could be built.
    NoProgram,
    /// It has no verdict, for a reason that is not its fault, such as a missing compiler.
    NotGraded,
}

impl Verdict {
    fn of(symptom: &Symptom) -> Self {
        Self::Failed(match symptom {
            Symptom::Wrong(_) => "wrong-answer",
            Symptom::Crash(_) => "crash",
            Symptom::OutOfTime | Symptom::Asleep => "time-limit",
            Symptom::OutOfMemory => "memory-limit",
            Symptom::EndlessOutput => "output-limit",
        })
    }
}

impl Grade {
    /// A grade in which no test of `suite` is passed yet, and nothing is found wrong yet.
    pub(super) fn new(submission: &Submission, suite: &[SuiteTest]) -> Self {
        let large = suite.iter().filter(|test| is_large(test)).count();
        Self {
            student: submission.student.clone(),
            file: submission.path.clone(),
            verdict: Verdict::Accepted,
            small: Score { passed: 0, total: suite.len() - large },
            large: Score { passed: 0, total: large },
            time: Duration::ZERO,
            hint: String::new(),
            report: None,
            input: None,
        }
    }

    /// Leaves the submission without a verdict, for a reason that is not its fault.
    pub(super) fn give_up(&mut self, error: &Error) {
        if self.verdict != Verdict::NotGraded {
            self.verdict = Verdict::NotGraded;
            self.hint = format!("{error:#}");
        }
    }

    /// How it did on all the tests.
    pub fn score(&self) -> Score {
        Score {
            passed: self.small.passed + self.large.passed,
            total: self.small.total + self.large.total,
        }
    }
}

fn is_large(SuiteTest { test, input, .. }: &SuiteTest) -> bool {
    let sizes = test.cases.iter().map(|case| case.board.size());
    match sizes.map(|size| size.levels.max(size.rows).max(size.cols)).max() {
        Some(side) => side > LONGEST_SMALL_SIDE,
        None => input.len() > MOST_SMALL_BYTES,
    }
}

impl Grading<'_> {
    /// Fills in the grade of a candidate whose tests have been run. A verdict stands even where it
    /// cannot be explained, so an error in the runs that explain it is passed over.
    pub(super) fn mark(&self, Candidate { grade, program, trials, .. }: &mut Candidate) {
        if grade.verdict == Verdict::NotGraded {
            return;
        }
        let results = trials.iter().map(|(&index, trial)| (&self.suite[index], trial));
        for (test, trial) in results.clone() {
            let score = if is_large(test) { &mut grade.large } else { &mut grade.small };
            score.passed += usize::from(!trial.has_failed());
            grade.time = grade.time.max(trial.time);
        }
        let time_limit = self.time_for(program);
        let subject = self.referee.map(|referee| Subject {
            referee,
            program,
            runner: self.runner,
            time_limit,
            is_strict: false,
            progress: &|_| {},
        });
        let first_failure = results.clone().find(|(_, trial)| trial.has_failed());
        let Some((test, trial @ Trial { symptom: Some(symptom), .. })) = first_failure else {
            let slowest = results.max_by_key(|(_, trial)| trial.time).map(with_cases);
            if let Some(subject) = subject
                && let Ok(Some(warning)) = subject.limit_warning(slowest.as_ref())
            {
                grade.hint = format!("Warning: {}", warning.message);
            }
            return;
        };

        let name = &test.test.name;
        let Score { passed, total } = grade.score();
        let mut note = format!("It passed {passed} of {total} tests, and first failed `{name}`.");
        if trials.len() < total {
            note += &format!(
                " It timed out on all of {FIRST_TESTS} tests, so the others were not run."
            );
        }
        grade.verdict = Verdict::of(symptom);
        // A time-out is slow to shrink, so the smallest one is explained.
        let time_outs = results.filter(|(_, other)| trial.has_timed_out() && other.has_timed_out());
        let time_out = time_outs.min_by_key(|(test, _)| test.input.len()).map(with_cases);
        if let Some(subject) = subject
            && let Some(failure) = time_out.or_else(|| subject.run(&test.test.cases).ok()?)
            && failure.has_failed()
            && let Ok(report) = subject.examine_failure(failure)
        {
            let retry = self.retry_command(grade);
            grade.report = Some(report.text(&Extras {
                saved_as: None,
                extras_saved_as: &[],
                repeat: None,
                retry: subject.problem().and(Some(&retry)),
                note: Some(&note),
                width: 80,
            }));
            grade.hint = report.summary().unwrap_or_default();
            grade.input = report.input_text();
        } else {
            // With nothing to explain it, the test is shown as it is.
            let (heading, detail) = symptom.describe(program, time_limit);
            grade.report = Some(
                format!("{heading}: {detail}\n{note}\n")
                    + &section("Input", &test.input)
                    + &section("Expected", &test.answers)
                    + &section("Your output", &trial.stdout),
            );
            grade.hint = format!("It first fails `{name}`: {detail}");
            grade.input = Some(test.input.clone());
        }
    }

    /// The command with which the student tests the program on the input that is handed back.
    fn retry_command(&self, grade: &Grade) -> String {
        let file = grade.file.file_name().unwrap_or_default().to_string_lossy();
        let words = ["stress", &file, "--input", &format!("{file}.in")].map(String::from);
        command_line(&[self.command, &words].concat())
    }
}

/// The trial with its cases and its expected output, which are not kept for each student.
fn with_cases((test, trial): (&SuiteTest, &Trial)) -> Trial {
    Trial { cases: test.test.cases.clone(), expected: test.answers.clone(), ..trial.clone() }
}
