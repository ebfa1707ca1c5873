//! What a draft calls the numbers and the parts of its samples.

use itertools::Itertools;
use maze_judge::Framing;

use super::observations::{Observations, place_name};
use super::points::{Points, SecondPair};
use super::reading::{Length, ONE, Piece};

/// The first line of each piece of a sample, as pairs of a word and its name.
pub struct NamedLines(Vec<Vec<(String, String)>>);

impl NamedLines {
    /// The lines, with each name under its word.
    pub fn with_names(&self) -> String {
        self.0
            .iter()
            .map(|line| two_rows(line.iter().map(|(word, name)| (&word[..], &name[..]))))
            .join("")
    }

    /// The line that has the word with this name, and a pointer under that word.
    pub fn pointing_at(&self, wanted: &str) -> Option<String> {
        let line = self.0.iter().find(|line| line.iter().any(|(_, name)| name == wanted))?;
        Some(two_rows(
            line.iter().map(|(word, name)| (&word[..], if name == wanted { "^" } else { "" })),
        ))
    }
}

/// Two indented lines, in which the two texts of each pair stand above each other.
fn two_rows<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let mut rows = ["    ".to_owned(), "    ".to_owned()];
    for (above, below) in pairs {
        let width = above.chars().count().max(below.chars().count());
        rows[0] += &format!("{above:width$} ");
        rows[1] += &format!("{below:width$} ");
    }
    rows.iter()
        .filter(|row| !row.trim().is_empty())
        .map(|row| format!("{}\n", row.trim_end()))
        .join("")
}

impl Observations<'_> {
    /// The name of the side along this axis, where 0 is the levels.
    pub(super) fn side_name(&self, axis: usize) -> &'static str {
        match self.sides {
            Some([_, rows @ Length::Given(_), cols]) if rows == cols && axis > 0 => "side",
            _ => ["levels", "rows", "cols"][axis],
        }
    }

    pub(super) fn is_coordinate(&self, index: usize) -> bool {
        self.places.iter().any(|place| [place.number, place.number + 1].contains(&index))
    }

    /// The indexes of the numbers that are neither sides nor coordinates.
    pub(super) fn unknown_numbers(&self) -> Vec<usize> {
        let is_side = |index| self.sides.is_some_and(|sides| sides.contains(&Length::Given(index)));
        (0..self.cases[0].numbers.len())
            .filter(|&it| !is_side(it) && !self.is_coordinate(it))
            .collect()
    }

    /// The name of each number of a case.
    pub(super) fn number_names(&self) -> Vec<String> {
        let mut names = vec![String::new(); self.cases[0].numbers.len()];
        for (axis, side) in self.sides.into_iter().flatten().enumerate() {
            if let Length::Given(index) = side {
                names[index] = self.side_name(axis).into();
            }
        }
        for (index, place) in self.places.iter().enumerate() {
            let name = place_name(index, self.places.len());
            let axes =
                if place.named.convention.is_col_first { ["col", "row"] } else { ["row", "col"] };
            names[place.number] = format!("{name}-{}", axes[0]);
            names[place.number + 1] = format!("{name}-{}", axes[1]);
        }
        let unknown = self.unknown_numbers();
        for (count, &index) in (1..).zip(&unknown) {
            names[index] = if unknown.len() == 1 { "k".into() } else { format!("k{count}") };
        }
        names
    }

    /// The word that stands in the layout for a piece that is no line of numbers.
    pub(super) fn part_name(&self, piece: usize) -> String {
        let noun = |piece: usize| match (&self.reading.pieces[piece], &self.points[piece]) {
            (Piece::Numbers(_), _) => "",
            (grid, _) if grid.is_full_grid() => "GRID",
            (Piece::Grid { .. }, _) => "ROW",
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
    pub(super) fn field_name(&self, piece: usize, field: usize) -> String {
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
    pub(super) fn named_lines(&self, first_line: &str) -> NamedLines {
        const MOST_COLUMNS: usize = 60;
        let mut lines = Vec::new();
        if self.reading.framing == Framing::Counted {
            lines.push(vec![(first_line.into(), "cases".into())]);
        }
        let mut numbers = self.names.iter().cloned();
        for (index, (piece, block)) in
            self.reading.pieces.iter().zip(&self.cases[0].blocks).enumerate()
        {
            let Some(line) = block.first() else { continue };
            let words = line.text.split(' ').map(String::from);
            lines.push(match piece {
                Piece::Numbers(_) => words.zip(numbers.by_ref()).collect(),
                Piece::List { .. } => {
                    words.zip((0..).map(|field| self.field_name(index, field))).collect()
                }
                Piece::Grid { .. } => {
                    vec![(line.text.chars().take(MOST_COLUMNS).collect(), String::new())]
                }
            });
        }
        NamedLines(lines)
    }
}
