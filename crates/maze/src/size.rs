//! A size that is declared above a maze.

use maze_core::Size;
use maze_text::{Result, count_of};

use crate::fields::{lines_with_content, trim_separators};
use crate::options::GlyphFlags;
use crate::source::{Source, below};
use crate::table::glyphs;

/// A size that a file declares. It is `rows cols`, on one line or on two, or the rows alone.
#[derive(Clone, Copy)]
pub(crate) struct DeclaredSize<'a> {
    pub line: &'a str,
    pub rows: usize,
    pub cols: Option<usize>,
}

/// Splits `text` into the size at its top, if there is one, and the lines below that size.
pub(crate) fn split_off<'a>(
    text: &'a str,
    flags: &GlyphFlags,
) -> (Option<DeclaredSize<'a>>, &'a str) {
    let last = lines_with_content(text).next_back().unwrap_or_default();
    let sides = |line: &'a str| {
        let mut words = trim_separators(line)
            .split([' ', '\t', ',', ';', 'x', '×'])
            .filter(|it| !it.is_empty());
        let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
        let sides = words.clone().take(3).map(side).collect::<Option<Vec<usize>>>()?;
        // Numbers that could be cells are a row, unless the rest of the file fits them as a size.
        let are_cells =
            glyphs(trim_separators(line)).all(|it| "01 \t,;".contains(it) || flags.mentions(it));
        let is_row = match sides[..] {
            [side] => {
                are_cells && trim_separators(line).len() == glyphs(trim_separators(last)).count()
                    || side > text.len()
            }
            [1, 1] => lines_with_content(text).count() != 2 || trim_separators(last).len() > 1,
            [rows, _] => {
                let is_cell = |word| word == "1" || flags.mentions(word);
                let is_row = words.all(is_cell) || are_cells && line.contains('x');
                is_row && lines_with_content(text).count() != rows + 1
            }
            _ => true,
        };
        (!is_row).then_some((line, sides))
    };
    let mut lines = lines_with_content(text).map(sides);
    let Some((line, first)) = lines.next().flatten() else { return (None, text) };
    let (cols, end) = match (first.get(1), lines.next().flatten()) {
        (None, Some((next, second))) if second.len() == 1 => (Some(second[0]), next),
        (cols, _) => (cols.copied(), line),
    };
    (Some(DeclaredSize { line: line.trim(), rows: first[0], cols }), below(text, end))
}

impl DeclaredSize<'_> {
    /// Whether this size allows a maze of `rows` rows. Some files give the width first, so either
    /// number may match.
    pub fn allows(self, rows: usize) -> bool {
        self.rows == rows || self.cols == Some(rows)
    }

    pub fn check(self, source: Source, Size { rows, cols }: Size) -> Result<()> {
        let found = format!("{} of {}", count_of(rows, "row"), count_of(cols, "cell"));
        if self.rows == rows && self.cols.is_none_or(|declared| declared == cols) {
            return Ok(());
        }
        if (self.rows, self.cols) == (cols, Some(rows)) {
            source.warn(self.line, format!("this size is read as width and height, for {found}"));
            return Ok(());
        }
        let message = format!("this size does not fit the maze below it, which has {found}");
        Err(source.error(self.line, message).with_help("correct the size, or remove it"))
    }
}
