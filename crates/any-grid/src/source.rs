//! Where a description comes from: a file, or a draft from samples.

use std::path::Path;

use anyhow::Result;
use clap::ArgMatches;
use maze_console::console::{self, name_of};
use maze_kit::stress::own_command;

use crate::description::Description;
use crate::draft::{Draft, Samples, Term};
use crate::facts::Facts;
use crate::jury::{Jury, paths};

pub struct Source {
    pub description: Description,
    /// There is none if the description is a file.
    pub drafting: Option<Drafting>,
}

/// A draft, and all that it was made from.
pub struct Drafting {
    pub samples: Samples,
    pub facts: Facts,
    pub terms: Vec<Term>,
    pub draft: Draft,
}

impl Source {
    /// Reads the file of `--problem`, or drafts from those of `--like`.
    pub fn open(args: &ArgMatches) -> Result<Self> {
        if let Some(path) = paths(args, "problem").next() {
            let description = Description::parse(&name_of(path), &read_text(path)?)?;
            return Ok(Self { description, drafting: None });
        }
        let drafting = Drafting::new(args, "like")?;
        Ok(Self { description: drafting.draft.description()?, drafting: Some(drafting) })
    }

    /// The jury that `args` names, which has been seen to work, for inputs that can be generated.
    pub fn jury(&self, args: &ArgMatches) -> Result<Jury> {
        self.description.check_can_generate()?;
        let jury = Jury::new(self.description.clone(), args)?;
        if paths(args, "against").next().is_some() {
            let texts = self.drafting.iter().flat_map(|it| it.samples.plain_texts());
            let samples = texts.filter_map(|(name, text)| {
                Some((name, self.description.cases(name, text.as_bytes()).ok()?))
            });
            jury.rehearse(&samples.collect::<Vec<_>>())?;
        }
        Ok(jury)
    }
}

impl Drafting {
    /// Drafts from the files that `option` names.
    pub fn new(args: &ArgMatches, option: &str) -> Result<Self> {
        let sample = |path| {
            console::announce_wait(path);
            read_text(path).map(|text| (name_of(path), text))
        };
        let samples = Samples::read(&paths(args, option).map(sample).collect::<Result<Vec<_>>>()?)?;
        let facts = Facts::of(args, &samples)?;
        let terms = facts.terms(&samples)?;
        let draft = samples.draft(&terms)?;
        Ok(Self { samples, facts, terms, draft })
    }

    /// What a report must say about the draft.
    pub fn note(&self) -> String {
        let mut words = vec!["describe".into()];
        words.extend(self.samples.plain_texts().map(|(name, _)| name.into()));
        words.extend(self.facts.words());
        let with_facts = if self.facts.words().is_empty() { "" } else { ", before your limits" };
        format!(
            "The samples were read as {}{with_facts}.\n\
             That is a guess. To correct it, edit the file from this command, and use --problem problem.toml:\n    \
             {} > problem.toml",
            self.draft.summary,
            own_command(words)
        )
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    console::read_bytes(path).map(|bytes| maze_text::to_text(&bytes))
}
