//! The error for glyphs that have no meaning yet, and the flags that would give them one.

use std::fmt;

use itertools::Itertools;
use maze_model::Mark;
use maze_text::Diagnostic;

use crate::legend::{Meaning, Meanings, is_unreadable};
use crate::options::GlyphFlags;
use crate::table::{Code, Table, glyphs};

/// The glyphs that people choose for a start and for a goal, besides the usual letters.
const STARTS: &str = "PpIi2@MmRr^>🟢🚶🐭";
const GOALS: &str = "FfXx3Dd$*!9Zz🏁🔴🧀";

/// A file with more values than this, or with phrases for values, is more likely not a grid.
const MOST_VALUES: usize = 10;
const NO_GRID: &str = "this does not seem to be a grid, and `maze` reads no list of cells and no \
    numbers for each cell's four walls. If these values are cells, ";

pub(crate) const GIVE_ROWS: &str = "put each row on a line of its own, or in brackets of its own";

/// The error for a file with unknown glyphs, and perhaps a guess at the flags that would name them.
/// The guess is shown only if the file can be read and solved with it.
#[derive(Debug)]
pub(crate) struct UnknownGlyphs {
    pub error: Box<Diagnostic>,
    pub guess: Option<GlyphFlags>,
}

impl fmt::Display for UnknownGlyphs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.error)
    }
}

impl std::error::Error for UnknownGlyphs {}

impl UnknownGlyphs {
    /// Refuses the `unknown` codes of a grid, or of a drawing with thin walls.
    pub fn new(
        table: &Table,
        meanings: &Meanings,
        flags: &GlyphFlags,
        unknown: &[Code],
        is_drawing: bool,
    ) -> Self {
        let found = meanings.list(table, unknown);
        let message = format!("expected walls, open cells and marks, found {found}");
        let error = table.source.error(table.place(unknown), message);
        let unreadable = unknown.iter().find(|&&code| is_unreadable(table.value(code)));
        if let Some(&code) = unreadable {
            let help = match code {
                b'\t' => "a tab has no certain width: replace it with spaces",
                _ => "save the file as plain text in UTF-8",
            };
            return Self { error: error.with_help(help), guess: None };
        }
        let flag = if is_drawing { "--open" } else { "--wall" };
        let is_varied = meanings.counts.len() > MOST_VALUES
            || unknown.iter().any(|&code| table.value(code).trim().contains(' '));
        let doubt = if is_varied { NO_GRID } else { "" };
        let help = format!(
            "{doubt}say what they are, with those of these flags that apply: \
             {flag} <GLYPHS> --start <GLYPH> --goal <GLYPHS>"
        );
        let needs_wall = !is_drawing && meanings.codes(|it| it == Meaning::Wall).is_empty();
        Self {
            error: error.with_help(help),
            guess: guess(table, meanings, flags, unknown, needs_wall),
        }
    }
}

/// The flags for the only sensible reading, if there is one. The maze must have a floor, one start
/// and one goal, and each odd glyph must be the start, the goal or the wall that it still lacks.
fn guess(
    table: &Table,
    meanings: &Meanings,
    flags: &GlyphFlags,
    unknown: &[Code],
    needs_wall: bool,
) -> Option<GlyphFlags> {
    let (mut guess, mut odd) = (flags.clone(), unknown.to_vec());
    let mut name_end = |marks: Vec<Code>, likely: &str, flag: &mut Vec<String>| match marks[..] {
        [mark] => (meanings.count(mark) == 1).then_some(()),
        [] => {
            let is_likely = |&code: &Code| {
                meanings.count(code) == 1 && glyphs(likely).contains(&table.value(code))
            };
            // One dot among spaces is the food that Pacman looks for.
            let food = (likely == GOALS && meanings.count(b'.') == 1 && meanings.count(b' ') > 1)
                .then_some(b'.');
            let code = odd.extract_if(.., |code| is_likely(code)).chain(food).exactly_one().ok()?;
            flag.push(table.value(code).into());
            Some(())
        }
        _ => None,
    };
    name_end(
        meanings.codes(|it| matches!(it, Meaning::End(Mark::Start, _))),
        STARTS,
        &mut guess.start,
    )?;
    name_end(
        meanings.codes(|it| matches!(it, Meaning::End(Mark::Goal, _))),
        GOALS,
        &mut guess.goal,
    )?;
    let has_floor = !meanings.codes(|it| it == Meaning::Open).is_empty();
    match odd[..] {
        [] => {}
        [wall] if needs_wall && has_floor && !table.value(wall).is_empty() => {
            guess.wall.push(table.value(wall).into())
        }
        _ => return None,
    }
    Some(guess)
}
