//! Cutting a text into lines and parts. Every result is a slice of the text, so it also says where
//! in the file it stands.

/// The first of these that a line holds is its separator. The semicolon comes first, because a file
/// that uses it may write decimal points as commas.
pub(crate) const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// `line` without the blanks and empty fields at its ends.
pub(crate) fn trim_separators(line: &str) -> &str {
    line.trim_matches(|glyph| glyph == ' ' || SEPARATORS.contains(&glyph))
}

/// The lines of `text` that hold more than blanks and separators.
pub(crate) fn lines_with_content(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().filter(|line| !trim_separators(line).is_empty())
}

/// The lines of `text` that are not blank, without their trailing blanks.
pub(crate) fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty())
}

/// The byte offset in `text` at which `part` begins. `part` must be a slice of `text`.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize).min(text.len())
}

/// The text before `part`, which must be a slice of `text`.
pub(crate) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// The lines of `text` below `line`, which must be a slice of `text`.
pub(crate) fn below<'a>(text: &'a str, line: &str) -> &'a str {
    text[offset(text, line)..].split_once('\n').map_or(&text[text.len()..], |(_, rest)| rest)
}
