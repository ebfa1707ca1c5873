//! The reader, which turns bytes into characters, numbers and lines. It counts lines and columns as
//! it goes, so that any error can point at its place.

use std::io::Read;

use crate::buffer::{Buffer, CONTEXT};
use crate::cells_read::CellsRead;
use crate::decode::{decoded, first_char, normalised};
use crate::{Diagnostic, Excerpt, Result, Severity, TITLE_LINES, describe, is_title};

/// A cursor over a text input.
pub struct Reader<'a> {
    pub(crate) buffer: Buffer<'a>,
    /// Empty lists whose room the next grid can use.
    pub(crate) spare_cells: CellsRead,
    name: String,
    warn: Box<dyn FnMut(Diagnostic) + 'a>,
    line: u64,
    /// The offset at which the line would begin if each of its characters were one byte.
    line_origin: u64,
    /// The offset just after the last carriage return. A line feed at that offset is the second
    /// half of CRLF, and ends no further line.
    after_return: Option<u64>,
    /// The case that diagnostics name.
    pub case: Option<u64>,
    /// Whether someone is typing the input. If so, the reader never waits to see what follows the
    /// last case.
    pub is_typed: bool,
}

/// A place that the reader has passed.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// Counted from 1.
    pub line: u64,
    column: u64,
    offset: u64,
}

impl<'a> Reader<'a> {
    /// Reads `source`, calls it `name` in diagnostics, and hands warnings to `warn`.
    pub fn new(name: &str, source: impl Read + 'a, warn: impl FnMut(Diagnostic) + 'a) -> Self {
        Self {
            buffer: Buffer::new(Box::new(source)),
            spare_cells: CellsRead::default(),
            name: name.into(),
            warn: Box::new(warn),
            line: 1,
            line_origin: 0,
            after_return: None,
            case: None,
            is_typed: false,
        }
    }

    /// The next character in its [`normalised`] form, or `None` at the end.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        self.decode().map(|(glyph, _)| glyph)
    }

    /// Moves past the next character, and returns its [`normalised`] form.
    #[inline]
    pub fn bump(&mut self) -> Option<char> {
        let (glyph, len) = self.decode()?;
        let is_return = self.buffer.ahead()[0] == b'\r';
        self.buffer.advance(len);
        self.line_origin += len as u64 - 1;
        if glyph == '\n' {
            self.passed_lines(1);
            self.after_return = is_return.then_some(self.line_origin);
        }
        Some(glyph)
    }

    /// Notes that the cursor has been moved over `count` line ends, to the start of a line.
    #[inline]
    pub(crate) fn passed_lines(&mut self, count: usize) {
        self.line += count as u64;
        self.line_origin = self.buffer.offset();
    }

    /// The next character in its [`normalised`] form, and how many bytes it takes.
    #[inline]
    fn decode(&mut self) -> Option<(char, usize)> {
        match self.buffer.ahead().first() {
            Some(&byte @ b' '..=b'~') => Some((char::from(byte), 1)),
            Some(b'\n') if self.after_return.is_none() => Some(('\n', 1)),
            _ => self.decode_rare(),
        }
    }

    fn decode_rare(&mut self) -> Option<(char, usize)> {
        // The first byte of a character has a leading 1 for each byte of it, unless it is ASCII.
        let is_whole = |ahead: &[u8]| {
            ahead.first().is_some_and(|lead| ahead.len() >= lead.leading_ones() as usize)
        };
        let (glyph, len) = first_char(self.buffer.fill_until(is_whole))?;
        let is_feed = self.buffer.ahead()[0] == b'\n';
        if is_feed && self.after_return.take() == Some(self.buffer.offset()) {
            self.buffer.advance(1);
            self.passed_lines(0);
            return self.decode_rare();
        }
        let is_padding = |byte: &u8| *byte == 0x1a || byte.is_ascii_whitespace();
        // Windows' `copy` command ends a file of any encoding with one Ctrl-Z byte, which in UTF-16
        // is half a character.
        if matches!((glyph, len), ('\x1a', _) | (char::REPLACEMENT_CHARACTER, 3)) {
            let rest = self.buffer.fill_until(|ahead| !ahead[len..].iter().all(is_padding));
            if rest.len() < CONTEXT && rest[len..].iter().all(is_padding) {
                return None;
            }
        }
        Some((normalised(glyph), len))
    }

    /// Moves past blanks and line ends, and returns what comes next.
    #[inline]
    pub fn skip_blanks(&mut self) -> Option<char> {
        while matches!(self.peek(), Some(' ' | '\n')) {
            self.bump();
        }
        self.peek()
    }

    /// Moves past blanks, and tells whether a number comes next. A `-` alone may be a glyph.
    pub fn is_at_number(&mut self) -> bool {
        let is_digit = |next: Option<char>| next.is_some_and(|glyph| glyph.is_ascii_digit());
        match self.skip_blanks() {
            Some('-') => is_digit(self.normalised_line().chars().nth(1)),
            next => is_digit(next),
        }
    }

    /// Moves past blanks to the next case and counts it, unless the input has ended.
    pub fn next_case(&mut self) -> bool {
        self.case = Some(self.case.unwrap_or(0) + 1);
        self.skip_blanks().is_some()
    }

    /// Moves past the rest of the line if it has the words of `line`, and tells whether it did.
    pub fn skip_line(&mut self, line: &str) -> bool {
        let is_same = self.normalised_line().split_whitespace().eq(line.split_whitespace());
        if is_same {
            self.skip_to_line_end();
            self.bump();
        }
        is_same
    }

    /// Moves to the start of the data, with a warning for each line of a title above it.
    pub fn skip_title(&mut self) -> Result<()> {
        for above in 0..TITLE_LINES {
            self.skip_blanks();
            let line = self.normalised_line();
            // A Ctrl-Z at the end of a UTF-16 file, or a character that is cut in two, is no word.
            let line = line.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(&line);
            let is_underline = above > 0 && line.trim_end().chars().all(|glyph| glyph == '-');
            if line.is_empty() || !is_title(line) && !is_underline {
                break;
            }
            let start = self.position();
            self.skip_to_line_end();
            self.warn_since(start, "this line looks like a title, and is skipped");
        }
        match self.skip_blanks() {
            Some(_) => Ok(()),
            None => Err(self.error_here("expected a maze, found no data")),
        }
    }

    /// Reads a whole number that is at least `least` and at most `most`, and names it `what`.
    pub fn number(&mut self, what: &str, least: i64, most: i64) -> Result<i64> {
        self.skip_blanks();
        let start = self.position();
        let is_negative = self.peek() == Some('-');
        if is_negative {
            self.bump();
        }
        let mut digits = None;
        while let Some(digit) = self.peek().and_then(|glyph| glyph.to_digit(10)) {
            digits = Some(digits.unwrap_or(0_u64).saturating_mul(10).saturating_add(digit.into()));
            self.bump();
        }
        let next = self.peek();
        let (Some(digits), None | Some(' ' | '\n')) = (digits, next) else {
            let found = describe(if is_negative && digits.is_none() { Some('-') } else { next });
            return Err(self
                .error_here(format!("expected {what}, found {found}"))
                .suggesting_maze());
        };

        let value = if is_negative { -i128::from(digits) } else { digits.into() };
        let is_minus_zero = is_negative && digits == 0;
        if (least.into()..=most.into()).contains(&value) && !is_minus_zero {
            return Ok(value as i64);
        }
        let message = if most < 100 {
            format!("expected {what}, from {least} to {most}")
        } else if value > most.into() {
            format!("expected {what}, at most {most}")
        } else {
            format!("expected {what}, at least {least}")
        };
        Err(self.error_since(start, message).suggesting_maze())
    }

    /// Appends the rest of the input to `text` in its [`normalised`] form, but with tabs kept.
    pub fn read_to_end(&mut self, text: &mut String) -> Result<()> {
        loop {
            let ahead = self.buffer.ahead();
            let is_normal = |byte: &u8| matches!(byte, b' '..=b'~' | b'\t');
            // Whole blocks are tested first, because the compiler can use vector instructions for
            // those.
            let is_clean =
                |block: &&[u8; 32]| block.iter().fold(true, |all, byte| all & is_normal(byte));
            let len = 32 * ahead.as_chunks().0.iter().take_while(is_clean).count();
            let len = len + ahead[len..].iter().take_while(|byte| is_normal(byte)).count();
            text.push_str(str::from_utf8(&ahead[..len]).unwrap_or_default());
            self.buffer.advance(len);
            let Some(next) = self.peek() else { return self.failure().map_or(Ok(()), Err) };
            text.push(if self.buffer.ahead()[0] == b'\t' { '\t' } else { next });
            self.bump();
        }
    }

    /// Ends the reading. If data is left, it gives a warning in which `after` says why that data is
    /// not read.
    pub fn finish(&mut self, after: &str, help: Option<&str>) -> Result<()> {
        self.case = None;
        if !self.is_typed && self.skip_blanks().is_some() {
            let message = format!("the data from line {} on is left unread: {after}", self.line);
            let error = *self.error_here(message);
            let help = help.map(Into::into);
            (self.warn)(Diagnostic { severity: Severity::Warning, help, ..error });
        }
        self.failure().map_or(Ok(()), Err)
    }

    /// Where the cursor is.
    #[inline]
    pub fn position(&self) -> Position {
        let offset = self.buffer.offset();
        Position { line: self.line, column: offset - self.line_origin + 1, offset }
    }

    /// An error at the next character.
    pub fn error_here(&mut self, message: impl Into<String>) -> Box<Diagnostic> {
        self.error_since(self.position(), message)
    }

    /// An error at the text from `start` to the cursor, or at the cursor if `start` is far back.
    pub fn error_since(&mut self, start: Position, message: impl Into<String>) -> Box<Diagnostic> {
        let after = self.rest_of_line();
        let before = decoded(self.buffer.behind().rsplit(is_line_end).next().unwrap_or_default());
        let here = self.position();
        let is_near = start.line == here.line && here.offset - start.offset < CONTEXT as u64 / 2;
        let column = if is_near { start.column } else { here.column };
        let len = (here.column - column) as usize;
        let skip = before.chars().count().saturating_sub(len);
        let place = Excerpt::at_column(here.line, column, &(before + &after), skip, len.max(1));
        let mut error = Diagnostic::error(&self.name, Some(place), message);
        error.case = self.case;
        self.failure().unwrap_or(error)
    }

    /// Gives a warning, placed as [`error_since`](Self::error_since) places an error.
    pub fn warn_since(&mut self, start: Position, message: impl Into<String>) {
        let warning =
            Diagnostic { severity: Severity::Warning, ..*self.error_since(start, message) };
        (self.warn)(warning);
    }

    /// The error for a read that has failed, which is the true cause of any other error.
    fn failure(&self) -> Option<Box<Diagnostic>> {
        let message = format!("cannot read the input: {}", self.buffer.failure.as_ref()?);
        Some(Diagnostic::error(&self.name, None, message))
    }

    /// The rest of the current line, up to [`CONTEXT`] bytes of it. The cursor does not move.
    fn rest_of_line(&mut self) -> String {
        // Peeking moves past the second half of a CRLF, which is no part of this line.
        self.peek();
        let ahead = self.buffer.fill_until(|ahead| ahead.iter().any(is_line_end));
        decoded(ahead[..ahead.len().min(CONTEXT)].split(is_line_end).next().unwrap_or_default())
    }

    /// The [`rest_of_line`](Self::rest_of_line) in its [`normalised`] form.
    fn normalised_line(&mut self) -> String {
        self.rest_of_line().chars().map(normalised).collect()
    }

    fn skip_to_line_end(&mut self) {
        while !matches!(self.peek(), None | Some('\n')) {
            self.bump();
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
