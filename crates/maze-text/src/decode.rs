//! Encodings, and the plain form of a character.

use std::io::{self, Cursor, Read};

/// The ASCII character that `glyph` stands for, if any. Every blank but a line end is a space.
pub fn plain(glyph: char) -> char {
    match glyph {
        '\n' | '\r' => '\n',
        '！'..='～' => char::from((u32::from(glyph) - 0xfee0) as u8),
        '\u{feff}' | '\u{200b}' => ' ',
        _ if glyph.is_whitespace() => ' ',
        _ => glyph,
    }
}

/// The first character of `bytes` and its length. A byte that is not UTF-8 stands alone.
pub(crate) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    Some(match chunk.valid().chars().next() {
        Some(glyph) => (glyph, glyph.len_utf8()),
        // A no-break space, as Windows' Western code pages save it.
        None if bytes[0] == 0xa0 => ('\u{a0}', 1),
        None => (char::REPLACEMENT_CHARACTER, 1),
    })
}

/// Decodes `bytes` as the reader does, a character for each of its columns.
pub(crate) fn chars(mut bytes: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (glyph, len) = first_char(bytes)?;
        bytes = &bytes[len..];
        Some(glyph)
    })
}

/// Decodes a whole file by its byte-order mark, and changes nothing else.
pub fn to_text(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    // Reading from memory cannot fail.
    let _ = to_utf8(Box::new(bytes)).and_then(|mut source| source.read_to_end(&mut text));
    String::from_utf8_lossy(&text).into_owned()
}

/// Reads any byte-order mark, and returns the rest as UTF-8.
pub(crate) fn to_utf8<'a>(mut source: Box<dyn Read + 'a>) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    loop {
        let unit: fn([u8; 2]) -> u16 = match head[..] {
            [0xef, 0xbb, 0xbf] => return Ok(source),
            [0xff, 0xfe] => u16::from_le_bytes,
            [0xfe, 0xff] => u16::from_be_bytes,
            [] | [0xef] | [0xef, 0xbb] | [0xfe | 0xff] => {
                if source.by_ref().take(1).read_to_end(&mut head)? == 0 {
                    return Ok(Box::new(Cursor::new(head)));
                }
                continue;
            }
            _ => return Ok(Box::new(Cursor::new(head).chain(source))),
        };
        return Ok(Box::new(Utf16 { source, unit, raw: Vec::new(), text: Cursor::default() }));
    }
}

struct Utf16<'a> {
    source: Box<dyn Read + 'a>,
    unit: fn([u8; 2]) -> u16,
    /// Bytes read that do not yet make a whole character.
    raw: Vec<u8>,
    text: Cursor<Vec<u8>>,
}

impl Read for Utf16<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let copied = self.text.read(out)?;
            if copied > 0 || out.is_empty() {
                return Ok(copied);
            }
            let mut chunk = [0; 8192];
            let read = self.source.read(&mut chunk)?;
            if read == 0 && self.raw.is_empty() {
                return Ok(0);
            }
            self.raw.extend(&chunk[..read]);
            let (pairs, odd) = self.raw.as_chunks();
            let mut units: Vec<u16> = pairs.iter().map(|&pair| (self.unit)(pair)).collect();
            if read == 0 {
                // `copy` ends a file of any encoding with one Ctrl-Z byte.
                units.extend(odd.iter().map(|&byte| if byte == 0x1a { 0x1a } else { 0xfffd }));
            } else {
                units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
            }
            self.raw.drain(..self.raw.len().min(2 * units.len()));
            self.text = Cursor::new(String::from_utf16_lossy(&units).into_bytes());
        }
    }
}
