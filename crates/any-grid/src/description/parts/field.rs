//! One field of a line in a list, which holds a number or a word: reading it from a description,
//! and reading, checking, making and shrinking what it holds.
//!
//! Its bounds may name the numbers of the case and the earlier fields of its line. So wherever a
//! function takes `values`, they are those of the numbers, and then the sizes of those fields.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;
use maze_inputs::{Rng, plainest, spans, toward};
use maze_text::{Reader, Result, count_of, printable};

use super::{Bound, Entry, Numbers};
use crate::description::cells::is_unreadable;

/// No word whose length is free is generated with more letters than this.
const LONGEST_FREE_WORD: i64 = 10_000;
/// A long word has very many runs to drop, and its halves and quarters are enough to go on with.
const MOST_RUNS: usize = 64;

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub holds: Holds,
    /// These bound a number, or the length of a word.
    pub least: Bound,
    pub most: Bound,
}

/// What a field may hold.
#[derive(Clone, PartialEq)]
pub enum Holds {
    Number,
    /// One of these words.
    Words(Vec<String>),
    /// A word of any of these letters.
    Letters(Vec<char>),
}

/// What a field holds in one line.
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
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

impl Field {
    /// Reads one field of a `line`. `earlier` holds the names of the fields before it.
    pub fn read(entry: Entry, numbers: &Numbers, earlier: &[&str]) -> Result<Self> {
        let (holds, [least, most]) = if entry.entries().is_err() {
            let ends = entry.pair("[least, most], or a table with `words` or `letters`,")?;
            (Holds::Number, ends.map(|end| read_bound(&end, numbers, earlier)))
        } else if let Some(list) = entry.get("words") {
            entry.allow(&["words"])?;
            let words = list.items(r#"a list such as ["UP", "DOWN"]"#)?;
            if words.is_empty() {
                return Err(list.expected("at least one word"));
            }
            let words = words.iter().map(read_word).try_collect()?;
            (Holds::Words(words), [1, i64::MAX].map(Bound::constant).map(Ok))
        } else {
            entry.allow(&["letters", "length"])?;
            let text = read_word(&entry.require("letters")?)?;
            let letters = match text.chars().collect_vec()[..] {
                [first, '.', '.', last] if first < last && last.is_ascii() => {
                    (first..=last).collect()
                }
                _ => text.chars().unique().collect(),
            };
            let length = entry.require("length")?;
            let ends = length.pair("").unwrap_or([length; 2]);
            (Holds::Letters(letters), ends.map(|end| numbers.read_length(&end, 1)))
        };
        Ok(Self { name: entry.key.into(), holds, least: least?, most: most? })
    }

    pub fn has_letters(&self) -> bool {
        matches!(self.holds, Holds::Letters(_))
    }

    fn bounds(&self, values: &[i64]) -> [i64; 2] {
        [self.least.value(values), self.most.value(values)]
    }

    pub fn read_item(&self, input: &mut Reader, values: &[i64]) -> Result<Item> {
        if self.holds == Holds::Number {
            let [least, most] = self.bounds(values);
            return input.number(&format!("`{}`", self.name), least, most).map(Item::Number);
        }
        input.skip_blanks();
        let start = input.position();
        let mut word = String::new();
        while !matches!(input.peek(), None | Some(' ' | '\n')) {
            word.extend(input.bump());
        }
        let item = Item::Word(word);
        match self.breach(&item, values) {
            Some(message) => Err(input.error_since(start, message)),
            None => Ok(item),
        }
    }

    /// What is wrong with `item`, if this field cannot hold it.
    pub fn breach(&self, item: &Item, values: &[i64]) -> Option<String> {
        let name = &self.name;
        if let (Holds::Letters(letters), Item::Word(word)) = (&self.holds, item)
            && let Some(stray) = word.chars().find(|it| !letters.contains(it)).map(printable)
        {
            let letters = String::from_iter(letters);
            return Some(format!("expected the letters `{letters}` in `{name}`, found `{stray}`"));
        }
        let [least, most] = self.bounds(values);
        let size = item.size();
        Some(match (&self.holds, item) {
            (Holds::Words(words), Item::Word(word)) if !words.contains(word) => {
                format!("expected `{name}` to be one of `{}`", words.join("`, `"))
            }
            _ if (least..=most).contains(&size) => return None,
            (Holds::Number, _) => format!("expected `{name}` from {least} to {most}, found {size}"),
            _ if least == most => {
                format!("expected {} in `{name}`, found {size}", count_of(most, "letter"))
            }
            _ => format!("expected {least} to {most} letters in `{name}`, found {size}"),
        })
    }

    /// The `wanted` item, changed as little as it takes to fit, or else a random one. There is none
    /// if the bounds leave no room.
    pub fn item(&self, wanted: Option<Item>, values: &[i64], rng: &mut Rng) -> Option<Item> {
        let [least, most] = self.bounds(values);
        if least > most {
            return None;
        }
        let Some(wanted) = wanted else { return Some(self.random(least, most, rng)) };
        let size = wanted.size().clamp(least, most);
        Some(match wanted {
            Item::Number(_) => Item::Number(size),
            Item::Word(word) => Item::Word(word.chars().cycle().take(size as usize).collect()),
        })
    }

    /// A random item, whose size is often at one of the bounds or near the least.
    fn random(&self, least: i64, most: i64, rng: &mut Rng) -> Item {
        let near = most.min(least.saturating_add(rng.pick(&[2, 9])));
        let few = rng.between(least, near);
        let any = rng.between(least, most);
        match &self.holds {
            Holds::Number => Item::Number(rng.pick(&[least, most, few, few, any, any, any, any])),
            Holds::Words(words) => Item::Word(words[rng.below(words.len())].clone()),
            Holds::Letters(letters) => {
                // Most words are short, since a list may have very many.
                let length = if rng.percent(10) {
                    rng.pick(&[most, any]).min(least.max(LONGEST_FREE_WORD))
                } else {
                    few
                };
                Item::Word(random_word(letters, length, rng))
            }
        }
    }

    /// The numbers that are nearer to 0 than `item`, or the words that lack a run of its letters.
    pub fn simpler(&self, item: &Item, values: &[i64]) -> Vec<Item> {
        match item {
            &Item::Number(number) => {
                let [least, most] = self.bounds(values);
                toward(number, plainest(least, most)).into_iter().map(Item::Number).collect()
            }
            Item::Word(word) if self.has_letters() => {
                let letters = word.chars().collect_vec();
                let without = |gap: Range<usize>| {
                    Item::Word(letters[..gap.start].iter().chain(&letters[gap.end..]).collect())
                };
                spans(letters.len()).skip(1).take(MOST_RUNS).map(without).collect()
            }
            Item::Word(_) => Vec::new(),
        }
    }
}

/// Reads a bound that may name the `numbers`, or the `earlier` fields of its line. A field hides a
/// number with the same name.
fn read_bound(entry: &Entry, numbers: &Numbers, earlier: &[&str]) -> Result<Bound> {
    let mut bound = Bound::read(entry, &[earlier, &numbers.names()].concat())?;
    // The fields were looked up first, but among the `values` they follow the numbers.
    for index in &mut bound.factors {
        let is_field = *index < earlier.len();
        *index = if is_field { numbers.list.len() + *index } else { *index - earlier.len() };
    }
    Ok(bound)
}

fn read_word(entry: &Entry) -> Result<String> {
    let word = entry.text()?;
    if word.is_empty() || word.contains(is_unreadable) {
        return Err(entry.expected("text with no blank and no full-width character"));
    }
    Ok(word.into())
}

/// Letters may come in runs, so that a word of moves goes far in one direction.
fn random_word(letters: &[char], length: i64, rng: &mut Rng) -> String {
    let percent_repeated = rng.pick(&[0, 0, 50, 90]);
    let mut letter = rng.pick(letters);
    let next = |_| {
        if !rng.percent(percent_repeated) {
            letter = rng.pick(letters);
        }
        letter
    };
    (0..length).map(next).collect()
}
