//! `stress`: the hunt within the description, and for a draft, beyond it.

use std::io::Write;

use anyhow::{Result, ensure};

use itertools::Itertools;
use maze_console::console::{self, Output};
use maze_kit::stress::{self, Extension, own_words};
use maze_stress::{Report, Subject};

use crate::source::{Drafting, Source};
use crate::{args::Args, beyond, description::STATEMENT, jury::TimeLimit};

const SUGGESTION: &str = "The samples show only a little of what the statement allows. For a surer \
result, run this again with --ask, and answer a few questions about the limits.";

pub fn run(args: &Args, out: &mut Output) -> Result<u8> {
    refuse_to_overwrite(args)?;
    let source = Source::open(args)?;
    let drafting = source.drafting.as_ref();
    let mut jury = source.jury(args)?;
    jury.time_limit = TimeLimit::Adaptive { share: 1.0 };
    let last_notes = || jury.skips().into_iter().chain(drafting.map(Drafting::note));
    let go_on = |subject: &Subject, report: &mut Report| {
        let mut notes = Vec::new();
        if let Some(drafting) = drafting {
            notes = beyond::go_on(drafting, &jury, subject, report, maze_kit::seed(args.common))?;
        }
        notes.extend(last_notes());
        Ok(notes)
    };
    let facts = drafting.map(|it| it.facts.words()).unwrap_or_default();
    let words = args.wants_questions.then(|| with_answers(&facts));
    let code =
        stress::run(&jury, STATEMENT.name, args.common, out, Extension { go_on: &go_on, words });
    // There is no report after an error, but the skips may explain it.
    if code.is_err() && !jury.skips().is_empty() {
        console::tell(last_notes().join("\n") + "\n");
    }
    let has_only_samples = drafting.is_some() && facts.is_empty() && !args.wants_questions;
    if code.is_ok() && has_only_samples {
        writeln!(out, "\n{SUGGESTION}")?;
    }
    code
}

/// The words of this command, with `facts` in place of `--ask` and of the facts that it had.
fn with_answers(facts: &[String]) -> Vec<String> {
    let mut typed = own_words().into_iter();
    let mut words = Vec::new();
    while let Some(word) = typed.next() {
        let option = word.split('=').next().unwrap_or_default();
        match option {
            "--ask" => words.extend_from_slice(facts),
            "--limit" | "--promise" if word.contains('=') => {}
            // Its value is the next word.
            "--limit" | "--promise" => drop(typed.next()),
            // The rest is the command under test.
            "--" => words.extend([word].into_iter().chain(typed.by_ref())),
            _ => words.push(word),
        }
    }
    words
}

fn refuse_to_overwrite(args: &Args) -> Result<()> {
    let Some(saved) = args.save.as_ref().and_then(|path| path.canonicalize().ok()) else {
        return Ok(());
    };
    for (option, paths) in [
        ("against", args.against.as_slice()),
        ("checker", args.checker.as_slice()),
        ("validator", args.validator.as_slice()),
        ("problem", args.problem.as_slice()),
        ("like", args.samples.as_slice()),
    ] {
        let is_saved_over = paths.iter().flat_map(|path| path.canonicalize()).contains(&saved);
        ensure!(!is_saved_over, "--save names the file of --{option}: name another file");
    }
    Ok(())
}
