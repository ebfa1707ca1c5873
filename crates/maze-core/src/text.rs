//! Grids from text.

use crate::{Error, Grid, Grid3, Size, Size3};

impl Grid {
    /// Reads a row from each line and a cell from each character. Empty lines are skipped.
    ///
    /// # Errors
    ///
    /// [`Error::Ragged`] or [`Error::TooLarge`].
    pub fn from_text(text: &str, is_open: impl FnMut(char) -> bool) -> Result<Self, Error> {
        let (size, words) = read(text, is_open)?;
        Self::from_bits(size, &words)
    }
}

impl Grid3 {
    /// Reads each level as [`Grid::from_text`] does.
    ///
    /// ```
    /// use maze_core::{Cell3, Grid};
    ///
    /// let grid = Grid::from_levels(&["..\n#.", "##\n#."], |glyph| glyph == '.')?;
    /// assert!(grid.is_open(Cell3 { level: 1, row: 1, col: 1 }));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Ragged`], with lines counted on from level to level, or [`Error::TooLarge`].
    pub fn from_levels(levels: &[&str], is_open: impl FnMut(char) -> bool) -> Result<Self, Error> {
        let height = |level: &&str| level.lines().filter(|line| !line.is_empty()).count();
        let rows = levels.first().map_or(0, height);
        let mut text = String::new();
        let mut line = 1;
        for level in levels {
            if height(level) != rows {
                return Err(Error::Ragged { line });
            }
            for row in level.lines() {
                text.extend([row, "\n"]);
                line += 1;
            }
        }
        let (Size { cols, .. }, words) = read(&text, is_open)?;
        Self::from_bits(Size3 { levels: levels.len(), rows, cols }, &words)
    }
}

fn read(text: &str, mut is_open: impl FnMut(char) -> bool) -> Result<(Size, Vec<u64>), Error> {
    let mut size = Size::default();
    let (mut words, mut word, mut count) = (Vec::new(), 0, 0_usize);
    for (line, row) in (1..).zip(text.lines()).filter(|(_, row)| !row.is_empty()) {
        for glyph in row.chars() {
            word |= u64::from(is_open(glyph)) << (count % 64);
            count += 1;
            if count.is_multiple_of(64) {
                words.push(std::mem::take(&mut word));
            }
        }
        size = Size { rows: size.rows + 1, cols: if size.rows == 0 { count } else { size.cols } };
        if count != size.rows * size.cols {
            return Err(Error::Ragged { line });
        }
    }
    if !count.is_multiple_of(64) {
        words.push(word);
    }
    Ok((size, words))
}
