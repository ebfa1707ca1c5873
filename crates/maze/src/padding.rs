//! In a maze drawn with spaces, the spaces that may be layout rather than open cells.

use itertools::Itertools;

use crate::source::Line;

/// Which characters of a line are cells: every `step`th from `margin` up to `width`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Padding {
    pub margin: usize,
    pub step: usize,
    pub width: usize,
}

/// The lines of a maze that are not blank.
pub(crate) trait Rows<'a>: Iterator<Item = Line<'a>> + Clone {}
impl<'a, T: Iterator<Item = Line<'a>> + Clone> Rows<'a> for T {}

impl Padding {
    /// Only the blanks after the longest row, if they are ragged.
    pub fn least<'a>(rows: impl Rows<'a>) -> Self {
        let even = rows.clone().map(|row| row.width).all_equal_value();
        Self { margin: 0, step: 1, width: even.unwrap_or_else(|_| trimmed_width(rows)) }
    }

    /// Indentation, trailing blanks, and a space between every two glyphs.
    pub fn most<'a>(rows: impl Rows<'a>, walls: &str) -> Self {
        let indent = |row: Line| row.text.chars().take_while(|&glyph| glyph == ' ').count();
        let margin = rows.clone().map(indent).min().unwrap_or(0);
        let glyphs = |row: Line<'a>, skip| row.text.chars().skip(margin + skip);
        let has_gaps = rows.clone().all(|row| glyphs(row, 1).step_by(2).all(|it| it == ' '));
        let has_parted_walls = |row| {
            let mut pairs = glyphs(row, 0).zip(glyphs(row, 2));
            pairs.any(|(left, right)| walls.contains(left) && walls.contains(right))
        };
        let step = if has_gaps && rows.clone().any(has_parted_walls) { 2 } else { 1 };
        Self { margin, step, width: trimmed_width(rows) }
    }

    /// The likelier reading, with a warning if there are two. Padding is likelier where it lies
    /// outside a border: a column with a wall at both ends and along most of its length.
    pub fn guess<'a>(rows: impl Rows<'a>, walls: &str) -> Self {
        let (least, most) = (Self::least(rows.clone()), Self::most(rows.clone(), walls));
        let Some(first) = rows.clone().next().filter(|_| least != most) else { return least };
        let is_border = |col| {
            let is_wall =
                |row: Line| row.text.chars().nth(col).is_some_and(|it| walls.contains(it));
            let side = rows.clone().map(is_wall).collect_vec();
            side[0]
                && side[side.len() - 1]
                && 2 * side.iter().filter(|&&it| it).count() > side.len()
        };
        let doubts = [
            (most.step > 1, most.margin, "between the glyphs"),
            (most.margin > 0, most.margin, "before every row"),
            (most.width < least.width, most.width - 1, "after every row"),
        ];
        let doubts = doubts.into_iter().filter(|doubt| doubt.0);
        let (padding, taken, other) = match doubts.clone().all(|(_, col, _)| is_border(col)) {
            true => (most, "padding", "open cells, add --format text"),
            false => (least, "open cells", "padding, add --format padded"),
        };
        let places = doubts.map(|doubt| doubt.2).join(" and ");
        first.warn(&format!("the spaces {places} are read as {taken}; if they are {other}"));
        padding
    }

    /// The cells in a row.
    pub fn cols(self) -> usize {
        (self.width - self.margin).div_ceil(self.step)
    }
}

/// The characters in the longest row, without its trailing blanks.
pub(crate) fn trimmed_width<'a>(rows: impl Rows<'a>) -> usize {
    rows.map(|row| row.text.chars().count()).max().unwrap_or(0)
}
