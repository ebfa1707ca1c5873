//! What the user has read in the statement: `--limit`, `--promise`, and the answers to `--ask`.
//!
//! These facts become terms for the draft, once they have been checked against the samples.

mod ask;
mod limit;

use anyhow::{Context, Result, bail, ensure};

use itertools::Itertools;

use crate::description::Formula;
use crate::draft::{Amount, Draft, End, Role, Samples, Term};
pub use ask::ask_for_more;
pub use limit::Limit;

#[derive(Clone)]
pub struct Facts {
    pub limits: Vec<Limit>,
    pub promises: Vec<PromiseAnswer>,
}

/// One `--promise`: whether the statement makes the guessed promise with this name.
#[derive(Clone)]
pub struct PromiseAnswer {
    name: String,
    holds: bool,
}

impl PromiseAnswer {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        match text.rsplit_once('=') {
            Some((name, word @ ("yes" | "no"))) => {
                Ok(Self { name: name.into(), holds: word == "yes" })
            }
            _ => Err("expected NAME=yes or NAME=no, such as border=yes"),
        }
    }
}

impl Facts {
    /// The options that state them.
    pub fn words(&self) -> Vec<String> {
        let limits = self.limits.iter().map(|limit| ["--limit".into(), limit.to_string()]);
        let promises = self.promises.iter().map(|PromiseAnswer { name, holds }| {
            ["--promise".into(), format!("{name}={}", if *holds { "yes" } else { "no" })]
        });
        limits.chain(promises).flatten().collect()
    }

    /// The draft that keeps to them. It is an error if a sample contradicts them.
    pub fn draft(&self, samples: &Samples) -> Result<Draft> {
        // Which names there are depends on the kinds of cell, so those are settled first.
        let mut terms = self.terms_for_cells(&samples.draft(&[])?);
        let unlimited = &samples.draft(&terms)?;
        terms.retain(|term| matches!(term, Term::Mark(_)));
        for limit in &self.limits {
            let own = self.terms_of(limit, unlimited).context(format!("--limit {limit}"))?;
            terms.extend(own);
        }
        for PromiseAnswer { name, holds } in self.promises.clone() {
            terms.push(Term::Promise { name, holds });
        }

        let limited = samples.draft(&terms)?;
        let is_lost = |amount: &Amount| {
            amount.role == Role::Coordinate && limited.amount(&amount.name).is_none()
        };
        ensure!(
            !unlimited.amounts.iter().any(is_lost),
            "the places of the samples do not count from that number"
        );
        let known = unlimited.promises.iter().chain(&limited.promises).map(|it| &it.name).unique();
        for PromiseAnswer { name, .. } in &self.promises {
            ensure!(
                known.clone().contains(name),
                "--promise {name}: the draft makes no such promise. It makes these: {}",
                listed(known).unwrap_or("none".into())
            );
        }
        // A limit overrides a guessed promise that would keep the inputs from reaching it.
        for promise in &limited.promises {
            if promise.yields_to.as_ref().is_some_and(|name| limited.terms.settles(name, End::Most))
            {
                terms.push(Term::without(&promise.name));
            }
        }
        let draft = samples.draft(&terms)?;
        if !terms.is_empty() {
            check_samples(samples, &draft)?;
        }
        Ok(draft)
    }

    /// The terms that decide which kinds of cell there are, and so which glyphs can be named.
    fn terms_for_cells(&self, draft: &Draft) -> Vec<Term> {
        let mut terms = Vec::new();
        for Limit { name, least, most, .. } in &self.limits {
            match draft.amount(name) {
                Some(amount) if amount.is_values() => {
                    for (end, bound) in [(End::Least, least), (End::Most, most)] {
                        let value = bound.as_ref().and_then(Formula::as_constant);
                        terms.extend(value.map(|value| Term::bound(name, end, value)));
                    }
                }
                Some(amount) if !amount.is_count() => {}
                // The name may be a cell that the draft has put within a range.
                _ => terms.push(Term::Mark(name.clone())),
            }
        }
        terms
    }

    fn terms_of(&self, limit: &Limit, draft: &Draft) -> Result<Vec<Term>> {
        let amount = find(&limit.name, draft)?;
        ensure!(
            !limit.is_single_value || amount.is_count() || amount.role == Role::Cases,
            "expected the least and the most, with `..` between them, as in 1..100"
        );
        if let Some(first) = self.first_of_whole_side(limit, amount) {
            return Ok(vec![Term::CountsFrom(first)]);
        }
        let mut terms = Vec::new();
        for (end, bound, no_limit) in
            [(End::Least, &limit.least, 0), (End::Most, &limit.most, i64::MAX)]
        {
            let bound = match bound {
                // A file may always hold just one case.
                _ if amount.role == Role::Cases && end == End::Least => continue,
                Some(bound) if bound.as_constant().is_some() => bound.clone(),
                Some(bound) if amount.takes_formulas() => {
                    bound.try_renamed(|name| find(name, draft).map(|other| other.name.clone()))?
                }
                // The values of a permutation follow from the size already.
                Some(_) if amount.role == Role::Permutation => continue,
                Some(_) => bail!("the ends of `{}` must be plain numbers", amount.name),
                None if amount.is_count() => Formula::constant(no_limit),
                None => continue,
            };
            if let Some(value) = bound.as_constant() {
                check_end(amount, end, value)?;
            }
            terms.push(Term::Bound { name: amount.name.clone(), end, bound });
        }
        Ok(terms)
    }

    /// The number of the first row, if `limit` lets a coordinate run over all its side, as
    /// `1..rows` does.
    fn first_of_whole_side(&self, limit: &Limit, amount: &Amount) -> Option<i64> {
        let first @ (0 | 1) = limit.least.as_ref()?.as_constant()? else { return None };
        let is_side = |name: &String| ["rows", "cols", "side"].contains(&&name[..]);
        let sides = self.limits.iter().filter(|limit| is_side(&limit.name));
        let mut longest = sides.filter_map(|side| side.most.as_ref()?.as_constant());
        let reaches_the_end = match &limit.most {
            None => true,
            Some(most) if most.lone_name().is_some_and(|name| is_side(&name)) => {
                most.offset == first - 1
            }
            Some(most) => longest.any(|side| most.as_constant() == Some(side - 1 + first)),
        };
        (amount.role == Role::Coordinate && reaches_the_end).then_some(first)
    }
}

/// The amount with this name. In a square, `rows` and `cols` both name the side.
fn find<'a>(name: &str, draft: &'a Draft) -> Result<&'a Amount> {
    let side = if ["rows", "cols"].contains(&name) { draft.amount("side") } else { None };
    if let Some(amount) = draft.amount(name).or(side) {
        return Ok(amount);
    }
    let sample = draft.named_lines.iter().map(|line| line.labelled(|name| name)).join("");
    let mut message =
        format!("nothing is called `{name}`. These are the names in your sample:\n\n{sample}");
    let mut add_names = |meaning, is_meant: fn(&Amount) -> bool| {
        let meant = draft.amounts.iter().filter(|it| is_meant(it));
        if let Some(names) = listed(meant.map(|it| &it.name)) {
            message += &format!("\n{meaning}: {names}");
        }
    };
    add_names("For the numbers in a grid", Amount::is_values);
    add_names("For how many cells hold a glyph", Amount::is_count);
    add_names("For the size", |it| matches!(it.role, Role::Cases | Role::Size));
    bail!(message)
}

/// Refuses `value` as one end of `amount`, if a sample goes past it.
fn check_end(amount: &Amount, end: End, value: i64) -> Result<()> {
    let Amount { name, seen: [least, most], .. } = amount;
    let seen = match end {
        End::Least if *least < value => least,
        End::Most if *most > value => most,
        _ => return Ok(()),
    };
    if amount.is_values() {
        bail!(
            "a sample has a cell of {seen}. If that is a mark, give it a limit of its own, such as {seen}=0.."
        );
    }
    if amount.is_count() {
        bail!("a sample has {seen} of `{name}`");
    }
    bail!("`{name}` is {seen} in a sample")
}

/// Refuses a limit that a sample breaks, such as `k=1..rows-1` where `k` is as large as `rows`.
fn check_samples(samples: &Samples, draft: &Draft) -> Result<()> {
    let description = draft.description()?;
    for (name, text) in samples.plain_texts() {
        if let Some(objection) = description.objection(&text) {
            bail!("the sample {name} breaks a limit: {objection}");
        }
    }
    Ok(())
}

/// The `names` in backticks, if there are any.
fn listed<'a>(names: impl Iterator<Item = &'a String>) -> Option<String> {
    names.map(|name| format!("`{name}`")).reduce(|list, name| format!("{list}, {name}"))
}
