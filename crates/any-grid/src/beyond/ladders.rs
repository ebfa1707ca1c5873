//! The looser drafts to try, nearest to the samples first.
//!
//! Each guess that the user has not settled gets a ladder, whose steps go ever further past it. A
//! right program often fails just beyond the statement's limit, and a wrong one just short of it,
//! so the steps stop at the limits that statements often have.

use itertools::Itertools;

use crate::draft::{Amount, Draft, End, Role, Term, Terms};

const SIDES: [i64; 8] = [10, 20, 30, 50, 100, 200, 500, 1000];
const VALUES: [i64; 6] = [3, 9, 100, 1000, 1_000_000, 1_000_000_000];
/// Longer lists and words are slow to make.
const LENGTHS: [i64; 3] = [10, 100, 1000];
/// This many cases are enough to show what a program leaves over from one case to the next.
const CASES: i64 = 10;
const MORE_MARKS: i64 = 3;

pub struct Ladder {
    /// What its inputs have, such as "more `F`".
    pub title: String,
    /// The terms that all its steps need, but that are not what it tests.
    pub foot: Vec<Term>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Default)]
pub struct Step {
    pub terms: Vec<Term>,
    /// Whether its largest inputs matter most.
    pub is_large: bool,
}

/// Makes the ladders for a draft that was made with these `terms`.
pub struct Ladders<'a> {
    pub draft: &'a Draft,
    pub terms: &'a Terms,
}

impl Ladders<'_> {
    /// One ladder for each promise, and for each end of each amount but the sides.
    pub fn of_single_guesses(&self) -> Vec<Ladder> {
        let mut ladders = Vec::new();
        let of_one_term = |title: String, term| Ladder {
            title,
            foot: Vec::new(),
            steps: vec![small(vec![term])],
        };
        for name in self.draft.promises.iter().map(|it| &it.name).unique() {
            if self.terms.holds(name).is_none() {
                ladders.push(of_one_term(format!("`{name}` not promised"), Term::without(name)));
            }
        }
        for amount in &self.draft.amounts {
            ladders.extend([End::Least, End::Most].map(|end| self.past(amount, end)));
        }
        if self.draft.text_from_0.is_some() {
            ladders.extend([1, 0].map(|first| {
                of_one_term(format!("places that count from {first}"), Term::CountsFrom(first))
            }));
        }
        ladders
    }

    pub fn of_smaller_grids(&self) -> Ladder {
        self.of_bounds("smaller grids".into(), &self.sides(), End::Least, &[2, 1])
    }

    pub fn of_larger_grids(&self) -> Ladder {
        let mut ladder = self.of_bounds("larger grids".into(), &self.sides(), End::Most, &SIDES);
        ladder.steps.iter_mut().for_each(|step| step.is_large = true);
        ladder
    }

    /// The terms that keep each cell that is a kind of its own from being swallowed by a wider range.
    pub fn marks(&self) -> Vec<Term> {
        let counts = self.draft.amounts.iter().filter(|amount| amount.is_count());
        counts.map(|amount| Term::Mark(amount.name.clone())).collect()
    }

    /// The terms that drop each guess that ties one number to another, such as `k` < `rows`.
    pub fn without_ties(&self) -> Vec<Term> {
        let ties = self.draft.promises.iter().filter(|promise| promise.holds_back);
        let unsettled = ties.filter(|promise| self.terms.holds(&promise.name).is_none());
        unsettled.map(|promise| Term::without(&promise.name)).collect()
    }

    fn sides(&self) -> Vec<&Amount> {
        self.draft.amounts.iter().filter(|amount| amount.role == Role::Side).collect()
    }

    fn past(&self, amount: &Amount, end: End) -> Ladder {
        let [least, most] = amount.bounds;
        let (word, values) = match (amount.role, end) {
            (Role::Cases, End::Most) => ("more", vec![CASES]),
            (Role::Marks, End::Least) => ("fewer", vec![0]),
            (Role::Marks, End::Most) => ("more", vec![most.saturating_add(MORE_MARKS)]),
            (Role::Length, End::Most) => ("higher", LENGTHS.into()),
            (Role::Number | Role::Values, End::Most) => ("higher", VALUES.into()),
            (Role::Number | Role::Values, End::Least) if least < 0 => {
                ("lower", VALUES.map(|it| -it).into())
            }
            (Role::Number | Role::Values | Role::Length, End::Least) => ("lower", vec![1, 0]),
            _ => ("", Vec::new()),
        };
        self.of_bounds(format!("{word} `{}`", amount.name), &[amount], end, &values)
    }

    /// A ladder that takes one end of all the `amounts` to each of the `values` in turn.
    fn of_bounds(&self, title: String, amounts: &[&Amount], end: End, values: &[i64]) -> Ladder {
        let step = |&value: &i64| {
            let is_passed = |amount: &&&Amount| match end {
                _ if self.terms.settles(&amount.name, end) => false,
                End::Least => value < amount.bounds[0],
                End::Most => value > amount.bounds[1],
            };
            small(
                amounts
                    .iter()
                    .filter(is_passed)
                    .map(|it| Term::bound(&it.name, end, value))
                    .collect(),
            )
        };
        Ladder {
            title,
            foot: self.without_ties(),
            steps: values.iter().map(step).filter(|step| !step.terms.is_empty()).collect(),
        }
    }
}

fn small(terms: Vec<Term>) -> Step {
    Step { terms, is_large: false }
}
