//! A sample input as lines of words, whatever form it was saved in.
//!
//! The search reads each line many times over, so all that it asks of a line is worked out once
//! here.

use itertools::Itertools;
use maze_judge::Claim;
use maze_text::{TITLE_LINES, is_title, normalised};

/// A line with more words than this can only be a row of a grid.
const MOST_FIELDS: usize = 10;

/// A line that is not empty. Lines are ordered as they stand in their sample.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// Its place in the file, counted from 1.
    pub number: usize,
    /// Its text, with one space between the words.
    pub text: String,
    pub words: usize,
    /// The length of its first word, which is its width as a row with no spaces.
    characters: usize,
    /// Its words, if they are a few whole numbers.
    pub numbers: Option<Vec<i64>>,
    /// What its words are, if it can be a line of a list.
    pub fields: Option<Vec<WordType>>,
    /// Whether each word is a whole number or short enough to be a cell.
    has_short_words: bool,
    /// The empty lines above it.
    pub gap: usize,
    /// The empty lines below it, unless it is the last.
    pub gap_below: Option<usize>,
}

/// What a word of a list is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WordType {
    Number,
    /// A word may be all digits too.
    Word,
}

pub fn lines(text: &str) -> Vec<Line> {
    let text: String = text.replace("\r\n", "\n").chars().map(normalised).collect();
    // `copy` on Windows ends a file with Ctrl-Z, and a page's code block with a fence.
    let text = text.trim_end_matches([' ', '\n', '\x1a', char::REPLACEMENT_CHARACTER]);
    let mut lines = Vec::<Line>::new();
    let mut gap = 0;
    for (number, line) in (1..).zip(text.strip_suffix("\n```").unwrap_or(text).lines()) {
        let words: Vec<_> = line.split_whitespace().collect();
        if words.is_empty() {
            gap += 1;
            continue;
        }
        if let Some(above) = lines.last_mut() {
            above.gap_below = Some(gap);
        }
        let is_short = words.len() <= MOST_FIELDS;
        let may_be_cell = |word: &&str| word.chars().count() <= 2 || whole_number(word).is_some();
        lines.push(Line {
            number,
            text: words.join(" "),
            words: words.len(),
            characters: words[0].chars().count(),
            numbers: if is_short {
                words.iter().copied().map(whole_number).collect()
            } else {
                None
            },
            fields: if is_short { words.iter().copied().map(word_type).collect() } else { None },
            has_short_words: words.iter().all(may_be_cell),
            gap,
            gap_below: None,
        });
        gap = 0;
    }
    lines.drain(..title_length(&lines));
    if let Some(heading) = lines.iter().position(|line| is_heading_of_output(&line.text)) {
        lines.truncate(heading);
    }
    if let Some(first) = lines.first_mut() {
        first.gap = 0;
    }
    if let Some(last) = lines.last_mut() {
        last.gap_below = None;
    }
    lines
}

/// Whether a line is such as "Sample Output 1". A sample that is copied from a statement may still
/// have that heading below it, and the answer below the heading.
fn is_heading_of_output(line: &str) -> bool {
    const WORDS_FOR_OUTPUT: [&str; 9] =
        ["output", "출력", "出力", "输出", "輸出", "вывод", "выходные", "salida", "saída"];
    let line = line.to_lowercase();
    WORDS_FOR_OUTPUT.iter().any(|word| line.contains(word))
}

/// A word with a `.` or a `#` is no field: it is a decimal number, or a row that has lost its grid.
fn word_type(word: &str) -> Option<WordType> {
    let is_word = !word.contains(['.', '#']) && !word.contains(char::is_control);
    is_word.then(|| if whole_number(word).is_some() { WordType::Number } else { WordType::Word })
}

/// How many of the first lines are a title. Rows of letters look like a title too, so three lines
/// of one length are taken for data.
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
    Claim::number(word)
}

impl Line {
    /// How many cells it has as a row, if it can be one.
    pub fn width(&self, is_spaced: bool) -> Option<usize> {
        if is_spaced {
            self.has_short_words.then_some(self.words)
        } else {
            (self.words == 1).then_some(self.characters)
        }
    }

    /// Whether it can be a line of a list with these fields.
    pub fn has_fields(&self, wanted: &[WordType]) -> bool {
        let fits =
            |(own, wanted): (&WordType, &WordType)| own == wanted || *wanted == WordType::Word;
        self.fields
            .as_ref()
            .is_some_and(|own| own.len() == wanted.len() && own.iter().zip(wanted).all(fits))
    }

    pub fn word(&self, index: usize) -> Option<&str> {
        self.text.split(' ').nth(index)
    }

    pub fn cells(&self, is_spaced: bool) -> impl Iterator<Item = &str> {
        self.text.split_inclusive(move |next| !is_spaced || next == ' ').map(str::trim_end)
    }
}
