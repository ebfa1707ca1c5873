//! Building every submission, and running it on the tests.
//!
//! The work goes in stages. What a stage runs depends only on the results of the stages before it,
//! and never on which thread was quicker, so any computer gives the same marks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use maze_judge::{Fault, Referee, SuiteTest};
use maze_run::{Interrupted, Language, Options, Program, Runner, cores, in_parallel};

use super::class::{Submission, Work};
use super::mark::{Grade, Verdict};
use crate::trial::Trial;

/// What finds the first fault in an output for a test.
pub type Judge<'a> = dyn Fn(&SuiteTest, &str) -> Result<Option<Fault>> + Sync + 'a;

/// How to grade.
pub struct Grading<'a> {
    /// What judges the outputs.
    pub judge: &'a Judge<'a>,
    /// Who can answer other inputs too. Without one, no failure is shrunk or explained.
    pub referee: Option<&'a dyn Referee>,
    /// The tests.
    pub suite: &'a [SuiteTest],
    /// What builds and runs the programs.
    pub runner: &'a Runner,
    /// How they are built.
    pub options: Options,
    /// The time limit for each test, if it is not the usual one for the language.
    pub time_limit: Option<Duration>,
    /// The words with which a student begins a command for this problem, such as `grid7 count`.
    pub command: &'a [String],
    /// This is called when some [`steps`](Self::steps) are done, with their number and their file.
    pub progress: &'a (dyn Fn(usize, &Path) + Sync),
}

/// This many tests, spread evenly over the set, are run first. A program that times out on all of
/// them is taken never to end, and is run on no others.
pub(super) const FIRST_TESTS: usize = 8;

/// A result, or else why there is none, which is no fault of the student's.
pub(super) type Attempt<T> = Result<T, String>;

/// A submission that has been built, and its trials so far.
pub(super) struct Candidate<'a> {
    pub submission: &'a Submission,
    pub program: Program,
    /// By the index of the test.
    pub trials: BTreeMap<usize, Attempt<Trial>>,
    /// Whether it has timed out twice on one test.
    is_too_slow: bool,
}

impl Candidate<'_> {
    fn has_timed_out(&self, test: usize) -> bool {
        matches!(self.trials.get(&test), Some(Ok(trial)) if trial.has_timed_out())
    }
}

impl Grading<'_> {
    /// The number of steps that it takes to grade this many submissions. A test is one step.
    /// Building and explaining each count for as many steps as all the tests together.
    pub fn steps(&self, submissions: usize) -> usize {
        3 * self.suite.len() * submissions
    }

    /// Grades `submissions`. Only a signal, such as Ctrl-C, stops it.
    pub fn run(&self, submissions: &[Submission]) -> Result<Vec<Grade>> {
        let languages: BTreeSet<_> = submissions.iter().filter_map(Submission::language).collect();
        let rehearsals = in_parallel(languages.into_iter(), cores(), |language| {
            Ok((language, unless_interrupted(self.rehearse(language))?))
        })?;
        let rehearsals = rehearsals.into_iter().collect();
        let (mut candidates, mut grades) = (Vec::new(), Vec::new());
        for built in in_parallel(submissions.iter(), cores(), |it| self.build(it, &rehearsals))? {
            match built {
                Ok(candidate) => candidates.push(candidate),
                Err(grade) => grades.push(grade),
            }
        }

        let total = self.suite.len();
        let first: BTreeSet<_> =
            (0..FIRST_TESTS).map(|index| index * total / FIRST_TESTS).collect();
        self.run_tests(&mut candidates, &|_, test| first.contains(&test))?;
        in_parallel(candidates.iter_mut(), cores(), |candidate| {
            self.give_second_chances(candidate)
        })?;
        self.run_tests(&mut candidates, &|candidate, test| {
            !first.contains(&test) && !first.iter().all(|&test| candidate.has_timed_out(test))
        })?;
        grades.extend(in_parallel(candidates.iter_mut(), cores(), |candidate| {
            self.give_second_chances(candidate)?;
            let grade = self.sum_up(candidate);
            (self.progress)(total, &candidate.submission.path);
            grade
        })?);
        grades.sort_by(|a, b| a.file.cmp(&b.file));
        Ok(grades)
    }

    /// The built program, or else the grade of a submission that gives none.
    fn build<'s>(
        &self,
        submission: &'s Submission,
        rehearsals: &BTreeMap<Language, Attempt<()>>,
    ) -> Result<Result<Candidate<'s>, Grade>> {
        (self.progress)(self.suite.len(), &submission.path);
        let grade = |verdict, hint: &str| Grade::new(submission, self.suite, verdict, hint);
        if let Some(Err(why)) = submission.language().map(|language| &rehearsals[&language]) {
            return Ok(Err(grade(Verdict::NotGraded, why)));
        }
        let built = match &submission.work {
            Work::Source { home, source } => {
                Program::build_within(home, source, &submission.path, &self.options, self.runner)
            }
            Work::Lacking(lack) => {
                let report = Some(format!("No program was found.\n{lack}\n"));
                return Ok(Err(Grade { report, ..grade(Verdict::NoProgram, lack) }));
            }
            Work::Uncopied(why) => return Ok(Err(grade(Verdict::NotGraded, why))),
        };
        Ok(match unless_interrupted(built)? {
            Ok(Ok(program)) => {
                Ok(Candidate { submission, program, trials: BTreeMap::new(), is_too_slow: false })
            }
            Ok(Err(error)) => {
                let verdict =
                    if error.lacks_main() { Verdict::NoProgram } else { Verdict::CompileError };
                Err(Grade { report: Some(format!("{error}\n")), ..grade(verdict, &error.reason()) })
            }
            Err(why) => Err(grade(Verdict::NotGraded, &why)),
        })
    }

    /// Runs each candidate on the tests that are chosen for it. The work is shared out test by test,
    /// so that a slow program's tests run on all the cores.
    fn run_tests(
        &self,
        candidates: &mut [Candidate],
        is_chosen: &dyn Fn(&Candidate, usize) -> bool,
    ) -> Result<()> {
        let mut jobs = Vec::new();
        for test in 0..self.suite.len() {
            let chosen = (0..candidates.len()).filter(|&index| is_chosen(&candidates[index], test));
            jobs.extend(chosen.map(|index| (index, test)));
        }
        let trials = in_parallel(jobs.iter(), cores(), |&(index, test)| {
            (self.progress)(1, &candidates[index].submission.path);
            self.test(&candidates[index].program, test)
        })?;
        for ((index, test), trial) in jobs.into_iter().zip(trials) {
            candidates[index].trials.insert(test, trial);
        }
        Ok(())
    }

    /// Even processor time varies, so each test that timed out is run again, until one times out twice.
    fn give_second_chances(&self, candidate: &mut Candidate) -> Result<()> {
        for test in 0..self.suite.len() {
            if candidate.is_too_slow {
                break;
            }
            if candidate.has_timed_out(test) {
                candidate.trials.insert(test, self.test(&candidate.program, test)?);
                candidate.is_too_slow = candidate.has_timed_out(test);
            }
        }
        Ok(())
    }

    fn test(&self, program: &Program, index: usize) -> Result<Attempt<Trial>> {
        let test = &self.suite[index];
        let judge = |output: &str| (self.judge)(test, output);
        let trial = Trial::run(
            program,
            self.runner,
            self.time_for(program),
            &test.input,
            &test.answers,
            &judge,
        );
        // The outputs of a whole class would fill the memory, and no report shows more than their start.
        unless_interrupted(trial.map(|trial| {
            let stdout =
                trial.stdout.chars().take(if trial.has_failed() { 4000 } else { 0 }).collect();
            let at_lines = if trial.has_timed_out() { trial.at_lines } else { Default::default() };
            Trial { stdout, expected: String::new(), at_lines, ..trial }
        }))
    }

    pub(super) fn time_for(&self, program: &Program) -> Duration {
        self.time_limit.unwrap_or(program.usual_time())
    }
}

/// Turns an error into words, so that one submission never stops the rest. A signal stays an error.
pub(super) fn unless_interrupted<T>(result: Result<T>) -> Result<Attempt<T>> {
    match result {
        Err(error) if error.is::<Interrupted>() => Err(error),
        other => Ok(other.map_err(|error| format!("{error:#}"))),
    }
}
