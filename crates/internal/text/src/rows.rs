//! Rows of glyphs.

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
        self.check_singles(&format.alphabet, &cells)?;
        let mut words = cells.open.into_words();
        let board = Board::from_bits(size, &words, format.order);
        if words.len() < SPARE_WORDS {
            words.clear();
            cells.singles.clear();
            (self.spare_cells.open.words, self.spare_cells.singles) = (words, cells.singles);
        }
        match board {
            Ok(board) => Ok(Case { marks: cells.marks, values: cells.values, ..Case::new(board) }),
            Err(error) => Err(self.error_here(error.to_string())),
        }
    }

    fn read_cells(&mut self, size: Size3, format: &RowFormat, cells: &mut CellsRead) -> Result<()> {
        let (rows, cols) = (size.levels * size.rows, size.cols);
        let name = |row: usize| match size.levels {
            1 => format!("row {} of {}", row + 1, size.rows),
            _ => format!("row {} of level {}", row % size.rows + 1, row / size.rows + 1),
        };
        let mut lines = RowLines::default();
        let (mut row, mut col) = (0, 0);
        while row < rows {
            if col == 0 && self.skip_blanks().is_some() && format.alphabet.is_spaced {
                lines.begin_row(self, cols)?;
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
                    let (name, cols, found) = (name(row), count_of(cols, "cell"), describe(found));
                    let message = format!("expected {name} to end after {cols}, found {found}");
                    return Err(self.error_here(message));
                }
                Some(' ') => _ = self.bump(),
                Some('\n') if col == 0 => _ = self.bump(),
                None if col == 0 => {
                    let message = format!("expected {}, found {}", name(row), describe(found));
                    let error = self.error_here(message);
                    return Err(if row == 0 { error.suggesting_maze() } else { error });
                }
                None | Some('\n') => {
                    let (cols, name) = (count_of(cols, "cell"), name(row));
                    return Err(self.error_here(format!("expected {cols} in {name}, found {col}")));
                }
                Some(first) => {
                    self.cell(first, row * cols + col, format, cells)?;
                    col += 1;
                }
            }
        }
        lines.end(self, cols)
    }

    /// Reads the cell that begins with `first`.
    fn cell(
        &mut self,
        first: char,
        rank: usize,
        format: &RowFormat,
        cells: &mut CellsRead,
    ) -> Result<()> {
        const LONGEST_WORD: usize = 40;
        let (alphabet, start) = (&format.alphabet, self.position());
        let (mut letters, mut bytes) = (String::new(), [0; 4]);
        while alphabet.is_spaced
            && letters.len() < LONGEST_WORD
            && !matches!(self.peek(), None | Some(' ' | '\n'))
        {
            letters.extend(self.bump());
        }
        let word = if alphabet.is_spaced { &letters } else { &*first.encode_utf8(&mut bytes) };
        let Some(Symbol { glyph, value }) = format.symbol(word) else {
            let found = match word.chars().count() {
                1 => describe(Some(first)),
                _ => format!("`{}`", printable_text(word)),
            };
            let message = format!("expected {}, found {found}", list(alphabet));
            return Err(self.error_since(start, message).suggesting_maze());
        };
        let kind = alphabet.glyph(glyph);
        if kind.is_single() {
            if let Some((_, line)) = cells.singles.iter().find(|single| single.0 == glyph) {
                let message = format!("expected one {}, but line {line} has another", kind.name());
                return Err(self.error_since(start, message));
            }
            cells.singles.push((glyph, start.line));
        }
        cells.open.push((!kind.is_wall).into(), 1);
        cells.values.extend(format.has_values.then_some(value));
        if let Some(mark) = format.marks[usize::from(glyph)] {
            cells.marks.insert(mark, rank);
        }
        if !alphabet.is_spaced {
            self.bump();
        }
        Ok(())
    }

    fn check_singles(&mut self, alphabet: &Alphabet, cells: &CellsRead) -> Result<()> {
        let is_missing = |glyph| cells.singles.iter().all(|single| single.0 != glyph);
        let missing = alphabet.iter().find(|&(glyph, kind)| kind.is_single() && is_missing(glyph));
        let Some((_, kind)) = missing else { return Ok(()) };
        let role = match kind.role {
            Some(Mark::Start) => " (the start)",
            Some(Mark::Goal) => " (the end)",
            _ => "",
        };
        let name = kind.name();
        Err(self.error_here(format!("expected one {name}{role}, but the maze ends with none")))
    }
}

/// The lines on which rows of words begin. Words do not show where a row ends, so either each row
/// has its own line or all rows share one. Any other layout means that a row is too long, or that
/// the sides were given in the wrong order.
#[derive(Default)]
struct RowLines {
    last: Option<u64>,
    shared: Option<u64>,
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
        let Some(line) = self.shared.filter(|_| self.has_line_break) else { return Ok(()) };
        let cols = count_of(cols, "cell");
        Err(input.error_here(format!("expected {cols} in each row, but line {line} has more")))
    }

    fn end(&mut self, input: &mut Reader, cols: usize) -> Result<()> {
        while self.has_line_break && input.peek() == Some(' ') {
            input.bump();
        }
        match self.has_line_break && input.peek().is_some_and(|next| next != '\n') {
            true => self.begin_row(input, cols),
            false => Ok(()),
        }
    }
}

fn list(alphabet: &Alphabet) -> String {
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
