//! A sample input as lines of words, whatever form it was saved in.

use itertools::Itertools;
use maze_text::{TITLE_LINES, is_title, normalised};

/// More numbers than this on a line are no header.
const MOST_NUMBERS: usize = 10;

/// A line that is not empty.
pub struct Line {
    /// With one space between its words.
    pub text: String,
    pub words: usize,
    pub characters: usize,
    /// Its words, if they are a few whole numbers.
    pub numbers: Option<Vec<i64>>,
    /// Whether each word is a whole number or short enough to be a cell.
    pub has_short_words: bool,
    /// The empty lines above it.
    pub gap: usize,
}

pub fn lines(text: &str) -> Vec<Line> {
    let text: String = text.replace("\r\n", "\n").chars().map(normalised).collect();
    // `copy` on Windows ends a file with Ctrl-Z, and a page's code block with a fence.
    let text = text.trim_end_matches([' ', '\n', '\x1a', char::REPLACEMENT_CHARACTER]);
    let (mut lines, mut gap) = (Vec::new(), 0);
    for line in text.strip_suffix("\n```").unwrap_or(text).lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        if words.is_empty() {
            gap += usize::from(!lines.is_empty());
            continue;
        }
        let numbers = words.iter().map(|word| whole_number(word));
        lines.push(Line {
            text: words.join(" "),
            words: words.len(),
            characters: words[0].chars().count(),
            numbers: (words.len() <= MOST_NUMBERS).then(|| numbers.collect()).flatten(),
            has_short_words: words
                .iter()
                .all(|it| it.chars().count() <= 2 || whole_number(it).is_some()),
            gap: std::mem::take(&mut gap),
        });
    }
    lines.drain(..title_length(&lines));
    lines.iter_mut().take(1).for_each(|first| first.gap = 0);
    lines
}

/// Rows of letters look like a title too, but they are several of one length.
fn title_length(lines: &[Line]) -> usize {
    let is_rule = |line: &Line| line.text.len() > 2 && line.text.chars().all(|glyph| glyph == '-');
    let length = |line: &Line| (line.words, line.text.chars().count());
    let is_above_data = |index: &usize| {
        let rest = &lines[*index..];
        let is_row = rest.len() >= 3 && rest[..3].iter().map(length).all_equal();
        !is_row && (is_title(&rest[0].text) || *index > 0 && is_rule(&rest[0]))
    };
    (0..lines.len().min(TITLE_LINES)).take_while(is_above_data).count()
}

/// The number, if `word` is how a program would print it. `007` is three cells.
pub fn whole_number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_plain = word == "0" || digits.starts_with(|first| ('1'..='9').contains(&first));
    word.parse().ok().filter(|_| is_plain)
}

impl Line {
    /// How many cells it has as a row, if it can be one.
    pub fn width(&self, is_spaced: bool) -> Option<usize> {
        match is_spaced {
            true => self.has_short_words.then_some(self.words),
            false => (self.words == 1).then_some(self.characters),
        }
    }

    pub fn cells(&self, is_spaced: bool) -> impl Iterator<Item = &str> {
        self.text.split_inclusive(move |next| !is_spaced || next == ' ').map(str::trim_end)
    }
}
