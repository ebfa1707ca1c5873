//! The legend of a file: whether each value in its table is a wall, an open cell or an end. The
//! flags decide if they name the value, and otherwise it has its usual meaning.

use std::cmp::Reverse;

use itertools::Itertools;
use maze_model::Mark;
use maze_text::Result;

use crate::options::GlyphFlags;
use crate::table::{Code, Table, glyphs, quoted, spelling};

/// What a value stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Wall,
    Open,
    /// A start or a goal, with its usual letter in upper case, or `None` if a flag named its glyph.
    End(Mark, Option<char>),
    Unknown,
}

impl Meaning {
    pub fn is_end(self) -> bool {
        matches!(self, Self::End(..))
    }
}

/// The meaning of each value in one table.
pub(crate) struct Meanings<'a> {
    pub flags: &'a GlyphFlags,
    /// The codes in the table, the commonest first.
    pub present: Vec<Code>,
    by_code: [Meaning; 256],
    counts: [usize; 256],
    /// Whether the table is one of 0 and 1, rather than of `#` and `.`.
    pub is_digits: bool,
    /// The codes that no flag names, and that became open cells or walls for that reason alone.
    unnamed: Vec<Code>,
}

/// The end that `glyph` usually marks, in either letter case.
pub(crate) fn usual_mark(glyph: char) -> Option<Mark> {
    match glyph.to_ascii_uppercase() {
        'S' | 'A' => Some(Mark::Start),
        'E' | 'G' | 'T' | 'B' => Some(Mark::Goal),
        _ => None,
    }
}

/// The codes that a flag's `names` stand for. `find` gives the code of a value, if the table has
/// it.
fn named_codes(names: &[String], find: impl Fn(&str) -> Option<Code>) -> Vec<Code> {
    let codes = |name: &String| match find(name) {
        Some(code) if is_whole(name) => vec![code],
        _ => glyphs(name).filter_map(&find).collect(),
    };
    names.iter().flat_map(codes).collect()
}

/// Whether a name in a flag can be one whole value. The names `1.` and `2,0` could be numbers, but
/// they are more likely lists of glyphs.
fn is_whole(name: &str) -> bool {
    !name.contains(',') && (name.len() != 2 || spelling(name) == name)
}

/// Whether `value` holds a control character or a byte that is not UTF-8. The author of the file
/// cannot have meant that as a cell.
pub(crate) fn is_unreadable(value: &str) -> bool {
    value.contains(|glyph: char| glyph.is_control() || glyph == char::REPLACEMENT_CHARACTER)
}

impl<'a> Meanings<'a> {
    pub fn of(table: &Table, flags: &'a GlyphFlags) -> Result<Self> {
        let counts = table.counts();
        let count = |&code: &Code| counts[usize::from(code)];
        let present = (0..=Code::MAX).filter(|code| count(code) > 0);
        let present = present.sorted_by_key(|code| Reverse(count(code))).collect_vec();

        let find = |value: &str| {
            present.iter().copied().find(|&code| table.value(code) == spelling(value))
        };
        let find_in_any_case = |value: &str| {
            find(value).or(find(&value.to_uppercase())).or(find(&value.to_lowercase()))
        };
        let walls = named_codes(&flags.wall, find);
        let open = named_codes(&flags.open, find);
        let starts = named_codes(&flags.start, find_in_any_case);
        let goals = named_codes(&flags.goal, find_in_any_case);
        for (one, other, both) in
            [(&walls, &open, "--wall and --open"), (&starts, &goals, "--start and --goal")]
        {
            if let Some(&code) = one.iter().find(|code| other.contains(code)) {
                let message = format!("{both} both name {}", quoted(table.value(code)));
                return Err(table.source.error(table.place(&[code]), message));
            }
        }

        let is_text =
            |code| b"#.-".contains(code) && !starts.contains(code) && !goals.contains(code);
        let [has_0, has_1, has_space] = b"01 ".map(|code| present.contains(&code));
        let is_digits =
            !present.iter().any(is_text) && (has_0 && has_1 || (has_0 || has_1) && !has_space);
        // If a flag names only the walls, the rest is open, and the other way round.
        let rest = match (&flags.wall[..], &flags.open[..]) {
            ([_, ..], []) => Some(Meaning::Open),
            ([], [_, ..]) => Some(Meaning::Wall),
            _ => None,
        };
        let mut by_code = [Meaning::Unknown; 256];
        let mut unnamed = Vec::new();
        for &code in &present {
            // The usual marks are ASCII letters, which are their own codes.
            let letter = char::from(code).to_ascii_uppercase();
            by_code[usize::from(code)] = match (usual_mark(letter), rest) {
                _ if starts.contains(&code) => Meaning::End(Mark::Start, None),
                _ if goals.contains(&code) => Meaning::End(Mark::Goal, None),
                _ if walls.contains(&code) => Meaning::Wall,
                _ if open.contains(&code) => Meaning::Open,
                _ if is_unreadable(table.value(code)) => Meaning::Unknown,
                (Some(Mark::Start), _) if flags.start.is_empty() => {
                    Meaning::End(Mark::Start, Some(letter))
                }
                (Some(Mark::Goal), _) if flags.goal.is_empty() => {
                    Meaning::End(Mark::Goal, Some(letter))
                }
                (_, Some(Meaning::Open)) if b" .-01".contains(&code) => Meaning::Open,
                (None, None) => match (code, is_digits) {
                    (b'1', true) | (b'#', false) => Meaning::Wall,
                    (b'0', true) | (b' ' | b'.' | b'-', false) => Meaning::Open,
                    _ => Meaning::Unknown,
                },
                // This is one of the rest, or a usual mark whose end has been given another glyph.
                _ => {
                    unnamed.push(code);
                    rest.unwrap_or(Meaning::Open)
                }
            };
        }
        Ok(Self { flags, present, by_code, counts, is_digits, unnamed })
    }

    pub fn get(&self, code: Code) -> Meaning {
        self.by_code[usize::from(code)]
    }

    /// The codes in the table whose meaning passes `test`, the commonest first.
    pub fn codes(&self, test: impl Fn(Meaning) -> bool) -> Vec<Code> {
        self.present.iter().copied().filter(|&code| test(self.get(code))).collect()
    }

    pub fn count(&self, code: Code) -> usize {
        self.counts[usize::from(code)]
    }

    /// Lists `codes` with their counts for a message, as in "`X` ×12, `o` ×1".
    pub fn list(&self, table: &Table, codes: &[Code]) -> String {
        let entry = |&code| format!("{} ×{}", quoted(table.value(code)), self.count(code));
        codes.iter().map(entry).join(", ")
    }

    /// Warns of the values that became open cells or walls only because no flag names them.
    pub fn warn_of_unnamed(&self, table: &Table) {
        if let Some(&first) = self.unnamed.first() {
            let what = if self.get(first) == Meaning::Wall { "walls" } else { "open cells" };
            table.source.note(format!("read as {what}: {}", self.list(table, &self.unnamed)));
        }
    }
}
