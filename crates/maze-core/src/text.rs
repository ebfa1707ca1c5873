//! Grids from text, and back.

use std::fmt::{self, Display, Write};

use crate::cell::points;
use crate::{Cell, Cell3, Direction, Error, Grid, Grid3, GridCell, Size, Size3, WallGrid};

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

impl Cell {
    /// Where `mark` stands in the text of a grid, in reading order. Cells are counted as in
    /// [`Grid::from_text`].
    ///
    /// ```
    /// use maze_core::Cell;
    ///
    /// assert!(Cell::find("S.#\n..S", 'S').eq([Cell::new(0, 0), Cell::new(1, 2)]));
    /// ```
    #[inline]
    pub fn find(text: &str, mark: char) -> impl Iterator<Item = Self> {
        text.lines().filter(|line| !line.is_empty()).enumerate().flat_map(move |(row, line)| {
            let marks = line.chars().enumerate().filter(move |&(_, glyph)| glyph == mark);
            marks.map(move |(col, _)| Self { row, col })
        })
    }
}

impl Cell3 {
    /// Where `mark` stands in the levels of [`Grid::from_levels`], in reading order.
    #[inline]
    pub fn find(levels: &[&str], mark: char) -> impl Iterator<Item = Self> {
        levels.iter().enumerate().flat_map(move |(level, text)| {
            Cell::find(text, mark).map(move |Cell { row, col }| Self { level, row, col })
        })
    }
}

/// Prints `.` for an open cell and `#` for a blocked one: a line for each row, and an empty line
/// between levels. No line break follows the last row.
impl<C: GridCell> Display for Grid<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        points(self.tiles.extent()).try_for_each(|point| {
            f.write_str(match point {
                [0, 0, 0] => "",
                [0, 0, _] => "\n\n",
                [0, _, _] => "\n",
                _ => "",
            })?;
            f.write_char(if self.tiles.get(point) { '.' } else { '#' })
        })
    }
}

/// Prints the walls as `---` and `|` between posts of `+`. No line break follows the last line.
impl Display for WallGrid {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.size();
        if rows == 0 || cols == 0 {
            return Ok(());
        }
        for row in 0..rows {
            for col in 0..cols {
                let has_wall = self.has_wall(Cell { row, col }, Direction::North);
                f.write_str(if has_wall { "+---" } else { "+   " })?;
            }
            f.write_str("+\n")?;
            for col in 0..cols {
                let has_wall = self.has_wall(Cell { row, col }, Direction::West);
                f.write_str(if has_wall { "|   " } else { "    " })?;
            }
            f.write_str("|\n")?;
        }
        write!(f, "{}+", "+---".repeat(cols))
    }
}

/// The size of the grid in `text`, and its cells as [`Grid::from_bits`] takes them.
fn read(text: &str, mut is_open: impl FnMut(char) -> bool) -> Result<(Size, Vec<u64>), Error> {
    let mut size = Size::default();
    let mut words = Vec::new();
    let mut word = 0;
    let mut count = 0_usize;
    for (line, row) in (1..).zip(text.lines()).filter(|(_, row)| !row.is_empty()) {
        for glyph in row.chars() {
            word |= u64::from(is_open(glyph)) << (count % 64);
            count += 1;
            if count.is_multiple_of(64) {
                words.push(std::mem::take(&mut word));
            }
        }
        if size.rows == 0 {
            size.cols = count;
        }
        size.rows += 1;
        if count != size.rows * size.cols {
            return Err(Error::Ragged { line });
        }
    }
    if !count.is_multiple_of(64) {
        words.push(word);
    }
    Ok((size, words))
}
