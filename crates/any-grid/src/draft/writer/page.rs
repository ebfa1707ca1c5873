//! The text of a draft as it grows, with the guesses that have gone into it.

use std::fmt::Display;

use itertools::Itertools;

use crate::draft::guesses::{Amount, Promise, Role};
use crate::draft::terms::{End, Terms};

pub struct Page<'a> {
    pub terms: Terms<'a>,
    pub text: String,
    pub amounts: Vec<Amount>,
    pub promises: Vec<Promise>,
}

impl<'a> Page<'a> {
    pub fn new(terms: Terms<'a>) -> Self {
        Self { terms, text: String::new(), amounts: Vec::new(), promises: Vec::new() }
    }

    pub fn line(&mut self, line: impl Display) {
        self.text += &format!("{line}\n");
    }

    /// Notes an amount, and gives its least and its most: those of the terms, or else the `guess`.
    pub fn amount(&mut self, name: &str, role: Role, seen: [i64; 2], guess: [i64; 2]) -> [i64; 2] {
        let least = self.terms.constant(name, End::Least).unwrap_or(guess[0]);
        let most = self.terms.constant(name, End::Most).unwrap_or(guess[1]);
        self.amounts.push(Amount { name: name.into(), role, seen, bounds: [least, most] });
        [least, most]
    }

    /// Notes a number, and gives its bounds in TOML. It is also to stay under the `orders`.
    pub fn number(
        &mut self,
        name: &str,
        role: Role,
        seen: [i64; 2],
        orders: Vec<String>,
    ) -> String {
        self.amount(name, role, seen, seen);
        let mut mosts = self.bounds_or(name, End::Most, seen[1]);
        mosts.extend(orders);
        range_text(&self.bounds_or(name, End::Least, seen[0]), &mosts)
    }

    /// The bounds that the terms give for one end of an amount, or else the `guess`.
    pub fn bounds_or(&self, name: &str, end: End, guess: impl Display) -> Vec<String> {
        let bounds = self.terms.bounds(name, end);
        if bounds.is_empty() {
            return vec![guess.to_string()];
        }
        bounds.iter().map(ToString::to_string).collect()
    }

    /// Notes a promise, and tells whether the draft is to make it.
    pub fn keeps(&mut self, promise: Promise) -> bool {
        let holds = self.terms.holds(&promise.name).unwrap_or(true);
        self.promises.push(promise);
        holds
    }
}

/// `[least, most]`, where an end with several bounds is a list.
pub fn range_text(leasts: &[String], mosts: &[String]) -> String {
    let end = |bounds: &[String]| match bounds {
        [bound] => bound.clone(),
        _ => format!("[{}]", bounds.iter().join(", ")),
    };
    format!("[{}, {}]", end(leasts), end(mosts))
}
