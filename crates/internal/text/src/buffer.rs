//! A window onto the input. It has a fixed size, so that memory does not follow the size of a file,
//! and it keeps enough behind the cursor for a diagnostic to quote.

use std::io::{self, Read};

use crate::decode::to_utf8;

const CAPACITY: usize = 64 * 1024;
/// How many bytes on each side of a place a diagnostic may quote.
pub(crate) const CONTEXT: usize = 512;

pub(crate) struct Buffer<'a> {
    /// The source, or `None` once it has ended or failed.
    source: Option<Box<dyn Read + 'a>>,
    bytes: Vec<u8>,
    cursor: usize,
    end: usize,
    /// The offset in the input of `bytes[0]`.
    dropped: u64,
    /// A failed read looks like the end of the input, and is kept here to be reported in its place.
    pub failure: Option<io::Error>,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let source = Some(Box::new(to_utf8(source)) as Box<dyn Read>);
        Self { source, bytes: vec![0; CAPACITY], cursor: 0, end: 0, dropped: 0, failure: None }
    }

    /// The bytes after the cursor that have been read so far.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        &self.bytes[self.cursor..self.end]
    }

    /// Up to [`CONTEXT`] bytes before the cursor.
    pub fn behind(&self) -> &[u8] {
        &self.bytes[self.cursor.saturating_sub(CONTEXT)..self.cursor]
    }

    /// How many bytes of the input lie before the cursor.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.dropped + self.cursor as u64
    }

    #[inline]
    pub fn advance(&mut self, len: usize) {
        self.cursor += len;
    }

    /// Reads until `enough` holds for the bytes ahead, `CONTEXT` of them are there, or input ends.
    #[inline]
    pub fn fill_until(&mut self, enough: impl Fn(&[u8]) -> bool) -> &[u8] {
        while self.end - self.cursor < CONTEXT && !enough(self.ahead()) && self.read_more() {}
        self.ahead()
    }

    /// Drops what is too far back to quote, and reads once. Returns whether more may come.
    #[cold]
    fn read_more(&mut self) -> bool {
        let Some(source) = &mut self.source else { return false };
        let stale = self.cursor.saturating_sub(CONTEXT);
        self.bytes.copy_within(stale..self.end, 0);
        self.cursor -= stale;
        self.end -= stale;
        self.dropped += stale as u64;
        match source.read(&mut self.bytes[self.end..]) {
            Ok(0) => self.source = None,
            Ok(read) => self.end += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                self.source = None;
                self.failure = Some(error);
            }
        }
        self.source.is_some()
    }
}
