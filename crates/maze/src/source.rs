//! A whole file as lines of plain text.

use maze_cli::console;
use maze_core::{MAX_CELLS, Size3};
use maze_text::{Diagnostic, Place, Reader, Result, Severity, describe};

/// A decoded file.
pub struct Source {
    name: String,
    text: String,
}

/// A line that is not blank, without its trailing blanks.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    file: &'a str,
    pub number: u64,
    pub text: &'a str,
    /// The characters that it had with those blanks.
    pub width: usize,
}

impl Source {
    /// Reads all of `input`.
    pub fn read(name: String, mut input: Reader) -> Result<Self> {
        let mut text = String::new();
        input.read_to_end(&mut text)?;
        Ok(Self { name, text })
    }

    /// Every line, blank or not.
    pub(crate) fn all_lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        (1..).zip(self.text.lines()).map(|(number, line)| Line {
            file: &self.name,
            number,
            text: line.trim_end(),
            width: line.chars().count(),
        })
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.all_lines().filter(|line| !line.text.is_empty())
    }

    /// An error for something that is missing after the last line.
    pub(crate) fn ends_early(&self, expected: &str) -> Box<Diagnostic> {
        let empty = Line { file: &self.name, number: 1, text: "", width: 0 };
        let last = self.lines().last().unwrap_or(empty);
        last.error_at(
            last.text.chars().count(),
            format!("expected {expected}, found the end of the input"),
        )
    }
}

impl<'a> Line<'a> {
    /// An error at the character after the first `skip`.
    pub fn error_at(self, skip: usize, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::error(self.file, Some(Place::in_line(self.number, self.text, skip, 1)), message)
    }

    /// An error at `part`, which is a slice of this line.
    pub fn error_in(self, part: &str, message: impl Into<String>) -> Box<Diagnostic> {
        let start = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        let skip = self.text.get(..start).map_or(0, |before| before.chars().count());
        let place = Place::in_line(self.number, self.text, skip, part.chars().count().max(1));
        Diagnostic::error(self.file, Some(place), message)
    }

    pub fn error(self, message: impl Into<String>) -> Box<Diagnostic> {
        self.error_in(self.text, message)
    }

    /// An error for an unwanted character, or for the line's end if there is none.
    pub fn unexpected(self, skip: usize, expected: &str) -> Box<Diagnostic> {
        let found = describe(self.text.chars().nth(skip).or(Some('\n')));
        self.error_at(skip, format!("expected {expected}, found {found}"))
    }

    pub fn warn(self, message: &str) {
        console::tell(Diagnostic { severity: Severity::Warning, ..*self.error(message) }.render());
    }

    /// The whole numbers that `words` of this line begin with.
    pub fn numbers<const N: usize>(
        self,
        mut words: impl Iterator<Item = &'a str>,
        what: &str,
    ) -> Result<[usize; N]> {
        let mut numbers = [0; N];
        for number in &mut numbers {
            let word = words.next().unwrap_or(&self.text[self.text.len()..]);
            *number = word.parse().map_err(|_| self.error_in(word, format!("expected {what}")))?;
        }
        Ok(numbers)
    }

    /// Refuses a size of no cells, or of more than a grid holds.
    pub fn check_size(self, size: Size3) -> Result<Size3> {
        match size.levels.saturating_mul(size.rows).saturating_mul(size.cols) {
            1..=MAX_CELLS => Ok(size),
            _ => Err(self.error(format!("expected a maze of 1 to {MAX_CELLS} cells"))),
        }
    }
}
