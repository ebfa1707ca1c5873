//! Reads the rows of a grid, and makes a case of them.
//!
//! Nearly all of a large input is clean, so a quick scan takes as much as it can: `classify` for
//! rows such as `..#.`, and `words` for rows such as `0 -1 1`. Whatever stops the scan is read one
//! character at a time. Only that slow way knows the other accepted forms, and the errors.

use maze_core::Size3;
use maze_model::{Alphabet, Board, Case, Mark, Symbol};

use crate::cells_read::CellsRead;
use crate::classify::{Wanted, scan};
use crate::{Reader, Result, RowFormat, count_of, describe, printable_text};

/// A buffer of more words than this is freed after each grid, since the search needs the memory.
const SPARE_WORDS: usize = 1 << 10;

impl Reader<'_> {
    /// Reads the rows of a maze whose size has passed [`check_size`](Self::check_size).
    pub fn rows(&mut self, size: Size3, format: &RowFormat) -> Result<Case> {
        // The last grid's buffers are used again, which saves time when there are many small grids.
        let mut cells = std::mem::take(&mut self.spare_cells);
        self.read_cells(size, format, &mut cells)?;
        self.check_none_is_missing(&format.alphabet, &cells)?;
        let mut words = cells.open.into_words();
        let board = Board::from_bits(size, &words, format.order);
        if words.len() < SPARE_WORDS {
            words.clear();
            cells.singles.clear();
            self.spare_cells.open.words = words;
            self.spare_cells.singles = cells.singles;
        }
        let board = board.map_err(|error| self.error_here(error.to_string()))?;
        Ok(Case { marks: cells.marks, values: cells.values, ..Case::new(board) })
    }

    fn read_cells(&mut self, size: Size3, format: &RowFormat, cells: &mut CellsRead) -> Result<()> {
        // The rows of all the levels are counted as one run.
        let rows = size.levels * size.rows;
        let cols = size.cols;
        let row_name = |row: usize| match size.levels {
            1 => format!("row {} of {}", row + 1, size.rows),
            _ => format!("row {} of level {}", row % size.rows + 1, row / size.rows + 1),
        };
        let mut lines = RowLines::default();
        let (mut row, mut col) = (0, 0);
        while row < rows {
            if col == 0 {
                let has_more = self.skip_blanks().is_some();
                if has_more && format.alphabet.is_spaced {
                    lines.begin_row(self, cols)?;
                }
            }
            if let Some(plain_bytes) = format.plain_bytes {
                let wanted = Wanted { first: cols - col, cols, line_ends: rows - row - 1 };
                let scanned = scan(plain_bytes, self.buffer.ahead(), wanted, &mut cells.open);
                if scanned.rows > 0 {
                    self.buffer.advance(scanned.row_bytes);
                    self.passed_lines(scanned.rows);
                    (row, col) = (row + scanned.rows, 0);
                }
                self.buffer.advance(scanned.glyphs);
                col += scanned.glyphs;
            } else if let Some(short_words) = format.short_words() {
                // A row's last word has no space after it.
                let ranks = row * cols + col..(row + 1) * cols - 1;
                let (words, bytes) = short_words.scan(self.buffer.ahead(), ranks, cells);
                self.buffer.advance(bytes);
                col += words;
            }

            // Whatever stopped the scan is taken one character at a time.
            let found = self.peek();
            match found {
                None | Some(' ' | '\n') if col == cols => (row, col) = (row + 1, 0),
                _ if col == cols => {
                    return Err(self.error_here(format!(
                        "expected {} to end after {}, found {}",
                        row_name(row),
                        count_of(cols, "cell"),
                        describe(found)
                    )));
                }
                Some(' ') => _ = self.bump(),
                Some('\n') if col == 0 => _ = self.bump(),
                None if col == 0 => {
                    let message = format!("expected {}, found {}", row_name(row), describe(found));
                    let error = self.error_here(message);
                    return Err(if row == 0 { error.suggesting_maze() } else { error });
                }
                None | Some('\n') => {
                    let message = format!(
                        "expected {} in {}, found {col}",
                        count_of(cols, "cell"),
                        row_name(row)
                    );
                    return Err(self.error_here(message));
                }
                Some(first) => {
                    self.read_cell(first, row * cols + col, format, cells)?;
                    col += 1;
                }
            }
        }
        lines.end(self, cols)
    }

    /// Reads the cell that begins with `first`.
    fn read_cell(
        &mut self,
        first: char,
        rank: usize,
        format: &RowFormat,
        cells: &mut CellsRead,
    ) -> Result<()> {
        const LONGEST_WORD: usize = 40;
        let alphabet = &format.alphabet;
        let start = self.position();
        // A cell is a word where spaces stand between cells, and otherwise it is just `first`.
        let mut letters = String::new();
        while alphabet.is_spaced
            && letters.len() < LONGEST_WORD
            && !matches!(self.peek(), None | Some(' ' | '\n'))
        {
            letters.extend(self.bump());
        }
        let mut bytes = [0; 4];
        let word = if alphabet.is_spaced { &letters } else { &*first.encode_utf8(&mut bytes) };
        let Some(Symbol { glyph: index, value }) = format.symbol(word) else {
            let found = match word.chars().count() {
                1 => describe(Some(first)),
                _ => format!("`{}`", printable_text(word)),
            };
            let message = format!("expected {}, found {found}", glyph_names(alphabet));
            return Err(self.error_since(start, message).suggesting_maze());
        };
        let glyph = alphabet.glyph(index);
        if glyph.is_single() {
            if let Some(line) = cells.line_of_single(index) {
                let message = format!("expected one {}, but line {line} has another", glyph.name());
                return Err(self.error_since(start, message));
            }
            cells.singles.push((index, start.line));
        }
        cells.open.push((!glyph.is_wall).into(), 1);
        if format.has_values {
            cells.values.push(value);
        }
        if let Some(mark) = format.marks[usize::from(index)] {
            cells.marks.insert(mark, rank);
        }
        if !alphabet.is_spaced {
            self.bump();
        }
        Ok(())
    }

    /// Refuses a grid that lacks a glyph of which there must be exactly one.
    fn check_none_is_missing(&mut self, alphabet: &Alphabet, cells: &CellsRead) -> Result<()> {
        for (index, glyph) in alphabet.iter() {
            if glyph.is_single() && cells.line_of_single(index).is_none() {
                let role = match glyph.role {
                    Some(Mark::Start) => " (the start)",
                    Some(Mark::Goal) => " (the end)",
                    _ => "",
                };
                let message =
                    format!("expected one {}{role}, but the maze ends with none", glyph.name());
                return Err(self.error_here(message));
            }
        }
        Ok(())
    }
}

/// The lines on which rows of words begin. Words do not show where a row ends, so either each row
/// has its own line or all rows share one. Any other layout means that a row is too long, or that
/// the sides were given in the wrong order.
#[derive(Default)]
struct RowLines {
    /// The line on which the latest row began.
    last: Option<u64>,
    /// A line on which two rows began.
    shared: Option<u64>,
    /// Whether two rows began on different lines.
    has_line_break: bool,
}

impl RowLines {
    fn begin_row(&mut self, input: &mut Reader, cols: usize) -> Result<()> {
        let line = input.position().line;
        match self.last.replace(line) {
            Some(last) if last == line => self.shared = Some(line),
            Some(_) => self.has_line_break = true,
            None => {}
        }
        if self.has_line_break
            && let Some(line) = self.shared
        {
            let cols = count_of(cols, "cell");
            return Err(
                input.error_here(format!("expected {cols} in each row, but line {line} has more"))
            );
        }
        Ok(())
    }

    /// Where each row has its own line, anything after the last row counts as a further row there.
    fn end(&mut self, input: &mut Reader, cols: usize) -> Result<()> {
        while self.has_line_break {
            match input.peek() {
                Some(' ') => _ = input.bump(),
                None | Some('\n') => break,
                _ => return self.begin_row(input, cols),
            }
        }
        Ok(())
    }
}

/// Every spelling of every glyph, as in "`.`, `#` or `S`".
fn glyph_names(alphabet: &Alphabet) -> String {
    let mut names = Vec::new();
    for glyph in &alphabet.glyphs {
        names.push(glyph.name());
        names.extend(glyph.also.as_ref().map(|also| format!("`{also}`")));
    }
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
