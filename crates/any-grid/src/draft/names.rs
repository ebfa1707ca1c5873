//! What a draft calls the numbers and the parts of its samples. Users type these names after
//! `--limit`, so the first case can also be shown with each name under its number.

use maze_judge::Framing;
use maze_model::Axis;

use super::{Length, ONE, Observations, Piece, Points, SecondPair};

/// The first line of one piece of a sample, as pairs of a word and its name.
pub struct NamedLine {
    words: Vec<(String, String)>,
}

impl NamedLine {
    pub fn has(&self, wanted: &str) -> bool {
        self.words.iter().any(|(_, name)| name == wanted)
    }

    /// The line, and below each word what `label` gives for its name. Both are indented.
    pub fn labelled(&self, label: impl Fn(&str) -> &str) -> String {
        let mut words = String::new();
        let mut labels = String::new();
        for (word, name) in &self.words {
            let label = label(name);
            let width = word.chars().count().max(label.len());
            words += &format!("{word:width$} ");
            labels += &format!("{label:width$} ");
        }
        let rows = [words.trim_end(), labels.trim_end()].into_iter().filter(|row| !row.is_empty());
        rows.map(|row| format!("    {row}\n")).collect()
    }
}

impl Observations<'_> {
    pub fn side_name(&self, axis: Axis) -> &'static str {
        match (axis, self.sides) {
            (Axis::Level, _) => "levels",
            (_, Some([_, rows @ Length::Given(_), cols])) if rows == cols => "side",
            (Axis::Row, _) => "rows",
            (Axis::Col, _) => "cols",
        }
    }

    pub fn place_name(&self, index: usize) -> String {
        if self.places.len() <= 2 {
            ["start", "goal"][index].into()
        } else {
            format!("place{}", index + 1)
        }
    }

    /// The name of each number of a case.
    pub fn number_names(&self) -> Vec<String> {
        let mut names = vec![String::new(); self.cases[0].numbers.len()];
        for (side, axis) in self.sides.into_iter().flatten().zip(Axis::ALL) {
            if let Length::Given(index) = side {
                names[index] = self.side_name(axis).into();
            }
        }
        for (count, place) in self.places.iter().enumerate() {
            for (index, name) in names.iter_mut().enumerate() {
                if let Some((axis, _)) = place.coordinate(index) {
                    *name = format!("{}-{axis}", self.place_name(count));
                }
            }
        }
        let unknown = self.unknown_numbers();
        for (count, &index) in (1..).zip(&unknown) {
            names[index] = if unknown.len() == 1 { "k".into() } else { format!("k{count}") };
        }
        names
    }

    /// The word that stands in the layout for a piece that is no line of numbers.
    pub fn part_name(&self, piece: usize) -> String {
        let noun = |piece: usize| match (&self.reading.pieces[piece], &self.points[piece]) {
            (Piece::Numbers(_), _) => "",
            (grid, _) if grid.full_grid().is_some() => "GRID",
            (Piece::Grid(_), _) => "ROW",
            (Piece::List { lines: ONE, fields }, _) if fields.len() == 1 => "WORD",
            (Piece::List { lines: ONE, .. }, _) => "LINE",
            (_, Some(Points { second: None | Some(SecondPair::Point), .. })) => "POINTS",
            (_, Some(_)) => "RECTANGLES",
            (_, None) => "LIST",
        };
        match (0..piece).filter(|&earlier| noun(earlier) == noun(piece)).count() {
            0 => noun(piece).into(),
            earlier => format!("{}{}", noun(piece), earlier + 1),
        }
    }

    /// The name of a field of a list. The fields of all the lists are numbered in one run.
    pub fn field_name(&self, piece: usize, field: usize) -> String {
        let fields_in =
            |piece: &Piece| if let Piece::List { fields, .. } = piece { fields.len() } else { 0 };
        let earlier: usize = self.reading.pieces[..piece].iter().map(fields_in).sum();
        match self.points[piece].as_ref().and_then(|points| points.coordinate(field)) {
            Some((name, None)) => name.into(),
            Some((name, Some(_))) => format!("{name}2"),
            None => format!("field{}", earlier + field + 1),
        }
    }

    /// The first case of the first sample. `first_line` is that sample's own first line.
    pub fn named_lines(&self, first_line: &str) -> Vec<NamedLine> {
        const MOST_COLUMNS: usize = 60;
        let mut lines = Vec::new();
        if self.reading.framing == Framing::Counted {
            lines.push(NamedLine { words: vec![(first_line.into(), "cases".into())] });
        }
        for (index, block) in self.cases[0].blocks.iter().enumerate() {
            let Some(line) = block.first() else { continue };
            let words = line.text.split(' ').map(String::from);
            let words = match &self.reading.pieces[index] {
                Piece::Numbers(indexes) => {
                    words.zip(self.names[indexes.clone()].to_vec()).collect()
                }
                Piece::List { .. } => {
                    words.zip((0..).map(|field| self.field_name(index, field))).collect()
                }
                Piece::Grid(_) => {
                    vec![(line.text.chars().take(MOST_COLUMNS).collect(), String::new())]
                }
            };
            lines.push(NamedLine { words });
        }
        lines
    }
}
