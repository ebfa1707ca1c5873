//! From the trials of one submission to its grade and its feedback.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use maze_judge::{Referee, SuiteTest};
use maze_run::Program;
use maze_text::command_line;

use super::class::Submission;
use super::grading::{Candidate, FIRST_TESTS, Grading, unless_interrupted};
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
    /// A grade in which no test of `suite` is passed yet.
    pub(super) fn new(
        submission: &Submission,
        suite: &[SuiteTest],
        verdict: Verdict,
        hint: &str,
    ) -> Self {
        let large = suite.iter().filter(|test| is_large(test)).count();
        Self {
            student: submission.student.clone(),
            file: submission.path.clone(),
            verdict,
            small: Score { passed: 0, total: suite.len() - large },
            large: Score { passed: 0, total: large },
            time: Duration::ZERO,
            hint: hint.into(),
            report: None,
            input: None,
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
    pub(super) fn sum_up(
        &self,
        Candidate { submission, program, trials, .. }: &Candidate,
    ) -> Result<Grade> {
        let mut grade = Grade::new(submission, self.suite, Verdict::Accepted, "");
        let mut results = Vec::new();
        for (&index, trial) in trials {
            match trial {
                Ok(trial) => results.push((&self.suite[index], trial)),
                Err(why) => return Ok(Grade::new(submission, self.suite, Verdict::NotGraded, why)),
            }
        }
        for (test, trial) in &results {
            let score = if is_large(test) { &mut grade.large } else { &mut grade.small };
            score.passed += usize::from(!trial.has_failed());
            grade.time = grade.time.max(trial.time);
        }
        let Some(&(first, first_trial)) = results.iter().find(|(_, trial)| trial.has_failed())
        else {
            let slowest = results.iter().max_by_key(|(_, trial)| trial.time);
            let slowest = slowest
                .map(|(it, trial)| Trial { cases: it.test.cases.clone(), ..(*trial).clone() });
            let limit_warning =
                self.subject(program).map(|subject| subject.limit_warning(slowest.as_ref()));
            if let Ok(Some(Some(limit_warning))) = unless_interrupted(limit_warning.transpose())? {
                grade.hint = format!("Warning: {}", limit_warning.message);
            }
            return Ok(grade);
        };

        let Score { passed, total } = grade.score();
        let mut summary =
            format!("It passed {passed} of {total} tests, and first failed `{}`.", first.test.name);
        if results.len() < total {
            summary += &format!(
                " It timed out on all of {FIRST_TESTS} tests, so the others were not run."
            );
        }
        self.tell_plainly(program, first, first_trial, &summary, &mut grade);

        // A time-out is slow to shrink, so the smallest one is explained.
        let alike =
            results.iter().filter(|(_, it)| it.has_timed_out() && first_trial.has_timed_out());
        let smallest = alike.min_by_key(|(test, _)| test.input.len());
        let report = self.subject(program).map(|subject| {
            let failure = match smallest {
                Some(&(it, trial)) => Some(Trial {
                    cases: it.test.cases.clone(),
                    expected: it.answers.clone(),
                    ..trial.clone()
                }),
                None => subject.run(&first.test.cases)?.filter(Trial::has_failed),
            };
            subject.examine_failure(failure.context("it passes when it is run again")?)
        });
        // The verdict stands even where it cannot be explained.
        if let Ok(Some(report)) = unless_interrupted(report.transpose())? {
            let file = submission.path.file_name().unwrap_or_default().to_string_lossy();
            let input = format!("{file}.in");
            let retry = ["stress".into(), file.into(), "--input".into(), input];
            let retry = command_line(&[self.command, &retry].concat());
            let extras = Extras {
                saved_as: None,
                further_saved_as: &[],
                repeat: None,
                retry: self.referee.and_then(Referee::problem).map(|_| &retry[..]),
                note: Some(&summary),
                width: 80,
            };
            grade.hint = report.summary().unwrap_or_default();
            grade.report = Some(report.text(&extras));
            grade.input = report.input_text();
        }
        Ok(grade)
    }

    /// Puts into `grade` the verdict of a failed test, and the test as it is.
    fn tell_plainly(
        &self,
        program: &Program,
        test: &SuiteTest,
        trial: &Trial,
        summary: &str,
        grade: &mut Grade,
    ) {
        let Some(symptom) = &trial.symptom else { return };
        let (heading, detail) = symptom.describe(program, self.time_for(program));
        grade.verdict = Verdict::of(symptom);
        grade.hint = format!("It first fails `{}`: {detail}", test.test.name);
        grade.input = Some(test.input.clone());
        grade.report = Some(
            format!("{heading}: {detail}\n{summary}\n")
                + &section("Input", &test.input)
                + &section("Expected", &test.answers)
                + &section("Your output", &trial.stdout),
        );
    }

    fn subject<'a>(&'a self, program: &'a Program) -> Option<Subject<'a>> {
        Some(Subject {
            referee: self.referee?,
            program,
            runner: self.runner,
            time_limit: self.time_for(program),
            is_strict: false,
            progress: &|_| {},
        })
    }
}
