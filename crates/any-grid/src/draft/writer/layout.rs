//! The `layout` of a draft, and how a file holds its cases.

use maze_judge::Framing;

use super::quoted;
use crate::draft::{Draft, ONE, Observations, Piece, Role};

/// A table of numbers with no more columns than this could be a list of points or rectangles.
const NARROW_TABLE: usize = 4;

impl Observations<'_> {
    /// The line of the layout for each piece.
    pub(super) fn layout(&self) -> Vec<String> {
        let line = |(index, piece): (usize, &Piece)| match piece.numbers() {
            Some(numbers) => self.names[numbers].join(" "),
            None => self.part_name(index),
        };
        self.reading.pieces.iter().enumerate().map(line).collect()
    }

    pub(super) fn write_layout(&self, draft: &mut Draft) {
        draft.line(
            "# The lines of one case. A word names a number, and a word in capitals stands for\n\
             # a block of lines. GRID is the rows of the grid.",
        );
        self.write_doubts(draft);
        draft.line(r#"layout = """"#);
        let closing_quotes = r#"""""#.to_owned();
        for (piece, line) in self.layout().into_iter().chain([closing_quotes]).enumerate() {
            let gap = self.gaps.as_ref().map_or(0, |gaps| gaps.above[piece]);
            draft.line("\n".repeat(gap) + &line);
        }
        if self.glyphs.as_ref().is_some_and(|glyphs| glyphs.is_spaced) {
            draft.line(r#"separator = " "  # between the cells of a row"#);
        }
        if self.gaps.as_ref().is_some_and(|gaps| gaps.has_level_gap) {
            draft.line("level-gap = true  # an empty line follows each level");
        }
    }

    /// Writes the ways in which the layout could be wrong, though it fits the samples.
    fn write_doubts(&self, draft: &mut Draft) {
        let mut has_narrow_table = false;
        let mut has_one_column = false;
        for piece in &self.reading.pieces {
            if let Piece::Grid(form) = piece {
                let [.., cols] = form.sides;
                let [_, width] = self.span_of_length(cols);
                has_narrow_table |= form.is_spaced && width <= NARROW_TABLE;
                has_one_column |= width == 1;
            }
        }
        let unknown = self.unknown_numbers();
        let are_like_rows = self.reading.pieces.windows(2).any(|pair| match pair {
            [Piece::Numbers(above), Piece::Numbers(below)] => {
                above.len() == below.len()
                    && above.len() > 1
                    && (above.start..below.end).all(|index| unknown.contains(&index))
            }
            _ => false,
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
            (has_narrow_table, "a list of points or edges can pass for a grid. Is this a grid?"),
            (has_one_column, "one column cannot show whether spaces part the cells."),
            (are_like_rows, "some lines of numbers are alike. Are they a second grid, or a list?"),
            (self.gaps.is_none(), "the samples' empty lines follow no rule, so they are left out."),
        ];
        for (holds, doubt) in doubts {
            if holds {
                draft.line(format!("# CHECK: {doubt}"));
            }
        }
    }

    pub(super) fn write_cases(&self, draft: &mut Draft) {
        match &self.reading.framing {
            Framing::Single => return,
            Framing::Counted => {
                let comment = match self.most_cases {
                    1 => "CHECK: the first line is always 1, and may be another number",
                    _ => "a first line gives their number",
                };
                draft.line(format!("\ncases = \"counted\"  # {comment}"));
            }
            Framing::Terminated(line) => {
                let meaning = if line.is_empty() { "the end of the file" } else { "the last line" };
                draft.line(format!(
                    "\ncases = \"terminated\"\nterminator = {}  # {meaning}",
                    quoted(line)
                ));
            }
        }
        let seen = [1, self.most_cases as i64];
        let [_, most] = draft.note("cases", Role::Cases, seen, seen);
        draft.line(format!("most-cases = {most}  # CHECK: the most in a sample"));
    }
}
