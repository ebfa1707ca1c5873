//! All that the samples show when they are read in one way: their sides, cells, places and points,
//! and whether a route joins two ends. A reading that shows no likely grid is refused here.

use itertools::{Itertools, izip};
use maze_inputs::MOST_GENERATED_CELLS;
use maze_model::cell_count;

use super::points::PointFinder;
use super::{
    Gaps, Glyphs, GridForm, Length, ONE, Piece, Points, Reading, SampleCase, SecondPair, Sides,
    Terms, WordType, whole_number,
};

pub struct Observations<'a> {
    pub reading: &'a Reading,
    pub terms: &'a Terms,
    pub samples: usize,
    pub most_cases: usize,
    /// The cases of all the samples.
    pub cases: Vec<SampleCase<'a>>,
    /// What each number of a case is called.
    pub names: Vec<String>,
    /// The sides of the grid, which need not be printed.
    pub sides: Option<Sides>,
    /// The cells of the `GRID`.
    pub glyphs: Option<Glyphs<'a>>,
    pub places: Vec<Points<'a>>,
    /// For each piece, the points that its lines name.
    pub points: Vec<Option<Points<'a>>>,
    /// The places or the glyphs that routes join in every case.
    pub joined: Vec<String>,
    /// Where the samples have empty lines, or `None` if those follow no rule.
    pub gaps: Option<Gaps>,
    /// Whether the places and the points fit the samples as well when they count from 0.
    pub is_first_unsure: bool,
}

impl<'a> Observations<'a> {
    /// What the cases of each sample show, or `None` if the reading is not credible.
    pub fn of(
        reading: &'a Reading,
        files: &[Vec<SampleCase<'a>>],
        terms: &'a Terms,
    ) -> Option<Self> {
        let cases = files.concat();
        let (glyphs, possible_sides) = match reading.grid() {
            Some((piece, form)) if is_credible_grid(reading, piece, form, &cases) => {
                (Some(Glyphs::of(&cases, piece, form, terms, "")), vec![form.sides])
            }
            Some(_) => return None,
            None => (None, unprinted_sides(reading, &cases)),
        };
        let with_sides = |sides| {
            let finder = PointFinder {
                reading,
                sides,
                cases: &cases,
                glyphs: glyphs.as_ref(),
                first: terms.counts_from(),
            };
            let points =
                (0..reading.pieces.len()).map(|it| finder.points_of_list(it)).collect_vec();
            let places = finder.places();
            let is_used =
                glyphs.is_some() || !places.is_empty() || points.iter().any(Option::is_some);
            is_used.then_some((Some(sides), places, points))
        };
        let (sides, places, points) = match possible_sides.into_iter().find_map(with_sides) {
            Some(found) => found,
            None if reading.pieces.iter().any(is_list_of_pairs) => {
                (None, Vec::new(), reading.pieces.iter().map(|_| None).collect())
            }
            None => return None,
        };
        let mut seen = Self {
            reading,
            terms,
            samples: files.len(),
            most_cases: files.iter().map(Vec::len).max()?,
            cases,
            names: Vec::new(),
            sides,
            glyphs,
            places,
            points,
            joined: Vec::new(),
            gaps: Gaps::of(reading, files),
            is_first_unsure: false,
        };
        seen.names = seen.number_names();
        // A place runs over the whole grid. With bounds of their own, its numbers are no place.
        let mut bounded = seen.names.iter().positions(|name| terms.settles_an_end(name));
        if bounded.any(|index| seen.is_coordinate(index)) {
            seen.places.clear();
        }
        seen.joined = seen.find_joined().unwrap_or_default();
        Some(seen)
    }

    /// The items of the key `joined`. They are the two ends, if there are just two and a route
    /// joins them in every case. Where there are no ends, it may be a glyph whose cells are always
    /// in one piece.
    fn find_joined(&mut self) -> Option<Vec<String>> {
        // Each end has a name, and a rank in each case.
        let mut ends = Vec::new();
        for (index, place) in self.places.iter().enumerate() {
            ends.push((
                self.place_name(index),
                place.cells.iter().map(|&(_, rank)| rank).collect_vec(),
            ));
        }
        let glyphs = self.glyphs.as_mut()?;
        let grids = &glyphs.grids;
        for kind in glyphs.marks().filter(|kind| kind.steady_count() == Some(1)) {
            ends.push((
                kind.key.clone(),
                grids.iter().map(|grid| grid.ranks_of(&kind.key)[0]).collect(),
            ));
        }
        let has_no_ends = ends.is_empty();
        if has_no_ends && glyphs.corners == [Some(glyphs.floor()); 2] {
            ends.push(("corners".into(), vec![0; grids.len()]));
            ends.push(("corners".into(), grids.iter().map(|grid| grid.cells.len() - 1).collect()));
        }
        if let (Some(wall), [(start, from), (goal, to)]) = (glyphs.wall, &ends[..])
            && izip!(grids, from, to).all(|(grid, &from, &to)| grid.joins(&[from, to], wall))
        {
            return Some([start, goal].into_iter().dedup().cloned().collect());
        }
        (has_no_ends && glyphs.keep_shape_in_one_piece()).then(|| vec![glyphs.floor().into()])
    }

    /// The least and the most that `length` is in any case.
    pub fn span_of_length(&self, length: Length) -> [usize; 2] {
        span_of(self.cases.iter().map(|case| case.length(length)))
    }

    /// The value that the number with this index has in each case.
    pub fn values(&self, index: usize) -> impl Iterator<Item = i64> {
        self.cases.iter().map(move |case| case.numbers[index])
    }

    pub fn is_side(&self, index: usize) -> bool {
        self.sides.is_some_and(|sides| sides.contains(&Length::Given(index)))
    }

    pub fn is_coordinate(&self, index: usize) -> bool {
        self.places.iter().any(|place| place.coordinate(index).is_some())
    }

    /// The indexes of the numbers that are neither sides nor coordinates.
    pub fn unknown_numbers(&self) -> Vec<usize> {
        (0..self.cases[0].numbers.len())
            .filter(|&it| !self.is_side(it) && !self.is_coordinate(it))
            .collect()
    }

    /// Whether `other` has the same places and points, which look as right, but count from another
    /// number.
    pub fn differs_only_in_first(&self, other: &Self) -> bool {
        let looks =
            |it: &Points<'a>| (it.convention.is_col_first, it.on, it.is_open, it.second.is_some());
        let first = |it: &Points| it.convention.first;
        self.names == other.names
            && self.all_points().map(looks).eq(other.all_points().map(looks))
            && self.all_points().map(first).ne(other.all_points().map(first))
    }

    fn all_points(&self) -> impl Iterator<Item = &Points<'a>> {
        self.places.iter().chain(self.points.iter().flatten())
    }

    /// Allows only the places and points that are right here and in `from_0`.
    pub fn keep_to_both(&mut self, from_0: &Self) {
        self.is_first_unsure = true;
        for (own, other) in self.points.iter_mut().flatten().zip(from_0.points.iter().flatten()) {
            // Counted from 0, a rectangle may end in the lines between the cells, and so at the
            // side.
            if other.second == Some(SecondPair::FarCorner) {
                own.second = other.second;
            }
        }
    }

    /// Whether two numbers give the rows and the columns, but no case tells which is which.
    pub fn is_always_square(&self) -> bool {
        let Some([_, Length::Given(rows), Length::Given(cols)]) = self.sides else { return false };
        rows != cols && self.cases.iter().all(|case| case.numbers[rows] == case.numbers[cols])
    }
}

/// The least and the most of some values.
pub fn span_of<T: Ord + Copy + Default>(values: impl Iterator<Item = T>) -> [T; 2] {
    values.minmax().into_option().unwrap_or_default().into()
}

/// Whether `piece` is a counted list with two numbers side by side. Such a list may hold points,
/// even if no number says how large their grid is.
fn is_list_of_pairs(piece: &Piece) -> bool {
    let Piece::List { lines: Length::Given(_), fields } = piece else { return false };
    fields.windows(2).any(|pair| pair == [WordType::Number; 2])
}

/// The sides that a grid may have if it is not printed. Its size is taken to stand at the start of
/// a case, as two numbers or as one.
fn unprinted_sides(reading: &Reading, cases: &[SampleCase]) -> Vec<Sides> {
    let numbers = reading.number_lines().take(1).flatten();
    let free = numbers.filter(|&it| !reading.is_a_length(it)).map(Length::Given).collect_vec();
    let sides = free.iter().take(2).rev().map(|&cols| [ONE, free[0], cols]);
    // Any two small numbers fit a huge grid, so some case must be small enough to tell.
    let are_credible = |&sides: &Sides| {
        let [least, most] = span_of(cases.iter().map(|case| cell_count(case.size(sides))));
        (1..=MOST_GENERATED_CELLS).contains(&least) && most < i64::MAX as usize
    };
    sides.filter(are_credible).collect()
}

/// Almost any block of lines can be read as a grid. The less the numbers say of its size, the more
/// it must look like one.
fn is_credible_grid(reading: &Reading, piece: usize, form: GridForm, cases: &[SampleCase]) -> bool {
    /// A table of numbers that is narrower than this is more likely a list.
    const WIDE_TABLE: usize = 5;
    /// No board of a fixed size is smaller than that of noughts and crosses.
    const SMALLEST_BOARD: usize = 3;

    let GridForm { sides: [_, rows, cols], is_spaced } = form;
    let mut cells = cases.iter().flat_map(|it| it.blocks[piece]).flat_map(|it| it.cells(is_spaced));
    let is_numeric = cells.all(|cell| whole_number(cell).is_some());
    let mut sizes = cases.iter().map(|case| case.size(form.sides));
    let [_, thickness] = span_of(sizes.clone().map(|size| size.rows.min(size.cols)));
    let number_lines = reading.number_lines().count();
    match (rows, cols) {
        // A grid that is one cell thick needs both its sides on one line. A 1 on a line of its own,
        // above a length and a word, is a count of cases and not a side.
        (Length::Given(first), Length::Given(second)) if thickness == 1 => {
            sizes.any(|size| size.rows.max(size.cols) > 1)
                && reading
                    .number_lines()
                    .any(|line| line.contains(&first) && line.contains(&second))
        }
        (Length::Given(_), Length::Given(_)) => true,
        (Length::Fixed(_), Length::Fixed(_)) => {
            thickness >= if is_numeric && rows != cols { WIDE_TABLE } else { SMALLEST_BOARD }
        }
        // Another part beside a grid with one fixed side is most likely a row that does not fit.
        _ if thickness < 2 || reading.pieces.len() > number_lines + 1 => false,
        _ if !is_numeric => true,
        _ => {
            let follows_the_only_numbers = piece == 1 && number_lines == 1;
            let is_wide = sizes.any(|size| size.cols >= WIDE_TABLE);
            follows_the_only_numbers && (is_wide || !is_spaced && cols.number().is_some())
        }
    }
}
