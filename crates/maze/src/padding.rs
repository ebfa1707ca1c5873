//! The spaces around and between the cells of a maze that is drawn with spaces. They look just like
//! open cells, so the walls or a size line must show which they are.

use itertools::Itertools;

use crate::legend::{Meaning, Meanings};
use crate::options::FileFormat;
use crate::size::DeclaredSize;
use crate::table::{Code, Row, Table, is_blank};

/// A size line may say that the rows are wider than they are drawn, because editors remove spaces
/// from the ends of lines. It is believed for up to this many missing spaces in each row.
const MOST_TRIMMED: usize = 1000;

/// Says which glyphs of a row are cells. The first cell is in column `margin`, the others follow
/// `step` columns apart, and all lie before column `width`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Padding {
    margin: usize,
    step: usize,
    width: usize,
}

/// Cuts a maze drawn with spaces down to its cells, and returns its width.
pub(crate) fn remove(
    table: &mut Table,
    meanings: &Meanings,
    format: Option<FileFormat>,
    declared: Option<DeclaredSize>,
) -> usize {
    let trimmed = table.trimmed_width();
    let is_wall = |code| !is_blank(code) && meanings.get(code) == Meaning::Wall;
    let least = Padding { margin: 0, step: 1, width: table.even_width().unwrap_or(trimmed) };
    let rows = table.rows.iter().filter(|row| row.is_drawn(trimmed)).count();
    // Some files give the width first.
    let cols = declared.and_then(|it| if it.cols == Some(rows) { Some(it.rows) } else { it.cols });
    let Padding { margin, step, width } = match format {
        Some(FileFormat::Padded) => most_padding(table, is_wall),
        // If a size line leaves room for every space, none of them is padding.
        None if cols.is_none_or(|cols| cols < trimmed) => likelier_padding(table, least, is_wall),
        _ => least,
    };
    let drawn = (width - margin).div_ceil(step);
    for row in &mut table.rows {
        let len = row.trimmed().len();
        if len == 0 {
            // An open row keeps one space, which tells it from an empty line. It is filled up
            // later.

            row.cells = if row.is_drawn(trimmed) { &b" "[..] } else { &[] }.into();
        } else if (margin, step, len) != (0, 1, row.cells.len()) {
            row.cells = row.cells[margin..len].iter().step_by(step).copied().collect();
        }
    }
    let longest = trimmed.saturating_sub(margin).div_ceil(step);
    cols.filter(|cols| (longest..=drawn + MOST_TRIMMED).contains(cols)).unwrap_or(drawn)
}

/// The reading in which as many spaces as possible are padding: the indentation, the blanks after
/// the rows, and a space between every two glyphs.
fn most_padding(table: &Table, is_wall: impl Fn(Code) -> bool) -> Padding {
    let indent = |row: &Row| row.cells.iter().take_while(|&&code| code == b' ').count();
    let margin = table.filled().map(indent).min().unwrap_or(0);
    let rows = || table.filled().map(|row| &row.trimmed()[margin..]);
    let has_gaps = rows().all(|row| row.iter().skip(1).step_by(2).all(|&code| code == b' '));
    let is_parted = |three: &[Code]| is_wall(three[0]) && is_wall(three[2]);
    let step = if has_gaps && rows().any(|row| row.windows(3).any(is_parted)) { 2 } else { 1 };
    Padding { margin, step, width: table.trimmed_width() }
}

/// Chooses between the `least` and the most padding. Spaces are taken for padding if they lie
/// outside a border, which is a column with a wall at both ends and along most of its length.
/// Whichever reading is chosen, a warning says how to get the other one.
fn likelier_padding(table: &Table, least: Padding, is_wall: impl Fn(Code) -> bool) -> Padding {
    let most = most_padding(table, &is_wall);
    let first = match table.filled().next() {
        Some(row) if least != most => row.text.trim_end(),
        _ => return least,
    };
    let is_border = |col| {
        let has_wall = |row: &Row| row.cells.get(col).is_some_and(|&code| is_wall(code));
        let side = table.filled().map(has_wall).collect_vec();
        side[0] && side[side.len() - 1] && 2 * side.iter().filter(|&&it| it).count() > side.len()
    };
    // The spaces in each place are padding if the column that is given with it is a border.
    let mut places = Vec::new();
    if most.step > 1 {
        places.push(("between the glyphs", most.margin));
    }
    if most.margin > 0 {
        places.push(("before every row", most.margin));
    }
    if most.width < least.width {
        places.push(("after every row", most.width - 1));
    }
    let (padding, reading) = if places.iter().all(|&(_, col)| is_border(col)) {
        (most, "padding; if they are open cells, add --format text")
    } else {
        (least, "open cells; if they are padding, add --format padded")
    };
    let places = places.iter().map(|(place, _)| place).join(" and ");
    table.source.warn(first, format!("the spaces {places} are read as {reading}"));
    padding
}
