//! Reading a grid of open cells and walls. A table of values goes in. Its layout is removed, each
//! value is given its meaning, and a plan comes out.

use anyhow::bail;
use maze_core::{Cell, Size};
use maze_text::{Bits, Result};

use crate::advice::{self, GIVE_ROWS};
use crate::legend::{Meaning, Meanings};
use crate::lines::before;
use crate::options::{FileFormat, GlyphFlags};
use crate::plan::{Plan, Walls};
use crate::size::DeclaredSize;
use crate::source::Source;
use crate::table::Table;
use crate::tokens::OPENERS;
use crate::{blanks, fields};

pub(crate) fn read(
    mut table: Table,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
    declared: Option<DeclaredSize>,
) -> anyhow::Result<Plan> {
    let source = table.source;
    let with_blanks = Meanings::of(&table, flags)?;
    let width = blanks::remove_layout(&mut table, &with_blanks, format, declared)?;
    let size = measure(&table, width)?;

    // The meaning of a value can depend on which other values the table holds, and the blanks may
    // be gone.
    let meanings = Meanings::of(&table, flags)?;
    let unknown = meanings.codes(|meaning| meaning == Meaning::Unknown);
    advice::refuse_unknown(&table, &meanings, unknown, "--wall")?;
    // The size is checked after the glyphs, which may be the reason that it does not fit.
    if let Some(declared) = declared {
        declared.check(source, size)?;
    }
    meanings.warn_of_unnamed(&table);
    let marks = meanings.codes(Meaning::is_end);
    if let ([row], None) = (&table.rows[..], declared)
        && is_flat(source, row.text, meanings.is_digits && marks.is_empty())
    {
        let message = format!("cannot tell the rows of this flat list of {} values", size.cols);
        bail!(source.error(row.text, message).with_help(GIVE_ROWS));
    }

    let open = open_cells(&table, &meanings, size.cols, with_blanks.get(b' '));
    let mut plan = Plan::new(size.into(), Walls::Blocks(open));
    for (row, cells) in table.rows.iter().map(|row| &row.cells).enumerate() {
        // Most rows have no mark, and this search for a byte passes over them quickly.
        if marks.iter().any(|code| cells.contains(code)) {
            for (col, &code) in cells.iter().enumerate() {
                plan.mark(Cell { row, col }, meanings.get(code));
            }
        }
    }
    if meanings.is_digits && flags.open.is_empty() {
        if flags.wall.is_empty() {
            plan.other_walls = Some("--wall 0");
            if !marks.is_empty() {
                source.note(
                    "`1` is read as a wall; if the file is the other way round, add --wall 0",
                );
            }
        } else if flags.wall == ["0"] {
            plan.other_walls = Some("--wall 1");
        }
    }
    Ok(plan)
}

/// A bit for each open cell. Short rows are filled up to `cols` with cells that mean `filling`.
fn open_cells(table: &Table, meanings: &Meanings, cols: usize, filling: Meaning) -> Vec<u64> {
    let mut bits = Bits::default();
    for row in &table.rows {
        for chunk in row.cells.chunks(64) {
            let open = chunk.iter().map(|&code| u64::from(meanings.get(code) != Meaning::Wall));
            bits.push(open.rfold(0, |word, bit| word << 1 | bit), chunk.len());
        }
        for start in (row.cells.len()..cols).step_by(64) {
            let len = (cols - start).min(64);
            bits.push(if filling == Meaning::Wall { 0 } else { u64::MAX >> (64 - len) }, len);
        }
    }
    bits.into_words()
}

/// Whether the only `row` of a grid is more likely all of its rows, one after the other. A string
/// and an inner list are sure to be one row.
fn is_flat(source: Source, row: &str, has_only_digits: bool) -> bool {
    let before = before(source.text, row).trim_end().strip_suffix(OPENERS);
    let is_inner = before.is_some_and(|before| before.trim_end().ends_with(['[', '{']));
    (has_only_digits || row.contains(',')) && !is_inner && !fields::is_packed_string(row)
}

/// The size of the table. If `width` is given, short rows will be filled up to it. Otherwise all
/// rows must have the same length.
fn measure(table: &Table, width: Option<usize>) -> Result<Size> {
    let first = table.rows.first().ok_or_else(|| table.source.ends_early("a maze"))?;
    let size = Size { rows: table.rows.len(), cols: width.unwrap_or(first.cells.len()) };
    if width.is_none()
        && let Some(row) = table.rows.iter().find(|row| row.cells.len() != size.cols)
    {
        return Err(table.source.wrong_width(row.text.trim_end(), size.cols, row.cells.len()));
    }
    table.source.check_size(first.text, size.into())?;
    Ok(size)
}
