//! Telling which blanks in a table are cells, and which are only its layout.
//!
//! A floor is an open glyph that is not blank, such as `.` or `0`. A maze with no floor is drawn
//! with blanks, and an editor may have trimmed the ends of its rows. The first rule that applies
//! decides.
//!
//! | The table | Its blanks are |
//! |---|---|
//! | Fits its size line without them | Layout |
//! | Has empty spreadsheet cells | Cells, unless it has a floor and they fill whole columns |
//! | Is read with `--format digits` | Layout |
//! | Has no floor | Cells, unless they all come after the rows |
//! | Has a floor, and the same blanks in every row | Layout |
//! | Has a floor, and its rows line up with the blanks | Cells |
//! | Has a floor, and its rows line up without the blanks | Layout |
//! | Has a floor, and its rows do not line up | Cells, unless all rows are packed or all are spaced |

use itertools::Itertools;
use maze_text::Result;

use crate::legend::{Meaning, Meanings};
use crate::options::FileFormat;
use crate::padding;
use crate::size::DeclaredSize;
use crate::table::{EMPTY, Row, Table, is_blank};

/// Removes the blanks that are layout. If the maze is drawn with spaces, this returns the width
/// up to which short rows are to be filled.
pub(crate) fn remove_layout(
    table: &mut Table,
    meanings: &Meanings,
    format: Option<FileFormat>,
    declared: Option<DeclaredSize>,
) -> Result<Option<usize>> {
    let floors = meanings.codes(|meaning| matches!(meaning, Meaning::Open | Meaning::Unknown));
    let has_floor = !meanings.flags.mentions(" ") && floors.iter().any(|&code| !is_blank(code));
    let has_empty_cells = meanings.count(EMPTY) > 0;
    let fits_without = |DeclaredSize { rows, cols, .. }| {
        cols.is_some() && cols == width_without_blanks(table) && rows == table.filled().count()
    };
    let has_blanks = meanings.present.iter().any(|&code| is_blank(code));
    let are_cells = if !has_blanks || declared.is_some_and(fits_without) {
        false
    } else if has_empty_cells {
        !has_floor || !skips_empty_columns(table)
    } else if format == Some(FileFormat::Digits) {
        false
    } else if has_floor {
        are_cells_beside_floor(table, format)
    } else {
        has_spaces_inside(table)
    };
    let mut width = None;
    if !are_cells {
        for row in table.rows.iter_mut().filter(|row| row.cells.iter().any(|&it| is_blank(it))) {
            row.cells.to_mut().retain(|&code| !is_blank(code));
        }
    } else if !has_empty_cells {
        // `◿` is the last of the box, block and shape glyphs in Unicode. What comes after it, such
        // as emoji and East Asian letters, is mostly shown two columns wide.
        let is_wide = |&code| table.value(code) > "◿";
        if meanings.present.iter().any(is_wide) && table.even_width().is_none() {
            table
                .source
                .note("the rows differ in length: a wide glyph is one cell, and so is each space");
        }
        width = Some(padding::remove(table, meanings, format, declared));
    }
    if are_cells || !declared.is_some_and(|it| it.allows(table.filled().count())) {
        check_empty_lines(table, has_floor, are_cells)?;
    }
    table.rows.retain(|row| !row.cells.is_empty());
    Ok(width)
}

/// The number of cells that are not blank, if it is the same in every row.
fn width_without_blanks(table: &Table) -> Option<usize> {
    let count = |row: &Row| row.cells.iter().filter(|&&code| !is_blank(code)).count();
    table.filled().map(count).all_equal_value().ok()
}

/// Whether every row has its blanks in the same columns.
fn is_aligned(table: &Table) -> bool {
    let blanks = |row: &Row| row.trimmed().iter().map(|&code| is_blank(code)).collect_vec();
    table.filled().map(blanks).all_equal()
}

/// Whether the empty cells fill whole columns, as the margins of a spreadsheet do. Tabs that only
/// indent the rows are skipped in silence, and other empty columns get a warning.
fn skips_empty_columns(table: &Table) -> bool {
    let is_aligned = is_aligned(table);
    let is_padded = |row: &Row| {
        row.cells.contains(&EMPTY) && (!row.text.contains('\t') || row.text.trim().contains("\t\t"))
    };
    if is_aligned
        && table.filled().all(is_padded)
        && let Some(first) = table.filled().next()
    {
        table.source.warn(first.text, "a column that is empty in every row is skipped");
    }
    is_aligned
}

/// Whether a maze with no floor has a space anywhere that could be a cell.
fn has_spaces_inside(table: &Table) -> bool {
    let trimmed = table.trimmed_width();
    let width = table.even_width().unwrap_or(trimmed);
    let mut rows = table.rows.iter().filter(|row| row.is_drawn(trimmed));
    rows.any(|row| row.cells.iter().take(width).any(|&code| code == b' '))
}

/// Whether the spaces in a maze with a floor are cells too. A warning names any other reading.
fn are_cells_beside_floor(table: &Table, format: Option<FileFormat>) -> bool {
    let warn = |doubt| {
        let spaced = table.filled().find(|row| row.cells.contains(&b' '));
        table.source.warn(spaced.map_or("", |row| row.text), doubt);
    };
    let fits_without = width_without_blanks(table).is_some();
    if fits_without && (format == Some(FileFormat::Padded) || is_aligned(table)) {
        return false;
    }
    let fits_with =
        table.even_width().is_some() || table.filled().map(|it| it.trimmed().len()).all_equal();
    if fits_with {
        if fits_without {
            warn("the spaces are read as cells; if they are padding, add --format padded");
        }
        return true;
    }
    if is_packed_or_spaced(table) && (fits_without || !has_hole(table)) {
        return false;
    }
    if fits_without {
        warn("the spaces are skipped; if they are cells, name the space in --open or --wall");
        return false;
    }
    warn("the rows differ in length: their spaces are read as cells, and short rows end in more");
    true
}

/// Whether no row has a blank inside it, or every row has a blank between every two glyphs.
fn is_packed_or_spaced(table: &Table) -> bool {
    let rows = || table.filled().map(|row| row.cells.trim_ascii());
    rows().all(|row| !row.iter().any(|&code| is_blank(code)))
        || rows().all(|row| row.windows(2).all(|pair| is_blank(pair[0]) || is_blank(pair[1])))
}

/// Whether a spaced row has a space in the place of a glyph.
fn has_hole(table: &Table) -> bool {
    table.filled().any(|row| row.cells.trim_ascii().windows(3).any(|run| run == b"   "))
}

/// An empty line inside a grid is refused if it may be an open row, or may part two grids.
fn check_empty_lines(table: &Table, has_floor: bool, are_blanks_cells: bool) -> Result<()> {
    let blocks = table.blocks().count();
    let mut rows = table.rows.iter().skip_while(|row| row.cells.is_empty());
    let line = match rows.find(|row| row.cells.is_empty()) {
        Some(row) if blocks > 1 => row.text,
        _ => return Ok(()),
    };
    let height = table.blocks().map(<[Row]>::len).all_equal_value().ok();
    let are_alike = height > Some(1);
    let is_double_spaced = height == Some(1) && blocks > 2;
    let (message, help) = if are_blanks_cells || !has_floor && !is_double_spaced {
        (
            "this empty line could be an open row, or could part two grids",
            "if it is a row, fill the line with spaces; if not, remove it or give each grid its own file",
        )
    } else if are_alike || !table.blocks().map(|block| block[0].cells.len()).all_equal() {
        (
            "this empty line parts two grids, or a grid and other text",
            "keep one grid in the file; if it is one, remove the line",
        )
    } else {
        table.source.warn(line, "this empty line is skipped, and the rows around it are joined");
        return Ok(());
    };
    Err(table.source.error(line, message).with_help(help))
}
