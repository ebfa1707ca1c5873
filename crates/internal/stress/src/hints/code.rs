//! A rough reading of a program's source, line by line, in which to look for idioms.

use maze_run::code::{Piece, is_in_name, names, pieces};
use maze_run::{Language, Program};

/// The lines of a source, with no comments and no spaces but one between two words.
pub struct Code {
    lines: Vec<String>,
}

impl Code {
    /// The source of `program`. A command that was given has no lines.
    pub fn of(program: &Program) -> Self {
        let (source, language) = program.source().unwrap_or(("", Language::C));
        Self::new(source, language)
    }

    pub fn new(source: &str, language: Language) -> Self {
        let mut text = String::new();
        for piece in pieces(source, language) {
            match piece {
                Piece::Code(code) => push_squeezed(code, &mut text),
                Piece::Comment(comment) => text.extend(comment.matches('\n')),
                Piece::Quoted(quoted) => text += quoted,
            }
        }
        Self { lines: text.lines().map(String::from).collect() }
    }

    /// The number of the first line that passes `test`.
    pub fn line(&self, test: &dyn Fn(&str) -> bool) -> Option<usize> {
        self.lines.iter().position(|line| test(line)).map(|index| index + 1)
    }

    /// The number of the first line that holds one of the [patterns](holds).
    pub fn line_with(&self, patterns: &[&str]) -> Option<usize> {
        self.line(&|line| patterns.iter().any(|pattern| holds(line, pattern)))
    }

    pub fn has(&self, patterns: &[&str]) -> bool {
        self.line_with(patterns).is_some()
    }

    /// The number of the first line that holds one of `uses`, where `@` is a name of which some
    /// line holds one of `signs`.
    pub fn line_with_name(&self, uses: &[&str], signs: &[&str]) -> Option<usize> {
        let any = |line: &str, patterns: &[&str], name: &str| {
            line.contains(name) && patterns.iter().any(|it| holds(line, &it.replace('@', name)))
        };
        self.line(&|line| {
            names(line).any(|name| {
                any(line, uses, name) && self.lines.iter().any(|it| any(it, signs, name))
            })
        })
    }
}

/// Whether `line` holds `pattern`, in which `…` is any text within one statement, `^` is the start
/// of the line and `$` is its end. A word of the pattern is never a part of a longer word.
pub fn holds(line: &str, pattern: &str) -> bool {
    // No line of a program is so long, and the search below would be slow on it.
    if line.len() > 1000 {
        return false;
    }
    let line = format!("^{line}$");
    let pieces: Vec<_> = pattern.split('…').collect();
    let is_within_a_word =
        |at: usize| line[..at].ends_with(is_in_name) && line[at..].starts_with(is_in_name);
    // This finds where `piece` next ends, unless the statement ends first.
    let end_of = |from: usize, piece: &&str| {
        let mut places = line[from..].match_indices(piece).map(|(at, _)| from + at);
        let at = places.find(|&at| !is_within_a_word(at) && !is_within_a_word(at + piece.len()))?;
        (!line[from..at].contains(';')).then_some(at + piece.len())
    };
    line.match_indices(pieces[0]).any(|(at, _)| pieces.iter().try_fold(at, end_of).is_some())
}

/// Adds `code` to `text`, with a space only where two words would otherwise join.
fn push_squeezed(code: &str, text: &mut String) {
    for word in code.split([' ', '\t', '\r']) {
        if text.ends_with(is_in_name) && word.starts_with(is_in_name) {
            text.push(' ');
        }
        *text += word;
    }
}
