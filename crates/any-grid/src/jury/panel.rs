//! Asking the user's own programs about one input.

use std::fs;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use maze_judge::{Fault, FaultKind, Tolerance};
use maze_run::{Checks, Run, Runner};

use super::member::{Member, Patience, exit_code, last_words};
use super::skips::{Skip, Skips};
use crate::args::Args;
use crate::words;

/// The programs of a jury, which can judge any input, whether it has a description or not.
pub struct Panel {
    pub(super) right: Vec<Member>,
    pub(super) checker: Option<Member>,
    pub(super) validator: Option<Member>,
    pub(super) runner: Runner,
    pub(super) skips: Mutex<Skips>,
    /// The first right program's build with checks, once that has been needed.
    pub(super) guard: OnceLock<Checks>,
}

/// An input, and how the outputs for it are compared where there is no checker.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub input: &'a str,
    /// How many cases it holds.
    pub cases: usize,
    pub tolerance: Tolerance,
}

impl Panel {
    /// Builds the programs that `args` names.
    pub fn new(args: &Args) -> Result<Self> {
        let runner = Runner::new()?;
        let build = |option, path| Member::new(option, path, &runner);
        Ok(Self {
            right: args.against.iter().map(|path| build("against", path)).try_collect()?,
            checker: args.checker.as_ref().map(|path| build("checker", path)).transpose()?,
            validator: args.validator.as_ref().map(|path| build("validator", path)).transpose()?,
            runner,
            skips: Mutex::default(),
            guard: OnceLock::new(),
        })
    }

    /// The first fault in `output`, where `answers` is a right one.
    pub fn judge(&self, question: Question, answers: &str, output: &str) -> Result<Option<Fault>> {
        let compared = self.compare(question, answers, output)?;
        compared.map_err(|failure| anyhow!("the checker could not judge an output: {failure}"))
    }

    /// The right output for an input, or why there is no sure one.
    /// The cost of the runs is added to `cost`.
    pub fn consult(
        &self,
        question: Question,
        patience: Patience,
        cost: &mut Duration,
    ) -> Result<Result<String, Skip>> {
        let Panel { right, validator, runner, .. } = self;
        let mut ask = |member: &Member| -> Result<Run> {
            let run = member.run(runner, &[], question.input, patience)?;
            *cost += run.cost;
            Ok(run)
        };
        ensure!(!right.is_empty(), "the answers need a right program: add --against FILE");
        let mut answers = None;
        if let Some(validator) = validator {
            let run = ask(validator)?;
            match exit_code(&run) {
                Some(0 | 42) => {}
                Some(_) => {
                    let reason = format!("{} refused the input", validator.name);
                    return Ok(Err(Skip { reason, words: last_words(&run) }));
                }
                None => return Ok(Err(validator.failure(&run))),
            }
        }
        for member in right {
            let run = ask(member)?;
            if !run.succeeded() {
                return Ok(Err(member.failure(&run)));
            }
            // The first is compared with itself, which shows a checker that would refuse anything.
            let is_first = answers.is_none();
            let first = answers.get_or_insert_with(|| run.stdout.clone());
            let (reason, fault) = match self.compare(question, first, &run.stdout)? {
                Ok(None) => continue,
                Ok(Some(fault)) if is_first => {
                    (format!("{} was itself refused", member.name), fault)
                }
                Ok(Some(fault)) => (format!("{} and {} differ", right[0].name, member.name), fault),
                Err(skip) => return Ok(Err(skip)),
            };
            return Ok(Err(Skip { reason, words: format!(" ({})", fault.message) }));
        }
        Ok(Ok(answers.unwrap_or_default()))
    }

    /// The first fault in `output`, or else how the checker failed.
    fn compare(
        &self,
        question: Question,
        answers: &str,
        output: &str,
    ) -> Result<Result<Option<Fault>, Skip>> {
        let Some(checker) = &self.checker else {
            return Ok(Ok(words::difference(answers, output, question.cases, question.tolerance)));
        };
        let folder = self.runner.new_folder()?;
        let files = ["input", "output", "answer"].map(|name| folder.path().join(name));
        let texts = [question.input, output, answers];
        files.iter().zip(texts).try_for_each(|(file, text)| fs::write(file, text))?;
        let args = files.each_ref().map(|file| file.as_os_str());
        let run = checker.run(&self.runner, &args, "", Patience::Full)?;
        // These are testlib's exit codes. 4 is for extra output, 7 for part marks, 8 for too little.
        let kind = match exit_code(&run) {
            Some(0) => return Ok(Ok(None)),
            // Python and Java end with 1 after an error too, and then say where it was.
            _ if checker.program.crash(&run).is_some_and(|crash| crash.error.is_some()) => {
                return Ok(Err(checker.failure(&run)));
            }
            Some(1 | 7) => FaultKind::Existence,
            Some(2 | 4 | 8) => FaultKind::Unreadable,
            _ => return Ok(Err(checker.failure(&run))),
        };
        let message = format!("{} refuses the output{}", checker.name, last_words(&run));
        Ok(Ok(Some(Fault::new(kind, message))))
    }
}
