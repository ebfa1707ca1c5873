//! Errors and warnings that point at a place in the input. A diagnostic holds a copy of the text
//! that it quotes, since the reader keeps only a little of what it has passed.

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
    before: String,
    /// The run itself, which the caret underlines.
    found: String,
    after: String,
}

/// How many characters are shown on each side of a place, and of the place itself.
const SHOWN: usize = 50;

impl Excerpt {
    /// The `len` characters of `text` after the first `skip`, where `text` is the whole line.
    pub fn in_line(line: u64, text: &str, skip: usize, len: usize) -> Self {
        Self::at_column(line, skip as u64 + 1, text, skip, len)
    }

    /// The same, where `text` may lack the start of the line, so that `skip` does not tell the column.
    pub(crate) fn at_column(line: u64, column: u64, text: &str, skip: usize, len: usize) -> Self {
        let mut text = text.chars().skip(skip.saturating_sub(SHOWN)).map(printable);
        let mut take = |count: usize| String::from_iter(text.by_ref().take(count.min(SHOWN)));
        let mut before = take(skip);
        let found = take(len);
        let mut after = take(SHOWN);
        if column > SHOWN as u64 + 1 {
            before.insert_str(0, "...");
        }
        if text.next().is_some() {
            after += "...";
        }
        Self { line, column, before, found, after }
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
        Box::new(Self {
            severity: Severity::Error,
            file: printable_text(file),
            case: None,
            place,
            message: message.into(),
            help: None,
        })
    }

    /// Adds a line of advice.
    pub fn with_help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.help = Some(help.into());
        self
    }

    /// Adds the advice to try the `maze` program if no case has been read yet, since the whole file
    /// may then be in another format.
    pub(crate) fn suggesting_maze(self: Box<Self>) -> Box<Self> {
        let is_first = self.place.is_some() && self.case.is_none_or(|case| case == 1);
        if is_first { self.with_help(crate::TRY_MAZE) } else { self }
    }

    /// The message, for a reader who does not see the line: a number at fault is named.
    pub fn with_found(&self) -> String {
        match &self.place {
            Some(Excerpt { found, .. })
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
        let group = Group::with_title(level.primary_title(printable_text(&self.title())));
        let help = self.help.iter().map(|help| Level::HELP.message(printable_text(help)));
        // An excerpt is short already, so the renderer has room to leave it whole.
        let renderer = Renderer::styled().term_width(8 * SHOWN);
        let Some(Excerpt { line, column, before, found, after }) = &self.place else {
            return renderer.render(&[group.element(Origin::path(&self.file)).elements(help)]);
        };
        let caret = AnnotationKind::Primary.span(before.len()..before.len() + found.len());
        // Without the line break, an empty line would not be shown at all.
        let snippet = Snippet::source(format!("{before}{found}{after}\n"))
            .line_start(*line as usize)
            .path(&self.file)
            .annotation(caret);
        let text = renderer.render(&[group.element(snippet).elements(help)]);
        // The renderer counts the column within the excerpt, which may lack the start of the line.
        let counted = before.chars().count() + 1;
        text.replacen(&format!(":{line}:{counted}\n"), &format!(":{line}:{column}\n"), 1)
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

/// `text` with each character made [`printable`].
pub fn printable_text(text: &str) -> String {
    text.chars().map(printable).collect()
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
