//! Telling the rows of a grid from the other lines of its file.
//!
//! The commonest width among the lines is that of the rows, and the lines of that width show which
//! glyphs the grid has. A line is unlike them only on clear evidence, so that a row with a slip in
//! it is an error and is not skipped. It is unlike them if it is:
//!
//! - words, in letters that the rows do not have;
//! - up to four numbers that are no row, such as coordinates;
//! - a code fence, a rule or an underline;
//! - of another width, with no glyph that the rows have.

use std::collections::HashMap;

use itertools::Itertools;

use crate::legend::usual_mark;
use crate::lines::{SEPARATORS, lines_with_content, trim_separators};
use crate::options::GlyphFlags;
use crate::table::number;

/// No title or caption is this long.
const LONGEST_TITLE: usize = 1000;

/// This many lines are enough to learn what the rows are like.
const MOST_LINES: usize = 200;

/// The width of a line, by each measure that the rows of some kind of file have in common.
#[derive(Clone, Copy, Default)]
struct Widths {
    characters: usize,
    /// The gaps between its values.
    gaps: usize,
    separators: usize,
}

/// What a line of a file is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineRole {
    Row,
    /// A line of the list that ends at this offset in the text.
    List {
        end: usize,
    },
    Other,
}

/// What the rows of a file are like.
pub(crate) struct Likeness {
    widths: Widths,
    /// In how many rows each glyph stands. The usual and the named glyphs count as two more.
    glyphs: HashMap<char, usize>,
}

/// The values of `line`, between any kind of separator.
fn values(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '(', ')', '"']).filter(|value| !value.is_empty())
}

impl Widths {
    fn of(line: &str) -> Self {
        Self {
            characters: line.trim().chars().count(),
            gaps: values(line).count().saturating_sub(1),
            separators: line.matches(SEPARATORS).count(),
        }
    }

    fn agree(self, other: Self) -> bool {
        let same = |one, other| one == other && one > 0;
        same(self.characters, other.characters)
            || same(self.gaps, other.gaps)
            || same(self.separators, other.separators)
    }
}

fn is_lower_case(glyph: char) -> bool {
    glyph.is_alphabetic() && !glyph.is_uppercase()
}

/// How many values `line` has, if they are all whole numbers.
fn count_of_numbers(line: &str) -> Option<usize> {
    values(line).try_fold(0, |count, value| value.parse::<i64>().ok().map(|_| count + 1))
}

/// The glyph that `line` repeats, if it is one that rules and underlines are made of.
fn stroke(line: &str) -> Option<char> {
    trim_separators(line).chars().all_equal_value().ok().filter(|&glyph| "=\"'-~*_".contains(glyph))
}

/// Whether `line` is more likely cells than prose, code or a rule.
fn looks_like_cells(line: &str) -> bool {
    let is_prose = 2 * line.matches(is_lower_case).count() >= line.len();
    !is_prose && stroke(line).is_none() && !line.contains('=')
        || values(line).all(|it| number(it).is_some())
}

/// One of the first lines of a file.
struct SampleLine<'a> {
    text: &'a str,
    widths: Widths,
    looks_like_cells: bool,
}

impl Likeness {
    pub fn of(text: &str, flags: &GlyphFlags) -> Self {
        let lines = lines_with_content(text).take(MOST_LINES).map(|line| {
            let text = line.get(..LONGEST_TITLE).unwrap_or(line);
            SampleLine { text, widths: Widths::of(text), looks_like_cells: looks_like_cells(text) }
        });
        let lines = lines.collect_vec();
        let as_wide_as = |widths| lines.iter().filter(move |line| line.widths.agree(widths));
        // Prose and rules set the width only if there is nothing else.
        let typical = lines.iter().rev().max_by_key(|line| {
            let like = as_wide_as(line.widths);
            let like_cells = like.clone().filter(|it| it.looks_like_cells);
            (line.looks_like_cells, like_cells.count(), like.count(), line.widths.characters)
        });
        let widths = typical.map(|line| line.widths).unwrap_or_default();
        let named = flags.all_names().map(String::as_str).chain(["#.+|_"]);
        let rows = as_wide_as(widths).map(|line| line.text).chain(named.flat_map(|name| [name; 2]));
        Self { widths, glyphs: rows.flat_map(|row| row.chars().unique()).counts() }
    }

    /// Whether `line` is as wide as the rows, by any measure.
    pub fn fits(&self, line: &str) -> bool {
        Widths::of(line).agree(self.widths)
    }

    /// Whether the middle one of three lines is like the rows.
    pub fn is_row(&self, [above, line, next]: [&str; 3], role_above: LineRole) -> bool {
        let is_below_title = role_above == LineRole::Other;
        // This spares nearly all the rows of a large grid the slower tests.
        let is_amid_rows =
            line.len() > 10 && !is_below_title && [above.len(), next.len()] == [line.len(); 2];
        if is_amid_rows || line.len() >= LONGEST_TITLE {
            return true;
        }
        let fits = self.fits(line);
        let is_mark = |glyph| usual_mark(glyph).is_some();
        // A line that fits has counted its own glyphs, and any title may share a letter by chance.
        let by_chance = |glyph: char| usize::from(fits || glyph.is_alphabetic());
        let is_known = |glyph| self.glyphs.get(&glyph) > Some(&by_chance(glyph)) && !is_mark(glyph);
        let is_strange =
            |&glyph: &char| glyph.is_alphabetic() && !is_known(glyph) && !(fits && is_mark(glyph));
        let is_word = |part: &str| {
            // Among lines as wide as the rows, capitals are more likely cells than a word.
            part.chars().filter(is_strange).unique().count() > 1
                && (part.contains(is_lower_case) || !(fits && self.fits(next)))
                && 2 * part.matches(is_known).count() < part.chars().count()
                && !values(part).all(|value| number(value).is_some())
        };
        let trimmed = trim_separators(line);
        let is_coordinates = match count_of_numbers(line) {
            // Several pairs of numbers are rows only in a grid that is two cells wide.
            Some(2) if [above, next].map(count_of_numbers).contains(&Some(2)) => {
                self.widths.gaps != 1
            }
            Some(2..=4) => !fits && !trimmed.chars().all(is_known),
            _ => false,
        };
        let is_rule = match stroke(line) {
            // This is the top edge of a drawing.
            Some('_') if next.contains('|') => false,
            Some(glyph @ ('=' | '"' | '\'')) => !is_known(glyph),
            Some(glyph) => is_below_title && !(fits && is_known(glyph) && self.widths.gaps == 0),
            None => line.trim_start().starts_with("```"),
        };
        let is_foreign = !fits && !trimmed.contains(|it| it != ' ' && is_known(it) || is_mark(it));
        let has_known_value =
            trimmed.contains(SEPARATORS) && values(line).any(|it| it.chars().all(is_known));
        let is_words = line.split(' ').any(is_word) && !(fits && has_known_value);
        !(is_words || is_coordinates || is_rule || is_foreign)
    }
}
