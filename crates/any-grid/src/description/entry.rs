//! The keys and values of a TOML file, each able to point at its own line.

use itertools::Itertools;
use maze_text::{Diagnostic, Excerpt, Result, printable};
use toml::de::{DeTable, DeValue};

/// A key and its value. An item of a list has the list's key.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'a str,
    value: &'a DeValue<'a>,
    file: File<'a>,
    /// The bytes that an error points at.
    span: (usize, usize),
}

#[derive(Clone, Copy)]
struct File<'a> {
    name: &'a str,
    text: &'a str,
}

impl File<'_> {
    fn error(&self, (start, end): (usize, usize), message: &str) -> Box<Diagnostic> {
        let first = (0..=start).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        let (before, rest) = self.text.split_at(first);
        let on_line = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.lines().next().unwrap_or_default();
        let len = rest.char_indices().take_while(|&(at, _)| at < end - start).count().max(1);
        let line = 1 + before.matches('\n').count() as u64;
        let place = Excerpt::in_line(line, &[on_line, rest].concat(), on_line.chars().count(), len);
        let message: String = message.chars().map(printable).collect();
        Diagnostic::error(self.name, Some(place), message)
    }
}

/// Parses a file that errors call `name`, and hands its top table to `read`.
pub fn read_file<T>(name: &str, text: &str, read: impl FnOnce(Entry) -> Result<T>) -> Result<T> {
    let file = File { name, text: &text.replace("\r\n", "\n").replace('\r', "\n") };
    let table = DeTable::parse(file.text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        file.error((span.start, span.end), &format!("expected TOML: {}", error.message()))
    })?;
    read(Entry { key: "", value: &DeValue::Table(table.into_inner()), file, span: (0, 0) })
}

impl<'a> Entry<'a> {
    pub fn error(&self, message: impl AsRef<str>) -> Box<Diagnostic> {
        self.file.error(self.span, message.as_ref())
    }

    /// The same entry, pointing at the first `word` that follows its key.
    pub fn at_word(self, word: &str) -> Self {
        let (from, text) = (self.span.1, self.file.text);
        let is_gap = |next: char| next.is_whitespace() || "\"'\\".contains(next);
        let is_whole = |&at: &usize| {
            text[..at].ends_with(is_gap) && text[at + word.len()..].starts_with(is_gap)
        };
        let found = text[from..].match_indices(word).map(|(at, _)| from + at).find(is_whole);
        found.map_or(self, |at| Self { span: (at, at + word.len()), ..self })
    }

    pub fn expected(&self, what: &str) -> Box<Diagnostic> {
        self.error(format!("expected {what} for `{}`", self.key))
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn integer(&self) -> Result<i64> {
        let digits = self.value.as_integer();
        let number = digits.and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
        number.ok_or_else(|| self.expected("a whole number of 64 bits"))
    }

    pub fn count(&self, least: usize) -> Result<usize> {
        let count = usize::try_from(self.integer()?).ok().filter(|&count| count >= least);
        count.ok_or_else(|| self.expected(&format!("at least {least}")))
    }

    /// What the text of this entry stands for in `table`.
    pub fn one_of<T: Copy>(&self, table: &[(&str, T)]) -> Result<T> {
        let (word, known) = (self.text()?, table.iter().map(|choice| choice.0).collect_vec());
        let choice = table.iter().find(|choice| choice.0 == word);
        choice
            .map(|choice| choice.1)
            .ok_or_else(|| self.unknown(&format!("value of `{}`", self.key), word, &known))
    }

    /// The items of a list such as `example`.
    pub fn items(&self, example: &str) -> Result<Vec<Self>> {
        let items = self.value.as_array().ok_or_else(|| self.expected(example))?;
        let item = |it: &'a toml::Spanned<_>| Self {
            value: it.get_ref(),
            span: (it.span().start, it.span().end),
            ..*self
        };
        Ok(items.iter().map(item).collect())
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
            file: self.file,
            span: (key.span().start, key.span().end),
        });
        Ok(entries.sorted_by_key(|entry| entry.span).collect())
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

    /// What `read` makes of the value of `key`, if the table has it.
    pub fn read<T>(&self, key: &str, read: impl Fn(&Self) -> Result<T>) -> Result<Option<T>> {
        self.get(key).as_ref().map(read).transpose()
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
        let nearest =
            known.iter().min_by_key(distance).map(|it| format!(": the nearest is `{it}`"));
        self.error(format!("unknown {kind} `{word}`{}", nearest.unwrap_or_default()))
    }
}
