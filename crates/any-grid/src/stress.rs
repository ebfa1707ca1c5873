//! `stress`: the hunt within the description, and for a draft, beyond it.

use std::io::Write;

use anyhow::{Result, ensure};

use itertools::Itertools;
use maze_console::console::{self, Output};
use maze_kit::stress::{self, Extension, own_words};
use maze_stress::{Report, Subject};

use crate::args::Args;
use crate::beyond;
use crate::description::STATEMENT;
use crate::jury::TimeLimit;
use crate::source::{Drafting, Source};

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
        let seed = maze_kit::seed(args.common);
        let notes = drafting.map(|drafting| beyond::go_on(drafting, &jury, subject, report, seed));
        Ok(notes.transpose()?.into_iter().flatten().chain(last_notes()).collect())
    };
    let has_asked = args.wants_questions;
    let facts = drafting.map(|drafting| drafting.facts.words());
    let words = facts.as_ref().filter(|_| has_asked).map(|facts| with_answers(facts));
    let code =
        stress::run(&jury, STATEMENT.name, args.common, out, Extension { go_on: &go_on, words });
    if code.is_err() && !jury.skips().is_empty() {
        console::tell(last_notes().join("\n") + "\n");
    }
    if code.is_ok() && !has_asked && facts.is_some_and(|facts| facts.is_empty()) {
        writeln!(out, "\n{SUGGESTION}")?;
    }
    code
}

/// The words of this command, with `facts` in place of `--ask` and of the facts that it had.
fn with_answers(facts: &[String]) -> Vec<String> {
    let mut typed = own_words().into_iter();
    let mut words = Vec::new();
    while let Some(word) = typed.next() {
        match word.split_once('=').map_or(&word[..], |(option, _)| option) {
            "--ask" => words.extend_from_slice(facts),
            "--limit" | "--promise" if word.contains('=') => {}
            "--limit" | "--promise" => drop(typed.next()),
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
