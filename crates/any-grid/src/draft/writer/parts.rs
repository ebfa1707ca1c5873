//! The `[parts]` of a draft: its lists, its words and its other grids.

use itertools::Itertools;

use super::cells::CellTable;
use super::page::range_text;
use super::{Page, quoted};
use crate::draft::glyphs::Glyphs;
use crate::draft::guesses::{Promise, Role};
use crate::draft::kinds::Hints;
use crate::draft::observations::{Observations, place_name, span_of};
use crate::draft::points::{Points, SecondPair};
use crate::draft::reading::{Length, ONE, Piece};
use crate::draft::sample::{WordType, whole_number};
use crate::draft::terms::End;

/// A field with more different words than this holds any word of their letters.
const MOST_WORDS: usize = 8;

impl Observations<'_> {
    pub(super) fn write_parts(&self, page: &mut Page) {
        for (index, piece) in self.reading.pieces.iter().enumerate() {
            match *piece {
                Piece::Grid { sides, is_spaced } if self.part_name(index) != "GRID" => {
                    self.write_grid(index, sides, is_spaced, page);
                }
                Piece::List { lines, ref fields } => self.write_list(index, lines, fields, page),
                _ => {}
            }
        }
    }

    fn write_grid(&self, piece: usize, sides: [Length; 3], is_spaced: bool, page: &mut Page) {
        let name = self.part_name(piece);
        page.line(
            "\n# CHECK: do these numbers give its size, and are its cells free of the others?",
        );
        page.line(format!("[parts.{name}]"));
        page.line(format!("rows = {}", self.length_text(sides[1])));
        page.line(format!("cols = {}", self.length_text(sides[2])));
        if is_spaced {
            page.line(r#"separator = " ""#);
        }
        page.line(format!("[parts.{name}.cells]"));
        let prefix = &format!("{name}.");
        let glyphs =
            Glyphs::of(&self.cases, piece, sides, is_spaced, Hints { terms: self.terms, prefix });
        let glyphs = &Glyphs { border: None, ..glyphs };
        CellTable { glyphs, prefix, most_cells: self.most_cells(sides), counted: Vec::new() }
            .write(page);
    }

    fn write_list(&self, piece: usize, lines: Length, fields: &[WordType], page: &mut Page) {
        let name = self.part_name(piece);
        let points = self.points[piece].as_ref();
        page.line(match points {
            Some(_) => "\n# CHECK: these lines look like cells. Which field is the row, and where does it start?",
            None => "\n# CHECK: the bounds, the words and the letters are the samples' own.",
        });
        page.line(format!("[parts.{name}]"));
        if lines != ONE {
            page.line(format!("lines = {}", self.length_text(lines)));
        }
        if let Some(points) = points {
            self.write_promises_of_points(&name, points, lines, page);
        }
        page.line(format!("[parts.{name}.line]"));
        for (index, &field) in fields.iter().enumerate() {
            let lines = self.cases.iter().flat_map(|case| case.blocks[piece]);
            let words = lines.filter_map(|line| line.word(index)).collect_vec();
            let seen = span_of(words.iter().filter_map(|word| whole_number(word)));
            let key = self.field_name(piece, index);
            let value = if let Some([least, most]) =
                points.and_then(|it| self.coordinate_bounds(it, index))
            {
                page.amount(&key, Role::Coordinate, seen, seen);
                range_text(
                    &page.bounds_or(&key, End::Least, least),
                    &page.bounds_or(&key, End::Most, most),
                )
            } else if field == WordType::Number {
                page.number(&key, Role::Number, seen, Vec::new())
            } else {
                self.word_table(&key, &words, piece, page)
            };
            page.line(format!("{key} = {value}"));
        }
    }

    fn write_promises_of_points(
        &self,
        name: &str,
        points: &Points,
        lines: Length,
        page: &mut Page,
    ) {
        let Points { named, second, .. } = points;
        let promise = |key: &str, words: String| Promise::new(format!("{name}.{key}"), words);
        let are_single_points = second.is_none() && lines != ONE;
        if are_single_points
            && named.cells.iter().all_unique()
            && page.keeps(promise("distinct", "no point is listed twice".into()))
        {
            page.line(r#"distinct = ["row", "col"]  # no sample has a cell twice"#);
        }
        // With bounds of their own, the fields need not be cells of the grid at all.
        if self.terms.settles_an_end("row") || self.terms.settles_an_end("col") {
            return;
        }
        if let Some(on) = named.on
            && page.keeps(promise("on", format!("every listed point is on `{on}`")))
        {
            page.line(format!("on = {}", quoted(on)));
        }
        let is_free =
            |cells: &[(usize, usize)]| cells.iter().all(|cell| !named.cells.contains(cell));
        let free = self.places.iter().positions(|place| is_free(&place.named.cells));
        let free = free.map(|index| place_name(index, self.places.len())).collect_vec();
        let words = format!("no listed point is on the {}", free.join(" or the "));
        if are_single_points && !free.is_empty() && page.keeps(promise("off", words)) {
            page.line(format!(
                "off = [{}]  # no sample has a point there",
                free.iter().map(|it| quoted(it)).join(", ")
            ));
        }
    }

    /// The least and the most of a field in TOML, if it is a coordinate of the `points`.
    fn coordinate_bounds(&self, points: &Points, field: usize) -> Option<[String; 2]> {
        let (name, second) = points.coordinate(field)?;
        let side = self.side_name(if name == "col" { 2 } else { 1 });
        let first = points.named.convention.first;
        let stops_short = first == 0 || self.is_first_unsure;
        let last = quoted(&if stops_short { format!("{side} - 1") } else { side.into() });
        Some(match second {
            None | Some(SecondPair::Point) => [first.to_string(), last],
            Some(SecondPair::LastCell) => [quoted(name), last],
            Some(SecondPair::FarCorner) => [quoted(&format!("{name} + 1")), quoted(side)],
        })
    }

    /// The table for the field that is called `key`, and that held these `words`.
    fn word_table(&self, key: &str, words: &[&str], piece: usize, page: &mut Page) -> String {
        let is_alone = self.part_name(piece).starts_with("WORD");
        let different = words.iter().sorted().dedup().collect_vec();
        if !is_alone && different.len() <= MOST_WORDS {
            return format!(
                "{{ words = [{}] }}",
                different.iter().map(|word| quoted(word)).join(", ")
            );
        }
        let letters: String =
            words.iter().flat_map(|word| word.chars()).unique().sorted().collect();
        let lengths = words.iter().map(|word| word.chars().count() as i64).collect_vec();
        let seen = span_of(lengths.iter().copied());
        let gives_it =
            |&number: &usize| self.cases.iter().map(|case| &case.numbers[number]).eq(&lengths);
        let sides = self.sides.into_iter().flatten().filter_map(Length::number);
        let length = match self.unknown_numbers().into_iter().chain(sides).find(gives_it) {
            Some(number) if is_alone && seen[1] > 1 => self.length_text(Length::Given(number)),
            _ => page.number(key, Role::Length, seen, Vec::new()),
        };
        format!("{{ letters = {}, length = {length} }}", quoted(&letters))
    }
}
