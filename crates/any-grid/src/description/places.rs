//! `places`, `corners` and `joined`: the cells that stand out, and which of them routes run between.

use std::ops::RangeInclusive;

use maze_core::Size3;
use maze_inputs::{Place, Spot};
use maze_model::{Axis, Mark, Symbol};
use maze_text::Result;

use super::cells::{Cells, MOST_GLYPHS};
use super::entry::Entry;
use super::numbers::Numbers;

const MOST_PLACES: usize = 50;

/// A number of the layout that is a row, a column or a level of a place.
#[derive(Clone)]
pub struct Coordinate {
    pub name: String,
    /// Its index in [`Places::list`].
    pub place: usize,
    pub axis: Axis,
    /// The number of the first row, column or level.
    pub first: i64,
}

impl Coordinate {
    /// Its values on a grid of this size.
    pub fn range(&self, Size3 { levels, rows, cols }: Size3) -> RangeInclusive<i64> {
        self.first..=self.first + [levels, rows, cols][self.axis as usize] as i64 - 1
    }
}

#[derive(Default)]
pub struct Places<'a> {
    pub list: Vec<Place>,
    /// The coordinates of the places, each with the entry that names it.
    pub coordinates: Vec<(Coordinate, Entry<'a>)>,
    pub joined: Vec<Mark>,
}

/// A glyph or a place, by its index.
#[derive(Clone, Copy, PartialEq)]
enum Marked {
    Glyph(usize),
    Place(usize),
}

impl<'a> Places<'a> {
    /// Reads `places`, `corners` and `joined`. It also gives the glyphs in `cells` their roles,
    /// such as the start and the goal.
    pub fn read(file: Entry<'a>, cells: &mut Cells, has_levels: bool) -> Result<Self> {
        let mut places = Self::default();
        for entry in file.table("places", MOST_PLACES)? {
            places.add_numbered(entry, cells, has_levels)?;
        }
        let joined = file.list("joined", r#"a list such as ["S", "E"]"#)?;
        let joins_corners = joined.iter().any(|it| it.text() == Ok("corners"));
        let corners = file
            .get("corners")
            .map(|it| it.pair(r#"two cells, such as ["0", "0"],"#))
            .transpose()?;
        let spots = [("the top left", Spot::First), ("the bottom right", Spot::Last)];
        for (index, (name, spot)) in spots.into_iter().enumerate() {
            let given = corners.map(|pair| pair[index]).filter(|it| it.text() != Ok(""));
            let on = given.map(|it| cells.symbol(&it)).transpose()?;
            if on.is_some() || joins_corners {
                places.add(name, spot, on);
            }
        }
        let mut members = Vec::new();
        for entry in joined {
            members.extend(places.named(entry, cells)?);
        }
        places.choose_ends(&members, cells);
        for member in members {
            let mark = match member {
                // The plain floor has no mark unless it is given one.
                Marked::Glyph(index) => *cells.glyphs[index].role.get_or_insert(Mark::Other(index)),
                Marked::Place(index) => places.list[index].mark,
            };
            places.joined.push(mark);
        }
        Ok(places)
    }

    /// Refuses a coordinate that has the name of a number, or of another coordinate.
    pub fn check_names(&self, numbers: &Numbers) -> Result<()> {
        for (index, (Coordinate { name, .. }, entry)) in self.coordinates.iter().enumerate() {
            let mut earlier = self.coordinates[..index].iter();
            if numbers.index_of(name).is_some() || earlier.any(|(other, _)| other.name == *name) {
                return Err(entry.error(format!(
                    "`{name}` is taken: a place's numbers are not listed elsewhere"
                )));
            }
        }
        Ok(())
    }

    fn add(&mut self, name: &str, spot: Spot, on: Option<Symbol>) {
        let mark = Mark::Other(MOST_GLYPHS + 1 + self.list.len());
        self.list.push(Place { name: name.into(), mark, spot, on });
    }

    fn add_numbered(&mut self, entry: Entry<'a>, cells: &Cells, has_levels: bool) -> Result<()> {
        entry.allow(&["row", "col", "level", "first", "on"])?;

        let first = match entry.require("first")?.integer()? {
            first @ (0 | 1) => first,
            _ => return Err(entry.require("first")?.expected("0 or 1")),
        };
        for (key, axis) in [("level", Axis::Level), ("row", Axis::Row), ("col", Axis::Col)] {
            if axis != Axis::Level || has_levels || entry.get(key).is_some() {
                let (entry, place) = (entry.require(key)?, self.list.len());
                let name = entry.text()?.into();
                self.coordinates.push((Coordinate { name, place, axis, first }, entry));
            }
        }
        let name = format!("`{}`", entry.key);
        self.add(&name, Spot::Anywhere, cells.symbol_at(entry, "on")?);
        Ok(())
    }

    /// What an item of `joined` stands for.
    fn named(&self, entry: Entry, cells: &Cells) -> Result<Vec<Marked>> {
        let word = entry.text()?;
        fn name(place: &Place) -> &str {
            if place.spot == Spot::Anywhere { place.name.trim_matches('`') } else { "corners" }
        }
        let places = (0..self.list.len()).filter(|&index| name(&self.list[index]) == word);
        let glyphs = cells.keys().into_iter().position(|key| key == word).map(Marked::Glyph);
        let named: Vec<_> = places.map(Marked::Place).chain(glyphs).collect();
        if named.is_empty() {
            let known = [cells.keys(), self.list.iter().map(name).collect(), vec!["corners"]];
            return Err(entry.unknown("glyph or place", word, &known.concat()));
        }
        if named.iter().any(|&it| self.is_wall(it, cells)) {
            return Err(entry.error(format!("no route can join `{word}`, since a wall is there")));
        }
        Ok(named)
    }

    fn is_wall(&self, marked: Marked, cells: &Cells) -> bool {
        match marked {
            Marked::Glyph(index) => cells.glyphs[index].is_wall,
            Marked::Place(index) => {
                self.list[index].on.is_some_and(|on| cells.glyphs[usize::from(on.glyph)].is_wall)
            }
        }
    }

    /// The generator lays its routes from the start to the goal, so the two likeliest ends get
    /// those marks. Whatever is joined comes first, and then the other places and single glyphs. A
    /// corner that is not joined and holds no single glyph is used only if there is nothing else.
    fn choose_ends(&mut self, joined: &[Marked], cells: &mut Cells) {
        let floor = cells.glyphs.iter().position(|glyph| !glyph.is_wall);
        let is_single = |index: usize| cells.glyphs[index].is_single() && Some(index) != floor;
        let glyph_under = |place: &Place| place.on.map(|on| usize::from(on.glyph));
        let is_joined = |marked: &Marked| joined.contains(marked);
        let mut ends = Vec::new();
        for (index, place) in self.list.iter().enumerate() {
            let single = glyph_under(place).filter(|&glyph| is_single(glyph)).map(Marked::Glyph);
            let end = Marked::Place(index);
            let is_joined = is_joined(&end) || single.iter().any(is_joined);
            ends.push((!is_joined, place.spot != Spot::Anywhere && single.is_none(), end));
        }
        for index in (0..cells.glyphs.len()).filter(|&index| is_single(index)) {
            if self.list.iter().all(|place| glyph_under(place) != Some(index)) {
                ends.push((!is_joined(&Marked::Glyph(index)), false, Marked::Glyph(index)));
            }
        }
        ends.retain(|end| !self.is_wall(end.2, cells));
        ends.sort_by_key(|end| (end.0, end.1));
        if ends.first().is_some_and(|end| !(end.0 && end.1)) {
            ends.retain(|end| !(end.0 && end.1));
        }
        for ((.., end), mark) in ends.into_iter().zip([Mark::Start, Mark::Goal]) {
            match end {
                Marked::Glyph(index) => cells.glyphs[index].role = Some(mark),
                Marked::Place(index) => self.list[index].mark = mark,
            }
        }
    }
}
