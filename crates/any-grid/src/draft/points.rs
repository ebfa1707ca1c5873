//! Telling which numbers are the row and the column of a cell.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::glyphs::Glyphs;
use super::reading::{Length, ONE, Piece, Reading, SampleCase};
use super::sample::whole_number;

/// Finds the numbers that point into a grid with these sides.
pub struct PointFinder<'s, 'a> {
    pub sides: [Length; 3],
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

/// The cells that one pair of numbers names in the samples.
pub struct Named<'a> {
    pub convention: Convention,
    /// The index of each case that has the pair, with the rank of the cell.
    pub cells: Vec<(usize, usize)>,
    /// The glyph that they are all on.
    pub on: Option<&'a str>,
    /// Whether none is on a wall.
    pub is_open: bool,
}

/// Two of a case's numbers that name a cell.
pub struct Place<'a> {
    /// The index of the first of the two.
    pub number: usize,
    pub named: Named<'a>,
}

/// The fields of a list that name a cell, or two.
pub struct Points<'a> {
    /// The index of the first of those fields.
    pub field: usize,
    pub named: Named<'a>,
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

impl Points<'_> {
    /// `"row"` or `"col"` if a field is a coordinate. If it is one of the second pair, the result
    /// also says what that pair is.
    pub fn coordinate(&self, field: usize) -> Option<(&'static str, Option<SecondPair>)> {
        let place = field.checked_sub(self.field)?;
        let is_col = (place % 2 == 0) == self.named.convention.is_col_first;
        let name = if is_col { "col" } else { "row" };
        match place {
            0 | 1 => Some((name, None)),
            2 | 3 => Some((name, Some(self.second?))),
            _ => None,
        }
    }
}

impl<'a> PointFinder<'_, 'a> {
    /// The conventions to try, of which a grid with levels has none. The likeliest comes last,
    /// since the last one wins a tie.
    fn conventions(&self) -> impl Iterator<Item = Convention> {
        let firsts = match self.first {
            _ if self.sides[0] != ONE => Vec::new(),
            Some(first) => vec![first],
            None => vec![0, 1],
        };
        let all = iproduct!([true, false], firsts);
        all.map(|(is_col_first, first)| Convention { is_col_first, first })
    }

    /// The cells that `pairs` name, if all are within the grid. Each pair has the index of its case.
    fn name(&self, pairs: &[(usize, [i64; 2])], convention: Convention) -> Option<Named<'a>> {
        let cell = |&(case, [a, b]): &(usize, [i64; 2])| {
            let [_, rows, cols] = self.cases[case].size(self.sides);
            let along = |number: i64, side| {
                usize::try_from(number.checked_sub(convention.first)?).ok().filter(|&it| it < side)
            };
            let (row, col) = if convention.is_col_first { (b, a) } else { (a, b) };
            Some((case, along(row, rows)? * cols + along(col, cols)?))
        };
        let cells: Vec<_> = pairs.iter().map(cell).collect::<Option<_>>()?;
        let Some(glyphs) = self.glyphs else {
            return Some(Named { convention, cells, on: None, is_open: true });
        };
        let under = cells.iter().map(|&(case, rank)| glyphs.grids[case].cells[rank]);
        let on = under.clone().all_equal_value().ok().filter(|&on| glyphs.kind(on).is_some());
        let is_open = under.into_iter().all(|cell| Some(cell) != glyphs.wall);
        Some(Named { convention, cells, on, is_open })
    }

    /// The pairs of numbers that lie within the grid, on lines where all the spare numbers pair up.
    pub fn places(&self, reading: &Reading) -> Vec<Place<'a>> {
        let has_wall = self.glyphs.is_some_and(|glyphs| glyphs.wall.is_some());
        // If a printed grid has no wall for a place to avoid, the small numbers of a single case
        // fit it too easily by chance.
        if self.glyphs.is_some() && !has_wall && self.cases.len() == 1 {
            return Vec::new();
        }
        let is_spare =
            |&it: &usize| !reading.is_a_length(it) && !self.sides.contains(&Length::Given(it));
        let mut lines = Vec::new();
        for (_, numbers) in reading.number_lines() {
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
                lines.push(spare.into_iter().tuples().map(|(first, _)| first).collect_vec());
            }
        }
        let place = |number: usize, convention| {
            let pairs = self.cases.iter().map(|it| [it.numbers[number], it.numbers[number + 1]]);
            let named = self.name(&pairs.enumerate().collect_vec(), convention)?;
            // A place on a wall needs several cases to show it.
            (named.is_open || self.cases.len() > 1).then_some(Place { number, named })
        };
        let by_convention = |convention| {
            let line = |firsts: &Vec<usize>| {
                firsts.iter().map(|&number| place(number, convention)).collect::<Option<Vec<_>>>()
            };
            lines.iter().filter_map(line).flatten().collect_vec()
        };
        let open = |places: &Vec<Place>| places.iter().filter(|it| it.named.is_open).count();
        self.conventions().map(by_convention).max_by_key(open).unwrap_or_default()
    }

    /// The points that the lines of a piece name, if it is a list with two fields that fit the grid.
    pub fn points(&self, reading: &Reading, piece: usize) -> Option<Points<'a>> {
        let Piece::List { fields, .. } = &reading.pieces[piece] else { return None };
        let pairs_at = |field: usize| -> Option<Vec<_>> {
            let cases = self.cases.iter().enumerate();
            let lines =
                cases.flat_map(|(case, it)| it.blocks[piece].iter().map(move |it| (case, it)));
            let number = |word: Option<&str>| whole_number(word?);
            lines
                .map(|(case, line)| {
                    Some((case, [number(line.word(field))?, number(line.word(field + 1))?]))
                })
                .collect()
        };
        let pairs = (0..fields.len() + 2).map(pairs_at).collect_vec();
        let points = |(field, convention): (usize, Convention)| {
            let near = pairs[field].as_ref()?;
            let second =
                pairs[field + 2].as_ref().and_then(|far| self.second(near, far, convention));
            let (named, far) = (self.name(near, convention)?, pairs[field + 2].as_ref());
            let reaches_edge =
                second.and(far).is_some_and(|far| self.reaches_edge(far, convention));
            let merit =
                (second.is_some(), Reverse(field), named.on.is_some(), named.is_open, reaches_edge);
            Some((merit, Points { field, named, second }))
        };
        // A description takes the first coordinate of a square grid to be the row.
        let is_said = |it: &Convention| !it.is_col_first || self.sides[1] != self.sides[2];
        let all = iproduct!(0..fields.len(), self.conventions().filter(is_said).collect_vec());
        all.filter_map(points).max_by_key(|it| it.0).map(|it| it.1)
    }

    fn second(
        &self,
        near: &[(usize, [i64; 2])],
        far: &[(usize, [i64; 2])],
        convention: Convention,
    ) -> Option<SecondPair> {
        let both = || near.iter().zip(far).flat_map(|(near, far)| near.1.into_iter().zip(far.1));
        let is_far_corner = convention.first == 0
            && both().all(|(near, far)| near < far)
            && self.name(far, Convention { first: 1, ..convention }).is_some();
        match self.name(far, convention) {
            _ if is_far_corner => Some(SecondPair::FarCorner),
            Some(_) if both().all(|(near, far)| near <= far) => Some(SecondPair::LastCell),
            other => other.map(|_| SecondPair::Point),
        }
    }

    /// Whether the far corner of some rectangle is on the last line of the grid. Samples often reach
    /// that line, so this tells the rows from the columns where both would fit. It says nothing of
    /// where the count starts, since the last cell has the same number when that is 1.
    fn reaches_edge(&self, far: &[(usize, [i64; 2])], convention: Convention) -> bool {
        self.name(far, Convention { first: 0, ..convention }).is_none()
    }
}
