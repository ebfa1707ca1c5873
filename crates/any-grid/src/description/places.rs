//! `places`, `corners` and `joined`: the cells that stand out, and which of them routes run
//! between.
//!
//! Each such cell gets a mark, by which the generator knows it. The row and the column of a place
//! are added to the numbers, so that the layout can name them like any other.

use itertools::Itertools;
use maze_inputs::{Place, Spot};
use maze_model::{Axis, Mark, Symbol};
use maze_text::Result;

use super::{
    Bound, CORNERS, Cells, Entry, Location, MOST_GLYPHS, Meaning, Number, Numbers, Relation,
};

const MOST_PLACES: usize = 50;

#[derive(Default)]
pub struct Places<'a> {
    /// The places and the corners that are marked on the board.
    pub list: Vec<Place>,
    /// The entries that name the rows, columns and levels of those places.
    pub coordinates: Vec<Entry<'a>>,
    pub joined: Vec<Mark>,
    /// The two corners, and then the places.
    pub locations: Vec<Location>,
}

/// A glyph or a place, by its index.
#[derive(Clone, Copy, PartialEq)]
enum Marked {
    Glyph(usize),
    Place(usize),
}

/// A glyph or a place that could be the start or the goal.
struct Candidate {
    marked: Marked,
    is_joined: bool,
    /// Whether it is a corner that holds no glyph which stands just once.
    is_bare_corner: bool,
}

/// The word by which a description names `place`.
pub fn word_for(place: &Place) -> &str {
    if place.spot == Spot::Anywhere { place.name.trim_matches('`') } else { CORNERS }
}

impl<'a> Places<'a> {
    /// Reads `places`, `corners` and `joined`. It also gives the glyphs in `cells` their roles,
    /// such as the start and the goal.
    pub fn read(file: Entry<'a>, cells: &mut Cells, numbers: &mut Numbers) -> Result<Self> {
        let mut places = Self { locations: Location::corners(numbers).into(), ..Self::default() };
        for entry in file.table("places", MOST_PLACES)? {
            places.read_place(entry, cells, numbers)?;
        }
        let joined = file.list("joined", r#"a list such as ["S", "E"]"#)?;
        let joins_corners = joined.iter().any(|it| it.text() == Ok(CORNERS));
        let corners = file
            .get("corners")
            .map(|it| it.pair(r#"two cells, such as ["0", "0"],"#))
            .transpose()?;
        for (index, name, spot) in
            [(0, "the top left", Spot::First), (1, "the bottom right", Spot::Last)]
        {
            let on = match corners {
                Some(pair) if pair[index].text() != Ok("") => Some(cells.symbol(&pair[index])?),
                _ => None,
            };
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
            places.joined.push(match member {
                // The plain floor has no mark unless it is given one.
                Marked::Glyph(index) => *cells.glyphs[index].role.get_or_insert(Mark::Other(index)),
                Marked::Place(index) => places.list[index].mark,
            });
        }
        Ok(places)
    }

    fn add(&mut self, name: &str, spot: Spot, on: Option<Symbol>) {
        // The lower marks belong to the glyphs.
        let mark = Mark::Other(MOST_GLYPHS + 1 + self.list.len());
        self.list.push(Place { name: name.into(), mark, spot, on });
    }

    fn read_place(&mut self, entry: Entry<'a>, cells: &Cells, numbers: &mut Numbers) -> Result<()> {
        entry.allow(&["row", "col", "level", "first", "on"])?;
        let first = entry.require("first")?;
        let first @ (0 | 1) = first.integer()? else { return Err(first.expected("0 or 1")) };
        let bottom_right = &self.locations[1].coordinates;
        let mut coordinates = Axis::ALL.map(|_| Bound::constant(0));
        for (index, key) in ["level", "row", "col"].into_iter().enumerate() {
            let last = &bottom_right[index];
            let most = first + last.value(&numbers.mosts());
            let is_only_level = key == "level" && most == first;
            if is_only_level && entry.get(key).is_none() {
                continue;
            }
            let coordinate = entry.require(key)?;
            let name = coordinate.text()?.to_owned();
            if numbers.index_of(&name).is_some() {
                let message =
                    format!("`{name}` is taken: a place's numbers are not listed elsewhere");
                return Err(coordinate.error(message));
            }
            coordinates[index] = Bound::sum(numbers.list.len(), -first);
            let meaning = if numbers.is_huge {
                // With no board to hold the place, only a relation keeps it within the grid.
                numbers
                    .relations
                    .push(Relation { low: coordinates[index].clone(), high: last.clone() });
                Meaning::Plain
            } else {
                self.coordinates.push(coordinate);
                Meaning::Coordinate { place: self.list.len(), axis: Axis::ALL[index] }
            };
            numbers.list.push(Number { name, least: first, most, meaning, equals: None });
        }
        self.locations.push(Location { name: entry.key.into(), coordinates });
        let on = cells.symbol_at(entry, "on")?;
        if !numbers.is_huge {
            self.add(&format!("`{}`", entry.key), Spot::Anywhere, on);
        }
        Ok(())
    }

    /// What an item of `joined` stands for.
    fn named(&self, entry: Entry, cells: &Cells) -> Result<Vec<Marked>> {
        let word = entry.text()?;
        let places = self.list.iter().positions(|place| word_for(place) == word);
        let glyph = cells.keys().into_iter().position(|key| key == word);
        let named = places.map(Marked::Place).chain(glyph.map(Marked::Glyph)).collect_vec();
        if named.is_empty() {
            let known = [cells.keys(), self.list.iter().map(word_for).collect(), vec![CORNERS]];
            return Err(entry.unknown("glyph or place", word, &known.concat()));
        }
        if named.iter().any(|&it| self.is_wall(it, cells)) {
            return Err(entry.error(format!("no route can join `{word}`, since a wall is there")));
        }
        Ok(named)
    }

    fn is_wall(&self, marked: Marked, cells: &Cells) -> bool {
        let glyph = match marked {
            Marked::Glyph(index) => Some(index),
            Marked::Place(index) => glyph_under(&self.list[index]),
        };
        glyph.is_some_and(|glyph| cells.glyphs[glyph].is_wall)
    }

    /// The generator lays its routes from the start to the goal, so the two likeliest ends get
    /// those marks. Whatever is joined comes first, and then the other places and single glyphs. A
    /// bare corner that is not joined is used only if there is nothing else.
    fn choose_ends(&mut self, joined: &[Marked], cells: &mut Cells) {
        let floor = cells.glyphs.iter().position(|glyph| !glyph.is_wall);
        let is_single = |&index: &usize| cells.glyphs[index].is_single() && Some(index) != floor;
        let mut ends = Vec::new();
        for (index, place) in self.list.iter().enumerate() {
            let marked = Marked::Place(index);
            let single = glyph_under(place).filter(is_single).map(Marked::Glyph);
            let is_joined = joined.iter().any(|&it| it == marked || Some(it) == single);
            let is_bare_corner = place.spot != Spot::Anywhere && single.is_none();
            ends.push(Candidate { marked, is_joined, is_bare_corner });
        }
        for index in (0..cells.glyphs.len()).filter(is_single) {
            if !self.list.iter().map(glyph_under).contains(&Some(index)) {
                let marked = Marked::Glyph(index);
                ends.push(Candidate {
                    marked,
                    is_joined: joined.contains(&marked),
                    is_bare_corner: false,
                });
            }
        }
        ends.retain(|end| !self.is_wall(end.marked, cells));
        ends.sort_by_key(|end| (!end.is_joined, end.is_bare_corner));
        let is_likely = |end: &Candidate| end.is_joined || !end.is_bare_corner;
        if ends.iter().any(is_likely) {
            ends.retain(is_likely);
        }
        for (end, mark) in ends.iter().zip([Mark::Start, Mark::Goal]) {
            match end.marked {
                Marked::Glyph(index) => cells.glyphs[index].role = Some(mark),
                Marked::Place(index) => self.list[index].mark = mark,
            }
        }
    }
}

/// The index of the glyph that `place` is promised to be on.
fn glyph_under(place: &Place) -> Option<usize> {
    Some(place.on?.glyph.into())
}
