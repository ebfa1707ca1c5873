//! The `layout` of a draft, and how a file holds its cases.

use itertools::Itertools;
use maze_judge::Framing;

use super::{Page, quoted};
use crate::draft::guesses::Role;
use crate::draft::observations::Observations;
use crate::draft::reading::{ONE, Piece};

/// A table of numbers with no more columns than this could be a list of points or rectangles.
const NARROW_TABLE: usize = 4;

impl Observations<'_> {
    /// The line of the layout for each piece.
    pub(super) fn layout(&self) -> Vec<String> {
        let numbers = self.reading.number_lines();
        let line = |piece: usize| match numbers.iter().find(|line| line.0 == piece) {
            Some((_, numbers)) => self.names[numbers.clone()].join(" "),
            None => self.part_name(piece),
        };
        (0..self.reading.pieces.len()).map(line).collect()
    }

    pub(super) fn write_layout(&self, page: &mut Page) {
        page.line(
            "# The lines of one case. A word names a number, and a word in capitals stands for",
        );
        page.line("# a block of lines. GRID is the rows of the grid.");
        for doubt in self.doubts() {
            page.line(format!("# CHECK: {doubt}"));
        }
        page.line(r#"layout = """"#);
        let closing_quotes = r#"""""#.to_owned();
        for (piece, line) in self.layout().into_iter().chain([closing_quotes]).enumerate() {
            let gap = self.gaps.as_ref().map_or(0, |gaps| gaps.above[piece]);
            page.line("\n".repeat(gap) + &line);
        }
        if let Some((.., true)) = self.reading.grid() {
            page.line(r#"separator = " "  # between the cells of a row"#);
        }
        if self.gaps.as_ref().is_some_and(|gaps| gaps.has_level_gap) {
            page.line("level-gap = true  # an empty line follows each level");
        }
    }

    /// The ways in which the layout could be wrong, though it fits the samples.
    fn doubts(&self) -> Vec<&'static str> {
        let has_grid = |is_meant: &dyn Fn(bool, usize) -> bool| {
            self.reading.pieces.iter().any(|piece| match *piece {
                Piece::Grid { sides, is_spaced } => {
                    is_meant(is_spaced, self.span(|case| case.length(sides[2]))[1])
                }
                _ => false,
            })
        };
        let lines = self.reading.number_lines();
        let are_like_rows = lines.iter().tuple_windows().any(|((above, a), (below, b))| {
            let is_unknown = |index| self.unknown_numbers().contains(&index);
            above + 1 == *below
                && a.len() == b.len()
                && a.len() > 1
                && a.clone().chain(b.clone()).all(is_unknown)
        });
        let doubts = [
            (
                self.is_always_square(),
                "every sample is square, so rows cannot be told from columns.",
            ),
            (
                self.sides.is_some_and(|[levels, rows, _]| levels != ONE && levels != rows),
                "the samples may not tell levels from rows.",
            ),
            (
                has_grid(&|is_spaced, width| is_spaced && width <= NARROW_TABLE),
                "a list of points or edges can pass for a grid. Is this a grid?",
            ),
            (
                has_grid(&|_, width| width == 1),
                "one column cannot show whether spaces part the cells.",
            ),
            (are_like_rows, "some lines of numbers are alike. Are they a second grid, or a list?"),
            (self.gaps.is_none(), "the samples' empty lines follow no rule, so they are left out."),
        ];
        doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).collect()
    }

    pub(super) fn write_cases(&self, page: &mut Page) {
        match &self.reading.framing {
            Framing::Single => return,
            Framing::Counted => {
                let comment = match self.most_cases {
                    1 => "CHECK: the first line is always 1, and may be another number",
                    _ => "a first line gives their number",
                };
                page.line(format!("\ncases = \"counted\"  # {comment}"));
            }
            Framing::Terminated(line) => {
                let meaning = if line.is_empty() { "the end of the file" } else { "the last line" };
                page.line("\ncases = \"terminated\"");
                page.line(format!("terminator = {}  # {meaning}", quoted(line)));
            }
        }
        let seen = [1, self.most_cases as i64];
        let [_, most] = page.amount("cases", Role::Cases, seen, seen);
        page.line(format!("most-cases = {most}  # CHECK: the most in a sample"));
    }
}
