//! Finding the least odd reading that fits every sample.
//!
//! Readings grow by one piece at a time, and the least odd so far is always the next to grow. So
//! the first one that is whole and credible is the best.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use maze_judge::Framing;

use super::{
    GridForm, Length, Line, ONE, Observations, Piece, Reading, SampleCase, Sides, Terms, WordType,
    oddness,
};

/// No judge's case has more pieces than this.
const MOST_PIECES: usize = 12;
/// A file of small numbers fits very many readings in part. The search gives up once it has tried
/// this many, or has read this many lines more than twenty passes over the samples would take.
const MOST_READINGS: usize = 3000;
const SPARE_LINES: usize = 500_000;
const PASSES: usize = 20;
/// Trying a piece takes about as long as reading this many lines, even if it does not fit.
const LINES_PER_TRY: usize = 10;

/// Why no reading was found.
pub enum NoReading<'a> {
    /// No reading gets past this line.
    StuckAt(&'a Line),
    /// Every line can be read, but in no way that is credible.
    Incredible,
}

/// The least odd reading that is credible.
pub fn plainest(samples: &[Vec<Line>]) -> Result<Reading, NoReading<'_>> {
    // The key is the oddness, and then the order of arrival.
    let mut waiting = BTreeMap::new();
    let mut arrivals = 0..;
    for framing in framings(&samples[0]) {
        let oddness = if framing == Framing::Single { 0 } else { oddness::SEVERAL_CASES };
        waiting.insert((oddness, arrivals.next()), Reading { framing, pieces: Vec::new() });
    }
    let all_lines: usize = samples.iter().map(Vec::len).sum();
    let mut lines_read = 0;
    // These two say why no reading is found, if none is.
    let mut furthest_misfit = None;
    let mut has_read_all = false;
    for _ in 0..MOST_READINGS {
        if lines_read >= SPARE_LINES + PASSES * all_lines {
            break;
        }
        let Some(((oddness, _), reading)) = waiting.pop_first() else { break };
        let first_cases: Option<Vec<_>> = samples.iter().map(|it| reading.first_case(it)).collect();
        let Some(cases) = first_cases else { continue };
        if !reading.pieces.is_empty() {
            let files: Result<Vec<_>, _> = samples.iter().map(|it| reading.cases(it)).collect();
            match files {
                Ok(files) if Observations::of(&reading, &files, &Terms::default()).is_some() => {
                    return Ok(reading);
                }
                Ok(_) => {
                    has_read_all = true;
                    lines_read += all_lines;
                }
                Err(misfit) => {
                    furthest_misfit = furthest_misfit.max(misfit);
                    lines_read += misfit.map_or(samples[0].len(), |line| line.number);
                }
            }
        }
        furthest_misfit = furthest_misfit.max(cases[0].rest.first());
        if reading.pieces.len() == MOST_PIECES {
            continue;
        }
        for piece in cases.iter().flat_map(|case| next_pieces(&reading, case)).unique() {
            lines_read += LINES_PER_TRY;
            let longer: Result<Vec<_>, _> =
                cases.iter().map(|it| it.clone().then(&piece)).collect();
            match longer {
                Ok(longer) => {
                    lines_read +=
                        longer.iter().flat_map(|it| it.blocks[reading.pieces.len()]).count();
                    let oddness = oddness + oddness::of(&piece, &reading, &longer);
                    let mut reading = reading.clone();
                    reading.pieces.push(piece);
                    waiting.insert((oddness, arrivals.next()), reading);
                }
                Err(misfit) => furthest_misfit = furthest_misfit.max(misfit),
            }
        }
    }
    match furthest_misfit {
        Some(line) if !has_read_all => Err(NoReading::StuckAt(line)),
        _ => Err(NoReading::Incredible),
    }
}

fn framings(sample: &[Line]) -> Vec<Framing> {
    let is_terminator = |line: &&Line| match &line.numbers {
        Some(numbers) => numbers.iter().all(|number| (-1..=0).contains(number)),
        None => ["END", "ENDOFINPUT", "#", "*"].contains(&&line.text.to_uppercase()[..]),
    };
    let last = sample.last().filter(is_terminator).map(|line| line.text.clone());
    let terminated = last.into_iter().chain([String::new()]).map(Framing::Terminated);
    [Framing::Single, Framing::Counted].into_iter().chain(terminated).collect()
}

/// The numbers of `case` that could give a side or a count, which are the positive ones.
fn given_lengths(case: &SampleCase) -> impl Iterator<Item = Length> + Clone {
    case.numbers.iter().positions(|&number| number > 0).map(Length::Given)
}

/// The pieces that could begin at the next line of `case`.
fn next_pieces(reading: &Reading, case: &SampleCase) -> Vec<Piece> {
    let Some(line) = case.rest.first() else { return Vec::new() };
    let mut pieces = Vec::new();
    if line.numbers.is_some() {
        pieces.push(Piece::Numbers(case.numbers.len()..case.numbers.len() + line.words));
    }
    for is_spaced in [false, true] {
        for sides in possible_sides(reading, case, is_spaced) {
            pieces.push(Piece::Grid(GridForm { sides, is_spaced }));
        }
    }
    if let Some(fields) = &line.fields {
        for lines in given_lengths(case) {
            pieces.push(Piece::List { lines, fields: fields.clone() });
        }
        if fields.len() == 1 {
            pieces.push(Piece::List { lines: ONE, fields: vec![WordType::Word] });
        } else if fields.contains(&WordType::Word) {
            pieces.push(Piece::List { lines: ONE, fields: fields.clone() });
        }
    }
    pieces
}

/// The sides of the grids that could begin at the next line of `case`.
fn possible_sides(reading: &Reading, case: &SampleCase, is_spaced: bool) -> Vec<Sides> {
    let Some(width) = case.rest[0].width(is_spaced) else { return Vec::new() };
    let given = || given_lengths(case);
    let widths = || given().filter(|&side| case.length(side) == width);
    // A single row with no spaces is a word.
    let heights = given().chain(is_spaced.then_some(ONE));
    let mut sides =
        iproduct!(heights, widths()).map(|(rows, cols)| [ONE, rows, cols]).collect_vec();
    // Only the `GRID` may have levels, or a side that no number gives.
    if reading.grid().is_none() {
        // The levels have a number of their own, unless one number gives all the sides of a cube.
        let is_box = |&(levels, rows, cols): &(_, _, _)| (levels == rows) == (levels == cols);
        sides.extend(iproduct!(given(), given(), widths()).filter(is_box).map(Sides::from));
        let run = case.rest.iter().take_while(|line| line.width(is_spaced) == Some(width)).count();
        // Grids of a fixed size may follow each other with no more than an empty line between.
        let block = 1 + case.rest[1..run].iter().take_while(|line| line.gap == 0).count();
        let fixed = [block, width, run].map(Length::Fixed).into_iter().filter(|&rows| rows != ONE);
        let all_widths = widths().chain([Length::Fixed(width)]).collect_vec();
        sides.extend(iproduct!(fixed, all_widths).map(|(rows, cols)| [ONE, rows, cols]));
        sides.extend(given().map(|rows| [ONE, rows, Length::Fixed(width)]));
    }
    sides
}
