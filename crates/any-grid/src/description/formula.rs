//! A bound or a length as statements write it: `5`, `10^9`, `cols - 1` or `2 * rows * cols`.

use std::fmt;

use itertools::Itertools;

use super::Entry;

/// `scale` times all the `factors`, plus `offset`. With no factors it is just the offset.
#[derive(Clone, PartialEq)]
pub struct Formula<Name> {
    pub scale: i64,
    pub factors: Vec<Name>,
    pub offset: i64,
}

/// A formula in a description that has been read, whose names are indexes among the numbers.
pub type Bound = Formula<usize>;

impl<Name: Clone> Formula<Name> {
    pub const fn constant(offset: i64) -> Self {
        Self { scale: 1, factors: Vec::new(), offset }
    }

    pub fn sum(name: Name, offset: i64) -> Self {
        Self { scale: 1, factors: vec![name], offset }
    }

    /// Its value, if it names nothing.
    pub fn as_constant(&self) -> Option<i64> {
        self.factors.is_empty().then_some(self.offset)
    }

    /// Its one name, if it is only that name plus the offset.
    pub fn lone_name(&self) -> Option<Name> {
        if let (1, [name]) = (self.scale, &self.factors[..]) { Some(name.clone()) } else { None }
    }

    /// The same formula with other names, if each name has one.
    pub fn try_renamed<New, E>(
        &self,
        new_name: impl Fn(&Name) -> Result<New, E>,
    ) -> Result<Formula<New>, E> {
        let factors = self.factors.iter().map(new_name).try_collect()?;
        Ok(Formula { scale: self.scale, factors, offset: self.offset })
    }
}

impl Bound {
    /// Reads a bound in a description. Each name becomes its first index in `names`.
    pub fn read(entry: &Entry, names: &[&str]) -> maze_text::Result<Self> {
        let Ok(text) = entry.text() else { return entry.integer().map(Self::constant) };
        let formula = Formula::parse(text, names).ok_or_else(|| {
            entry.expected(
                r#"a number, a name, a sum such as "cols - 1" or a product such as "rows * cols","#,
            )
        })?;
        let index_of = |name: &String| {
            let help = r#"a sum or a product needs spaces, as in "cols - 1""#;
            let index = names.iter().position(|known| known == name);
            index.ok_or_else(|| entry.unknown("number", name, names).with_help(help))
        };
        formula.try_renamed(index_of)
    }

    /// Its value, given the value of each name by its index.
    pub fn value(&self, values: &[i64]) -> i64 {
        let product = self.factors.iter().map(|&index| values[index]).reduce(i64::saturating_mul);
        product.unwrap_or(0).saturating_mul(self.scale).saturating_add(self.offset)
    }
}

impl Formula<String> {
    /// Reads text that has a space on both sides of each `+`, `-` and `*`. A description may call a
    /// number anything, so its `names` are never taken for something else.
    pub fn parse(text: &str, names: &[&str]) -> Option<Self> {
        if names.contains(&text) {
            return Some(Self::sum(text.into(), 0));
        }
        // `a - b` is read as `a + -1 * b`. Only a constant may be subtracted, and only one term may
        // have names.
        let text = text.split_whitespace().join(" ").replace(" - ", " + -1 * ");
        let mut formula = Self::constant(0);
        for term in text.split(" + ") {
            let mut scale = 1_i64;
            let mut factors = Vec::new();
            for word in term.split(" * ") {
                match number(word) {
                    Some(number) if !names.contains(&word) => scale = scale.checked_mul(number)?,
                    _ if word.is_empty() || word.contains(' ') => return None,
                    _ => factors.push(word.into()),
                }
            }
            if factors.is_empty() {
                formula.offset = formula.offset.checked_add(scale)?;
            } else if formula.factors.is_empty() && scale > 0 {
                formula = Self { scale, factors, ..formula };
            } else {
                return None;
            }
        }
        Some(formula)
    }
}

/// A whole number such as `-7`, `100,000`, `10^9` or `2e5`.
fn number(word: &str) -> Option<i64> {
    let word = word.replace([',', '_'], "");
    let power = |base: i64, exponent: &str| base.checked_pow(exponent.parse().ok()?);
    if let Some((base, exponent)) = word.split_once('^') {
        let base: i64 = base.parse().ok()?;
        Some(base.signum() * power(base.checked_abs()?, exponent)?)
    } else if let Some((digits, exponent)) = word.split_once(['e', 'E']) {
        power(10, exponent)?.checked_mul(digits.parse().ok()?)
    } else {
        word.parse().ok()
    }
}

/// It is shown as a value in TOML.
impl fmt::Display for Formula<String> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(number) = self.as_constant() {
            return number.fmt(f);
        }
        let scale = (self.scale != 1).then(|| self.scale.to_string());
        let product = scale.iter().chain(&self.factors).join(" * ");
        match self.offset {
            0 => write!(f, r#""{product}""#),
            ..0 => write!(f, r#""{product} - {}""#, self.offset.unsigned_abs()),
            _ => write!(f, r#""{product} + {}""#, self.offset),
        }
    }
}
