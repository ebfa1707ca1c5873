//! Deciding what each value in a table means. The flags decide if they name the value, and
//! otherwise it has its usual meaning.

use itertools::Itertools;
use maze_model::Mark;
use maze_text::Result;

use crate::ends::PAIRS;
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
pub(crate) struct Meanings {
    meanings: [Meaning; 256],
    /// Each code in the table and how often it occurs. The commonest code comes first.
    pub counts: Vec<(Code, usize)>,
    /// Whether the table is one of 0 and 1, rather than of `#` and `.`.
    pub is_digits: bool,
    /// The codes that no flag names, and that became open cells or walls for that reason alone.
    others: Vec<Code>,
}

/// The end that `value` usually marks, in either letter case.
pub(crate) fn usual_mark(value: &str) -> Option<Meaning> {
    let letter = value.chars().exactly_one().ok()?.to_ascii_uppercase();
    PAIRS.iter().find_map(|&(start, goal)| match letter {
        _ if letter == start => Some(Meaning::End(Mark::Start, Some(letter))),
        _ if letter == goal => Some(Meaning::End(Mark::Goal, Some(letter))),
        _ => None,
    })
}

impl GlyphFlags {
    pub(crate) fn meanings(&self, table: &Table) -> Result<Meanings> {
        let counts = table.counts();
        let present = || counts.iter().map(|&(code, _)| (code, table.value(code)));
        let find = |value: &str| present().find(|it| it.1 == spelling(value)).map(|it| it.0);
        let find_mark = |value: &str| {
            find(value).or_else(|| find(&value.to_uppercase())).or(find(&value.to_lowercase()))
        };
        let named = |names: &[String], find: &dyn Fn(&str) -> Option<Code>| {
            let codes = |name: &String| match find(name).filter(|_| is_whole(name)) {
                Some(code) => vec![code],
                None => glyphs(name).filter_map(find).collect(),
            };
            names.iter().flat_map(codes).collect_vec()
        };
        let (walls, open) = (named(&self.wall, &find), named(&self.open, &find));
        let (starts, goals) = (named(&self.start, &find_mark), named(&self.goal, &find_mark));
        for (one, other, flags) in
            [(&walls, &open, "--wall and --open"), (&starts, &goals, "--start and --goal")]
        {
            if let Some(&code) = one.iter().find(|code| other.contains(code)) {
                let message = format!("{flags} both name {}", quoted(table.value(code)));
                return Err(table.source.error(table.place(&[code]), message));
            }
        }

        let has = |glyph| find(glyph).is_some();
        let is_text =
            |code| b"#.-".contains(&code) && !starts.contains(&code) && !goals.contains(&code);
        let is_digits = !present().any(|(code, _)| is_text(code))
            && (has("0") && has("1") || (has("0") || has("1")) && !has(" "));
        let rest = match (self.wall.is_empty(), self.open.is_empty()) {
            (false, true) => Some(Meaning::Open),
            (true, false) => Some(Meaning::Wall),
            _ => None,
        };
        let (mut meanings, mut others) = ([Meaning::Unknown; 256], Vec::new());
        for (code, value) in present() {
            meanings[usize::from(code)] = match (usual_mark(value), rest) {
                _ if starts.contains(&code) => Meaning::End(Mark::Start, None),
                _ if goals.contains(&code) => Meaning::End(Mark::Goal, None),
                _ if walls.contains(&code) => Meaning::Wall,
                _ if open.contains(&code) => Meaning::Open,
                (Some(mark @ Meaning::End(Mark::Start, _)), _) if self.start.is_empty() => mark,
                (Some(mark @ Meaning::End(Mark::Goal, _)), _) if self.goal.is_empty() => mark,
                _ if is_unreadable(value) => Meaning::Unknown,
                (_, Some(Meaning::Open)) if b" .-01".contains(&code) => Meaning::Open,
                (_, Some(rest)) => {
                    others.push(code);
                    rest
                }
                (Some(_), None) => {
                    others.push(code);
                    Meaning::Open
                }
                (None, None) => match (code, is_digits) {
                    (b'1', true) | (b'#', false) => Meaning::Wall,
                    (b'0', true) | (b' ' | b'.' | b'-', false) => Meaning::Open,
                    _ => Meaning::Unknown,
                },
            };
        }
        Ok(Meanings { meanings, counts, is_digits, others })
    }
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

impl Meanings {
    pub fn meaning(&self, code: Code) -> Meaning {
        self.meanings[usize::from(code)]
    }

    /// The codes in the table whose meaning passes `test`, the commonest first.
    pub fn codes(&self, test: impl Fn(Meaning) -> bool) -> Vec<Code> {
        self.counts.iter().map(|it| it.0).filter(|&code| test(self.meaning(code))).collect()
    }

    pub fn count(&self, code: Code) -> usize {
        self.counts.iter().find(|it| it.0 == code).map_or(0, |it| it.1)
    }

    /// Lists `codes` with their counts for a message, as in "`X` ×12, `o` ×1".
    pub fn list(&self, table: &Table, codes: &[Code]) -> String {
        let entry = |&code| format!("{} ×{}", quoted(table.value(code)), self.count(code));
        codes.iter().map(entry).join(", ")
    }

    /// Warns of the values that became open cells or walls only because no flag names them.
    pub fn note_others(&self, table: &Table) {
        if let Some(&first) = self.others.first() {
            let kind = if self.meaning(first) == Meaning::Wall { "walls" } else { "open cells" };
            table.source.note(format!("read as {kind}: {}", self.list(table, &self.others)));
        }
    }
}
