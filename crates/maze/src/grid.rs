//! Reading a grid of open cells and walls. The text is split into a table of values, and each
//! value is then given its meaning.

use maze_core::{Cell, Size};
use maze_text::{Bits, Result};

use crate::advice::{self, GIVE_ROWS};
use crate::fields::lines_with_content;
use crate::legend::{Meaning, Meanings};
use crate::options::{FileFormat, GlyphFlags};
use crate::plan::{Plan, Walls};
use crate::size::DeclaredSize;
use crate::source::{Source, offset};
use crate::table::Table;
use crate::tokens::OPENERS;
use crate::{blanks, fields, list};

/// Reads a grid in whichever way its cells are written.
pub(crate) fn read<'a>(
    source: Source<'a>,
    text: &'a str,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
    declared: Option<DeclaredSize>,
) -> anyhow::Result<Plan> {
    let mut lines = lines_with_content(text).map(str::trim_end);
    let (first, next) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    // Quotes and separators show exactly where each cell is, so no space in a cell is padding.
    let exact = format.or(Some(FileFormat::Text));
    if list::begins(first, next, format, flags) {
        let (table, has_other_ends) = list::read(source, text)?;
        let mut plan = from_table(table, exact, flags, declared)?;
        if has_other_ends {
            plan.bounds = None;
        }
        Ok(plan)
    } else if !FileFormat::is_glyphs(format) && fields::is_separated(text, flags) {
        from_table(fields::read(source, text, flags)?, exact, flags, declared)
    } else {
        from_table(Table::of_glyphs(source, text)?, format, flags, declared)
    }
}

pub(crate) fn from_table(
    mut table: Table,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
    declared: Option<DeclaredSize>,
) -> anyhow::Result<Plan> {
    let (source, meanings) = (table.source, Meanings::of(&table, flags)?);
    let width = blanks::remove_layout(&mut table, &meanings, format, declared)?;
    let is_space_open = meanings.get(b' ') != Meaning::Wall;
    let size = measure(&table, width)?;

    // The meaning of a value can depend on which other values the table holds. The blanks may have
    // been removed by now, so the key is made again.
    let meanings = Meanings::of(&table, flags)?;
    let unknown = meanings.codes(|meaning| meaning == Meaning::Unknown);
    advice::refuse_unknown(&table, &meanings, unknown, "--wall")?;
    // The size is checked only now, because unknown glyphs may be the reason that it does not fit.
    declared.map(|declared| declared.check(source, size)).transpose()?;
    meanings.warn_of_unnamed(&table);
    let marked = meanings.codes(Meaning::is_end);
    if let ([row], None) = (&table.rows[..], declared)
        && is_flat(source, row.text, meanings.is_digits && marked.is_empty())
    {
        let message = format!("cannot tell the rows of this flat list of {} values", size.cols);
        return Err(source.error(row.text, message).with_help(GIVE_ROWS).into());
    }
    let mut bits = Bits::default();
    for cells in table.rows.iter().map(|row| &row.cells) {
        for chunk in cells.chunks(64) {
            let open = chunk.iter().map(|&code| u64::from(meanings.get(code) != Meaning::Wall));
            bits.push(open.rfold(0, |word, bit| word << 1 | bit), chunk.len());
        }
        for start in (cells.len()..size.cols).step_by(64) {
            let len = (size.cols - start).min(64);
            bits.push(if is_space_open { u64::MAX >> (64 - len) } else { 0 }, len);
        }
    }
    let other_walls = match meanings.is_digits && flags.open.is_empty() {
        true if flags.wall.is_empty() => Some("--wall 0"),
        true if flags.wall == ["0"] => Some("--wall 1"),
        _ => None,
    };
    if other_walls == Some("--wall 0") && !marked.is_empty() {
        source.note("`1` is read as a wall; if the file is the other way round, add --wall 0");
    }
    let mut plan = Plan::new(size.into(), Walls::Blocks(bits.into_words()));
    for (row, cells) in table.rows.iter().map(|row| &row.cells).enumerate() {
        if marked.iter().any(|code| cells.contains(code)) {
            for (col, &code) in cells.iter().enumerate() {
                plan.mark(Cell { row, col }, meanings.get(code));
            }
        }
    }
    Ok(Plan { other_walls, ..plan })
}

/// Whether the only `row` of a grid is more likely all of its rows, one after the other. A string
/// and an inner list are sure to be one row.
fn is_flat(source: Source, row: &str, has_only_digits: bool) -> bool {
    let before = source.text[..offset(source.text, row)].trim_end().strip_suffix(OPENERS);
    let is_inner = before.is_some_and(|before| before.trim_end().ends_with(['[', '{']));
    (has_only_digits || row.contains(',')) && !is_inner && !fields::is_packed_string(row)
}

/// The size of the table. If `width` is given, short rows will be filled up to it. Otherwise all
/// rows must have the same length.
fn measure(table: &Table, width: Option<usize>) -> Result<Size> {
    let first = table.rows.first().ok_or_else(|| table.source.ends_early("a maze"))?;
    let size = Size { rows: table.rows.len(), cols: width.unwrap_or(first.cells.len()) };
    if let Some(row) = table.rows.iter().find(|row| width.is_none() && row.cells.len() != size.cols)
    {
        return Err(table.source.wrong_width(row.text.trim_end(), size.cols, row.cells.len()));
    }
    table.source.check_size(first.text, size.into())?;
    Ok(size)
}
