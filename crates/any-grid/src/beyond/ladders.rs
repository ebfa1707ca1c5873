//! The looser drafts to try, nearest to the samples first.
//!
//! Each guess that the user has not settled gets a ladder, whose steps go ever further past it. A
//! right program often fails just beyond the statement's limit, and a wrong one just short of it,
//! so the steps stop at the limits that statements often have.

use itertools::Itertools;

use crate::draft::{Amount, Draft, End, Role, Term};

const SIDES: [i64; 8] = [10, 20, 30, 50, 100, 200, 500, 1000];
const VALUES: [i64; 6] = [3, 9, 100, 1000, 1_000_000, 1_000_000_000];
/// Longer lists and words are slow to make.
const LENGTHS: [i64; 3] = [10, 100, 1000];
/// This many cases are enough to show what a program leaves over from one case to the next.
const CASES: i64 = 10;
const MORE_MARKS: i64 = 3;

#[derive(Default)]
pub struct Ladder {
    /// What its inputs have, such as "more `F`".
    pub title: String,
    /// The terms that all its steps need, but that are not what it tests.
    pub shared: Vec<Term>,
    /// The terms that each step adds to the draft.
    pub steps: Vec<Vec<Term>>,
    /// Whether the largest inputs of each step matter most.
    pub is_large: bool,
}

/// One ladder for each promise, and for each end of each amount but the sides.
pub fn of_single_guesses(draft: &Draft) -> Vec<Ladder> {
    let mut ladders = Vec::new();
    let of_one_term = |title, term| Ladder { title, steps: vec![vec![term]], ..Ladder::default() };
    for name in draft.promises.iter().map(|it| &it.name).unique() {
        if draft.terms.holds(name).is_none() {
            ladders.push(of_one_term(format!("`{name}` not promised"), Term::without(name)));
        }
    }
    for amount in &draft.amounts {
        ladders.extend([End::Least, End::Most].map(|end| past(draft, amount, end)));
    }
    if draft.text_from_0.is_some() {
        for first in [1, 0] {
            ladders.push(of_one_term(
                format!("places that count from {first}"),
                Term::CountsFrom(first),
            ));
        }
    }
    ladders
}

pub fn of_smaller_grids(draft: &Draft) -> Ladder {
    of_bounds(draft, "smaller grids", is_side, End::Least, &[2, 1])
}

pub fn of_larger_grids(draft: &Draft) -> Ladder {
    Ladder { is_large: true, ..of_bounds(draft, "larger grids", is_side, End::Most, &SIDES) }
}

/// The terms that keep each cell that is a kind of its own from being swallowed by a wider range.
pub fn marks(draft: &Draft) -> Vec<Term> {
    let counts = draft.amounts.iter().filter(|amount| amount.is_count());
    counts.map(|amount| Term::Mark(amount.name.clone())).collect()
}

/// The terms that drop each guess that ties one number to another, such as `k` < `rows`.
pub fn without_ties(draft: &Draft) -> Vec<Term> {
    let ties =
        draft.promises.iter().filter(|it| it.holds_back && draft.terms.holds(&it.name).is_none());
    ties.map(|promise| Term::without(&promise.name)).collect()
}

fn is_side(amount: &Amount) -> bool {
    amount.role == Role::Side
}

/// The ladder that goes past one end of `amount`. It has no steps if that is not worth trying.
fn past(draft: &Draft, amount: &Amount, end: End) -> Ladder {
    let [least, most] = amount.bounds;
    let (word, values): (_, &[i64]) = match (amount.role, end) {
        (Role::Cases, End::Most) => ("more", &[CASES]),
        (Role::Marks, End::Least) => ("fewer", &[0]),
        (Role::Marks, End::Most) => ("more", &[most.saturating_add(MORE_MARKS)]),
        (Role::Length, End::Most) => ("higher", &LENGTHS),
        (Role::Number | Role::Values, End::Most) => ("higher", &VALUES),
        (Role::Number | Role::Values, End::Least) if least < 0 => ("lower", &VALUES.map(|it| -it)),
        (Role::Number | Role::Values | Role::Length, End::Least) => ("lower", &[1, 0]),
        _ => return Ladder::default(),
    };
    let title = format!("{word} `{}`", amount.name);
    of_bounds(draft, &title, |other| other.name == amount.name, end, values)
}

/// A ladder that takes one end of all the amounts that are meant to each of the `values` in turn.
fn of_bounds(
    draft: &Draft,
    title: &str,
    is_meant: impl Fn(&Amount) -> bool,
    end: End,
    values: &[i64],
) -> Ladder {
    let mut steps = Vec::new();
    for &value in values {
        let mut terms = Vec::new();
        for amount @ Amount { name, bounds: [least, most], .. } in &draft.amounts {
            let goes_past = if end == End::Least { value < *least } else { value > *most };
            if is_meant(amount) && goes_past && !draft.terms.settles(name, end) {
                terms.push(Term::bound(name, end, value));
            }
        }
        steps.push(terms);
    }
    steps.retain(|terms| !terms.is_empty());
    Ladder { title: title.into(), shared: without_ties(draft), steps, is_large: false }
}
