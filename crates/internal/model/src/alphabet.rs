//! What the glyphs of a grid are, and what they mean.

use std::borrow::Cow;
use std::io::{self, Write};

use maze_core::GridSize;

use crate::{Case, Mark};

/// The glyphs of a grid. The first open glyph is the plain floor, and the first wall is the plain
/// wall. A board knows only open and blocked, so a case marks the cells that hold any other glyph.
#[derive(Clone, Debug)]
pub struct Alphabet {
    /// There is at least one glyph, and there are at most 255.
    pub glyphs: Vec<Glyph>,
    /// Whether a space stands between the cells of a row. If not, each cell is one character.
    pub is_spaced: bool,
}

/// One kind of cell.
#[derive(Clone, Debug)]
pub struct Glyph {
    /// How the judge writes it.
    pub spelling: Spelling,
    /// Another way to write it, which a reader takes too.
    pub also: Option<String>,
    /// Whether it is blocked.
    pub is_wall: bool,
    /// Whether it is a start or a goal.
    pub role: Option<Mark>,
    /// The fewest cells of a case that hold this glyph.
    pub least: usize,
    /// The most cells of a case that hold this glyph.
    pub most: usize,
}

/// How a glyph is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// As this text.
    Text(String),
    /// As any number from the first to the last, which is then the cell's value.
    Numbers(i64, i64),
    /// As any character from the first to the last, whose code is then the cell's value.
    Characters(char, char),
}

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The glyph's index in [`Alphabet::glyphs`].
    pub glyph: u8,
    /// Its number or its character's code if the glyph is a range, and otherwise 0.
    pub value: i64,
}

impl Glyph {
    /// An open cell, of which there may be any number.
    pub fn open(text: &str) -> Self {
        let spelling = Spelling::Text(text.into());
        Self { spelling, also: None, is_wall: false, role: None, least: 0, most: usize::MAX }
    }

    /// A blocked cell, of which there may be any number.
    pub fn wall(text: &str) -> Self {
        Self { is_wall: true, ..Self::open(text) }
    }

    /// An open cell of which there is exactly one.
    pub fn one(text: &str, role: Mark) -> Self {
        Self { role: Some(role), least: 1, most: 1, ..Self::open(text) }
    }

    /// The same glyph, which may be written as `text` too.
    pub fn or(self, text: &str) -> Self {
        Self { also: Some(text.into()), ..self }
    }

    /// Whether every case has exactly one.
    pub fn is_single(&self) -> bool {
        (self.least, self.most) == (1, 1)
    }

    /// The least and the greatest of its values.
    pub fn values(&self) -> (i64, i64) {
        match self.spelling {
            Spelling::Text(_) => (0, 0),
            Spelling::Numbers(first, last) => (first, last),
            Spelling::Characters(first, last) => (u32::from(first).into(), u32::from(last).into()),
        }
    }

    /// How it is written with this value.
    pub fn spell(&self, value: i64) -> Cow<'_, str> {
        match &self.spelling {
            Spelling::Text(text) => text.into(),
            Spelling::Numbers(..) => value.to_string().into(),
            Spelling::Characters(..) => char::from_u32(value as u32).into_iter().collect(),
        }
    }

    /// How a message names it, such as `` `#` `` or `` `1..9` ``.
    pub fn name(&self) -> String {
        let (first, last) = self.values();
        match &self.spelling {
            Spelling::Text(text) => format!("`{text}`"),
            _ => format!("`{}..{}`", self.spell(first), self.spell(last)),
        }
    }

    /// The value that `word` stands for, if it is this glyph.
    pub fn parse(&self, word: &str) -> Option<i64> {
        let is_other_spelling = self.also.as_deref() == Some(word);
        let value = match &self.spelling {
            Spelling::Text(text) => (word == text || is_other_spelling).then_some(0),
            Spelling::Numbers(..) => word.parse().ok(),
            Spelling::Characters(..) => word.parse::<char>().ok().map(|it| u32::from(it).into()),
        };
        // A number must be spelt the usual way, since `007` may be three cells that lost their spaces.
        let is_spelt_so = |&value: &i64| is_other_spelling || self.spell(value) == word;
        let (first, last) = self.values();
        value.filter(|value| (first..=last).contains(value)).filter(is_spelt_so)
    }
}

impl Alphabet {
    /// Glyphs of one character each, with nothing between.
    pub fn packed(glyphs: impl Into<Vec<Glyph>>) -> Self {
        Self { glyphs: glyphs.into(), is_spaced: false }
    }

    /// Glyphs of any length, with a space between.
    pub fn spaced(glyphs: impl Into<Vec<Glyph>>) -> Self {
        Self { glyphs: glyphs.into(), is_spaced: true }
    }

    /// The glyphs, each with its index.
    pub fn iter(&self) -> impl Iterator<Item = (u8, &Glyph)> {
        (0..u8::MAX).zip(&self.glyphs)
    }

    /// The glyph that has this index.
    pub fn glyph(&self, glyph: u8) -> &Glyph {
        &self.glyphs[usize::from(glyph)]
    }

    /// The index of the plain floor.
    pub fn floor(&self) -> u8 {
        self.iter().find(|(_, glyph)| !glyph.is_wall).map_or(0, |(index, _)| index)
    }

    /// The index of the plain wall, if any glyph is a wall.
    pub fn wall(&self) -> Option<u8> {
        self.iter().find(|(_, glyph)| glyph.is_wall).map(|(index, _)| index)
    }

    /// The mark of the cells that hold `glyph`. The plain floor and wall need none.
    pub fn mark(&self, glyph: u8) -> Option<Mark> {
        let is_plain = glyph == self.floor() || Some(glyph) == self.wall();
        self.glyph(glyph).role.or((!is_plain).then_some(Mark::Other(glyph.into())))
    }

    /// Whether any glyph is a range, so that cells have [values](Case::values).
    pub fn has_values(&self) -> bool {
        self.glyphs.iter().any(|glyph| !matches!(glyph.spelling, Spelling::Text(_)))
    }

    /// Whether any cell may be written with a digit. Every range is assumed to have one, even a
    /// range of letters.
    pub fn has_digits(&self) -> bool {
        let has_digit = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
        self.has_values() || self.glyphs.iter().any(|glyph| has_digit(&glyph.spell(0)))
    }

    /// What `word` stands for.
    pub fn parse(&self, word: &str) -> Option<Symbol> {
        self.iter().find_map(|(glyph, kind)| Some(Symbol { glyph, value: kind.parse(word)? }))
    }

    /// How many cells of `case` hold `glyph`.
    pub fn count(&self, glyph: u8, case: &Case) -> usize {
        match self.mark(glyph) {
            Some(mark) => case.marks.ranks(mark).count(),
            None => self.glyphs_of(case).into_iter().filter(|&other| other == glyph).count(),
        }
    }

    /// The glyph of each cell of `case`, in reading order.
    pub fn glyphs_of(&self, case: &Case) -> Vec<u8> {
        let floor = self.floor();
        let wall = self.wall().unwrap_or(0);
        let mut glyphs = Vec::with_capacity(crate::cell_count(case.board.size()));
        let plain = |cell| if case.board.is_open(cell) { floor } else { wall };
        case.board.size().cells().for_each(|cell| glyphs.push(plain(cell)));
        for (glyph, _) in self.iter() {
            if let Some(mark) = self.mark(glyph) {
                case.marks.ranks(mark).for_each(|rank| glyphs[rank] = glyph);
            }
        }
        glyphs
    }

    /// Writes the rows of `case`, with `after_level` after those of each level.
    pub fn write(&self, case: &Case, after_level: &str, out: &mut dyn Write) -> io::Result<()> {
        let size = case.board.size();
        let mut values = case.values.iter();
        let mut line = Vec::new();
        for level in self.glyphs_of(case).chunks(size.rows * size.cols) {
            for row in level.chunks(size.cols) {
                line.clear();
                for &glyph in row {
                    let glyph = self.glyph(glyph);
                    let value = values.next().copied().unwrap_or(0);
                    if self.is_spaced && !line.is_empty() {
                        line.push(b' ');
                    }
                    match &glyph.spelling {
                        Spelling::Text(text) => text.bytes().for_each(|byte| line.push(byte)),
                        _ => line.extend_from_slice(glyph.spell(value).as_bytes()),
                    }
                }
                line.push(b'\n');
                out.write_all(&line)?;
            }
            out.write_all(after_level.as_bytes())?;
        }
        Ok(())
    }
}
