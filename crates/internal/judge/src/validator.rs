//! An input is valid if it keeps the limits and is, byte for byte, what the problem would write
//! for the cases in it.
//!
//! The reader runs ahead of the cases that it hands over, so the bytes and the cases each wait in a
//! queue until the other has caught up. Neither holds more than a case and a buffer.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read};

use anyhow::Result;
use maze_inputs::Breach;
use maze_text::{Diagnostic, Excerpt, Reader, count_of, describe, text_of};

use crate::{Format, Framing};

/// How many bytes beyond the end of a case a message may quote.
const CONTEXT: usize = 1024;

/// The number of cases in `source`, which is called `name`, or the first thing wrong with it. If
/// the input cannot be read at all, that error is the one reported, even if an earlier line is
/// written loosely or breaks a limit.
pub fn validate(format: &dyn Format, name: &str, source: &mut dyn Read) -> Result<usize> {
    let framing = format.framing();
    let is_counted = framing == Framing::Counted;
    let most_cases = format.inputs().most_cases();
    let comparison = RefCell::new(Comparison {
        name,
        allows_blanks: format.allows_trailing_blanks(),
        head: is_counted.then(Vec::new),
        line: if is_counted { 2 } else { 1 },
        ..Comparison::default()
    });
    let mut tee = Tee { source, comparison: &comparison };
    let mut count = 0;
    format.read_all(&mut Reader::new(name, &mut tee, drop), &mut |case| {
        count += 1;
        let comparison = &mut *comparison.borrow_mut();
        if comparison.error.is_none() {
            let breach = if count > most_cases {
                let message = format!("expected at most {}", count_of(most_cases, "case"));
                Some(Breach { line: 0, message })
            } else {
                format.inputs().breach(&case)
            };
            let text = text_of(|out| format.write(&case, out));
            comparison.expected.push_back(Expected { text, case: Some(count as u64), breach });
            comparison.catch_up();
        }
        Ok(())
    })?;
    // The reader stops at the first thing after the last case, so a little more is read here to let
    // the comparison quote it.
    io::copy(&mut tee.take(2 * CONTEXT as u64), &mut io::sink())?;
    comparison.into_inner().finish(framing, count)?;
    Ok(count)
}

/// Shows the comparison each byte on its way to the reader.
struct Tee<'a, 'b> {
    source: &'a mut dyn Read,
    comparison: &'a RefCell<Comparison<'b>>,
}

impl Read for Tee<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(buffer)?;
        self.comparison.borrow_mut().add(&buffer[..len]);
        Ok(len)
    }
}

/// Whole lines that the input should have next.
struct Expected {
    text: String,
    /// The number of the case, unless the lines stand before or after the cases.
    case: Option<u64>,
    /// What to report if the lines are there as expected.
    breach: Option<Breach>,
}

#[derive(Default)]
struct Comparison<'a> {
    name: &'a str,
    /// Whether blanks pass at the end of a line, and of the file.
    allows_blanks: bool,
    /// The line that counts the cases, which cannot be compared until all are read.
    head: Option<Vec<u8>>,
    /// The input's bytes, of which the first `compared` are done with.
    found: Vec<u8>,
    compared: usize,
    /// The line on which the rest begin.
    line: u64,
    expected: VecDeque<Expected>,
    error: Option<Box<Diagnostic>>,
}

impl Comparison<'_> {
    /// Takes in the next bytes of the input.
    fn add(&mut self, mut bytes: &[u8]) {
        let append = |text: &mut Vec<u8>, bytes: &[u8]| {
            if !self.allows_blanks {
                return text.extend_from_slice(bytes);
            }
            for &byte in bytes {
                // The blanks that pass are dropped here, so that the rest can be compared exactly.
                while byte == b'\n' && text.pop_if(|last| b" \t\r".contains(last)).is_some() {}
                text.push(byte);
            }
        };
        if let Some(head) = &mut self.head
            && !head.ends_with(b"\n")
        {
            let line = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
            append(head, line);
            bytes = &bytes[line.len()..];
        }
        if self.error.is_none() {
            self.found.drain(..self.compared);
            self.compared = 0;
            append(&mut self.found, bytes);
        }
    }

    /// Compares each waiting case whose bytes have arrived, with enough after them for a message.
    fn catch_up(&mut self) {
        while let Some(next) = self.expected.front()
            && self.compared + next.text.len() + CONTEXT <= self.found.len()
        {
            self.compare_next();
        }
    }

    /// Compares the first of the waiting texts, unless there is an error already.
    fn compare_next(&mut self) {
        if let Some(expected) = self.expected.pop_front()
            && self.error.is_none()
        {
            let found = &self.found[self.compared..];
            self.error = compare(self.name, self.line, &expected, found).err();
            self.compared += expected.text.len().min(found.len());
            self.line += expected.text.matches('\n').count() as u64;
        }
    }

    /// Compares all that is left once the input has been read, and has had `count` cases.
    fn finish(mut self, framing: Framing, count: usize) -> maze_text::Result<()> {
        let outside_cases = |text| Expected { text, case: None, breach: None };
        if let Some(head) = &self.head {
            compare(self.name, 1, &outside_cases(framing.head(count)), head)?;
        }
        self.expected.push_back(outside_cases(framing.tail()));
        if self.allows_blanks {
            // The blanks at the end of the file are replaced with those that are expected there.
            let all: String = self.expected.iter().map(|it| &it.text[..]).collect();
            let kept = self.compared + self.found[self.compared..].trim_ascii_end().len();
            self.found.truncate(kept);
            self.found.extend_from_slice(&all.as_bytes()[all.trim_ascii_end().len()..]);
        }
        while !self.expected.is_empty() {
            self.compare_next();
        }
        if let Some(error) = self.error {
            return Err(error);
        }
        let excess = &self.found[self.compared..];
        if !excess.is_empty() {
            return Err(difference(self.name, self.line, "", excess, 0));
        }
        if count == 0 {
            let first_line = self.head.unwrap_or(self.found);
            return Err(in_line(self.name, 1, &first_line, "expected at least one case"));
        }
        Ok(())
    }
}

/// Compares `expected` with the front of `found`, which begins on `line`.
fn compare(name: &str, line: u64, expected: &Expected, found: &[u8]) -> maze_text::Result<()> {
    let Expected { text, case, breach } = expected;
    let mut error = if !found.starts_with(text.as_bytes()) {
        let agreed = text.bytes().zip(found).take_while(|(a, b)| a == *b).count();
        let whole_glyphs = (0..=agreed).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        difference(name, line, text, found, whole_glyphs)
    } else if let Some(breach) = breach {
        let at_fault = text.lines().nth(breach.line).unwrap_or_default();
        in_line(name, line + breach.line as u64, at_fault.as_bytes(), &breach.message)
    } else {
        return Ok(());
    };
    error.case = *case;
    Err(error)
}

/// The error for two texts that begin on `line` and differ after `agreed` bytes.
fn difference(
    name: &str,
    line: u64,
    expected: &str,
    found: &[u8],
    agreed: usize,
) -> Box<Diagnostic> {
    let before = &expected[..agreed];
    let rest = String::from_utf8_lossy(&found[agreed..found.len().min(agreed + CONTEXT)]);
    let on_line = before.rsplit('\n').next().unwrap_or_default();
    let text = format!("{on_line}{}", rest.lines().next().unwrap_or_default());
    let line = line + before.matches('\n').count() as u64;
    let wanted = describe(expected[agreed..].chars().next());
    let got = describe(rest.chars().next());
    let place = Excerpt::in_line(line, &text, on_line.chars().count(), 1);
    Diagnostic::error(name, Some(place), format!("expected {wanted}, found {got}"))
}

/// An error that is about all of the first line of `text`.
fn in_line(name: &str, line: u64, text: &[u8], message: &str) -> Box<Diagnostic> {
    let text = String::from_utf8_lossy(text);
    let text = text.lines().next().unwrap_or_default();
    Diagnostic::error(name, Some(Excerpt::in_line(line, text, 0, text.chars().count())), message)
}
