//! The `[parts]` of a draft: its lists, its words and its other grids.

use itertools::Itertools;
use maze_model::Axis;

use super::{cells::CellTable, quoted, quoted_list};
use crate::draft::{
    Draft, Glyphs, GridForm, Length, ONE, Observations, Piece, Points, Role, SecondPair, WordType,
    span_of, whole_number,
};

/// A field with more different words than this holds any word of their letters.
const MOST_WORDS: usize = 8;

impl Observations<'_> {
    pub(super) fn write_parts(&self, draft: &mut Draft) {
        for (index, piece) in self.reading.pieces.iter().enumerate() {
            match piece {
                Piece::Grid(form) if self.part_name(index) != "GRID" => {
                    self.write_grid(index, *form, draft)
                }
                Piece::List { lines, fields } => self.write_list(index, *lines, fields, draft),
                _ => {}
            }
        }
    }

    fn write_grid(&self, piece: usize, form: GridForm, draft: &mut Draft) {
        let name = self.part_name(piece);
        let [_, rows, cols] = form.sides.map(|side| self.length_text(side));
        draft.line(format!(
            "\n# CHECK: do these numbers give its size, and are its cells free of the others?\n\
             [parts.{name}]\nrows = {rows}\ncols = {cols}"
        ));
        if form.is_spaced {
            draft.line(r#"separator = " ""#);
        }
        draft.line(format!("[parts.{name}.cells]"));
        let prefix = &format!("{name}.");
        // Only the `GRID` can be promised a border.
        let glyphs =
            &Glyphs { border: None, ..Glyphs::of(&self.cases, piece, form, self.terms, prefix) };
        CellTable { glyphs, most_cells: self.most_cells(form.sides), counted: Vec::new() }
            .write(draft);
    }

    fn write_list(&self, piece: usize, lines: Length, fields: &[WordType], draft: &mut Draft) {
        let name = self.part_name(piece);
        let points = self.points[piece].as_ref();
        let check = match points {
            Some(_) => {
                "these lines look like cells. Which field is the row, and where does it start?"
            }
            None => "the bounds, the words and the letters are the samples' own.",
        };
        draft.line(format!("\n# CHECK: {check}\n[parts.{name}]"));
        if lines != ONE {
            draft.line(format!("lines = {}", self.length_text(lines)));
        }
        if let Some(points) = points {
            self.write_promises_of_points(&name, points, lines, draft);
        }
        draft.line(format!("[parts.{name}.line]"));
        for (index, &field) in fields.iter().enumerate() {
            let lines = self.cases.iter().flat_map(|case| case.blocks[piece]);
            let words = lines.filter_map(|line| line.word(index)).collect_vec();
            let seen = span_of(words.iter().copied().filter_map(whole_number));
            let key = &self.field_name(piece, index);
            let value = match points.and_then(|points| self.coordinate_bounds(points, index)) {
                Some(bounds) => {
                    draft.note(key, Role::Coordinate, seen, seen);
                    draft.bounds_text(key, bounds, &[])
                }
                None if field == WordType::Number => draft.number(key, Role::Number, seen),
                None => self.word_table(key, &words, piece, draft),
            };
            draft.line(format!("{key} = {value}"));
        }
    }

    fn write_promises_of_points(
        &self,
        name: &str,
        points: &Points,
        lines: Length,
        draft: &mut Draft,
    ) {
        let are_single_points = points.second.is_none() && lines != ONE;
        if are_single_points
            && points.cells.iter().all_unique()
            && draft.keeps(&format!("{name}.distinct"), "no point is listed twice")
        {
            draft.line(r#"distinct = ["row", "col"]  # no sample has a cell twice"#);
        }
        // With bounds of their own, the fields need not be cells of the grid at all.
        if self.terms.settles_an_end("row") || self.terms.settles_an_end("col") {
            return;
        }
        if let Some(on) = points.on
            && draft.keeps(&format!("{name}.on"), &format!("every listed point is on `{on}`"))
        {
            draft.line(format!("on = {}", quoted(on)));
        }
        let is_free = |place: &Points| !place.cells.iter().any(|cell| points.cells.contains(cell));
        let free =
            self.places.iter().positions(is_free).map(|it| self.place_name(it)).collect_vec();
        let words = format!("no listed point is on the {}", free.join(" or the "));
        if are_single_points && !free.is_empty() && draft.keeps(&format!("{name}.off"), &words) {
            draft.line(format!("off = {}  # no sample has a point there", quoted_list(free)));
        }
    }

    /// The least and the most of a field in TOML, if it is a coordinate of the `points`.
    fn coordinate_bounds(&self, points: &Points, field: usize) -> Option<[String; 2]> {
        let (name, second) = points.coordinate(field)?;
        let side = self.side_name(if name == "col" { Axis::Col } else { Axis::Row });
        let first = points.convention.first;
        let stops_short = first == 0 || self.is_first_unsure;
        let last = if stops_short { quoted(&format!("{side} - 1")) } else { quoted(side) };
        Some(match second {
            None | Some(SecondPair::Point) => [first.to_string(), last],
            Some(SecondPair::LastCell) => [quoted(name), last],
            Some(SecondPair::FarCorner) => [quoted(&format!("{name} + 1")), quoted(side)],
        })
    }

    /// The table for the field that is called `key`, and that held these `words`.
    fn word_table(&self, key: &str, words: &[&str], piece: usize, draft: &mut Draft) -> String {
        let is_alone = self.part_name(piece).starts_with("WORD");
        let different = words.iter().sorted().dedup().collect_vec();
        if !is_alone && different.len() <= MOST_WORDS {
            return format!("{{ words = {} }}", quoted_list(different));
        }
        let letters: String =
            words.iter().flat_map(|word| word.chars()).unique().sorted().collect();
        let lengths = words.iter().map(|word| word.chars().count() as i64);
        let seen @ [_, longest] = span_of(lengths.clone());
        let gives_it = |&number: &usize| self.values(number).eq(lengths.clone());
        let sides = self.sides.into_iter().flatten().filter_map(Length::number);
        let length = match self.unknown_numbers().into_iter().chain(sides).find(gives_it) {
            Some(number) if is_alone && longest > 1 => quoted(&self.names[number]),
            _ => draft.number(key, Role::Length, seen),
        };
        format!("{{ letters = {}, length = {length} }}", quoted(&letters))
    }
}
