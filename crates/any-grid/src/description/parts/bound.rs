//! A bound or a length in a part. It may name the numbers, and the earlier fields of its line.

use itertools::Itertools;
use maze_text::Result;

use crate::description::entry::Entry;
use crate::description::formula::Formula;
use crate::description::numbers::Numbers;

pub type Bound = Formula<Base>;

/// What a name in a bound stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// A number of the case, by its index in [`Numbers::list`].
    Number(usize),
    /// An earlier field of the same line, by its index.
    Field(usize),
}

impl Bound {
    /// Reads a bound that may name one of `numbers`, or one of the `earlier` fields of its line.
    pub fn read_in_line(entry: &Entry, numbers: &Numbers, earlier: &[&str]) -> Result<Self> {
        let of_numbers = numbers.list.iter().map(|number| &number.name[..]);
        let names = earlier.iter().copied().chain(of_numbers).collect_vec();
        let base = |&index: &usize| {
            index.checked_sub(earlier.len()).map_or(Base::Field(index), Base::Number)
        };
        Ok(Formula::read(entry, &names)?.renamed(base))
    }

    /// Reads a length, which may never be below `least`.
    pub fn read_length(entry: &Entry, numbers: &Numbers, least: i64) -> Result<Self> {
        let length = Self::read_in_line(entry, numbers, &[])?;
        if length.value(&numbers.leasts(), &[]) < least {
            return Err(entry.expected(&format!("a value that is always {least} or more")));
        }
        Ok(length)
    }

    /// The number of the case, if the bound is just that number plus a constant.
    pub fn number(&self) -> Option<usize> {
        if let Some(&Base::Number(index)) = self.lone_name() { Some(index) } else { None }
    }

    /// Its value, given the `values` of the numbers and those of the `earlier` fields.
    pub fn value(&self, values: &[i64], earlier: &[i64]) -> i64 {
        self.value_with(|&base| match base {
            Base::Number(index) => values[index],
            Base::Field(index) => earlier[index],
        })
    }
}
