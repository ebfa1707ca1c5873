//! Drafting a description from sample inputs. A draft allows no more than the samples show, unless
//! its `terms` say so.
//!
//! `search` finds the least odd `reading` of the samples as a sequence of pieces. `observations`
//! then gathers what never varied in them, and `writer` puts that down as commented TOML, and lists
//! the `guesses` that it has made.

mod gaps;
mod glyphs;
mod guesses;
mod kinds;
mod names;
mod observations;
mod oddness;
mod points;
mod reading;
mod sample;
mod search;
mod terms;
mod writer;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use maze_judge::quote;

use crate::description::Description;
use gaps::Gaps;
use glyphs::{Glyphs, SampleGrid};
pub use guesses::{ALL_CELLS, Amount, Promise, Role};
use kinds::CellKind;
use names::NamedLine;

use observations::{Observations, span_of};
use points::{Points, SecondPair};
use reading::{GridForm, Length, ONE, Piece, Reading, SampleCase, Sides};
use sample::{Line, WordType, whole_number};
use search::NoReading;
pub use terms::{End, Term, Terms};

const SHAPES: &str = "\
These shapes can be drafted, in any order within a case:
  - lines of whole numbers
  - grids whose rows have one length, with or without spaces between the cells
  - lists with a count before them, whose lines hold points, rectangles, whole numbers or words
  - a word on a line of its own, such as a line of moves
A case needs a grid, or points on one. Decimal numbers, a space as a cell, and lines of a list
that differ in length cannot be described.";

/// Sample inputs, and the way in which they are read.
pub struct Samples {
    names: Vec<String>,
    lines: Vec<Vec<Line>>,
    reading: Reading,
}

#[derive(Default)]
pub struct Draft {
    /// What it was told, besides the samples.
    pub terms: Terms,
    /// Commented TOML.
    pub text: String,
    /// How the samples were read, as a phrase.
    pub summary: String,
    /// These two are its guesses.
    pub amounts: Vec<Amount>,
    pub promises: Vec<Promise>,
    /// The first case of the first sample.
    pub named_lines: Vec<NamedLine>,
    /// The same draft with its places counted from 0, if that fits the samples as well.
    pub text_from_0: Option<String>,
}

impl Samples {
    /// Reads one or more samples, each a name and a text.
    pub fn read(samples: &[(String, String)]) -> Result<Self> {
        let names = samples.iter().map(|(name, _)| name.clone()).collect_vec();
        let lines = samples.iter().map(|(_, text)| sample::lines(text)).collect_vec();
        let failure = match search::plainest(&lines) {
            Ok(reading) => return Ok(Self { names, lines, reading }),
            Err(failure) => failure,
        };
        if let [only] = &lines[..] {
            return Err(refusal(&names[0], only, &failure));
        }
        // A sample that cannot be read even alone is the one to blame.
        for (name, sample) in names.iter().zip(lines.chunks(1)) {
            search::plainest(sample).map_err(|failure| refusal(name, &sample[0], &failure))?;
        }
        Err(anyhow!("each sample can be read alone, but no one layout fits them all\n{SHAPES}"))
    }

    /// The name of each sample, and its text without its title, its empty lines and its stray
    /// blanks.
    pub fn plain_texts(&self) -> impl Iterator<Item = (&str, String)> {
        let texts = self.lines.iter().map(|lines| lines.iter().map(|line| &line.text).join("\n"));
        self.names.iter().map(String::as_str).zip(texts)
    }

    pub fn draft(&self, terms: &[Term]) -> Result<Draft> {
        let files = self.lines.iter().flat_map(|sample| self.reading.cases(sample)).collect_vec();
        let own_terms = &Terms { list: terms.to_vec() };
        let mut seen = Observations::of(&self.reading, &files, own_terms)
            .context("the places of the samples do not count from that number")?;
        // Where both numbers fit, `seen` counts from 1. A term that says so comes first, and wins.
        let terms_from_0 = &Terms { list: [terms, &[Term::CountsFrom(0)]].concat() };
        let mut text_from_0 = None;
        if let Some(from_0) = Observations::of(&self.reading, &files, terms_from_0)
            && seen.differs_only_in_first(&from_0)
        {
            seen.keep_to_both(&from_0);
            text_from_0 = Some(from_0.draft().text);
        }
        let named_lines = seen.named_lines(&self.lines[0][0].text);
        Ok(Draft { named_lines, text_from_0, ..seen.draft() })
    }
}

impl Draft {
    pub fn description(&self) -> Result<Description> {
        let parse = |text: &str| {
            Description::parse("the draft", text).map_err(|error| {
                anyhow!(
                    "the samples were read as {}, but that cannot be described: {}",
                    self.summary,
                    error.message
                )
            })
        };
        let mut description = parse(&self.text)?;
        description.from_0 = self.text_from_0.as_deref().map(parse).transpose()?.map(Box::new);
        Ok(description)
    }

    pub fn amount(&self, name: &str) -> Option<&Amount> {
        self.amounts.iter().find(|amount| amount.name == name)
    }
}

fn refusal(name: &str, lines: &[Line], failure: &NoReading) -> anyhow::Error {
    match failure {
        _ if lines.is_empty() => anyhow!("{name} is empty"),
        NoReading::StuckAt(Line { number, text, .. }) => {
            anyhow!(
                "line {number} of {name}, {}, fits no shape that any-grid knows\n{SHAPES}",
                quote(text)
            )
        }
        NoReading::Incredible => anyhow!("found no grid and no points in {name}\n{SHAPES}"),
    }
}
