//! Adding to a draft as it grows. Each guess is noted at the moment that it is written, and that is
//! also when a term can overrule it, so the text and the list of guesses cannot drift apart.

use std::fmt::Display;

use itertools::Itertools;

use crate::draft::{Amount, Draft, End, Promise, Role};

impl Draft {
    pub(super) fn line(&mut self, line: impl Display) {
        self.text += &format!("{line}\n");
    }

    /// Notes an amount, and gives its least and its most: those of the terms, or else the `guess`.
    pub(super) fn note(
        &mut self,
        name: &str,
        role: Role,
        seen: [i64; 2],
        guess: [i64; 2],
    ) -> [i64; 2] {
        let least = self.terms.constant(name, End::Least).unwrap_or(guess[0]);
        let most = self.terms.constant(name, End::Most).unwrap_or(guess[1]);
        self.amounts.push(Amount { name: name.into(), role, seen, bounds: [least, most] });
        [least, most]
    }

    /// Notes a number whose bounds are guessed to be those `seen`, and gives its bounds in TOML.
    pub(super) fn number(&mut self, name: &str, role: Role, seen: [i64; 2]) -> String {
        self.note(name, role, seen, seen);
        self.bounds_text(name, seen, &[])
    }

    /// `[least, most]` in TOML, with the bounds of the terms or else the `guess`. The `orders` are
    /// further bounds from above.
    pub(super) fn bounds_text(
        &self,
        name: &str,
        guess: [impl Display; 2],
        orders: &[String],
    ) -> String {
        let text = |end, guess, further: &[String]| {
            let mut bounds = self.terms.bounds(name, end).map(ToString::to_string).collect_vec();
            if bounds.is_empty() {
                bounds.push(format!("{guess}"));
            }
            bounds.extend_from_slice(further);
            if bounds.len() == 1 { bounds.concat() } else { format!("[{}]", bounds.join(", ")) }
        };
        format!("[{}, {}]", text(End::Least, &guess[0], &[]), text(End::Most, &guess[1], orders))
    }

    /// Notes a promise, and tells whether the draft is to make it.
    pub(super) fn keeps_promise(&mut self, promise: Promise) -> bool {
        let holds = self.terms.holds(&promise.name).unwrap_or(true);
        self.promises.push(promise);
        holds
    }

    /// The same for a promise that has no bearing on any amount.
    pub(super) fn keeps(&mut self, name: &str, words: &str) -> bool {
        self.keeps_promise(Promise { name: name.into(), words: words.into(), ..Promise::default() })
    }
}
