//! The tokens of a list: brackets, separators, line ends, strings with their quotes, and words.

use itertools::Itertools;

use crate::fields::QUOTES;
use crate::lines::offset;

pub(crate) const OPENERS: [char; 3] = ['[', '{', '('];
pub(crate) const CLOSERS: [char; 3] = [']', '}', ')'];

/// An iterator over the tokens of a text, which leaves out the comments.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    /// Whether `#` and `%` begin comments, as they do in Python and MATLAB. If not, they are cells,
    /// as in `[#, ., #]`.
    is_script: bool,
}

/// How a token changes the number of open brackets.
fn nesting(token: &str) -> isize {
    isize::from(token.starts_with(OPENERS)) - isize::from(token.starts_with(CLOSERS))
}

impl<'a> Tokens<'a> {
    /// The tokens of `text`. `#` and `%` are taken to begin comments if the text without those
    /// comments is a complete list of numbers or strings.
    pub fn of(text: &'a str) -> Self {
        let script = Self { text, is_script: true };
        let is_value = |token: &str| {
            token.starts_with(|it: char| it.is_ascii_digit() || QUOTES.contains(&it))
                || ["True", "False"].contains(&token)
        };
        let is_script = text.contains(['#', '%'])
            && script.clone().any(is_value)
            && script.map(nesting).sum::<isize>() == 0;
        Self { text, is_script }
    }

    /// The offset at which the list that begins on `line` ends, with any lists on the next lines.
    /// This is `None` if the brackets hold code, as those of a function do.
    pub fn statement_end(&self, line: &str) -> Option<usize> {
        let tokens = Self { text: &self.text[offset(self.text, line)..], ..*self };
        let mut depth = 0;
        for (token, next) in tokens.tuple_windows() {
            depth += nesting(token);
            if token == "=" && depth > 0 {
                return None;
            }
            if token == "\n" && depth <= 0 && !next.starts_with(OPENERS) {
                return Some(offset(self.text, token));
            }
        }
        Some(self.text.len())
    }

    /// The text without the blanks and the comments before its first token.
    fn without_comments(&self) -> &'a str {
        let mut text = self.text;
        loop {
            text = text.trim_start_matches([' ', '\t']);
            let comment_end = match text.as_bytes() {
                [b'/', b'/', ..] => text.find('\n'),
                [b'#' | b'%', next, ..] if self.is_script && !b",\n".contains(next) => {
                    text.find('\n')
                }
                [b'/', b'*', ..] => text.find("*/").map(|end| end + 2),
                _ => return text,
            };
            text = &text[comment_end.unwrap_or(text.len())..];
        }
    }

    /// The tokens from the bracket `opener`, which is a slice of the text, to its closing bracket.
    pub fn list_at(self, opener: &str) -> Self {
        let text = &self.text[offset(self.text, opener)..];
        let mut depth = 0;
        let closer = Self { text, ..self }.find(|token| {
            depth += nesting(token);
            depth == 0
        });
        Self { text: closer.map_or(text, |closer| &text[..=offset(text, closer)]), ..self }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        const PUNCTUATION: &[u8] = b"[]{}(),;:\n";
        let text = self.without_comments();
        let len = match text.as_bytes() {
            [] => return None,
            [first, ..] if PUNCTUATION.contains(first) => 1,
            // A string that is never closed ends with its line.
            [quote @ (b'"' | b'\''), rest @ ..] => {
                let mut is_escaped = false;
                let is_last = |byte| {
                    let is_last = byte == &b'\n' || byte == quote && !is_escaped;
                    is_escaped = byte == &b'\\' && !is_escaped;
                    is_last
                };
                rest.iter().position(is_last).map_or(text.len(), |at| at + 2)
            }
            [_, rest @ ..] => {
                let is_in_word = |it: &&u8| !PUNCTUATION.contains(it) && !b" \t/".contains(it);
                1 + rest.iter().take_while(is_in_word).count()
            }
        };
        self.text = &text[len..];
        Some(&text[..len])
    }
}
