//! Telling which numbers are the row and the column of a cell.
//!
//! Two numbers side by side may name a cell if they lie within the grid in every case. They may do
//! so in four ways, and the way that keeps them off the walls, or on one glyph, is the likeliest.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};
use maze_core::Size3;

use super::{Glyphs, Length, ONE, Piece, Reading, SampleCase, Sides, whole_number};

/// Finds the numbers that point into a grid with these sides.
pub struct PointFinder<'s, 'a> {
    pub reading: &'s Reading,
    pub sides: Sides,
    pub cases: &'s [SampleCase<'a>],
    /// The cells of the grid, or `None` if it is not printed.
    pub glyphs: Option<&'s Glyphs<'a>>,
    /// The number of the first row and column, if that is known.
    pub first: Option<i64>,
}

/// How two numbers name a cell.
#[derive(Clone, Copy)]
pub struct Convention {
    pub is_col_first: bool,
    /// The number of the first row and column.
    pub first: i64,
}

/// Two numbers of a case, which make a place, or two fields of a list, and the cells that they
/// name.
pub struct Points<'a> {
    /// The index of the first of the two, among the numbers or the fields.
    pub index: usize,
    pub convention: Convention,
    /// Each cell as the index of its case, and its rank there.
    pub cells: Vec<(usize, usize)>,
    /// The glyph that they are all on.
    pub on: Option<&'a str>,
    /// Whether none is on a wall.
    pub is_open: bool,
    pub second: Option<SecondPair>,
}

/// What the two fields after a point are.
#[derive(Clone, Copy, PartialEq)]
pub enum SecondPair {
    /// They are another point.
    Point,
    /// They are the last cell of a rectangle.
    LastCell,
    /// They are the far corner of a rectangle, counted in the lines between the cells.
    FarCorner,
}

/// Each time that two numbers stand in the samples: the index of the case, and their values.
type Pairs = [(usize, [i64; 2])];

impl Points<'_> {
    /// `"row"` or `"col"` if the number or the field with this index is a coordinate. If it is one
    /// of the second pair, the result also says what that pair is.
    pub fn coordinate(&self, index: usize) -> Option<(&'static str, Option<SecondPair>)> {
        let offset = index.checked_sub(self.index)?;
        let is_col = (offset % 2 == 0) == self.convention.is_col_first;
        let name = if is_col { "col" } else { "row" };
        match offset {
            0 | 1 => Some((name, None)),
            2 | 3 => Some((name, Some(self.second?))),
            _ => None,
        }
    }
}

impl<'a> PointFinder<'_, 'a> {
    /// The conventions to try, of which a grid with levels has none. The likeliest comes last,
    /// since the last one wins a tie.
    fn conventions(&self) -> impl Iterator<Item = Convention> + Clone {
        let [levels, ..] = self.sides;
        let all = iproduct!([true, false], 0..=1)
            .map(|(is_col_first, first)| Convention { is_col_first, first });
        all.filter(move |it| levels == ONE && self.first.is_none_or(|known| known == it.first))
    }

    /// The cells that `pairs` name, if all are within the grid.
    fn cells(&self, pairs: &Pairs, convention: Convention) -> Option<Vec<(usize, usize)>> {
        let along = |number: i64, side| {
            usize::try_from(number.checked_sub(convention.first)?).ok().filter(|&it| it < side)
        };
        let cell = |&(case, [a, b]): &(usize, [i64; 2])| {
            let Size3 { rows, cols, .. } = self.cases[case].size(self.sides);
            let (row, col) = if convention.is_col_first { (b, a) } else { (a, b) };
            Some((case, along(row, rows)? * cols + along(col, cols)?))
        };
        pairs.iter().map(cell).collect()
    }

    /// The `pairs` that begin at `index` as points, if all are within the grid.
    fn points(&self, index: usize, pairs: &Pairs, convention: Convention) -> Option<Points<'a>> {
        let cells = self.cells(pairs, convention)?;
        let mut on = None;
        let mut is_open = true;
        if let Some(glyphs) = self.glyphs {
            let mut under = cells.iter().map(|&(case, rank)| glyphs.grids[case].cells[rank]);
            on = under.clone().all_equal_value().ok().filter(|&on| glyphs.kind(on).is_some());
            is_open = under.all(|cell| Some(cell) != glyphs.wall);
        }
        Some(Points { index, convention, cells, on, is_open, second: None })
    }

    /// The pairs of numbers that lie within the grid, on lines where all the spare numbers pair up.
    pub fn places(&self) -> Vec<Points<'a>> {
        let has_wall = self.glyphs.is_some_and(|glyphs| glyphs.wall.is_some());
        // If a printed grid has no wall for a place to avoid, the small numbers of a single case
        // fit it too easily by chance.
        if self.glyphs.is_some() && !has_wall && self.cases.len() == 1 {
            return Vec::new();
        }
        let is_spare =
            |&it: &usize| !self.reading.is_a_length(it) && !self.sides.contains(&Length::Given(it));
        let mut lines = Vec::new();
        for numbers in self.reading.number_lines() {
            let spare = numbers.clone().filter(is_spare).collect_vec();
            let is_own_line = spare.len() == numbers.len();
            let pairs_up = match spare.len() {
                // Two numbers beside the sides are most often limits or costs.
                2 => is_own_line,
                // A third number is most often a direction.
                3 => is_own_line && has_wall,
                count => count % 2 == 0,
            };
            if pairs_up && spare.iter().tuples().all(|(a, b)| a + 1 == *b) {
                lines.push(spare);
            }
        }
        let by_convention = |convention| {
            let place = |(&index, &next): (&usize, &usize)| {
                let pairs = self.cases.iter().map(|it| [it.numbers[index], it.numbers[next]]);
                let place = self.points(index, &pairs.enumerate().collect_vec(), convention)?;
                // A place on a wall needs several cases to show it.
                (place.is_open || self.cases.len() > 1).then_some(place)
            };
            let whole_lines = lines
                .iter()
                .filter_map(|line| line.iter().tuples().map(place).collect::<Option<Vec<_>>>());
            whole_lines.flatten().collect_vec()
        };
        let open = |places: &Vec<Points>| places.iter().filter(|it| it.is_open).count();
        self.conventions().map(by_convention).max_by_key(open).unwrap_or_default()
    }

    /// The points that the lines of a piece name, if it is a list with two fields that fit the
    /// grid.
    pub fn points_of_list(&self, piece: usize) -> Option<Points<'a>> {
        let Piece::List { fields, .. } = &self.reading.pieces[piece] else { return None };
        let pairs_at = |field: usize| {
            let mut pairs = Vec::new();
            for (index, case) in self.cases.iter().enumerate() {
                for line in case.blocks[piece] {
                    let number = |field| whole_number(line.word(field)?);
                    pairs.push((index, [number(field)?, number(field + 1)?]));
                }
            }
            Some(pairs)
        };
        let pairs = (0..fields.len() + 2).map(pairs_at).collect_vec();
        let with_merit = |(field, convention): (usize, Convention)| {
            let near = pairs[field].as_ref()?;
            let mut points = self.points(field, near, convention)?;
            let mut reaches_edge = false;
            if let Some(far) = &pairs[field + 2] {
                points.second = self.second_pair(near, far, convention);
                // A rectangle in a sample often ends on the last row or column, whose number is too
                // high to count from 0. That tells the rows from the columns where both would fit.
                let from_0 = Convention { first: 0, ..convention };
                reaches_edge = points.second.is_some() && self.cells(far, from_0).is_none();
            }
            let Points { second, on, is_open, .. } = points;
            Some(((second.is_some(), Reverse(field), on.is_some(), is_open, reaches_edge), points))
        };
        // A description takes the first coordinate of a square grid to be the row.
        let [_, rows, cols] = self.sides;
        let conventions = self.conventions().filter(|it| !it.is_col_first || rows != cols);
        let candidates = iproduct!(0..fields.len(), conventions).filter_map(with_merit);
        candidates.max_by_key(|&(merit, _)| merit).map(|(_, points)| points)
    }

    fn second_pair(&self, near: &Pairs, far: &Pairs, convention: Convention) -> Option<SecondPair> {
        let both = || near.iter().zip(far).flat_map(|((_, near), (_, far))| near.iter().zip(far));
        let is_far_corner = convention.first == 0
            && both().all(|(near, far)| near < far)
            && self.cells(far, Convention { first: 1, ..convention }).is_some();
        if is_far_corner {
            return Some(SecondPair::FarCorner);
        }
        self.cells(far, convention)?;
        let is_rectangle = both().all(|(near, far)| near <= far);
        Some(if is_rectangle { SecondPair::LastCell } else { SecondPair::Point })
    }
}
