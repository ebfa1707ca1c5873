//! A program's output goes in as bytes, and comes out as lines. Whatever the tolerance lets pass is
//! dropped here, so that a problem's `read_claim` need only compare exact text.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use crate::Fault;

/// The differences from a right output that pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tolerance {
    /// The differences in blanks and line ends that pass.
    pub spacing: Spacing,
    /// Whether a letter may be in either case.
    pub is_any_case: bool,
}

/// The blanks that pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// Only the blanks that the judge itself would print.
    Exact,
    /// Blanks at the end of a line or of the output, CRLF, and a missing last newline.
    #[default]
    Trailing,
    /// Any blanks at all, as long as words stay apart.
    Any,
}

/// Reads an output a line at a time, and drops from each line what the tolerance lets pass.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    pub(crate) tolerance: Tolerance,
    /// The lines of a right answer. Where spacing or letter case is free, they show how to group
    /// the output's words into lines, and how to spell them.
    pub(crate) right: VecDeque<String>,
    /// A line that has been looked at and not yet taken.
    ahead: Option<String>,
    /// No right line has more bytes than this, so a longer line is cut to save memory.
    pub(crate) longest: usize,
    /// Whether the last line read has no newline.
    pub(crate) is_unended: bool,
    /// A failed read looks like the end of the output, and is kept here.
    pub(crate) failure: Option<io::Error>,
}

const BLANKS: &[u8] = b" \t\r\n";

impl<'a> Lines<'a> {
    pub(crate) fn new(source: impl Read + 'a, tolerance: Tolerance) -> Self {
        Self {
            source: BufReader::new(Box::new(source)),
            tolerance,
            right: VecDeque::new(),
            ahead: None,
            longest: usize::MAX,
            is_unended: false,
            failure: None,
        }
    }

    /// The next line, without taking it.
    pub fn peek(&mut self) -> Option<&str> {
        self.ahead = self.next();
        self.ahead.as_deref()
    }

    /// Takes the next line and parses it. If `parse` finds nothing, the fault says what was
    /// `expected`.
    pub fn parse<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let line = self.next();
        line.as_deref().and_then(parse).ok_or_else(|| Fault::unreadable(expected, line.as_deref()))
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        if self.read_part(&mut line)? == 0 {
            return Ok(None);
        }
        // The rest of an overlong line is dropped. If it holds anything but blanks, one such byte
        // is kept, so that the cut line cannot pass for a right one.
        let mut last_byte = line.last().copied();
        let mut kept_byte = None;
        while last_byte.is_some_and(|byte| byte != b'\n') {
            let mut rest = Vec::new();
            self.read_part(&mut rest)?;
            last_byte = rest.last().copied();
            kept_byte = kept_byte.or(rest.into_iter().find(|byte| !BLANKS.contains(byte)));
        }
        self.is_unended = last_byte.is_none();
        line.extend(kept_byte);
        let passing = if self.tolerance.spacing == Spacing::Exact { b"\n" } else { BLANKS };
        while line.pop_if(|byte| passing.contains(byte)).is_some() {}
        Ok(Some(line))
    }

    /// Reads to the end of the line, but no more than the longest line may have.
    fn read_part(&mut self, part: &mut Vec<u8>) -> io::Result<usize> {
        self.source.by_ref().take(self.longest as u64).read_until(b'\n', part)
    }

    /// Reads as many words as the `right` line has, and joins them into a line. With no right line
    /// to go by, it reads one word, or a whole list of cells.
    fn read_words(&mut self, right: Option<&str>) -> io::Result<Option<Vec<u8>>> {
        let wanted = right.map_or(1, |line| line.split_whitespace().count());
        let mut line = Vec::new();
        let mut words = 0;
        while let Some(next) = self.take_while(u8::is_ascii_whitespace, &mut Vec::new())? {
            let is_another_cell = right.is_none() && line.starts_with(b"(") && next == b'(';
            if words >= wanted && !is_another_cell {
                break;
            }
            if words > 0 {
                line.push(b' ');
            }
            self.take_while(|byte| !byte.is_ascii_whitespace(), &mut line)?;
            words += 1;
        }
        Ok((words > 0 || wanted == 0).then_some(line))
    }

    /// Moves the bytes of a kind to `taken`, and returns the byte that follows them.
    fn take_while(
        &mut self,
        is_taken: fn(&u8) -> bool,
        taken: &mut Vec<u8>,
    ) -> io::Result<Option<u8>> {
        loop {
            let ahead = self.source.fill_buf()?;
            let len = ahead.iter().take_while(|byte| is_taken(byte)).count();
            let room = self.longest.saturating_sub(taken.len());
            taken.extend(&ahead[..len.min(room)]);
            let next = ahead.get(len).copied();
            self.source.consume(len);
            if next.is_some() || len == 0 {
                return Ok(next);
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let right = self.right.pop_front();
        if self.ahead.is_some() || self.failure.is_some() {
            return self.ahead.take();
        }
        let read = match self.tolerance.spacing {
            Spacing::Any => self.read_words(right.as_deref()),
            _ => self.read_line(),
        };
        let line = match read {
            Ok(bytes) => maze_text::lossy_text(bytes?),
            Err(error) => {
                self.failure = Some(error);
                return None;
            }
        };
        if !self.tolerance.is_any_case {
            return Some(line);
        }
        // A line that matches the right one takes its spelling. Any other line may still be a
        // different right route, so it is put in capitals, as the letters of moves are.
        right.filter(|right| right.eq_ignore_ascii_case(&line)).or(Some(line.to_ascii_uppercase()))
    }
}

#[cfg(test)]
mod tests {
    use super::{Lines, Tolerance};

    #[test]
    fn an_overlong_line_is_cut_but_never_into_a_right_one() {
        let output = b"12        \r\n12       x y\n123456789\n\n7";
        let mut lines = Lines::new(&output[..], Tolerance::default());
        lines.longest = 4;
        assert_eq!(lines.peek(), Some("12"));
        assert_eq!(lines.collect::<Vec<_>>(), ["12", "12  x", "12345", "", "7"]);
    }
}
