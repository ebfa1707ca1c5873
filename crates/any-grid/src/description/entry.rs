//! The keys and values of a TOML file, each able to point at its own line.
//!
//! A description is read through these, and not by `serde`, so that a mistake which only shows when
//! several keys are compared can still be reported at the line that is to blame.

use std::ops::Range;

use itertools::Itertools;
use maze_text::{Diagnostic, Excerpt, Result, printable_text};
use toml::de::{DeTable, DeValue};

/// A key and its value. An item of a list has the list's key.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'a str,
    value: &'a DeValue<'a>,
    span: Span<'a>,
}

/// The bytes of a file that an error points at.
#[derive(Clone, Copy)]
struct Span<'a> {
    file_name: &'a str,
    file_text: &'a str,
    start: usize,
    end: usize,
}

impl Span<'_> {
    fn moved_to(self, Range { start, end }: Range<usize>) -> Self {
        Self { start, end, ..self }
    }

    fn error(self, message: &str) -> Box<Diagnostic> {
        let Self { file_name, file_text, start, end } = self;
        let first = (0..=start).rfind(|&at| file_text.is_char_boundary(at)).unwrap_or(0);
        let (before, rest) = file_text.split_at(first);
        let on_line = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.lines().next().unwrap_or_default();
        let len = rest.char_indices().take_while(|&(at, _)| at < end - start).count().max(1);
        let line = 1 + before.matches('\n').count() as u64;
        let place = Excerpt::in_line(line, &[on_line, rest].concat(), on_line.chars().count(), len);
        let message = printable_text(message);
        Diagnostic::error(file_name, Some(place), message)
    }
}

/// Parses a file, and hands its top table to `read`.
pub fn read_file<T>(file_name: &str, text: &str, read: fn(Entry) -> Result<T>) -> Result<T> {
    let file_text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let span = Span { file_name, file_text, start: 0, end: 0 };
    let table = DeTable::parse(file_text).map_err(|error| {
        let span = span.moved_to(error.span().unwrap_or_default());
        span.error(&format!("expected TOML: {}", error.message()))
    })?;
    read(Entry { key: "", value: &DeValue::Table(table.into_inner()), span })
}

impl<'a> Entry<'a> {
    pub fn error(&self, message: impl AsRef<str>) -> Box<Diagnostic> {
        self.span.error(message.as_ref())
    }

    /// The same entry, pointing at the first `word` that follows its key.
    pub fn at_word(mut self, word: &str) -> Self {
        let Span { file_text: text, end, .. } = self.span;
        let is_gap = |next: char| next.is_whitespace() || "\"'\\".contains(next);
        let is_whole = |&at: &usize| {
            text[..at].ends_with(is_gap) && text[at + word.len()..].starts_with(is_gap)
        };
        if let Some(at) = text[end..].match_indices(word).map(|(at, _)| end + at).find(is_whole) {
            self.span = self.span.moved_to(at..at + word.len());
        }
        self
    }

    pub fn expected(&self, what: &str) -> Box<Diagnostic> {
        self.error(format!("expected {what} for `{}`", self.key))
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn integer(&self) -> Result<i64> {
        let digits = self.value.as_integer();
        let number = digits.and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
        number.ok_or_else(|| self.expected("a whole number of 64 bits"))
    }

    /// Where the text of this entry stands among the `known` words for a `kind` of thing.
    pub fn index_among(&self, kind: &str, known: &[&str]) -> Result<usize> {
        let word = self.text()?;
        known.iter().position(|&it| it == word).ok_or_else(|| self.unknown(kind, word, known))
    }

    /// The items of a list such as `example`.
    pub fn items(&self, example: &str) -> Result<Vec<Self>> {
        let items = self.value.as_array().ok_or_else(|| self.expected(example))?;
        let items = items.iter().map(|item| Self {
            key: self.key,
            value: item.get_ref(),
            span: self.span.moved_to(item.span()),
        });
        Ok(items.collect())
    }

    pub fn pair(&self, example: &str) -> Result<[Self; 2]> {
        self.items(example)?.try_into().map_err(|_| self.expected(example))
    }

    /// The entries of a table, in the order of the file.
    pub fn entries(&self) -> Result<Vec<Self>> {
        let table = self.value.as_table().ok_or_else(|| self.expected("a table such as {}"))?;
        let entries = table.iter().map(|(key, value)| Self {
            key: key.get_ref(),
            value: value.get_ref(),
            span: self.span.moved_to(key.span()),
        });
        Ok(entries.sorted_by_key(|entry| entry.span.start).collect())
    }

    /// Refuses a table with any key but these.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        match self.entries()?.iter().find(|entry| !keys.contains(&entry.key)) {
            Some(entry) => Err(entry.unknown("key", entry.key, keys)),
            None => Ok(()),
        }
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        self.entries().ok()?.into_iter().find(|entry| entry.key == key)
    }

    /// Whether the table has `key = true`.
    pub fn flag(&self, key: &str) -> Result<bool> {
        let Some(entry) = self.get(key) else { return Ok(false) };
        entry.value.as_bool().ok_or_else(|| entry.expected("true or false"))
    }

    /// The number that `key` has in the table, which must be at least `least`, or else `default`.
    pub fn count(&self, key: &str, least: usize, default: usize) -> Result<usize> {
        let Some(entry) = self.get(key) else { return Ok(default) };
        match entry.integer()?.try_into() {
            Ok(count) if count >= least => Ok(count),
            _ => Err(entry.expected(&format!("at least {least}"))),
        }
    }

    /// The items of the list that `key` has in the table. There are none if the key is left out.
    pub fn list(&self, key: &str, example: &str) -> Result<Vec<Self>> {
        self.get(key).map_or(Ok(Vec::new()), |list| list.items(example))
    }

    /// The entries of the inner table `key`, of which there may be none, and at most `most`.
    pub fn table(&self, key: &str, most: usize) -> Result<Vec<Self>> {
        let Some(table) = self.get(key) else { return Ok(Vec::new()) };
        let entries = table.entries()?;
        match entries.get(most) {
            Some(extra) => Err(extra.error(format!("expected at most {most} {key}"))),
            None => Ok(entries),
        }
    }

    pub fn require(&self, key: &str) -> Result<Self> {
        self.get(key).ok_or_else(|| match self.key {
            "" => self.error(format!("expected the key `{key}` in the description")),
            _ => self.expected(&format!("the key `{key}`")),
        })
    }

    /// The error for a `word` that is no known `kind` of thing.
    pub fn unknown(&self, kind: &str, word: &str, known: &[&str]) -> Box<Diagnostic> {
        let start: String = word.to_lowercase().chars().take(100).collect();
        let distance = |it: &&&str| strsim::osa_distance(&start, &it.to_lowercase());
        self.error(match known.iter().min_by_key(distance) {
            Some(nearest) => format!("unknown {kind} `{word}`: the nearest is `{nearest}`"),
            None => format!("unknown {kind} `{word}`"),
        })
    }
}
