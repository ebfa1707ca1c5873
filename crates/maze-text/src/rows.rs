//! Sizes, and rows of glyphs with one `S` and one `E`.

use std::io::{self, Write};

use maze_core::{Cell3, Direction, Error, MAX_CELLS, Size3};
use maze_model::{Board, Case, Mark};

use crate::classify::{Wanted, scan};
use crate::{Bits, Glyphs, Position, Reader, Result, count_of, describe};

/// A maze as read.
pub struct Rows {
    /// Its extent.
    pub size: Size3,
    /// A bit for each open cell, in reading order.
    pub words: Vec<u64>,
    /// Where `S` is.
    pub start: Cell3,
    /// Where `E` is.
    pub end: Cell3,
}

impl Reader<'_> {
    /// Reads one of a maze's sides, which is at least 1.
    pub fn side(&mut self, what: &str) -> Result<usize> {
        Ok(self.number(what, 1, MAX_CELLS as u64)? as usize)
    }

    /// Refuses a size of no cells or of more than [`MAX_CELLS`] cells, whose header began at `header`.
    pub fn check_size(&mut self, header: Position, size: Size3) -> Result<()> {
        crate::check_size(size).map_err(|message| self.error_since(header, message).if_foreign())
    }

    /// Reads the rows of a maze whose size has passed [`check_size`](Self::check_size).
    pub fn rows(&mut self, size: Size3, glyphs: Glyphs) -> Result<Rows> {
        let (rows, cols) = (size.levels * size.rows, size.cols);
        let cell = |row, col| Cell3 { level: row / size.rows, row: row % size.rows, col };
        let name = |row: usize| match cell(row, 0) {
            Cell3 { row, .. } if size.levels == 1 => format!("row {} of {}", row + 1, size.rows),
            Cell3 { level, row, .. } => format!("row {} of level {}", row + 1, level + 1),
        };
        let mut bits = Bits::default();
        let mut ends: [Option<(Cell3, u64)>; 2] = [None; 2];
        let (mut row, mut col) = (0, 0);
        while row < rows {
            if col == 0 {
                self.skip_blanks();
            }
            let wanted = Wanted { first: cols - col, cols, line_ends: rows - row - 1 };
            let scanned = scan(glyphs, self.buffer.ahead(), wanted, &mut bits);
            if scanned.rows > 0 {
                self.buffer.advance(scanned.row_bytes);
                self.passed_lines(scanned.rows);
                (row, col) = (row + scanned.rows, 0);
            }
            self.buffer.advance(scanned.glyphs);
            col += scanned.glyphs;

            // Whatever stopped the scan is taken one character at a time.
            let found = self.peek();
            let is = |set: [u8; 2]| set.map(char::from).map(Some).contains(&found);
            match found {
                None | Some(' ' | '\n') if col == cols => {
                    (row, col) = (row + 1, 0);
                    continue;
                }
                _ if col == cols => {
                    let (name, cols, found) = (name(row), count_of(cols, "cell"), describe(found));
                    let message = format!("expected {name} to end after {cols}, found {found}");
                    return Err(self.error_here(message));
                }
                Some(' ') => {}
                Some('\n') if col == 0 => {}
                None if col == 0 => {
                    let message = format!("expected {}, found {}", name(row), describe(found));
                    let error = self.error_here(message);
                    return Err(if row == 0 { error.if_foreign() } else { error });
                }
                None | Some('\n') => {
                    let (cols, name) = (count_of(cols, "cell"), name(row));
                    return Err(self.error_here(format!("expected {cols} in {name}, found {col}")));
                }
                Some(mark @ ('S' | 's' | 'E' | 'e')) => {
                    let mark = mark.to_ascii_uppercase();
                    let here = (cell(row, col), self.position().line);
                    if let Some((_, line)) = ends[usize::from(mark == 'E')].replace(here) {
                        let message = format!("expected one `{mark}`, but line {line} has another");
                        return Err(self.error_here(message));
                    }
                    bits.push(1, 1);
                    col += 1;
                }
                _ if is(glyphs.open) || is(glyphs.wall) => {
                    bits.push(is(glyphs.open).into(), 1);
                    col += 1;
                }
                _ => {
                    let message = format!("expected {}, found {}", list(glyphs), describe(found));
                    return Err(self.error_here(message).if_foreign());
                }
            }
            self.bump();
        }
        match ends {
            [Some((start, _)), Some((end, _))] => {
                Ok(Rows { size, words: bits.into_words(), start, end })
            }
            [start, _] => {
                let mark = if start.is_none() { "`S` (the start)" } else { "`E` (the end)" };
                Err(self.error_here(format!("expected one {mark}, but the maze ends with none")))
            }
        }
    }
}

fn list(Glyphs { open, wall }: Glyphs) -> String {
    let mut all = [open, wall].concat();
    all.dedup();
    let quoted: String = all.iter().map(|&glyph| format!("`{}`, ", char::from(glyph))).collect();
    quoted + "`S` or `E`"
}

impl Rows {
    /// The case that the rows describe.
    pub fn into_case(self, order: &'static [Direction]) -> std::result::Result<Case, Error> {
        Ok(Case::between(Board::from_bits(self.size, &self.words, order)?, self.start, self.end))
    }
}

impl Glyphs {
    /// Writes the rows of one level, with `S` and `E`.
    pub fn write_rows(self, case: &Case, level: usize, out: &mut dyn Write) -> io::Result<()> {
        let Size3 { rows, cols, .. } = case.board.size();
        (0..rows).try_for_each(|row| {
            let glyph = |col| match (Cell3 { level, row, col }) {
                cell if case.has(Mark::Start, cell) => b'S',
                cell if case.has(Mark::Goal, cell) => b'E',
                cell if case.board.is_open(cell) => self.open[0],
                _ => self.wall[0],
            };
            out.write_all(&(0..cols).map(glyph).chain([b'\n']).collect::<Vec<_>>())
        })
    }
}
