//! In a maze drawn with spaces, the spaces that may be layout rather than open cells.

use crate::source::Line;

/// Which characters of a line are cells: every `step`th, after the first `margin`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Padding {
    pub margin: usize,
    pub step: usize,
}

impl Padding {
    pub const NONE: Self = Self { margin: 0, step: 1 };

    /// The most that `rows`, which are not blank, could have.
    pub fn of<'a>(rows: impl Iterator<Item = Line<'a>> + Clone, walls: &str) -> Self {
        let indent = |row: Line| row.text.chars().take_while(|&glyph| glyph == ' ').count();
        let margin = rows.clone().map(indent).min().unwrap_or(0);
        let glyphs = |row: Line<'a>, skip| row.text.chars().skip(margin + skip);
        let has_gaps = rows.clone().all(|row| glyphs(row, 1).step_by(2).all(|it| it == ' '));
        let has_parted_walls = |row| {
            let mut pairs = glyphs(row, 0).zip(glyphs(row, 2));
            pairs.any(|(left, right)| walls.contains(left) && walls.contains(right))
        };
        Self { margin, step: if has_gaps && rows.clone().any(has_parted_walls) { 2 } else { 1 } }
    }

    /// The likelier reading of `rows`, with a warning if there are two. Padding is likelier where
    /// the maze would have a wall in both its left corners, and along most of its left side.
    pub fn guess<'a>(rows: impl Iterator<Item = Line<'a>> + Clone, walls: &str) -> Self {
        let most = Self::of(rows.clone(), walls);
        let Some(first) = rows.clone().next().filter(|_| most != Self::NONE) else { return most };
        let is_wall = |row: Line| row.text[most.margin..].starts_with(|it| walls.contains(it));
        let side: Vec<_> = rows.map(is_wall).collect();
        let is_framed = side[0]
            && side[side.len() - 1]
            && 2 * side.iter().filter(|&&is_wall| is_wall).count() > side.len();
        let place = if most.step == 2 { "between the glyphs" } else { "before every row" };
        let (padding, taken, other) = match is_framed {
            true => (most, "padding", "open cells, add --format text"),
            false => (Self::NONE, "open cells", "padding, add --format padded"),
        };
        first.warn(&format!("the spaces {place} are read as {taken}; if they are {other}"));
        padding
    }

    /// The cells in a line of `width` characters.
    pub fn cells_in(self, width: usize) -> usize {
        width.saturating_sub(self.margin).div_ceil(self.step)
    }
}
