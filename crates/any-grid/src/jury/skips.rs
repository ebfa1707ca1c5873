//! Why inputs were skipped, counted by reason for the end of a report.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasher, RandomState};

use itertools::Itertools;
use maze_text::count_of;

/// Why one input has no sure answer.
pub struct Skip {
    /// A clause that many inputs may share, such as "right.cpp ran out of time".
    pub reason: String,
    /// What a program said of this input, in brackets after a space. It may be empty.
    pub words: String,
}

/// The first skip for each reason, with the hashes of all the inputs that were skipped for it.
#[derive(Default)]
pub struct Skips {
    reasons: Vec<(Skip, HashSet<u64>)>,
    hasher: RandomState,
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.reason, self.words)
    }
}

impl Skips {
    /// An input counts once, however often it is tried.
    pub fn add(&mut self, skip: Skip, input: &str) {
        let hash = self.hasher.hash_one(input);
        match self.reasons.iter_mut().find(|(first, _)| first.reason == skip.reason) {
            Some((_, inputs)) => drop(inputs.insert(hash)),
            None => self.reasons.push((skip, HashSet::from([hash]))),
        }
    }

    /// A line for each reason, with the commonest first.
    pub fn lines(&self) -> Vec<String> {
        let reasons = self.reasons.iter().sorted_by_key(|(_, inputs)| Reverse(inputs.len()));
        let line = |(first, inputs): &(Skip, HashSet<u64>)| {
            format!("Skipped {} because {first}.", count_of(inputs.len(), "input"))
        };
        reasons.map(line).collect()
    }
}
