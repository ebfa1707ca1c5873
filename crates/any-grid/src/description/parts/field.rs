//! One field of a line in a list: a number or a word.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use maze_inputs::Rng;
use maze_text::{Reader, Result, count_of, printable};

use super::{Bound, Entry, Numbers};
use crate::description::cells::is_unreadable;

/// No word whose length is free is generated with more letters than this.
const LONGEST_FREE_WORD: i64 = 10_000;

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
    /// The least and the most of a number, or of a word's letters.
    pub bounds: [Bound; 2],
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Number,
    /// One of these words.
    Words(Vec<String>),
    /// A word of any of these letters.
    Letters(Vec<char>),
}

/// What a field holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Number(i64),
    Word(String),
}

impl Item {
    /// The number, or the length of the word. This is what the bounds of its field hold.
    pub fn size(&self) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Word(word) => word.chars().count() as i64,
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

impl Field {
    /// Reads one field of a `line`. `earlier` holds the names of the fields before it.
    pub fn read(entry: Entry, numbers: &Numbers, earlier: &[&str]) -> Result<Self> {
        let (kind, bounds) = if entry.entries().is_err() {
            let [least, most] =
                entry.pair("[least, most], or a table with `words` or `letters`,")?;
            (
                Kind::Number,
                [read_bound(&least, numbers, earlier)?, read_bound(&most, numbers, earlier)?],
            )
        } else if let Some(words) = entry.get("words") {
            entry.allow(&["words"])?;
            let list: Vec<_> =
                words.items(r#"a list such as ["UP", "DOWN"]"#)?.iter().map(word).try_collect()?;
            if list.is_empty() {
                return Err(words.expected("at least one word"));
            }
            (Kind::Words(list), [1, i64::MAX].map(Bound::constant))
        } else {
            entry.allow(&["letters", "length"])?;
            let letters = word(&entry.require("letters")?)?;
            let letters = match letters.chars().collect_vec()[..] {
                [first, '.', '.', last] if first < last && last.is_ascii() => {
                    (first..=last).collect()
                }
                _ => letters.chars().unique().collect(),
            };
            let length = entry.require("length")?;
            let [least, most] =
                length.pair("").unwrap_or([length; 2]).map(|it| numbers.read_length(&it, 1));
            (Kind::Letters(letters), [least?, most?])
        };
        Ok(Self { name: entry.key.into(), kind, bounds })
    }

    /// The sizes that it may have, given the `values` of the numbers and then of the earlier fields.
    pub fn range(&self, values: &[i64]) -> RangeInclusive<i64> {
        self.bounds[0].value(values)..=self.bounds[1].value(values)
    }

    pub fn read_item(&self, input: &mut Reader, range: RangeInclusive<i64>) -> Result<Item> {
        let what = format!("`{}`", self.name);
        if self.kind == Kind::Number {
            return input.number(&what, *range.start(), *range.end()).map(Item::Number);
        }
        input.skip_blanks();
        let (start, mut word) = (input.position(), String::new());
        while !matches!(input.peek(), None | Some(' ' | '\n')) {
            word.extend(input.bump());
        }
        let item = Item::Word(word);
        self.breach(&item, range).map_or(Ok(item), |message| Err(input.error_since(start, message)))
    }

    /// What is wrong with `item`, if this field cannot hold it.
    pub fn breach(&self, item: &Item, range: RangeInclusive<i64>) -> Option<String> {
        let (name, size, (least, most)) = (&self.name, item.size(), range.clone().into_inner());
        match (&self.kind, item) {
            (Kind::Words(words), Item::Word(word)) if !words.contains(word) => {
                Some(format!("expected `{name}` to be one of `{}`", words.join("`, `")))
            }
            (Kind::Letters(letters), Item::Word(word))
                if word.contains(|it| !letters.contains(&it)) =>
            {
                let stray = word.chars().find(|it| !letters.contains(it)).map(printable)?;
                Some(format!(
                    "expected the letters `{}` in `{name}`, found `{stray}`",
                    String::from_iter(letters)
                ))
            }
            _ if range.contains(&size) => None,
            (_, Item::Number(_)) => {
                Some(format!("expected `{name}` from {least} to {most}, found {size}"))
            }
            _ if least == most => {
                Some(format!("expected {} in `{name}`, found {size}", count_of(most, "letter")))
            }
            _ => Some(format!("expected {least} to {most} letters in `{name}`, found {size}")),
        }
    }

    /// A random item, which is often at an end of the `range` or near its start.
    pub fn random(&self, range: RangeInclusive<i64>, rng: &mut Rng) -> Item {
        let (least, most) = range.into_inner();
        let near = most.min(least.saturating_add(rng.pick(&[2, 9])));
        let (few, any) = (rng.between(least, near), rng.between(least, most));
        match &self.kind {
            Kind::Number => Item::Number(rng.pick(&[least, most, few, few, any, any, any, any])),
            Kind::Words(words) => Item::Word(words[rng.below(words.len())].clone()),
            Kind::Letters(letters) => {
                // Most words are short, since a list may have very many.
                let length = if rng.percent(10) {
                    rng.pick(&[most, any]).min(least.max(LONGEST_FREE_WORD))
                } else {
                    few
                };
                Item::Word(random_word(letters, length as usize, rng))
            }
        }
    }

    /// `item`, changed as little as it takes to fit the `range`, which is not empty.
    pub fn fitted(&self, item: &Item, range: RangeInclusive<i64>) -> Item {
        let size = item.size().clamp(*range.start(), *range.end());
        match item {
            Item::Number(_) => Item::Number(size),
            Item::Word(word) => Item::Word(word.chars().cycle().take(size as usize).collect()),
        }
    }
}

/// Reads a bound that may name the `numbers`, or the `earlier` fields of its line. A field hides a
/// number with the same name. The indexes of the fields follow those of the numbers.
fn read_bound(entry: &Entry, numbers: &Numbers, earlier: &[&str]) -> Result<Bound> {
    let mut bound = Bound::read(entry, &[earlier, &numbers.names()].concat())?;
    for index in &mut bound.factors {
        let is_field = *index < earlier.len();
        *index = if is_field { numbers.list.len() + *index } else { *index - earlier.len() };
    }
    Ok(bound)
}

/// Letters may come in runs, so that a word of moves goes far in one direction.
fn random_word(letters: &[char], length: usize, rng: &mut Rng) -> String {
    let (stays, mut letter) = (rng.pick(&[0, 0, 50, 90]), rng.pick(letters));
    let next = |_| {
        letter = if rng.percent(stays) { letter } else { rng.pick(letters) };
        letter
    };
    (0..length).map(next).collect()
}

fn word(entry: &Entry) -> Result<String> {
    let word = entry.text()?;
    match word.is_empty() || word.contains(is_unreadable) {
        true => Err(entry.expected("text with no blank and no full-width character")),
        false => Ok(word.into()),
    }
}
