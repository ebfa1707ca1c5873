//! Asking the user's own programs about one input: what its answers are, and whether an output is
//! right. Those programs may fail too, and the input is then skipped, so that nobody is blamed.

use std::fs;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use maze_judge::{Fault, FaultKind, Tolerance};
use maze_run::{Checks, Runner};

use super::member::{exit_code, last_words};
use super::{Member, Skip, Skips, TimeLimit};
use crate::{args::Args, words};

/// The programs of a jury, which can judge any input, whether it has a description or not.
pub struct Panel {
    pub right: Vec<Member>,
    pub checker: Option<Member>,
    pub validator: Option<Member>,
    /// What passes in an output, where there is no checker.
    pub tolerance: Tolerance,
    pub runner: Runner,
    pub skips: Mutex<Skips>,
    /// The first right program's build with sanitizers, once that has been needed.
    pub sanitized: OnceLock<Checks>,
}

/// The outer error stops the command, as when it is interrupted. The inner one costs one input.
type OrSkip<T> = Result<Result<T, Skip>>;

impl Panel {
    /// Builds the programs that `args` names.
    pub fn new(args: &Args) -> Result<Self> {
        let runner = Runner::new()?;
        let build = |option, path| Member::new(option, path, &runner);
        Ok(Self {
            right: args.against.iter().map(|path| build("against", path)).try_collect()?,
            checker: args.checker.as_ref().map(|path| build("checker", path)).transpose()?,
            validator: args.validator.as_ref().map(|path| build("validator", path)).transpose()?,
            tolerance: Tolerance::default(),
            runner,
            skips: Mutex::default(),
            sanitized: OnceLock::new(),
        })
    }

    /// The right output for `input`, or why there is no sure one. The cost of the runs is added to
    /// `cost`.
    pub fn answers(&self, input: &str, limit: TimeLimit, cost: &mut Duration) -> OrSkip<String> {
        ensure!(!self.right.is_empty(), "the answers need a right program: add --against FILE");
        if let Some(validator) = &self.validator {
            let run = validator.run(&self.runner, &[], input, limit)?;
            *cost += run.cost;
            match exit_code(&run) {
                Some(0 | 42) => {}
                Some(_) => {
                    let reason = format!("{} refused the input", validator.name);
                    return Ok(Err(Skip { reason, words: last_words(&run) }));
                }
                None => return Ok(Err(validator.failure(&run))),
            }
        }
        let mut answers = String::new();
        for (index, member) in self.right.iter().enumerate() {
            let run = member.run(&self.runner, &[], input, limit)?;
            *cost += run.cost;
            if !run.succeeded() {
                return Ok(Err(member.failure(&run)));
            }
            // The first is compared with itself, which shows a checker that would refuse anything.
            let reason = if index == 0 {
                answers = run.stdout.clone();
                format!("{} was itself refused", member.name)
            } else {
                format!("{} and {} differ", self.right[0].name, member.name)
            };
            // It does not matter here which case a fault is in, so the input counts as one.
            match self.compare(input, 1, &answers, &run.stdout)? {
                Ok(None) => {}
                Ok(Some(fault)) => {
                    return Ok(Err(Skip { reason, words: format!(" ({})", fault.message) }));
                }
                Err(skip) => return Ok(Err(skip)),
            }
        }
        Ok(Ok(answers))
    }

    /// The first fault in `output`, for an `input` of this many `cases` and these right `answers`.
    pub fn judge(
        &self,
        input: &str,
        cases: usize,
        answers: &str,
        output: &str,
    ) -> Result<Option<Fault>> {
        let compared = self.compare(input, cases, answers, output)?;
        compared.map_err(|failure| anyhow!("the checker could not judge an output: {failure}"))
    }

    /// The first fault in `output`, or else how the checker failed.
    fn compare(
        &self,
        input: &str,
        cases: usize,
        answers: &str,
        output: &str,
    ) -> OrSkip<Option<Fault>> {
        let Some(checker) = &self.checker else {
            return Ok(Ok(words::difference(answers, output, cases, self.tolerance)));
        };
        let folder = self.runner.new_folder()?;
        let files = ["input", "output", "answer"].map(|name| folder.path().join(name));
        for (file, text) in files.iter().zip([input, output, answers]) {
            fs::write(file, text)?;
        }
        let args = files.each_ref().map(|file| file.as_os_str());
        let run = checker.run(&self.runner, &args, "", TimeLimit::Full)?;
        // Python and Java end with 1 after an error too, and then say where it was.
        let has_traceback = checker.program.crash(&run).is_some_and(|crash| crash.error.is_some());
        // These are testlib's exit codes. 4 is for extra output, 7 for part marks, 8 for too
        // little.
        let kind = match exit_code(&run) {
            Some(0) => return Ok(Ok(None)),
            Some(1 | 7) if !has_traceback => FaultKind::Existence,
            Some(2 | 4 | 8) if !has_traceback => FaultKind::Unreadable,
            _ => return Ok(Err(checker.failure(&run))),
        };
        let message = format!("{} refuses the output{}", checker.name, last_words(&run));
        Ok(Ok(Some(Fault::new(kind, message))))
    }
}
