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
    let (framing, most_cases) = (format.framing(), format.inputs().most_cases());
    let comparison = RefCell::new(Comparison {
        name,
        is_lenient: format.allows_trailing_blanks(),
        head: (framing == Framing::Counted).then(Vec::new),
        line: 1 + u64::from(framing == Framing::Counted),
        ..Comparison::default()
    });
    let (mut tee, mut count) = (Tee { source, comparison: &comparison }, 0);
    format.read_all(&mut Reader::new(name, &mut tee, drop), &mut |case| {
        count += 1;
        let comparison = &mut *comparison.borrow_mut();
        if comparison.error.is_none() {
            let too_many = (count > most_cases).then(|| Breach {
                line: 0,
                message: format!("expected at most {}", count_of(most_cases, "case")),
            });
            let breach = too_many.or_else(|| format.inputs().breach(&case));
            let text = text_of(|out| format.write(&case, out));
            comparison.expected.push_back(Expected { text, case: Some(count as u64), breach });
            comparison.catch_up(CONTEXT);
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
    case: Option<u64>,
    breach: Option<Breach>,
}

#[derive(Default)]
struct Comparison<'a> {
    name: &'a str,
    is_lenient: bool,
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
    fn add(&mut self, mut bytes: &[u8]) {
        let is_lenient = self.is_lenient;
        let append = |text: &mut Vec<u8>, bytes: &[u8]| {
            if !is_lenient {
                return text.extend_from_slice(bytes);
            }
            for &byte in bytes {
                while byte == b'\n' && text.pop_if(|last| b" \t\r".contains(last)).is_some() {}
                text.push(byte);
            }
        };
        if let Some(head) = self.head.as_mut().filter(|head| !head.ends_with(b"\n")) {
            let line = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
            append(head, line);
            bytes = &bytes[line.len()..];
        }
        if self.error.is_none() {
            self.found.drain(..std::mem::take(&mut self.compared));
            append(&mut self.found, bytes);
        }
    }

    /// Compares each waiting case whose bytes have arrived, with `margin` more bytes after them.
    fn catch_up(&mut self, margin: usize) {
        while self.error.is_none() {
            let found = &self.found[self.compared..];
            let is_waiting = |it: &Expected| margin > 0 && it.text.len() + margin > found.len();
            if self.expected.front().is_some_and(is_waiting) {
                return;
            }
            let Some(expected) = self.expected.pop_front() else { return };
            self.error = compare(self.name, self.line, &expected, found).err();
            self.compared += expected.text.len().min(found.len());
            self.line += expected.text.matches('\n').count() as u64;
        }
    }

    fn finish(mut self, framing: Framing, count: usize) -> maze_text::Result<()> {
        let framed = |text| Expected { text, case: None, breach: None };
        if let Some(head) = &self.head {
            compare(self.name, 1, &framed(framing.head(count)), head)?;
        }
        self.expected.push_back(framed(framing.tail()));
        if self.is_lenient {
            let all: String = self.expected.iter().map(|it| &it.text[..]).collect();
            let kept = self.compared + self.found[self.compared..].trim_ascii_end().len();
            self.found.truncate(kept);
            self.found.extend_from_slice(&all.as_bytes()[all.trim_ascii_end().len()..]);
        }
        let first_line = (count == 0).then(|| self.head.clone().unwrap_or(self.found.clone()));
        self.catch_up(0);
        if let Some(error) = self.error {
            return Err(error);
        }
        match (&self.found[self.compared..], first_line) {
            (rest @ [_, ..], _) => Err(difference(self.name, self.line, "", rest, 0)),
            (_, Some(line)) => Err(in_line(self.name, 1, &line, "expected at least one case")),
            _ => Ok(()),
        }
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
    let [wanted, got] = [&expected[agreed..], &rest].map(|text| describe(text.chars().next()));
    let place = Excerpt::in_line(line, &text, on_line.chars().count(), 1);
    Diagnostic::error(name, Some(place), format!("expected {wanted}, found {got}"))
}

/// An error that is about all of the first line of `text`.
fn in_line(name: &str, line: u64, text: &[u8], message: &str) -> Box<Diagnostic> {
    let text = String::from_utf8_lossy(text);
    let text = text.lines().next().unwrap_or_default();
    Diagnostic::error(name, Some(Excerpt::in_line(line, text, 0, text.chars().count())), message)
}
