//! A size that is declared above a maze. It is told from a row of digits, and then the maze must
//! fit it.

use maze_core::Size;
use maze_text::{Result, count_of};

use crate::lines::{below, lines_with_content, trim_separators};
use crate::options::GlyphFlags;
use crate::source::Source;
use crate::table::glyphs;

/// A size that a file declares. It is `rows cols`, on one line or on two, or the rows alone.
#[derive(Clone, Copy)]
pub(crate) struct DeclaredSize<'a> {
    pub line: &'a str,
    pub rows: usize,
    pub cols: Option<usize>,
}

/// Splits `text` into the size at its top and the lines below that size, if it begins with one.
pub(crate) fn split_off<'a>(
    text: &'a str,
    flags: &GlyphFlags,
) -> Option<(DeclaredSize<'a>, &'a str)> {
    let mut lines = lines_with_content(text);
    let line = lines.next()?;
    let (rows, mut cols) = sides(line, text, flags)?;
    let mut last_line = line;
    if cols.is_none()
        && let Some(next) = lines.next()
        && let Some((second, None)) = sides(next, text, flags)
    {
        cols = Some(second);
        last_line = next;
    }
    Some((DeclaredSize { line: line.trim(), rows, cols }, below(text, last_line)))
}

/// The one or two numbers of `line`, if they are a size and not a row of the maze in `text`.
/// Numbers that could be cells are a row, unless the rest of the text fits them as a size.
fn sides(line: &str, text: &str, flags: &GlyphFlags) -> Option<(usize, Option<usize>)> {
    let line = trim_separators(line);
    let last_row = trim_separators(lines_with_content(text).next_back()?);
    let rows_below = || lines_with_content(text).count() - 1;
    let mut words = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|it| !it.is_empty());
    let side = |word: &str| if word.starts_with(['0', '+']) { None } else { word.parse().ok() };
    let sides: Vec<usize> = words.clone().take(3).map(side).collect::<Option<_>>()?;
    let are_cells = glyphs(line).all(|it| "01 \t,;".contains(it) || flags.mentions(it));
    let is_row = match sides[..] {
        [side] => are_cells && line.len() == glyphs(last_row).count() || side > text.len(),
        [1, 1] => rows_below() != 1 || last_row.len() > 1,
        [rows, _] => {
            let is_cell = |word| word == "1" || flags.mentions(word);
            (words.all(is_cell) || are_cells && line.contains('x')) && rows_below() != rows
        }
        _ => true,
    };
    (!is_row).then(|| (sides[0], sides.get(1).copied()))
}

impl DeclaredSize<'_> {
    /// Whether this size allows a maze of `rows` rows. Some files give the width first, so either
    /// number may match.
    pub fn allows(self, rows: usize) -> bool {
        self.rows == rows || self.cols == Some(rows)
    }

    /// Refuses a maze of another size. One that fits as width and height gets a warning.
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
