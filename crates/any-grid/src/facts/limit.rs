//! One `--limit`, such as `rows=1..1,000` or `k=..rows*cols-1`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use maze_text::normalised;

use crate::description::Formula;

#[derive(Clone)]
pub struct Limit {
    pub name: String,
    /// What follows the `=`, as it was typed.
    range: String,
    pub least: Option<Formula<String>>,
    pub most: Option<Formula<String>>,
    /// Whether it is one value and no range. That value is then both ends.
    pub is_single_value: bool,
}

impl FromStr for Limit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // The name may be the glyph `=`.
        let (name, range) =
            text.rsplit_once('=').context("expected NAME=LEAST..MOST, such as rows=1..100")?;
        let plain: String = range.chars().map(normalised).collect();
        let ends =
            ["...", "..", "~", " to "].into_iter().find_map(|between| plain.split_once(between));
        let (least, most) = ends.unwrap_or((&plain, &plain));
        Ok(Self {
            name: name.trim().into(),
            range: range.trim().into(),
            least: bound(least)?,
            most: bound(most)?,
            is_single_value: ends.is_none(),
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.name, self.range)
    }
}

/// Reads one end, which may be left out. It is first respelt as a description would have it.
fn bound(typed: &str) -> Result<Option<Formula<String>>> {
    const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let mut text = String::new();
    let mut is_in_exponent = false;
    for character in typed.replace("**", "^").chars().filter(|it| !it.is_whitespace()) {
        let raised = RAISED_DIGITS.chars().position(|raised| raised == character);
        match (raised, character) {
            (Some(digit), _) if is_in_exponent => text += &format!("{digit}"),
            (Some(digit), _) => text += &format!("^{digit}"),
            (_, '-' | '−') if text.is_empty() => text.push('-'),
            (_, '-' | '−') => text += " - ",
            (_, '+') => text += " + ",
            (_, '*' | '×' | '·' | '⋅') => text += " * ",
            _ => text.push(character),
        }
        is_in_exponent = raised.is_some();
    }
    if text.is_empty() {
        return Ok(None);
    }
    // A word such as `1.5` is no whole number, so it has been taken for a name.
    let has_real_names =
        |it: &Formula<String>| it.factors.iter().all(|name| name.starts_with(char::is_alphabetic));
    let advice = format!(
        "cannot read `{}`: write it like 100, 10^9, 2e5, rows-1 or rows*cols",
        typed.trim()
    );
    Formula::parse(&text, &[]).filter(has_real_names).map(Some).context(advice)
}
