//! A list: so many lines, each with the same fields. It is read from a description, and then reads,
//! checks and makes the lines of a case.

use std::collections::HashSet;

use itertools::Itertools;
use maze_core::{Cell3, Maze};
use maze_inputs::Rng;
use maze_model::{Alphabet, Axis, Case, cell_at};
use maze_text::{Reader, Result, count_of};

use super::{Bound, Cells, Entry, Field, Figure, Item, Location, Numbers};

const MOST_FIELDS: usize = 20;
/// Filling a list gives up once this many random lines in a row have broken a promise.
const MOST_FAILURES: usize = 200;

pub type Lines = Vec<Vec<Item>>;

#[derive(Clone)]
pub struct List {
    /// The number of lines.
    pub count: Bound,
    pub fields: Vec<Field>,
    pub figure: Figure,
    /// The fields in which, taken together, no two lines are the same.
    distinct: Vec<usize>,
    /// The glyph that every point is on, as the alphabet of the grid has it.
    on: Option<(u8, Alphabet)>,
    /// The places and corners that no point is on.
    off: Vec<Location>,
}

impl List {
    pub fn read(
        entry: Entry,
        numbers: &Numbers,
        cells: &Cells,
        locations: &[Location],
    ) -> Result<Self> {
        entry.allow(&["lines", "line", "distinct", "on", "off"])?;
        let line = entry.require("line")?;
        let entries = line.entries()?;
        if !(1..=MOST_FIELDS).contains(&entries.len()) {
            return Err(line.expected(&format!("1 to {MOST_FIELDS} fields")));
        }
        let names = entries.iter().map(|field| field.key).collect_vec();
        let mut fields = Vec::new();
        for entry in entries {
            fields.push(Field::read(entry, numbers, &names[..fields.len()])?);
        }
        let distinct = entry.list("distinct", r#"a list such as ["x", "y"]"#)?;
        let figure = Figure::of(&fields, numbers);
        for (key, has_points) in [("on", figure.is_on_board()), ("off", figure.names_a_cell())] {
            if !has_points && let Some(promise) = entry.get(key) {
                return Err(promise.error(format!(
                    "`{key}` needs points: fields whose most names `rows` and `cols`, or `side`"
                )));
            }
        }
        let on = cells.symbol_at(entry, "on")?.map(|on| (on.glyph, cells.alphabet()));
        let known = locations.iter().map(|location| &location.name[..]).collect_vec();
        let mut off = Vec::new();
        for name in entry.list("off", r#"a list such as ["start", "corners"]"#)? {
            let index = name.index_among("place", &known)?;
            off.extend(locations.iter().filter(|it| it.name == known[index]).cloned());
        }
        let count = match entry.get("lines") {
            Some(lines) => numbers.read_length(&lines, 0)?,
            None => Bound::constant(1),
        };
        let distinct =
            distinct.iter().map(|name| name.index_among("field", &names)).try_collect()?;
        Ok(Self { count, fields, figure, distinct, on, off })
    }

    pub fn read_lines(&self, input: &mut Reader, values: &[i64]) -> Result<Lines> {
        let mut lines = Vec::new();
        for _ in 0..self.count.value(values) {
            let mut line = Vec::new();
            let mut values = values.to_vec();
            for field in &self.fields {
                let item = field.read_item(input, &values)?;
                values.push(item.size());
                line.push(item);
            }
            lines.push(line);
        }
        Ok(lines)
    }

    /// The first promise that `lines` break.
    pub fn breach(&self, lines: &[Vec<Item>], case: &Case, values: &[i64]) -> Option<String> {
        let count = self.count.value(values);
        if lines.len() as i64 != count {
            return Some(format!("expected {}, found {}", count_of(count, "line"), lines.len()));
        }
        let mut checker = LineChecker::new(self, case, values);
        lines.iter().find_map(|line| {
            let values = values.iter().copied().chain(line.iter().map(Item::size)).collect_vec();
            let mut fields = self.fields.iter().zip(line);
            fields.find_map(|(field, item)| field.breach(item, &values)).or_else(|| {
                let wanted = checker.take(line).err()?;
                Some(format!("expected {wanted}, found `{}`", line.iter().join(" ")))
            })
        })
    }

    /// Up to `count` lines that keep the promises: first what can be kept of the `old` lines, then
    /// lines for the `points`, and then random ones.
    pub fn filled(
        &self,
        count: usize,
        old: &[Vec<Item>],
        points: &[Cell3],
        case: &Case,
        values: &[i64],
        rng: &mut Rng,
    ) -> Lines {
        let mut checker = LineChecker::new(self, case, values);
        let mut lines = Vec::new();
        let mut old = old.iter();
        let mut points = points.iter();
        let mut failures = 0;
        while lines.len() < count && failures < MOST_FAILURES {
            let line = if let Some(line) = old.next() {
                self.line(values, |field| Some(line[field].clone()), rng)
            } else {
                // Where the lines are points, a random one is spread evenly over the grid.
                let anywhere = cell_at(case.board.size(), rng.below(case.board.cell_count()));
                let cell = points.next().copied().or(self.figure.is_point().then_some(anywhere));
                self.line(values, |field| self.figure.value_at(field, cell?), rng)
            };
            if let Some(line) = line
                && checker.take(&line).is_ok()
            {
                lines.push(line);
                failures = 0;
            } else if old.len() + points.len() == 0 {
                failures += 1;
            }
        }
        lines
    }

    /// A line whose fields are as near as they may be to what is `wanted`, and otherwise random.
    fn line(
        &self,
        values: &[i64],
        wanted: impl Fn(usize) -> Option<Item>,
        rng: &mut Rng,
    ) -> Option<Vec<Item>> {
        let mut line = Vec::new();
        let mut values = values.to_vec();
        for field in &self.fields {
            let item = field.item(wanted(line.len()), &values, rng)?;
            values.push(item.size());
            line.push(item);
        }
        Some(line)
    }
}

/// Holds one line after another to `distinct`, `on` and `off`.
struct LineChecker<'a> {
    list: &'a List,
    case: &'a Case,
    seen: HashSet<Vec<Item>>,
    /// The glyph of each cell, if the points are promised to be on one.
    glyphs: Vec<u8>,
    avoided: Vec<Cell3>,
}

impl<'a> LineChecker<'a> {
    fn new(list: &'a List, case: &'a Case, values: &[i64]) -> Self {
        let glyphs = list.on.as_ref().map(|(_, alphabet)| alphabet.glyphs_of(case));
        let avoided = list.off.iter().map(|location| location.cell(values)).collect();
        Self { list, case, seen: HashSet::new(), glyphs: glyphs.unwrap_or_default(), avoided }
    }

    /// Takes `line` as the next one, or says what was expected in its place.
    fn take(&mut self, line: &[Item]) -> std::result::Result<(), String> {
        let List { distinct, figure, on, .. } = self.list;
        if let Some((glyph, alphabet)) = on {
            let [level, row, col] = Axis::ALL.map(|axis| *figure.span(line, axis).start());
            let cell = Cell3 { level, row, col };
            let is_inside = Axis::ALL.iter().all(|&axis| cell[axis] < self.case.board.size()[axis]);
            if !is_inside || self.glyphs[self.case.board.rank(cell)] != *glyph {
                return Err(format!("a point on {}", alphabet.glyph(*glyph).name()));
            }
        }
        let is_covered = |cell: &Cell3| {
            Axis::ALL.iter().all(|&axis| figure.span(line, axis).contains(&cell[axis]))
        };
        if self.avoided.iter().any(is_covered) {
            return Err("a point that is on no place or corner that must stay free".into());
        }
        let key = distinct.iter().map(|&field| line[field].clone()).collect_vec();
        if !key.is_empty() && !self.seen.insert(key) {
            return Err("a line that differs from the earlier ones".into());
        }
        Ok(())
    }
}
