//! A rough reading of a program's source, line by line, in which to look for idioms.

use maze_run::code::{Piece, is_in_name, names, pieces};
use maze_run::{Language, Program};

/// The lines of a source, with no comments and no spaces but one between two words.
pub struct Code(Vec<String>);

impl Code {
    /// The source of `program`. A command that was given has no lines.
    pub fn of(program: &Program) -> Self {
        program.source().map_or(Self(Vec::new()), |(text, language)| Self::new(text, language))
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
        Self(text.lines().map(String::from).collect())
    }

    /// The number of the first line that passes `test`.
    pub fn line(&self, test: &dyn Fn(&str) -> bool) -> Option<usize> {
        self.0.iter().position(|line| test(line)).map(|index| index + 1)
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
            names(line)
                .any(|name| any(line, uses, name) && self.0.iter().any(|it| any(it, signs, name)))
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
    let (line, pieces) = (format!("^{line}$"), pattern.split('…').collect::<Vec<_>>());
    let is_split =
        |at: usize| line[..at].ends_with(is_in_name) && line[at..].starts_with(is_in_name);
    let end_of = |piece: &str, from: usize| {
        let places = line[from..].match_indices(piece).map(|(at, _)| from + at);
        let mut places = places.filter(|&at| !is_split(at) && !is_split(at + piece.len()));
        places.next().filter(|&at| !line[from..at].contains(';')).map(|at| at + piece.len())
    };
    let mut starts = line.match_indices(pieces[0]).map(|(at, _)| at);
    starts.any(|at| pieces.iter().try_fold(at, |from, piece| end_of(piece, from)).is_some())
}

fn push_squeezed(code: &str, text: &mut String) {
    for word in code.split([' ', '\t', '\r']) {
        if text.ends_with(is_in_name) && word.starts_with(is_in_name) {
            text.push(' ');
        }
        *text += word;
    }
}
