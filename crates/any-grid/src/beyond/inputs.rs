//! The inputs of one step beyond the samples.

use maze_core::Maze;
use maze_inputs::{Generator, Shape, edge_tests};
use maze_model::{Case, cell_count};

use super::amount::End;
use super::departure::Departure;
use crate::description::Description;

/// The edge cases are made all at once, which takes too long for grids of more cells than this.
const MOST_EDGE_CELLS: usize = 10_000;
/// A grid that is too large for those gets one input of each of these shapes.
const LARGE_SHAPES: [Shape; 4] = [Shape::Open, Shape::Serpentine, Shape::Random, Shape::Perfect];
/// Random inputs take these longest sides by turns.
const RANDOM_SIDES: [usize; 4] = [4, 6, 10, 100];
const RANDOM_INPUTS: usize = 200;
const CASES_IN_A_FILE: usize = 4;

/// The inputs to try for one `step`, within the `wider` description that allows it. A step may have
/// time for only a few, so the most extreme come first. Those are the largest, which are the
/// likeliest to pass the end of an array, unless the step only makes sides smaller.
pub fn all(wider: &Description, step: &[Departure], seed: u64) -> impl Iterator<Item = Vec<Case>> {
    let is_small = cell_count(wider.limits.most) <= MOST_EDGE_CELLS;
    let mut edges = if is_small { edge_tests(wider) } else { Vec::new() };
    let is_smaller = |departure: &Departure| matches!(departure, Departure::Passes(it, End::Least, _) if it.side(wider).is_some());
    let sign = if step.iter().all(is_smaller) { 1 } else { -1 };
    edges.sort_by_key(|test| {
        test.cases.iter().map(|it| it.board.cell_count()).max().map(|cells| sign * cells as i64)
    });

    let (size, mut generator) =
        (wider.limits.nearest(wider.limits.most), Generator::new(wider, seed));
    let shapes = LARGE_SHAPES.into_iter().filter(move |_| !is_small);
    let large = shapes.filter_map(move |shape| Some(vec![generator.case(size, shape)?]));

    let mut generator = Generator::new(wider, seed);
    let sides = RANDOM_SIDES.into_iter().cycle().take(RANDOM_INPUTS);
    let random = sides.map(move |side| generator.file(CASES_IN_A_FILE, side));
    edges
        .into_iter()
        .map(|test| test.cases)
        .chain(large)
        .chain(random.take_while(|it| !it.is_empty()))
}
