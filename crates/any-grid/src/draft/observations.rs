//! All that the samples show when they are read in one way.

use std::ops::Range;

use itertools::{Itertools, izip};
use maze_inputs::MOST_GENERATED_CELLS;

use super::gaps::Gaps;
use super::glyphs::{Glyphs, SampleGrid};
use super::kinds::Hints;
use super::points::{Named, Place, PointFinder, Points, SecondPair};
use super::reading::{Length, ONE, Piece, Reading, SampleCase};
use super::sample::{WordType, whole_number};
use super::terms::Terms;

pub struct Observations<'a> {
    pub reading: Reading,
    pub terms: Terms<'a>,
    pub samples: usize,
    pub most_cases: usize,
    /// The cases of all the samples.
    pub cases: Vec<SampleCase<'a>>,
    /// What each number of a case is called.
    pub names: Vec<String>,
    /// The sides of the grid, which need not be printed.
    pub sides: Option<[Length; 3]>,
    /// The cells of the `GRID`.
    pub glyphs: Option<Glyphs<'a>>,
    pub places: Vec<Place<'a>>,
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
    /// The observations from the cases of each sample, or `None` if the reading is not credible.
    pub fn of(reading: &Reading, files: &[Vec<SampleCase<'a>>], terms: Terms<'a>) -> Option<Self> {
        let cases = files.concat();
        let (glyphs, possible_sides) = match reading.grid() {
            Some((piece, sides, is_spaced)) if is_credible_grid(reading, &cases) => {
                let hints = Hints { terms, prefix: "" };
                (Some(Glyphs::of(&cases, piece, sides, is_spaced, hints)), vec![sides])
            }
            Some(_) => return None,
            None => (None, unprinted_sides(reading, &cases)),
        };
        let with_sides = |sides| {
            let finder = PointFinder {
                sides,
                cases: &cases,
                glyphs: glyphs.as_ref(),
                first: terms.counts_from(),
            };
            let points =
                (0..reading.pieces.len()).map(|it| finder.points(reading, it)).collect_vec();
            let places = finder.places(reading);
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
        let mut observations = Self {
            reading: reading.clone(),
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
        observations.names = observations.number_names();
        // A place runs over the whole grid. With bounds of their own, its numbers are no place.
        let is_bounded = |(index, name): (usize, &String)| {
            observations.is_coordinate(index) && terms.settles_an_end(name)
        };
        if observations.names.iter().enumerate().any(is_bounded) {
            observations.places.clear();
        }
        if let Some(glyphs) = &mut observations.glyphs {
            observations.joined = joined(glyphs, &observations.places);
        }
        Some(observations)
    }

    /// The least and the most that `value` is in any case.
    pub fn span<T: Ord + Copy + Default>(&self, value: impl Fn(&SampleCase) -> T) -> [T; 2] {
        span_of(self.cases.iter().map(value))
    }

    /// Whether `other` has the same places and points, which look as right, but count from another number.
    pub fn differs_only_in_first(&self, other: &Self) -> bool {
        let (own, others) = (self.all_named(), other.all_named());
        let looks = |named: &&Named| {
            (named.convention.is_col_first, named.on.map(str::to_owned), named.is_open)
        };
        let first = |named: &&Named| named.convention.first;
        let have_two_cells = |observations: &Self| {
            observations.points.iter().flatten().map(|points| points.second.is_some()).collect_vec()
        };
        self.names == other.names
            && have_two_cells(self) == have_two_cells(other)
            && own.iter().map(looks).eq(others.iter().map(looks))
            && own.iter().map(first).ne(others.iter().map(first))
    }

    /// Allows only the places and points that are right here and in `from_0`.
    pub fn keep_to_both(&mut self, from_0: &Self) {
        self.is_first_unsure = true;
        for (own, other) in self.points.iter_mut().flatten().zip(from_0.points.iter().flatten()) {
            // Counted from 0, a rectangle may end in the lines between the cells, and so at the side.
            if other.second == Some(SecondPair::FarCorner) {
                own.second = other.second;
            }
        }
    }

    fn all_named(&self) -> Vec<&Named<'a>> {
        let points = self.points.iter().flatten().map(|points| &points.named);
        self.places.iter().map(|place| &place.named).chain(points).collect()
    }

    /// Whether two numbers give the rows and the columns, but no case tells which is which.
    pub fn is_always_square(&self) -> bool {
        let Some([_, rows @ Length::Given(_), cols @ Length::Given(_)]) = self.sides else {
            return false;
        };
        rows != cols && self.cases.iter().all(|case| case.length(rows) == case.length(cols))
    }
}

/// The least and the most of some values.
pub fn span_of<T: Ord + Copy + Default>(values: impl Iterator<Item = T>) -> [T; 2] {
    values.minmax().into_option().unwrap_or_default().into()
}

/// What the place with this index is called, among `count` places.
pub fn place_name(index: usize, count: usize) -> String {
    if count <= 2 { ["start", "goal"][index].into() } else { format!("place{}", index + 1) }
}

/// The items of the key `joined`. They are the two ends, if there are just two and a route joins
/// them in every case. Where there are no ends, it may be a glyph whose cells are always in one
/// piece.
fn joined(glyphs: &mut Glyphs, places: &[Place]) -> Vec<String> {
    let ranks = |rank: &dyn Fn(&SampleGrid) -> usize| glyphs.grids.iter().map(rank).collect_vec();
    let mut ends = Vec::new();
    for (index, place) in places.iter().enumerate() {
        ends.push((
            place_name(index, places.len()),
            place.named.cells.iter().map(|it| it.1).collect(),
        ));
    }
    for kind in glyphs.marks().filter(|kind| kind.steady_count() == Some(1)) {
        ends.push((kind.key.clone(), ranks(&|grid| grid.ranks_of(&kind.key)[0])));
    }
    let has_no_ends = ends.is_empty();
    if has_no_ends && glyphs.corners == [Some(&glyphs.kinds[0].key[..]); 2] {
        ends.push(("corners".into(), ranks(&|_| 0)));
        ends.push(("corners".into(), ranks(&|grid| grid.cells.len() - 1)));
    }
    if let (Some(wall), [(start, from), (goal, to)]) = (glyphs.wall, &ends[..])
        && izip!(&glyphs.grids, from, to).all(|(grid, &from, &to)| grid.joins(&[from, to], wall))
    {
        return [start, goal].into_iter().dedup().cloned().collect();
    }
    let is_one_piece = has_no_ends && glyphs.keep_shape_in_one_piece();
    Vec::from_iter(is_one_piece.then(|| glyphs.kinds[0].key.clone()))
}

/// Whether `piece` is a counted list with two numbers side by side. Such a list may hold points,
/// even if no number says how large their grid is.
fn is_list_of_pairs(piece: &Piece) -> bool {
    let is_pair = |pair: &[WordType]| pair == [WordType::Number; 2];
    matches!(piece, Piece::List { lines: Length::Given(_), fields } if fields.windows(2).any(is_pair))
}

/// The sides that a grid may have if it is not printed. Its size is taken to stand at the start of
/// a case, as two numbers or as one.
fn unprinted_sides(reading: &Reading, cases: &[SampleCase]) -> Vec<[Length; 3]> {
    let numbers = reading.number_lines().into_iter().take(1).flat_map(|line| line.1);
    let free = numbers.filter(|&it| !reading.is_a_length(it)).map(Length::Given).collect_vec();
    let sides = free.iter().take(2).rev().map(|&cols| [ONE, free[0], cols]);
    let cells =
        |case: &SampleCase, sides| case.size(sides).into_iter().fold(1, usize::saturating_mul);
    // Any two small numbers fit a huge grid, so some case must be small enough to tell.
    let are_credible = |&sides: &[Length; 3]| {
        let [least, most] = span_of(cases.iter().map(|case| cells(case, sides)));
        (1..=MOST_GENERATED_CELLS).contains(&least) && most < i64::MAX as usize
    };
    sides.filter(are_credible).collect()
}

/// Almost any block of lines can be read as a grid. The less the numbers say of its size, the more
/// it must look like one.
fn is_credible_grid(reading: &Reading, cases: &[SampleCase]) -> bool {
    /// A table of numbers that is narrower than this is more likely a list.
    const WIDE_TABLE: usize = 5;
    /// No board of a fixed size is smaller than that of noughts and crosses.
    const SMALLEST_BOARD: usize = 3;

    let Some((piece, sides @ [_, rows, cols], is_spaced)) = reading.grid() else { return false };
    let mut cells = cases.iter().flat_map(|it| it.blocks[piece]).flat_map(|it| it.cells(is_spaced));
    let is_numeric = cells.all(|cell| whole_number(cell).is_some());
    let most = |measure: fn([usize; 3]) -> usize| {
        cases.iter().map(|case| measure(case.size(sides))).max().unwrap_or(0)
    };
    let (thickness, width) = (most(|[_, rows, cols]| rows.min(cols)), most(|size| size[2]));
    let numbers = reading.number_lines().len();
    match (rows, cols) {
        // A grid that is one cell thick needs both its sides on one line. A 1 on a line of its own,
        // above a length and a word, is a count of cases and not a side.
        (Length::Given(first), Length::Given(second)) if thickness == 1 => {
            let has_both = |line: &Range<usize>| line.contains(&first) && line.contains(&second);
            most(|[_, rows, cols]| rows.max(cols)) > 1
                && reading.number_lines().iter().any(|line| has_both(&line.1))
        }
        (Length::Given(_), Length::Given(_)) => true,
        (Length::Fixed(_), Length::Fixed(_)) if is_numeric => {
            thickness >= if rows == cols { SMALLEST_BOARD } else { WIDE_TABLE }
        }
        (Length::Fixed(_), Length::Fixed(_)) => thickness >= SMALLEST_BOARD,
        // Another part beside a grid with one fixed side is most likely a row that does not fit.
        _ if thickness < 2 || reading.pieces.len() > numbers + 1 => false,
        _ if !is_numeric => true,
        _ => {
            (piece, numbers) == (1, 1)
                && (width >= WIDE_TABLE || !is_spaced && cols.number().is_some())
        }
    }
}
