//! A text file, and messages that point into it.

use maze_core::Size3;
use maze_text::{Diagnostic, Excerpt, Result, Severity, check_size, count_of, describe};

use crate::lines::before;

/// A function that is given each warning about a file.
pub type Warn<'a> = &'a dyn Fn(Diagnostic);

/// A decoded file. Any slice of its text is a place that a message can point at.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub warn: Warn<'a>,
}

impl Source<'_> {
    /// The number of the line on which `part` begins, counted from 1.
    pub fn line_number(self, part: &str) -> u64 {
        before(self.text, part).matches('\n').count() as u64 + 1
    }

    /// An error at `part`, which is a slice of the text.
    pub fn error(self, part: &str, message: impl Into<String>) -> Box<Diagnostic> {
        let before = before(self.text, part);
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[line_start..].lines().next().unwrap_or_default();
        let skip = before[line_start..].chars().count();
        let len = part.chars().count().max(1);
        let place = Excerpt::in_line(self.line_number(part), line.trim_end(), skip, len);
        Diagnostic::error(self.name, Some(place), message)
    }

    /// An error for an unwanted glyph, or for the end of a line if `glyph` is empty.
    pub fn unexpected(self, glyph: &str, expected: &str) -> Box<Diagnostic> {
        let found = describe(glyph.chars().next().or(Some('\n')));
        self.error(glyph, format!("expected {expected}, found {found}"))
    }

    /// An error for a `row` that has `found` cells, in a maze that is `cols` wide.
    pub fn wrong_width(self, row: &str, cols: usize, found: usize) -> Box<Diagnostic> {
        self.error(row, format!("expected {} in this row, found {found}", count_of(cols, "cell")))
    }

    /// An error for something that is missing after the last line.
    pub fn ends_early(self, expected: &str) -> Box<Diagnostic> {
        let end = self.text.trim_end().len();
        self.error(&self.text[end..end], format!("expected {expected}, found the end of the input"))
    }

    /// Gives a warning that points at `part`, which is a slice of the text.
    pub fn warn(self, part: &str, message: impl Into<String>) {
        (self.warn)(Diagnostic { severity: Severity::Warning, ..*self.error(part, message) });
    }

    /// Gives a warning about the file as a whole.
    pub fn note(self, message: impl Into<String>) {
        let note = Diagnostic::error(self.name, None, message);
        (self.warn)(Diagnostic { severity: Severity::Warning, ..*note });
    }

    /// Refuses a size that is empty or too large. The error points at `line`, which gave the size.
    pub fn check_size(self, line: &str, size: Size3) -> Result<Size3> {
        check_size(size).map(|()| size).map_err(|message| self.error(line, message))
    }
}
