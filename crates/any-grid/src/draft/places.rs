//! Telling which of a sample's numbers are the row and the column of a cell.

use itertools::{Itertools, iproduct};

use super::glyphs::{Glyphs, Grid};
use super::reading::{Reading, Seen, Side};

/// Two numbers that name a cell in every case.
pub struct Place<'a> {
    /// The index of each among the numbers of a case.
    pub row: usize,
    pub col: usize,
    pub first: i64,
    /// The glyph that it is always on.
    pub on: Option<&'a str>,
    /// Whether it is never on a wall.
    is_open: bool,
    /// Its cell in each case.
    pub ranks: Vec<usize>,
}

/// The pairs on lines without a side that lie within the grid. One that lies on a wall needs
/// several cases to show it.
pub fn find<'a>(
    reading: &Reading,
    cases: &[&Seen],
    grids: &[Grid<'a>],
    glyphs: &Glyphs,
) -> Vec<Place<'a>> {
    // Without a wall to miss, one case's small numbers fit by chance.
    if reading.sides[0] != Side::Fixed(1) || glyphs.wall.is_none() && cases.len() == 1 {
        return Vec::new();
    }
    let (mut lines, mut start) = (Vec::new(), 0);
    for width in reading.widths(cases[0]) {
        let has_side = (start..start + width).any(|at| reading.sides.contains(&Side::Given(at)));
        // A third number is most often a direction.
        if !has_side && (width % 2 == 0 || width == 3 && glyphs.wall.is_some()) {
            lines.push((start..start + width).tuples().collect_vec());
        }
        start += width;
    }
    let place = |(a, b), first: i64, is_swapped| {
        let (row, col) = if is_swapped { (b, a) } else { (a, b) };
        let rank = |case: &&Seen| {
            let along = |index: usize, side| {
                usize::try_from(case.numbers[index].checked_sub(first)?)
                    .ok()
                    .filter(|&it| it < side)
            };
            Some(along(row, case.size[1])? * case.size[2] + along(col, case.size[2])?)
        };
        let ranks: Vec<_> = cases.iter().map(rank).collect::<Option<_>>()?;
        let under =
            grids.iter().zip(&ranks).map(|(grid, &rank)| grid.cells[rank]).unique().collect_vec();
        let is_glyph = |cell: &&str| glyphs.kinds.iter().any(|kind| kind.key == *cell);
        let on = under.iter().copied().exactly_one().ok().filter(is_glyph);
        let is_open = under.iter().all(|&cell| Some(cell) != glyphs.wall);
        (is_open || cases.len() > 1).then_some(Place { row, col, first, on, is_open, ranks })
    };
    let by_convention = |(is_swapped, first)| {
        let line = |pairs: &Vec<_>| {
            pairs.iter().map(|&pair| place(pair, first, is_swapped)).collect::<Option<Vec<_>>>()
        };
        lines.iter().filter_map(line).flatten().collect_vec()
    };
    // Of those that miss as many walls, the last is taken: row first, and from 1.
    iproduct!([true, false], [0, 1])
        .map(by_convention)
        .max_by_key(|places| places.iter().filter(|place| place.is_open).count())
        .unwrap_or_default()
}
