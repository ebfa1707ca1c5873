//! The error for glyphs that have no meaning yet, and the flags that would give them one.

use std::fmt;

use itertools::Itertools;
use maze_model::Mark;
use maze_text::Diagnostic;

use crate::legend::{Meaning, Meanings, is_unreadable};
use crate::options::GlyphFlags;
use crate::table::{Code, EMPTY, Table, glyphs};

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
        self.error.fmt(f)
    }
}

impl std::error::Error for UnknownGlyphs {}

/// Refuses the `unknown` codes, if there are any. `flag` is `--wall` or `--open`, whichever can
/// name a cell in this kind of file.
pub(crate) fn refuse_unknown(
    table: &Table,
    meanings: &Meanings,
    unknown: Vec<Code>,
    flag: &str,
) -> Result<(), UnknownGlyphs> {
    if unknown.is_empty() {
        return Ok(());
    }
    let found = meanings.list(table, &unknown);
    let message = format!("expected walls, open cells and marks, found {found}");
    let error = table.source.error(table.place(&unknown), message);
    if let Some(&code) = unknown.iter().find(|&&code| is_unreadable(table.value(code))) {
        let help = match code {
            b'\t' => "a tab has no certain width: replace it with spaces",
            _ => "save the file as plain text in UTF-8",
        };
        return Err(UnknownGlyphs { error: error.with_help(help), guess: None });
    }
    let has_phrases = unknown.iter().any(|&code| table.value(code).trim().contains(' '));
    let doubt = if meanings.present.len() > MOST_VALUES || has_phrases { NO_GRID } else { "" };
    let help = format!(
        "{doubt}say what they are, with those of these flags that apply: \
         {flag} <GLYPHS> --start <GLYPH> --goal <GLYPHS>"
    );
    let needs_wall = flag == "--wall" && meanings.codes(|it| it == Meaning::Wall).is_empty();
    Err(UnknownGlyphs {
        error: error.with_help(help),
        guess: guess(table, meanings, unknown, needs_wall),
    })
}

/// The flags for the only sensible reading, if there is one. The maze must have a floor, one start
/// and one goal, and each unknown glyph must be the start, the goal or the wall that it still
/// lacks.
fn guess(
    table: &Table,
    meanings: &Meanings,
    mut unknown: Vec<Code>,
    needs_wall: bool,
) -> Option<GlyphFlags> {
    let mut flags = meanings.flags.clone();
    let occurs_once = |code| meanings.count(code) == 1;
    for (mark, likely, names) in
        [(Mark::Start, STARTS, &mut flags.start), (Mark::Goal, GOALS, &mut flags.goal)]
    {
        match meanings.codes(|it| matches!(it, Meaning::End(end, _) if end == mark))[..] {
            [code] if occurs_once(code) => continue,
            [] => {}
            _ => return None,
        }
        let is_likely =
            |code: &mut Code| occurs_once(*code) && glyphs(likely).contains(&table.value(*code));
        // One dot among spaces is the food that Pacman looks for.
        let has_food = mark == Mark::Goal && occurs_once(b'.') && meanings.count(b' ') > 1;
        let candidates = unknown.extract_if(.., is_likely).chain(has_food.then_some(b'.'));
        names.push(table.value(candidates.exactly_one().ok()?).into());
    }
    let has_floor = !meanings.codes(|it| it == Meaning::Open).is_empty();
    match unknown[..] {
        [] => {}
        [wall] if needs_wall && has_floor && wall != EMPTY => {
            flags.wall.push(table.value(wall).into())
        }
        _ => return None,
    }
    Some(flags)
}
