//! The `[cells]` of a draft, and the promises about where they stand.

use itertools::Itertools;
use maze_inputs::Distinct;

use super::{quoted, quoted_list, word_for};
use crate::description::{DISTINCT, REGIONS};
use crate::draft::{CellKind, Draft, Glyphs, Observations, Promise, Role, span_of, whole_number};

/// The cells of one grid, which are to be written.
pub struct CellTable<'a> {
    pub glyphs: &'a Glyphs<'a>,
    pub most_cells: i64,
    /// The keys of the kinds that a number counts, each with that number's name.
    pub counted: Vec<(&'a str, &'a str)>,
}

impl Observations<'_> {
    pub(super) fn write_promises(&self, draft: &mut Draft) {
        let Some(glyphs) = &self.glyphs else { return };
        let mut lines = String::new();
        if let Some(border) = glyphs.border
            && draft.keeps("border", &format!("`{border}` is all round the edge"))
        {
            lines += &format!("\nborder = {}  # all round the edge", quoted(border));
        }
        let mut corners = [""; 2];
        for (index, name) in ["top-left", "bottom-right"].into_iter().enumerate() {
            if let Some(cell) = glyphs.corners[index]
                && draft
                    .keeps(name, &format!("the {} cell is always `{cell}`", name.replace('-', " ")))
            {
                corners[index] = cell;
            }
        }
        if corners != [""; 2] {
            let comment = r#"the top left and the bottom right; "" is any cell"#;
            lines += &format!("\ncorners = {}  # {comment}", quoted_list(corners));
        }
        if let Some(first) = self.joined.first() {
            let [name, words, comment] = if first == glyphs.floor() {
                [
                    "one-piece",
                    &format!("all the `{first}` are in one piece"),
                    "these cells are in one piece",
                ]
            } else {
                [
                    "route",
                    "there is always a route",
                    r#"there is a route, so "no route" is never tested"#,
                ]
            };
            if draft.keeps(name, words) {
                lines += &format!("\njoined = {}  # {comment}", quoted_list(&self.joined));
            }
        }
        if !lines.is_empty() {
            draft.line(format!("\n# CHECK: this holds in every sample. Delete what the statement does not promise.{lines}"));
        }
    }

    pub(super) fn write_cells(&self, draft: &mut Draft) {
        let (Some(glyphs), Some(sides)) = (&self.glyphs, self.sides) else { return };
        draft.line(
            "\n# CHECK: add any cell that the samples lack. `least` and `most` say how many a case has,\n\
             # going by the samples. `wall = true` shapes the mazes, and is a guess.\n\
             [cells]",
        );
        let count =
            |number: usize| Some((&self.counted_by(number)?.key[..], &self.names[number][..]));
        let counted = self.unknown_numbers().into_iter().filter_map(count).collect();
        CellTable { glyphs, most_cells: self.most_cells(sides), counted }.write(draft);
    }

    /// The mark that a number counts in every case. A count of 1 would match by chance.
    pub(super) fn counted_by(&self, number: usize) -> Option<&CellKind> {
        if self.reading.is_a_length(number) || self.values(number).all(|value| value <= 1) {
            return None;
        }
        let is_counted = |kind: &&CellKind| {
            kind.counts.iter().map(|&count| count as i64).eq(self.values(number))
        };
        self.glyphs.as_ref()?.marks().find(is_counted).filter(|kind| !kind.is_range)
    }
}

impl CellTable<'_> {
    /// Writes a line for each kind.
    pub fn write(&self, draft: &mut Draft) {
        self.note_values(draft);
        let Glyphs { kinds, wall, is_spaced, .. } = self.glyphs;
        for kind in kinds {
            let mut keys = Vec::new();
            if *wall == Some(&kind.key) {
                keys.push("wall = true".into());
            }
            if let Some(distinct) = kind.distinct
                && draft.keeps_promise(self.distinct_promise(kind))
            {
                keys.push(format!("values = {}", word_for(distinct, DISTINCT)));
            }
            if !kind.is_range {
                self.add_keys_of_glyph(kind, &mut keys, draft);
            }
            let mut key = kind.key.clone();
            // A permutation has a value for each cell, so its range grows with the grid.
            if *is_spaced
                && let (Some([first, last]), Some(Distinct::Permutation)) =
                    (kind.numbers(), kind.distinct)
            {
                let values_after_first = self.most_cells - kinds.len() as i64;
                key = format!("{first}..{}", last.max(first.saturating_add(values_after_first)));
            }
            let table =
                if keys.is_empty() { "{}".into() } else { format!("{{ {} }}", keys.join(", ")) };
            draft.line(format!("{} = {table}", quoted(&key)));
        }
    }

    /// Notes the guesses that have already gone into the ranges.
    fn note_values(&self, draft: &mut Draft) {
        let Glyphs { grids, kinds, prefix, .. } = self.glyphs;
        let cells = grids.iter().flat_map(|grid| &grid.cells).unique();
        let plain = cells.filter(|cell| !draft.terms.is_mark(&format!("{prefix}{cell}")));
        if let Some(seen) = plain.filter_map(|cell| whole_number(cell)).minmax().into_option() {
            let ends = kinds.iter().filter_map(CellKind::numbers).flatten().minmax().into_option();
            let role = if kinds.iter().any(|kind| kind.distinct == Some(Distinct::Permutation)) {
                Role::Permutation
            } else if ends.is_none() {
                Role::FewValues
            } else {
                Role::Values
            };
            draft.note(&format!("{prefix}cells"), role, seen.into(), ends.unwrap_or(seen).into());
        }
        if kinds.iter().any(|kind| kind.is_range && kind.numbers().is_none()) {
            draft.keeps(&format!("{prefix}letters"), "a grid has only the letters of the samples");
        }
    }

    fn distinct_promise(&self, kind: &CellKind) -> Promise {
        let prefix = self.glyphs.prefix;
        let [first, last] = kind.numbers().unwrap_or_default();
        // A permutation grows with the grid, but any other range can run out of values.
        let holds_back = kind.distinct == Some(Distinct::Values);
        let runs_out = holds_back && last.abs_diff(first) < self.most_cells as u64 - 1;
        Promise {
            name: format!("{prefix}distinct"),
            words: "no two cells have the same value".into(),
            holds_back,
            yields_to: runs_out.then(|| format!("{prefix}cells")),
        }
    }

    /// Adds the keys that say how many cells hold a glyph, and where.
    fn add_keys_of_glyph(&self, kind: &CellKind, keys: &mut Vec<String>, draft: &mut Draft) {
        let mut name = format!("{}{}", self.glyphs.prefix, kind.key);
        // A glyph such as `k` may have the name of a number, and is then called `'k'`.
        if draft.amount(&name).is_some() {
            name = format!("'{name}'");
        }
        let is_mark = self.glyphs.marks().any(|mark| mark.key == kind.key);
        let mut role = if is_mark { Role::Marks } else { Role::Filling };
        if let Some((_, number)) = self.counted.iter().find(|(key, _)| *key == kind.key) {
            keys.push(format!("count = {}", quoted(number)));
            role = Role::Filling;
        }
        let seen = span_of(kind.counts.iter().map(|&count| count as i64));
        let guess = match seen {
            _ if role == Role::Filling => [0, i64::MAX],
            _ if kind.steady_count().is_some() => seen,
            [0, 1] => seen,
            [least, _] => [least.min(1), i64::MAX],
        };
        let [least, most] = draft.note(&name, role, seen, guess);
        if least > 0 {
            keys.push(format!("least = {least}"));
        }
        if most < i64::MAX {
            keys.push(format!("most = {most}"));
        }
        if is_mark
            && let Some(region) = self.glyphs.region(kind)
            && draft.keeps(
                &format!("{name}-at"),
                &format!("`{}` is always {}", kind.key, region.words()),
            )
        {
            keys.push(format!("at = {}", word_for(region, REGIONS)));
        }
    }
}
