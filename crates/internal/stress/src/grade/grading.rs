//! Building every submission, and running it on the tests.
//!
//! The work goes in stages. What a stage runs depends only on the results of the stages before it,
//! and never on which thread was quicker, so any computer gives the same marks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use maze_judge::{Fault, Referee, SuiteTest};
use maze_run::{Language, Options, Program, Runner, cores, in_parallel};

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

/// A submission that has been built, and its trials so far.
pub(super) struct Candidate<'a> {
    pub grade: &'a mut Grade,
    pub program: Program,
    /// By the index of the test.
    pub trials: BTreeMap<usize, Trial>,
    /// Whether it has timed out twice on one test.
    is_too_slow: bool,
}

impl Candidate<'_> {
    fn has_timed_out(&self, test: usize) -> bool {
        self.trials.get(&test).is_some_and(Trial::has_timed_out)
    }

    fn record(&mut self, test: usize, trial: Result<Trial>) {
        match trial {
            Ok(trial) => _ = self.trials.insert(test, trial),
            Err(error) => self.grade.give_up(&error),
        }
    }
}

impl Grading<'_> {
    /// The number of steps that it takes to grade this many submissions. A test is one step.
    /// Building and explaining each count for as many steps as all the tests together.
    pub fn steps(&self, submissions: usize) -> usize {
        3 * self.suite.len() * submissions
    }

    /// Gives a grade to each of `submissions`, in their order. Only a signal, such as Ctrl-C, stops it.
    pub fn run(&self, submissions: &[Submission]) -> Result<Vec<Grade>> {
        let languages: BTreeSet<_> = submissions.iter().filter_map(Submission::language).collect();
        let rehearsals = self.stage(languages.into_iter(), |it| (it, self.rehearse(it)))?;
        let rehearsals = BTreeMap::from_iter(rehearsals);

        let mut grades: Vec<_> = submissions.iter().map(|it| Grade::new(it, self.suite)).collect();
        let built = self.stage(submissions.iter().zip(&mut grades), |(submission, grade)| {
            (self.progress)(self.suite.len(), &submission.path);
            let program = self.build(submission, &rehearsals, grade);
            let program = program.inspect_err(|error| grade.give_up(error)).ok()??;
            Some(Candidate { grade, program, trials: BTreeMap::new(), is_too_slow: false })
        })?;
        let mut candidates: Vec<_> = built.into_iter().flatten().collect();

        let total = self.suite.len();
        let first: BTreeSet<_> =
            (0..FIRST_TESTS).map(|index| index * total / FIRST_TESTS).collect();
        self.run_tests(&mut candidates, &|_, test| first.contains(&test))?;
        self.stage(candidates.iter_mut(), |candidate| self.give_second_chances(candidate))?;
        self.run_tests(&mut candidates, &|candidate, test| {
            !first.contains(&test) && !first.iter().all(|&test| candidate.has_timed_out(test))
        })?;
        self.stage(candidates.iter_mut(), |candidate| {
            self.give_second_chances(candidate);
            self.mark(candidate);
            (self.progress)(total, &candidate.grade.file);
        })?;
        Ok(grades)
    }

    /// Does `work` on each item, with all the cores. An error in the work concerns one submission,
    /// and must not stop the rest, so only a signal ends a stage early.
    fn stage<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
    ) -> Result<Vec<R>> {
        in_parallel(items, cores(), |item| {
            let result = work(item);
            self.runner.check_signal()?;
            Ok(result)
        })
    }

    /// The program. If the student has given none that builds, the `grade` says so. An error is no
    /// fault of the student's.
    fn build(
        &self,
        submission: &Submission,
        rehearsals: &BTreeMap<Language, Result<()>>,
        grade: &mut Grade,
    ) -> Result<Option<Program>> {
        if let Some(Err(error)) = submission.language().map(|language| &rehearsals[&language]) {
            bail!("{error:#}");
        }
        match &submission.work {
            Work::Source { home, source } => {
                match Program::build_within(
                    home,
                    source,
                    &submission.path,
                    &self.options,
                    self.runner,
                )? {
                    Ok(program) => return Ok(Some(program)),
                    Err(error) => {
                        grade.verdict = if error.lacks_main() {
                            Verdict::NoProgram
                        } else {
                            Verdict::CompileError
                        };
                        grade.hint = error.reason();
                        grade.report = Some(format!("{error}\n"));
                    }
                }
            }
            Work::Lacking(lack) => {
                grade.verdict = Verdict::NoProgram;
                grade.hint = lack.clone();
                grade.report = Some(format!("No program was found.\n{lack}\n"));
            }
            Work::Uncopied(why) => bail!("{why}"),
        }
        Ok(None)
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
        let trials = self.stage(jobs.iter(), |&(index, test)| {
            (self.progress)(1, &candidates[index].grade.file);
            self.test(&candidates[index].program, test)
        })?;
        for ((index, test), trial) in jobs.into_iter().zip(trials) {
            candidates[index].record(test, trial);
        }
        Ok(())
    }

    /// Even processor time varies, so each test that timed out is run again, until one times out twice.
    fn give_second_chances(&self, candidate: &mut Candidate) {
        for test in 0..self.suite.len() {
            if candidate.has_timed_out(test) && !candidate.is_too_slow {
                candidate.record(test, self.test(&candidate.program, test));
                candidate.is_too_slow = candidate.has_timed_out(test);
            }
        }
    }

    fn test(&self, program: &Program, index: usize) -> Result<Trial> {
        let test = &self.suite[index];
        let judge = |output: &str| (self.judge)(test, output);
        let mut trial = Trial::run(
            program,
            self.runner,
            self.time_for(program),
            &test.input,
            &test.answers,
            &judge,
        )?;
        // The outputs of a whole class would fill the memory, and no report shows more than their start.
        let kept = if trial.has_failed() { 4000 } else { 0 };
        trial.stdout = trial.stdout.chars().take(kept).collect();
        trial.expected = String::new();
        if !trial.has_timed_out() {
            trial.at_lines = Default::default();
        }
        Ok(trial)
    }

    pub(super) fn time_for(&self, program: &Program) -> Duration {
        self.time_limit.unwrap_or(program.usual_time())
    }
}
