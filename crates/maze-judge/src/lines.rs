//! A program's output, a line at a time.

use std::io::{self, BufRead, BufReader, Read};

use crate::Fault;

/// Reads lines without their trailing blanks, and holds only one.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    /// A line that has been looked at and not yet taken.
    ahead: Option<String>,
    /// No right line has more bytes than this, so no more are held.
    pub(crate) longest: usize,
    /// A failed read looks like the end of the output, and is kept here.
    pub(crate) failure: Option<io::Error>,
}

const BLANKS: &[u8] = b" \t\r\n";

impl<'a> Lines<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        let source = BufReader::new(Box::new(source) as Box<dyn Read>);
        Self { source, ahead: None, longest: usize::MAX, failure: None }
    }

    /// The next line, without taking it.
    pub fn peek(&mut self) -> Option<&str> {
        self.ahead = self.next();
        self.ahead.as_deref()
    }

    /// Takes the next line, which `parse` is to find `expected` in.
    pub fn parse<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let line = self.next();
        line.as_deref().and_then(parse).ok_or_else(|| Fault::unreadable(expected, line.as_deref()))
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        if self.read_part(&mut line)? == 0 {
            return Ok(None);
        }
        // Of an overlong line's rest, one byte is enough to show that there is more than blanks.
        let (mut rest, mut more) = (line.last().copied().into_iter().collect::<Vec<_>>(), None);
        while rest.last().is_some_and(|&last| last != b'\n') {
            rest.clear();
            self.read_part(&mut rest)?;
            more = more.or(rest.iter().copied().find(|byte| !BLANKS.contains(byte)));
        }
        line.extend(more);
        while line.pop_if(|byte| BLANKS.contains(byte)).is_some() {}
        Ok(Some(String::from_utf8_lossy(&line).into_owned()))
    }

    fn read_part(&mut self, part: &mut Vec<u8>) -> io::Result<usize> {
        self.source.by_ref().take(self.longest as u64).read_until(b'\n', part)
    }
}

impl Iterator for Lines<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.ahead.is_some() || self.failure.is_some() {
            return self.ahead.take();
        }
        self.read().unwrap_or_else(|error| {
            self.failure = Some(error);
            None
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_overlong_line_is_cut_but_never_into_a_right_one() {
        let mut lines = super::Lines::new(&b"12        \r\n12       x y\n123456789\n\n7"[..]);
        lines.longest = 4;
        assert_eq!(lines.peek(), Some("12"));
        assert_eq!(lines.collect::<Vec<_>>(), ["12", "12  x", "12345", "", "7"]);
    }
}
