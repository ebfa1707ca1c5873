//! What a draft is told, besides its samples.
//!
//! Every guess of a draft has a name. A term settles the guess with that name, either because the
//! user has read it in the statement, or because `stress` wants to see what happens without it.

use crate::description::Formula;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Least,
    Most,
}

#[derive(Clone, PartialEq)]
pub enum Term {
    /// One end of an [`Amount`](super::Amount).
    Bound { name: String, end: End, bound: Formula<String> },
    /// Whether a [`Promise`](super::Promise) holds.
    Promise { name: String, holds: bool },
    /// The number, 0 or 1, of the first row and column.
    CountsFrom(i64),
    /// A cell that is a kind of its own, even if it lies within a range of numbers or letters.
    Mark(String),
}

impl Term {
    pub fn bound(name: &str, end: End, value: i64) -> Self {
        Self::Bound { name: name.into(), end, bound: Formula::constant(value) }
    }

    /// The term that drops the promise with this name.
    pub fn without(name: &str) -> Self {
        Self::Promise { name: name.into(), holds: false }
    }

    /// The name of the guess that it settles.
    pub fn name(&self) -> &str {
        match self {
            Self::Bound { name, .. } | Self::Promise { name, .. } | Self::Mark(name) => name,
            Self::CountsFrom(_) => "",
        }
    }
}

/// All that one draft is told. Where two terms disagree on a promise or on the first row, the
/// earlier one wins.
#[derive(Clone, Default)]
pub struct Terms {
    pub list: Vec<Term>,
}

impl Terms {
    /// All the bounds that are given for one end of an amount.
    pub fn bounds(&self, wanted: &str, wanted_end: End) -> impl Iterator<Item = &Formula<String>> {
        self.list.iter().filter_map(move |term| match term {
            Term::Bound { name, end, bound } if name == wanted && *end == wanted_end => Some(bound),
            _ => None,
        })
    }

    /// The tightest of those bounds that is a plain number.
    pub fn constant(&self, name: &str, end: End) -> Option<i64> {
        let constants = self.bounds(name, end).filter_map(Formula::as_constant);
        if end == End::Least { constants.max() } else { constants.min() }
    }

    pub fn settles(&self, name: &str, end: End) -> bool {
        self.bounds(name, end).next().is_some()
    }

    pub fn settles_an_end(&self, name: &str) -> bool {
        self.settles(name, End::Least) || self.settles(name, End::Most)
    }

    /// Whether a promise holds, if a term says so.
    pub fn holds(&self, wanted: &str) -> Option<bool> {
        self.list.iter().find_map(|term| match term {
            Term::Promise { name, holds } if name == wanted => Some(*holds),
            _ => None,
        })
    }

    pub fn counts_from(&self) -> Option<i64> {
        self.list.iter().find_map(|term| match *term {
            Term::CountsFrom(first) => Some(first),
            _ => None,
        })
    }

    pub fn is_mark(&self, name: &str) -> bool {
        self.list.contains(&Term::Mark(name.into()))
    }
}
