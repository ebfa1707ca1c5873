//! The `[cells]` of a draft, and the promises about where they stand.

use maze_inputs::Distinct;

use super::{Page, quoted, word_for};
use crate::description::{DISTINCT, REGIONS};
use crate::draft::glyphs::Glyphs;
use crate::draft::guesses::{Promise, Role};
use crate::draft::kinds::CellKind;
use crate::draft::observations::Observations;
use crate::draft::sample::whole_number;

/// The cells of one grid, which are to be written.
pub struct CellTable<'a> {
    pub glyphs: &'a Glyphs<'a>,
    /// What begins the names of its guesses. It is empty for the `GRID`.
    pub prefix: &'a str,
    pub most_cells: i64,
    /// The keys of the kinds that a number counts, each with that number's name.
    pub counted: Vec<(&'a str, &'a str)>,
}

impl Observations<'_> {
    pub(super) fn write_promises(&self, page: &mut Page) {
        self.write_places_may_meet(page);
        let Some(glyphs) = &self.glyphs else { return };
        let mut lines = Vec::new();
        if let Some(border) = glyphs.border
            && page.keeps(Promise::new("border", format!("`{border}` is all round the edge")))
        {
            lines.push(format!("border = {}  # all round the edge", quoted(border)));
        }
        let corners = [("top-left", glyphs.corners[0]), ("bottom-right", glyphs.corners[1])];
        let [first, last] = corners.map(|(name, cell)| {
            let words = |cell| format!("the {} cell is always `{cell}`", name.replace('-', " "));
            cell.filter(|cell| page.keeps(Promise::new(name, words(*cell)))).unwrap_or_default()
        });
        if [first, last] != [""; 2] {
            let comment = r#"the top left and the bottom right; "" is any cell"#;
            lines.push(format!("corners = [{}, {}]  # {comment}", quoted(first), quoted(last)));
        }
        if let Some(first) = self.joined.first() {
            let (promise, comment) = if *first == glyphs.kinds[0].key {
                let words = format!("all the `{first}` are in one piece");
                (Promise::new("one-piece", words), "these cells are in one piece")
            } else {
                let comment = r#"there is a route, so "no route" is never tested"#;
                (Promise::new("route", "there is always a route"), comment)
            };
            if page.keeps(promise) {
                let ends: Vec<_> = self.joined.iter().map(|end| quoted(end)).collect();
                lines.push(format!("joined = [{}]  # {comment}", ends.join(", ")));
            }
        }
        if !lines.is_empty() {
            page.line("\n# CHECK: this holds in every sample. Delete what the statement does not promise.");
            page.line(lines.join("\n"));
        }
    }

    pub(super) fn write_cells(&self, page: &mut Page) {
        let (Some(glyphs), Some(sides)) = (&self.glyphs, self.sides) else { return };
        page.line("\n# CHECK: add any cell that the samples lack. `least` and `most` say how many a case has,");
        page.line("# going by the samples. `wall = true` shapes the mazes, and is a guess.");
        page.line("[cells]");
        let count =
            |number: usize| Some((&self.counted_by(number)?.key[..], &self.names[number][..]));
        let counted = self.unknown_numbers().into_iter().filter_map(count).collect();
        CellTable { glyphs, prefix: "", most_cells: self.most_cells(sides), counted }.write(page);
    }

    /// The mark that a number counts in every case. A count of 1 would match by chance.
    pub(super) fn counted_by(&self, number: usize) -> Option<&CellKind> {
        let numbers = || self.cases.iter().map(|case| case.numbers[number]);
        let is_counted =
            |kind: &&CellKind| kind.counts.iter().map(|&count| count as i64).eq(numbers());
        let is_telling = !self.reading.is_a_length(number) && numbers().any(|number| number > 1);
        self.glyphs.as_ref()?.marks().find(is_counted).filter(|kind| is_telling && !kind.is_range)
    }
}

impl CellTable<'_> {
    /// Writes a line for each kind.
    pub fn write(&self, page: &mut Page) {
        self.note_values(page);
        for kind in &self.glyphs.kinds {
            let mut keys = Vec::new();
            if self.glyphs.wall == Some(&kind.key) {
                keys.push("wall = true".into());
            }
            let distinct = kind.distinct.filter(|&it| page.keeps(self.distinct_promise(kind, it)));
            keys.extend(distinct.map(|it| format!("values = {}", word_for(it, DISTINCT))));
            if !kind.is_range {
                keys.extend(self.keys_of_glyph(kind, page));
            }
            let key = match kind.numbers() {
                // A permutation has a value for each cell, so its range grows with the grid.
                Some([first, last])
                    if kind.distinct == Some(Distinct::Permutation) && self.glyphs.is_spaced =>
                {
                    let others = self.glyphs.kinds.len() as i64 - 1;
                    format!(
                        "{first}..{}",
                        last.max(first.saturating_add(self.most_cells - 1 - others))
                    )
                }
                _ => kind.key.clone(),
            };
            let table =
                if keys.is_empty() { "{}".into() } else { format!("{{ {} }}", keys.join(", ")) };
            page.line(format!("{} = {table}", quoted(&key)));
        }
    }

    /// Notes the guesses that have already gone into the ranges.
    fn note_values(&self, page: &mut Page) {
        let (prefix, kinds) = (self.prefix, &self.glyphs.kinds);
        let name = |word: &str| format!("{prefix}{word}");
        let cells = self.glyphs.grids.iter().flat_map(|grid| &grid.cells);
        let numbers = cells.filter_map(|cell| whole_number(cell).zip(Some(cell)));
        let plain: Vec<_> = numbers
            .filter(|(_, cell)| !page.terms.is_mark(&name(cell)))
            .map(|(it, _)| it)
            .collect();
        if let (Some(&least), Some(&most)) = (plain.iter().min(), plain.iter().max()) {
            let ranges: Vec<_> = kinds.iter().filter_map(CellKind::numbers).collect();
            let role = if kinds.iter().any(|kind| kind.distinct == Some(Distinct::Permutation)) {
                Role::Permutation
            } else if ranges.is_empty() {
                Role::FewValues
            } else {
                Role::Values
            };
            let guess = ranges.into_iter().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
            page.amount(&name("cells"), role, [least, most], guess.unwrap_or([least, most]));
        }
        if kinds.iter().any(|kind| kind.is_range && kind.numbers().is_none()) {
            page.keeps(Promise::new(name("letters"), "a grid has only the letters of the samples"));
        }
    }

    fn distinct_promise(&self, kind: &CellKind, distinct: Distinct) -> Promise {
        let [first, last] = kind.numbers().unwrap_or_default();
        let runs_out =
            distinct == Distinct::Values && last.abs_diff(first) < self.most_cells as u64 - 1;
        Promise {
            holds_back: distinct == Distinct::Values,
            yields_to: runs_out.then(|| format!("{}cells", self.prefix)),
            ..Promise::new(format!("{}distinct", self.prefix), "no two cells have the same value")
        }
    }

    /// The keys that say how many cells hold a glyph, and where.
    fn keys_of_glyph(&self, kind: &CellKind, page: &mut Page) -> Vec<String> {
        let mut name = format!("{}{}", self.prefix, kind.key);
        if page.amounts.iter().any(|amount| amount.name == name) {
            name = format!("'{name}'");
        }
        let is_mark = self.glyphs.marks().any(|mark| mark.key == kind.key);
        let counter = self.counted.iter().find(|(key, _)| *key == kind.key);
        let seen =
            [kind.counts.iter().min(), kind.counts.iter().max()].map(|it| *it.unwrap_or(&0) as i64);
        let guess = match seen {
            _ if !is_mark || counter.is_some() => [0, i64::MAX],
            _ if kind.steady_count().is_some() => seen,
            [least, _] if least > 0 => [1, i64::MAX],
            [0, 1] => [0, 1],
            _ => [0, i64::MAX],
        };
        let role = if is_mark && counter.is_none() { Role::Marks } else { Role::Filling };
        let [least, most] = page.amount(&name, role, seen, guess);

        let mut keys =
            Vec::from_iter(counter.map(|(_, number)| format!("count = {}", quoted(number))));
        keys.extend((least > 0).then(|| format!("least = {least}")));
        keys.extend((most < i64::MAX).then(|| format!("most = {most}")));
        if is_mark && let Some(region) = self.glyphs.region(kind) {
            let words = format!("`{}` is always {}", kind.key, region.words());
            if page.keeps(Promise::new(format!("{name}-at"), words)) {
                keys.push(format!("at = {}", word_for(region, REGIONS)));
            }
        }
        keys
    }
}
