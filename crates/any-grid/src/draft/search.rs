//! Finding the least odd reading that fits every sample.
//!
//! Readings grow by one piece at a time, and the least odd so far is always the next to grow. So the
//! first one that is whole and credible is the best.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use maze_judge::Framing;

use super::observations::Observations;
use super::oddness;
use super::reading::{Length, Misfit, ONE, Piece, Reading, SampleCase};
use super::sample::{Line, WordType};
use super::terms::Terms;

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
pub fn plainest<'a>(samples: &'a [Vec<Line>]) -> Result<Reading, NoReading<'a>> {
    // The key is the oddness, and then the order of arrival.
    let mut waiting = BTreeMap::new();
    for (arrival, framing) in framings(&samples[0]).into_iter().enumerate() {
        let oddness = if framing == Framing::Single { 0 } else { oddness::SEVERAL_CASES };
        waiting.insert((oddness, arrival), Reading { framing, pieces: Vec::new() });
    }
    let (mut arrivals, mut furthest, mut has_read_all) = (waiting.len(), None, false);
    let mut note = |misfit: Misfit<'a>| furthest = furthest.into_iter().chain(misfit).max();
    let mut lines_left = SPARE_LINES + PASSES * samples.iter().map(Vec::len).sum::<usize>();
    for _ in 0..MOST_READINGS {
        let Some(((oddness, _), reading)) = waiting.pop_first() else { break };
        let first_case = |sample: &'a Vec<Line>| reading.case(reading.unframed(sample)?.0).ok();
        let Some(cases) = samples.iter().map(first_case).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let mut spend = |lines: usize| lines_left = lines_left.saturating_sub(lines);
        if !reading.pieces.is_empty() {
            match samples.iter().map(|sample| reading.cases(sample)).collect::<Result<Vec<_>, _>>()
            {
                Ok(files) if Observations::of(&reading, &files, Terms(&[])).is_some() => {
                    return Ok(reading);
                }
                Ok(_) => {
                    has_read_all = true;
                    spend(samples.iter().map(Vec::len).sum());
                }
                Err(misfit) => {
                    note(misfit);
                    spend(misfit.map_or(samples[0].len(), |line| line.number));
                }
            }
        }
        note(cases[0].rest.first());
        let pieces = cases.iter().flat_map(|case| next_pieces(&reading, case)).unique();
        for piece in pieces.filter(|_| reading.pieces.len() < MOST_PIECES) {
            spend(LINES_PER_TRY);
            match cases.iter().map(|case| case.clone().then(&piece)).try_collect::<_, Vec<_>, _>() {
                Ok(longer) => {
                    spend(
                        longer
                            .iter()
                            .filter_map(|case| case.blocks.last())
                            .map(|it| it.len())
                            .sum(),
                    );
                    let oddness = oddness + oddness::of(&piece, &reading, &longer);
                    let mut reading = reading.clone();
                    reading.pieces.push(piece);
                    waiting.insert((oddness, arrivals), reading);
                    arrivals += 1;
                }
                Err(misfit) => note(misfit),
            }
        }
        if lines_left == 0 {
            break;
        }
    }
    Err(furthest.filter(|_| !has_read_all).map_or(NoReading::Incredible, NoReading::StuckAt))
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
    let mut pieces = Vec::from_iter(line.numbers.as_ref().map(|it| Piece::Numbers(it.len())));
    for is_spaced in [false, true] {
        let sides = possible_sides(reading, case, is_spaced);
        pieces.extend(sides.into_iter().map(|sides| Piece::Grid { sides, is_spaced }));
    }
    if let Some(fields) = &line.fields {
        pieces
            .extend(given_lengths(case).map(|lines| Piece::List { lines, fields: fields.clone() }));
        if fields.contains(&WordType::Word) || fields.len() == 1 {
            let fields = if fields.len() == 1 { vec![WordType::Word] } else { fields.clone() };
            pieces.push(Piece::List { lines: ONE, fields });
        }
    }
    pieces
}

/// The sides of the grids that could begin at the next line of `case`.
fn possible_sides(reading: &Reading, case: &SampleCase, is_spaced: bool) -> Vec<[Length; 3]> {
    let Some(width) = case.rest[0].width(is_spaced) else { return Vec::new() };
    let given = || given_lengths(case);
    let widths = || given().filter(|&side| case.length(side) == width);
    // A single row with no spaces is a word.
    let heights = given().chain(is_spaced.then_some(ONE));
    let mut sides =
        iproduct!(heights, widths()).map(|(rows, cols)| [ONE, rows, cols]).collect_vec();
    // Only the `GRID` may have levels, or a side that no number gives.
    if reading.grid().is_none() {
        let is_box = |&(levels, rows, cols): &(_, _, _)| (levels == rows) == (levels == cols);
        sides.extend(iproduct!(given(), given(), widths()).filter(is_box).map(<[_; 3]>::from));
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
