//! Bounds that name other numbers, such as `k = [0, "rows - 1"]`: checking that some values keep
//! them, and moving values until they do.

use super::{Bound, Formula, Number};

/// A promise that `low` is at most `high`.
#[derive(Clone)]
pub struct Relation {
    pub low: Bound,
    pub high: Bound,
}

impl Relation {
    /// What is wrong, if the numbers' `values` break it.
    pub fn breach(&self, numbers: &[Number], values: &[i64]) -> Option<String> {
        let text = |bound: &Bound| {
            let factors = bound.factors.iter().map(|&index| numbers[index].name.clone()).collect();
            Formula { factors, scale: bound.scale, offset: bound.offset }
                .to_string()
                .replace('"', "`")
        };
        let low = self.low.value(values);
        let high = self.high.value(values);
        (low > high).then(|| {
            format!(
                "expected {} to be at most {}, which is {high}, found {low}",
                text(&self.low),
                text(&self.high)
            )
        })
    }
}

/// Raises each of `values` that stands alone on the high side of a relation, as far as that
/// relation asks and `ceilings` allows. One change may call for another, so there is a pass for
/// each number.
pub fn raise(relations: &[Relation], values: &mut [i64], ceilings: &[i64]) {
    for Relation { low, high } in relations.iter().cycle().take(relations.len() * values.len()) {
        if let Some(index) = high.lone_name() {
            let needed = low.value(values).saturating_sub(high.offset);
            values[index] = values[index].max(needed.min(ceilings[index]));
        }
    }
}

/// The same as [`raise`] for the low sides, which are lowered as far as `floors` allows.
pub fn lower(relations: &[Relation], values: &mut [i64], floors: &[i64]) {
    for Relation { low, high } in relations.iter().cycle().take(relations.len() * values.len()) {
        if let Some(index) = low.lone_name() {
            let allowed = high.value(values).saturating_sub(low.offset);
            values[index] = values[index].min(allowed.max(floors[index]));
        }
    }
}
