//! `[cells]` and `separator`: the kinds of cell that a grid has, and what is promised of each.

use itertools::chain;
use maze_inputs::{Distinct, Limits, Region};
use maze_model::{Alphabet, Glyph, Spelling, Symbol};
use maze_text::{Result, normalised};

use super::Entry;

/// An alphabet tells its glyphs apart by a byte.
pub const MOST_GLYPHS: usize = 255;
const LONGEST_WORD: usize = 20;

/// The values of the key `at`.
pub const REGIONS: &[(&str, Region)] = &[
    ("border", Region::Border),
    ("inside", Region::Inside),
    ("top-right", Region::TopRight),
    ("bottom-left", Region::BottomLeft),
];
/// The values of the key `values`.
pub const DISTINCT: &[(&str, Distinct)] =
    &[("distinct", Distinct::Values), ("permutation", Distinct::Permutation)];

/// The glyphs, and the entry that lists each.
pub struct Cells<'a> {
    pub glyphs: Vec<Glyph>,
    pub entries: Vec<Entry<'a>>,
    is_spaced: bool,
}

impl<'a> Cells<'a> {
    /// Reads the keys `cells` and `separator` of the whole file, or of a part.
    pub fn read(owner: Entry<'a>) -> Result<Self> {
        let mut is_spaced = false;
        if let Some(separator) = owner.get("separator") {
            is_spaced = match separator.text()? {
                "" => false,
                " " => true,
                _ => return Err(separator.expected(r#""" or " ""#)),
            };
        }
        let table = owner.require("cells")?;
        let mut listed: Vec<(Glyph, Entry)> = Vec::new();
        for entry in table.entries()? {
            let glyph = read_glyph(entry, is_spaced)?;
            if let Some((other, _)) = listed.iter().find(|(other, _)| overlap(other, &glyph)) {
                let message =
                    format!("{} overlaps {}: list each cell once", glyph.name(), other.name());
                return Err(entry.error(message));
            }
            if listed.len() == MOST_GLYPHS {
                return Err(entry.error(format!("expected at most {MOST_GLYPHS} kinds of cell")));
            }
            listed.push((glyph, entry));
        }
        if listed.iter().all(|(glyph, _)| glyph.is_wall) {
            return Err(table.expected("a glyph that is no wall"));
        }
        // The plain floor and wall fill the grid, so they are best taken from the unlimited glyphs.
        listed
            .sort_by_key(|(glyph, entry)| glyph.most < usize::MAX || entry.get("count").is_some());
        for (glyph, entry) in &mut listed {
            limit_to_its_values(glyph, entry)?;
        }
        let (glyphs, entries) = listed.into_iter().unzip();
        Ok(Self { glyphs, entries, is_spaced })
    }

    /// The cells of a grid that is not printed, which are all open.
    pub fn unprinted(file: Entry<'a>) -> Self {
        Self { glyphs: vec![Glyph::open(".")], entries: vec![file], is_spaced: false }
    }

    pub fn alphabet(&self) -> Alphabet {
        Alphabet { glyphs: self.glyphs.clone(), is_spaced: self.is_spaced }
    }

    /// What these cells promise, on a grid of any size.
    pub fn limits(&self) -> Result<Limits> {
        Ok(Limits {
            distinct: self.choices("values", DISTINCT)?,
            regions: self.choices("at", REGIONS)?,
            ..Limits::up_to(usize::MAX, self.alphabet())
        })
    }

    /// The glyphs that have `key`, each with what its word stands for in `table`.
    fn choices<T: Copy>(&self, key: &str, table: &[(&str, T)]) -> Result<Vec<(u8, T)>> {
        let (words, meanings): (Vec<_>, Vec<T>) = table.iter().copied().unzip();
        let mut choices = Vec::new();
        for (glyph, entry) in (0..u8::MAX).zip(&self.entries) {
            if let Some(word) = entry.get(key) {
                let index = word.index_among(&format!("value of `{key}`"), &words)?;
                choices.push((glyph, meanings[index]));
            }
        }
        Ok(choices)
    }

    pub fn keys(&self) -> Vec<&'a str> {
        self.entries.iter().map(|entry| entry.key).collect()
    }

    /// The cell that `key` spells in `table`, if it has that key.
    pub fn symbol_at(&self, table: Entry, key: &str) -> Result<Option<Symbol>> {
        table.get(key).map(|entry| self.symbol(&entry)).transpose()
    }

    /// The one cell that `entry` spells.
    pub fn symbol(&self, entry: &Entry) -> Result<Symbol> {
        let word = entry.text()?;
        self.alphabet().parse(word).ok_or_else(|| {
            let keys = self.keys().join(" ");
            entry.error(format!("expected one cell of those in `cells` ({keys}), found `{word}`"))
        })
    }
}

fn read_glyph(entry: Entry, is_spaced: bool) -> Result<Glyph> {
    entry.allow(&["wall", "least", "most", "count", "at", "values"])?;
    let glyph = Glyph {
        spelling: spelling(entry.key),
        is_wall: entry.flag("wall")?,
        least: entry.count("least", 0, 0)?,
        most: entry.count("most", 0, usize::MAX)?,
        ..Glyph::open("")
    };
    let (first, last) = glyph.values();
    let length = |value| glyph.spell(value).chars().count();
    let longest = length(first).max(length(last));
    let name = glyph.name();
    let fault = if entry.key.is_empty() || entry.key.contains(is_unreadable) {
        "a cell cannot be empty, a blank or a full-width character".into()
    } else if first > last {
        format!("the range {name} runs backwards")
    } else if longest > 1 && !is_spaced {
        format!(r#"{name} needs `separator = " "`, above the first [table]"#)
    } else if longest > LONGEST_WORD {
        format!("expected a cell of at most {LONGEST_WORD} characters")
    } else if glyph.least > glyph.most {
        format!("the least of {name}, {}, is above its most, {}", glyph.least, glyph.most)
    } else if matches!(&glyph.spelling, Spelling::Text(text) if is_broken_range(text)) {
        r#"expected a range of whole numbers or of ASCII characters, such as "1..9" or "a..f""#
            .into()
    } else {
        return Ok(glyph);
    };
    Err(entry.error(fault))
}

/// A range whose `values` may not repeat can fill no more cells than it has values.
fn limit_to_its_values(glyph: &mut Glyph, entry: &Entry) -> Result<()> {
    if entry.get("values").is_some() {
        if matches!(glyph.spelling, Spelling::Text(_)) {
            return Err(entry.error(r#"`values` is for a range, such as "1..9""#));
        }
        let (first, last) = glyph.values();
        glyph.most = glyph.most.min((last.abs_diff(first) as usize).saturating_add(1));
    }
    Ok(())
}

/// Whether a cell or a word with this character could not be read back from an input.
pub fn is_unreadable(character: char) -> bool {
    character.is_whitespace() || character.is_control() || normalised(character) != character
}

fn spelling(key: &str) -> Spelling {
    match (key.as_bytes(), key.split_once("..").map(|(a, b)| (a.parse(), b.parse()))) {
        (_, Some((Ok(first), Ok(last)))) => Spelling::Numbers(first, last),
        (&[first, b'.', b'.', last], _) => Spelling::Characters(first.into(), last.into()),
        _ => Spelling::Text(key.into()),
    }
}

fn is_broken_range(text: &str) -> bool {
    text.contains("..") && text.contains(|it| it != '.')
}

/// Whether some word is a cell of both glyphs. It is enough to try the ends of each, and the
/// digits, which may lie inside both a range of numbers and a range of characters.
fn overlap(a: &Glyph, b: &Glyph) -> bool {
    let ends =
        |glyph: &Glyph| <[_; 2]>::from(glyph.values()).map(|end| glyph.spell(end).into_owned());
    let digits = (0..10).map(|digit| digit.to_string());
    chain!(ends(a), ends(b), digits)
        .any(|word| a.parse(&word).is_some() && b.parse(&word).is_some())
}
