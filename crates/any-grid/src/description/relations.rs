//! Bounds that name other numbers, such as `k = [0, "rows - 1"]`.

use super::formula::Formula;
use super::numbers::Number;

/// A promise that `low` is at most `high`. Their names are indexes among the numbers.
#[derive(Clone)]
pub struct Relation {
    pub low: Formula<usize>,
    pub high: Formula<usize>,
}

impl Relation {
    /// The two numbers, if each side is one number plus a constant, with how far the second must be
    /// above the first.
    pub fn pair_and_gap(&self) -> Option<([usize; 2], i64)> {
        let pair = [*self.low.lone_name()?, *self.high.lone_name()?];
        Some((pair, self.low.offset.saturating_sub(self.high.offset)))
    }

    /// What is wrong, if the numbers' `values` break it.
    pub fn breach(&self, numbers: &[Number], values: &[i64]) -> Option<String> {
        let (low, high) = (self.low.value(values), self.high.value(values));
        let text = |formula: &Formula<usize>| {
            formula.renamed(|&index| numbers[index].name.clone()).to_string().replace('"', "`")
        };
        (low > high).then(|| {
            let (first, second) = (text(&self.low), text(&self.high));
            format!("expected {first} to be at most {second}, which is {high}, found {low}")
        })
    }
}

/// Raises each of `values` that stands alone on the high side of a relation, as far as that relation
/// asks and `ceilings` allows. One change may call for another, so this is done in several passes.
pub fn raise(relations: &[Relation], values: &mut [i64], ceilings: &[i64]) {
    for Relation { low, high } in relations.iter().cycle().take(relations.len() * values.len()) {
        if let Some(&index) = high.lone_name() {
            let needed = low.value(values).saturating_sub(high.offset);
            values[index] = values[index].max(needed.min(ceilings[index]));
        }
    }
}

/// The same as [`raise`] for the low sides, which are lowered as far as `floors` allows.
pub fn lower(relations: &[Relation], values: &mut [i64], floors: &[i64]) {
    for Relation { low, high } in relations.iter().cycle().take(relations.len() * values.len()) {
        if let Some(&index) = low.lone_name() {
            let allowed = high.value(values).saturating_sub(low.offset);
            values[index] = values[index].min(allowed.max(floors[index]));
        }
    }
}
