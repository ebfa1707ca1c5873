//! `[numbers]`: the sides and the other numbers, with bounds that may name each other.
//!
//! Each number gets constant bounds, which the reader and the generator work with. A bound that
//! names another number is also kept as a [`Relation`].

use itertools::Itertools;
use maze_core::{MAX_CELLS, Size3};
use maze_inputs::{MOST_GENERATED_CELLS, Quantity};
use maze_model::Axis;
use maze_text::Result;

use super::{Bound, Cells, Entry, Relation, relations};

const MOST_NUMBERS: usize = 100;
const MOST_BOUNDS_AT_AN_END: usize = 10;

/// A number, with the constant bounds that follow from all the others.
#[derive(Clone)]
pub struct Number {
    pub name: String,
    pub least: i64,
    pub most: i64,
    pub meaning: Meaning,
    /// The number that both of its bounds name.
    pub equals: Option<usize>,
}

/// Where a case keeps a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// It is a side of the case's board.
    Side(Axis),
    /// It is how many cells have this glyph.
    Count(u8),
    /// It is where the place with this index stands, counted from the number's least.
    Coordinate { place: usize, axis: Axis },
    /// It is one of the case's `numbers`.
    Plain,
}

#[derive(Clone)]
pub struct Numbers {
    pub list: Vec<Number>,
    pub relations: Vec<Relation>,
    /// Whether the grid is not printed, and may have more cells than a board can hold. Its sides
    /// are then plain numbers, and every case has a board of one cell.
    pub is_huge: bool,
}

impl Numbers {
    /// Reads the `[numbers]` table. A number that is the `count` of a glyph also gives its bounds
    /// to that glyph in `cells`.
    pub fn read(file: Entry, cells: &mut Cells, has_grid: bool, most_cells: usize) -> Result<Self> {
        let table = file.require("numbers")?;
        let entries = file.table("numbers", MOST_NUMBERS)?;
        let names = entries.iter().map(|entry| entry.key).collect_vec();
        let mut numbers = Self { list: Vec::new(), relations: Vec::new(), is_huge: false };
        for entry in &entries {
            numbers.add(entry, &names)?;
        }
        numbers.read_counts(cells, &names)?;
        numbers.tighten();
        for (number, entry) in numbers.list.iter_mut().zip(&entries) {
            number.bind_glyph(cells);
            number.check(entry)?;
        }
        numbers.check_products(&entries)?;
        match ["side", "rows", "cols"].map(|name| numbers.index_of(name)) {
            [None, Some(_), Some(_)] | [Some(_), None, None] => {}
            [None, None, None] if !has_grid => {}
            _ => return Err(table.expected("`rows` and `cols`, or else `side`,")),
        }
        if !has_grid {
            numbers.do_without_board_if_huge(most_cells);
        }
        for (number, entry) in numbers.list.iter().zip(&entries) {
            if number.is_side() && number.most > MAX_CELLS as i64 {
                return Err(entry.expected(&format!("a most of {MAX_CELLS} or less")));
            }
        }
        numbers.add_columns_of_square();
        Ok(numbers)
    }

    /// Reads one number.
    fn add(&mut self, entry: &Entry, names: &[&str]) -> Result<()> {
        let [lows, highs] = entry.pair("[least, most]")?;
        let lows = read_end(lows, names)?;
        let highs = read_end(highs, names)?;
        let meaning = axis_of(entry.key).map_or(Meaning::Plain, Meaning::Side);
        let lowest = if meaning == Meaning::Plain { i64::MIN } else { 1 };
        let at_both_ends = lows.iter().filter(|low| low.offset == 0 && highs.contains(low));
        let number = Number {
            name: entry.key.into(),
            least: lows.iter().filter_map(Bound::as_constant).max().unwrap_or(lowest),
            most: highs.iter().filter_map(Bound::as_constant).min().unwrap_or(i64::MAX),
            meaning,
            equals: at_both_ends.filter_map(Bound::lone_name).next(),
        };
        number.check(entry)?;

        let own = Bound::sum(self.list.len(), 0);
        let has_names = |bound: &Bound| !bound.factors.is_empty();
        for low in lows.into_iter().filter(has_names) {
            self.relations.push(Relation { low, high: own.clone() });
        }
        for high in highs.into_iter().filter(has_names) {
            self.relations.push(Relation { low: own.clone(), high });
        }
        self.list.push(number);
        Ok(())
    }

    /// Finds the numbers that say how many cells have a glyph.
    fn read_counts(&mut self, cells: &Cells, names: &[&str]) -> Result<()> {
        for (glyph, entry) in (0..u8::MAX).zip(&cells.entries) {
            let Some(count) = entry.get("count") else { continue };
            let index = count.index_among("number", names)?;
            if self.list[index].meaning != Meaning::Plain {
                return Err(count.expected("a number that is no side and no other count"));
            }
            self.list[index].meaning = Meaning::Count(glyph);
        }
        Ok(())
    }

    /// Narrows the constant bounds to what the relations leave possible.
    fn tighten(&mut self) {
        let mut leasts = self.leasts();
        let mut mosts = self.mosts();
        relations::raise(&self.relations, &mut leasts, &[i64::MAX; MOST_NUMBERS]);
        relations::lower(&self.relations, &mut mosts, &[i64::MIN; MOST_NUMBERS]);
        for (index, number) in self.list.iter_mut().enumerate() {
            number.least = leasts[index];
            number.most = mosts[index];
        }
    }

    /// The bounds of a product follow from those of its factors only if none can be negative.
    fn check_products(&self, entries: &[Entry]) -> Result<()> {
        let formulas = self.relations.iter().flat_map(|it| [&it.low, &it.high]);
        let mut factors = formulas.filter(|it| it.factors.len() > 1).flat_map(|it| &it.factors);
        match factors.find(|&&index| self.list[index].least < 0) {
            Some(&index) => {
                Err(entries[index].expected("a least of 0 or more, as it is in a product,"))
            }
            None => Ok(()),
        }
    }

    /// If the grid is too large for a board, this makes its sides plain numbers. A relation then
    /// bounds their product.
    fn do_without_board_if_huge(&mut self, most_cells: usize) {
        let sides = Axis::ALL.into_iter().filter_map(|axis| self.side(axis)).collect();
        let cells = Bound { scale: 1, factors: sides, offset: 0 };
        let most_cells = most_cells.try_into().unwrap_or(i64::MAX);
        self.is_huge = cells.value(&self.mosts()).min(most_cells) > MAX_CELLS as i64
            || cells.value(&self.leasts()) > MOST_GENERATED_CELLS as i64;
        if self.is_huge {
            self.list.iter_mut().for_each(|number| number.meaning = Meaning::Plain);
            self.relations.push(Relation { low: cells, high: Bound::constant(most_cells) });
        }
    }

    /// `side` gives the rows of the board, and this adds an equal number for its columns.
    fn add_columns_of_square(&mut self) {
        let Some(index) = self.index_of("side").filter(|&it| self.list[it].is_side()) else {
            return;
        };
        let rows = Bound::sum(index, 0);
        let cols = Bound::sum(self.list.len(), 0);
        self.relations.push(Relation { low: rows.clone(), high: cols.clone() });
        self.relations.push(Relation { low: cols, high: rows });
        let meaning = Meaning::Side(Axis::Col);
        self.list.push(Number { meaning, equals: Some(index), ..self.list[index].clone() });
    }

    /// The names that a part may use. The coordinates on a board, which come last, are not among
    /// them.
    pub fn names(&self) -> Vec<&str> {
        let is_listed = |number: &&Number| !matches!(number.meaning, Meaning::Coordinate { .. });
        self.list.iter().take_while(is_listed).map(|number| &number.name[..]).collect()
    }

    /// Reads the length of a part, which may never be below `least`.
    pub fn read_length(&self, entry: &Entry, least: i64) -> Result<Bound> {
        let length = Bound::read(entry, &self.names())?;
        if length.value(&self.leasts()) < least {
            return Err(entry.expected(&format!("a value that is always {least} or more")));
        }
        Ok(length)
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.list.iter().position(|number| number.name == name)
    }

    /// The index of the number that gives the extent along `axis`, even if the grid is huge.
    pub fn side(&self, axis: Axis) -> Option<usize> {
        let named = self.names().into_iter().position(|name| axis_of(name) == Some(axis));
        if axis == Axis::Col { named.or(self.index_of("side")) } else { named }
    }

    pub fn leasts(&self) -> Vec<i64> {
        self.list.iter().map(|number| number.least).collect()
    }

    pub fn mosts(&self) -> Vec<i64> {
        self.list.iter().map(|number| number.most).collect()
    }

    /// The size of the board when the numbers have these `values`.
    pub fn size(&self, values: &[i64]) -> Size3 {
        let [levels, rows, cols] = Axis::ALL.map(|axis| {
            let index = self.list.iter().position(|number| number.meaning == Meaning::Side(axis));
            index.map_or(1, |index| values[index] as usize)
        });
        Size3 { levels, rows, cols }
    }

    /// The most of the number with this index. That of a coordinate depends on the sides in
    /// `values`.
    pub fn most_of(&self, index: usize, values: &[i64]) -> i64 {
        let Number { least, most, meaning, .. } = self.list[index];
        match meaning {
            Meaning::Coordinate { axis, .. } => least + self.size(values)[axis] as i64 - 1,
            _ => most,
        }
    }

    /// The plain numbers, each with its index in the list. A case keeps them in this order.
    pub fn plain(&self) -> impl Iterator<Item = (usize, &Number)> {
        self.list.iter().enumerate().filter(|(_, number)| number.meaning == Meaning::Plain)
    }

    /// What the generator calls the number with this index. It knows only sides and plain numbers.
    pub fn quantity(&self, index: usize) -> Option<Quantity> {
        match self.list[index].meaning {
            Meaning::Side(axis) => Some(Quantity::Side(axis)),
            Meaning::Plain => self.plain().position(|(own, _)| own == index).map(Quantity::Number),
            _ => None,
        }
    }

    /// The part of `relation` that the generator keeps by itself: one quantity is at most another.
    pub fn order_in(&self, relation: &Relation) -> Option<[Quantity; 2]> {
        let Relation { low, high } = relation;
        let order = [self.quantity(low.lone_name()?)?, self.quantity(high.lone_name()?)?];
        (low.offset >= high.offset).then_some(order)
    }

    /// Whether the generator keeps every relation by itself.
    pub fn has_only_orders(&self) -> bool {
        self.relations
            .iter()
            .all(|it| it.low.offset == it.high.offset && self.order_in(it).is_some())
    }

    /// The plain numbers among `values`, moved so as to keep the relations if that can be done.
    pub fn fitted(&self, mut values: Vec<i64>) -> Vec<i64> {
        let mut floors = values.clone();
        let mut ceilings = values.clone();
        for (index, number) in self.plain() {
            floors[index] = number.least;
            ceilings[index] = number.most;
        }
        relations::raise(&self.relations, &mut values, &ceilings);
        relations::lower(&self.relations, &mut values, &floors);
        self.plain().map(|(index, _)| values[index]).collect()
    }
}

impl Number {
    pub fn is_side(&self) -> bool {
        matches!(self.meaning, Meaning::Side(_))
    }

    /// Gives a count and its glyph the tighter of their bounds.
    fn bind_glyph(&mut self, cells: &mut Cells) {
        let Meaning::Count(glyph) = self.meaning else { return };
        let glyph = &mut cells.glyphs[usize::from(glyph)];
        self.least = self.least.max(glyph.least as i64);
        self.most = self.most.min(glyph.most.try_into().unwrap_or(i64::MAX));
        glyph.least = self.least as usize;
        glyph.most = self.most as usize;
    }

    fn check(&self, entry: &Entry) -> Result<()> {
        let Self { least, most, .. } = *self;
        if least > most {
            let name = entry.key;
            Err(entry.error(format!("the least of `{name}`, {least}, is above its most, {most}")))
        } else if self.is_side() && least < 1 {
            Err(entry.expected("a least of 1 or more"))
        } else {
            Ok(())
        }
    }
}

/// Reads one end of a number: a bound, or a list of bounds that all hold.
fn read_end(end: Entry, names: &[&str]) -> Result<Vec<Bound>> {
    let bounds = end.items("").unwrap_or(vec![end]);
    if !(1..=MOST_BOUNDS_AT_AN_END).contains(&bounds.len()) {
        return Err(end.expected(&format!("1 to {MOST_BOUNDS_AT_AN_END} bounds")));
    }
    bounds.iter().map(|bound| Bound::read(bound, names)).collect()
}

/// The axis along which the number with this name is a side.
pub fn axis_of(name: &str) -> Option<Axis> {
    match name {
        "levels" => Some(Axis::Level),
        "rows" | "side" => Some(Axis::Row),
        "cols" => Some(Axis::Col),
        _ => None,
    }
}
