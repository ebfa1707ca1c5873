//! From the command line to a description, which is a file or a draft from samples, and to the jury
//! that answers its inputs.

use std::path::Path;

use anyhow::Result;
use maze_console::console::{self, name_of};
use maze_kit::stress::own_command;

use crate::args::Args;
use crate::description::Description;
use crate::draft::{Draft, Samples};
use crate::facts::{self, Facts};
use crate::jury::{Jury, Panel};

/// A description, and where it came from.
pub struct Source {
    pub description: Description,
    /// There is none if the description is a file.
    pub drafting: Option<Drafting>,
}

/// A draft, and all that it was made from.
pub struct Drafting {
    pub samples: Samples,
    pub facts: Facts,

    pub draft: Draft,
}

impl Source {
    /// Reads the file of `--problem`, or drafts from those of `--like`.
    pub fn open(args: &Args) -> Result<Self> {
        if let Some(path) = &args.problem {
            let description = Description::parse(&name_of(path), &read_text(path)?)?;
            return Ok(Self { description, drafting: None });
        }
        let drafting = Drafting::new(args)?;
        Ok(Self { description: drafting.draft.description()?, drafting: Some(drafting) })
    }

    /// The jury that `args` names, which has been seen to work, for inputs that can be generated.
    pub fn jury(&self, args: &Args) -> Result<Jury> {
        self.description.check_can_generate()?;
        let jury = Jury::new(self.description.clone(), Panel::new(args)?);
        if !args.against.is_empty() {
            jury.rehearse(self.drafting.iter().flat_map(|it| it.samples.plain_texts()))?;
        }
        Ok(jury)
    }
}

/// Runs a command with the jury that `args` names, and then says why any inputs were skipped.
pub fn with_jury(args: &Args, command: impl FnOnce(&Jury) -> Result<u8>) -> Result<u8> {
    let jury = Source::open(args)?.jury(args)?;
    let code = command(&jury);
    jury.skips().into_iter().for_each(console::tell);
    code
}

impl Drafting {
    pub fn new(args: &Args) -> Result<Self> {
        let mut texts = Vec::new();
        for path in &args.samples {
            console::announce_wait(path);
            texts.push((name_of(path), read_text(path)?));
        }
        let samples = Samples::read(&texts)?;
        let mut facts = args.facts.clone();
        if args.wants_questions {
            facts = facts::ask_for_more(facts, &samples)?;
        }
        let draft = facts.draft(&samples)?;
        Ok(Self { samples, facts, draft })
    }

    /// What a report must say about the draft.
    pub fn note(&self) -> String {
        let mut words = vec!["describe".into()];
        words.extend(self.samples.plain_texts().map(|(name, _)| name.into()));
        words.extend(self.facts.words());
        let with_facts = if self.facts.words().is_empty() {
            ""
        } else {
            " Where you gave a limit, that was used."
        };
        format!(
            "The samples were read as {}.{with_facts}\n\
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
