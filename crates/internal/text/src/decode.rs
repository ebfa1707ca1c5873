//! Encodings, and the normalised form of a character.

use std::io::{self, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The ASCII character that `glyph` stands for, if any. Every blank but a line end is a space.
pub fn normalised(glyph: char) -> char {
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
pub(crate) fn decoded(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    while let Some((glyph, len)) = first_char(bytes) {
        text.push(glyph);
        bytes = &bytes[len..];
    }
    text
}

/// Decodes a whole file by its byte-order mark, and changes nothing else.
pub fn to_text(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    // Reading from memory cannot fail.
    let _ = to_utf8(bytes).read_to_end(&mut text);
    lossy_text(text)
}

/// `bytes` as text, with no copy unless some of them are not UTF-8.
pub fn lossy_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// UTF-16 with a byte-order mark becomes UTF-8. Anything else passes through, without its mark.
pub fn to_utf8(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// What `write` writes.
pub fn text_of(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(&mut bytes);
    lossy_text(bytes)
}
