//! Errors and warnings that point at a place in the input.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// A value, or what is wrong with the input.
pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// Whether reading goes on after a diagnostic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Reading stops.
    Error,
    /// Reading goes on.
    Warning,
}

/// A run of characters on one line, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Counted from 1.
    pub line: u64,
    /// In characters, counted from 1.
    pub column: u64,
    /// The text before, in and after the run.
    parts: [String; 3],
}

/// How many characters are shown on each side of a place, and of the place itself.
const SHOWN: usize = 50;

impl Excerpt {
    /// The `len` characters of `text` after the first `skip`, where `text` is the whole line.
    pub fn in_line(line: u64, text: &str, skip: usize, len: usize) -> Self {
        Self::within(line, skip as u64 + 1, text.chars(), skip, len)
    }

    pub(crate) fn within(
        line: u64,
        column: u64,
        text: impl Iterator<Item = char>,
        skip: usize,
        len: usize,
    ) -> Self {
        let mut text = text.skip(skip.saturating_sub(SHOWN)).map(printable);
        let mut take = |count| text.by_ref().take(count).collect::<String>();
        let mut parts = [take(skip.min(SHOWN)), take(len.min(SHOWN)), take(SHOWN)];
        if column > SHOWN as u64 + 1 {
            parts[0].insert_str(0, "...");
        }
        if text.next().is_some() {
            parts[2].push_str("...");
        }
        Self { line, column, parts }
    }
}

/// What is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// The input's name.
    pub file: String,
    /// The case being read, counted from 1.
    pub case: Option<u64>,
    /// Where the fault is, or `None` if the file could not be read at all.
    pub place: Option<Excerpt>,
    /// What was expected and what was found.
    pub message: String,
    /// Advice on how to mend the fault.
    pub help: Option<String>,
}

impl Diagnostic {
    /// An error that belongs to no case.
    pub fn error(file: &str, place: Option<Excerpt>, message: impl Into<String>) -> Box<Self> {
        let (file, message) = (file.chars().map(printable).collect(), message.into());
        Box::new(Self { severity: Severity::Error, file, case: None, place, message, help: None })
    }

    /// Adds a line of advice.
    pub fn with_help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.help = Some(help.into());
        self
    }

    /// Adds the advice to try the `maze` program if no case has been read yet, since the whole file
    /// may then be in another format.
    pub(crate) fn if_foreign(self: Box<Self>) -> Box<Self> {
        let is_first = self.place.is_some() && self.case.is_none_or(|case| case == 1);
        if is_first { self.with_help(crate::TRY_MAZE) } else { self }
    }

    /// The message, for a reader who does not see the line: a number at fault is named.
    pub fn with_found(&self) -> String {
        match &self.place {
            Some(Excerpt { parts: [_, found, _], .. })
                if found.parse::<i128>().is_ok() && !self.message.contains("found ") =>
            {
                format!("{}, found {found}", self.message)
            }
            _ => self.message.clone(),
        }
    }

    /// The message with its line and a caret, in ANSI colours.
    pub fn render(&self) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let shown = |text: &str| text.chars().map(printable).collect::<String>();
        let group = Group::with_title(level.primary_title(shown(&self.title())));
        let help = self.help.iter().map(|help| Level::HELP.message(shown(help)));
        // An excerpt is short already, so the renderer has room to leave it whole.
        let renderer = Renderer::styled().term_width(8 * SHOWN);
        let Some(Excerpt { line, column, parts }) = &self.place else {
            return renderer.render(&[group.element(Origin::path(&self.file)).elements(help)]);
        };
        let caret = AnnotationKind::Primary.span(parts[0].len()..parts[0].len() + parts[1].len());
        // Without the line break, an empty line would not be shown at all.
        let snippet = Snippet::source(parts.concat() + "\n").line_start(*line as usize);
        let snippet = snippet.path(&self.file).annotation(caret);
        let text = renderer.render(&[group.element(snippet).elements(help)]);
        // The renderer counts the column within the excerpt, which may lack the start of the line.
        let place = |column: u64| format!(":{line}:{column}\n");
        text.replacen(&place(parts[0].chars().count() as u64 + 1), &place(*column), 1)
    }

    fn title(&self) -> String {
        match self.case {
            Some(case) => format!("case {case}: {}", self.message),
            None => self.message.clone(),
        }
    }
}

/// One line: `file:line:column: case N: message`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(at) => write!(f, "{}:{}:{}: {}", self.file, at.line, at.column, self.title()),
            None => write!(f, "{}: {}", self.file, self.title()),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// Names a character, or the end of the input, for a message.
pub fn describe(glyph: Option<char>) -> String {
    match glyph {
        None => "the end of the input".into(),
        Some('\n') => "the end of the line".into(),
        Some('\r') => "a carriage return".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some('\0') => "a NUL byte (save the file as UTF-8)".into(),
        Some(char::REPLACEMENT_CHARACTER) => "a byte that is not UTF-8".into(),
        Some(glyph) if glyph.is_ascii_graphic() => format!("`{glyph}`"),
        Some(glyph) => format!("`{}` (U+{:04X})", printable(glyph), u32::from(glyph)),
    }
}

/// A count with its noun, such as "1 row" or "2 rows".
pub fn count_of<N: fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// A character that is safe to print in place of `glyph`, so that input cannot steer the terminal.
pub fn printable(glyph: char) -> char {
    match glyph {
        '\t' => ' ',
        // These characters reverse the direction of the text after them.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if glyph.is_control() => char::REPLACEMENT_CHARACTER,
        _ => glyph,
    }
}
