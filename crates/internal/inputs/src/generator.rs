//! Whole files of cases: named edge cases, and seeded random ones.

use std::cmp::Reverse;

use maze_core::{Direction, Maze, Search, Size3};
use maze_model::{Case, cell_count};

use crate::{Group, Inputs, Rng, Shape};

/// The cases of one file, and what they are.
#[derive(Clone)]
pub struct Test {
    /// A name that suits a file.
    pub name: String,
    /// The cases, of which there is at least one.
    pub cases: Vec<Case>,
}

/// The number of random tests over which sizes grow from the least to the greatest.
pub const ROUND: usize = 100;
/// The most cases in a generated file. It is more than a byte can count, which catches a counter
/// that is too small.
pub const MANY_CASES: usize = 300;

/// All the edge cases. They are the same for every seed.
pub fn edge_tests(inputs: &dyn Inputs) -> Vec<Test> {
    [small_edge_tests(inputs), large_edge_tests(inputs)].concat()
}

/// The tests of [`Inputs::edge_cases`].
pub fn small_edge_tests(inputs: &dyn Inputs) -> Vec<Test> {
    tests_of(inputs, inputs.edge_cases(&mut Generator::new(inputs, 0)))
}

/// The tests of [`Inputs::large_edge_cases`].
pub fn large_edge_tests(inputs: &dyn Inputs) -> Vec<Test> {
    tests_of(inputs, inputs.large_edge_cases(&mut Generator::new(inputs, 0)))
}

/// The fair cases of each group, in as many files as they need.
fn tests_of(inputs: &dyn Inputs, groups: Vec<Group>) -> Vec<Test> {
    let most = inputs.most_cases().min(MANY_CASES);
    let mut tests = Vec::new();
    for (name, mut cases) in groups {
        cases.retain(|case| inputs.is_fair(case));
        let is_split = cases.len() > most;
        for (part, cases) in (1..).zip(cases.chunks(most)) {
            let name = if is_split { format!("{name}-{part}") } else { name.clone() };
            tests.push(Test { name, cases: cases.to_vec() });
        }
    }
    tests
}

/// Random tests in rounds that grow to the judge's limits. They end only if no case can be made.
pub fn random_tests(inputs: &dyn Inputs, seed: u64) -> Box<dyn Iterator<Item = Test> + Send + '_> {
    let mut generator = Generator::new(inputs, seed);
    let tests = (0..).map(move |index| {
        let count = 1 + generator.rng.below(12);
        let side = longest_side(inputs, index % ROUND + 1);
        Test { name: format!("random-{}", index + 1), cases: generator.file(count, side) }
    });
    Box::new(tests.take_while(|test| !test.cases.is_empty()))
}

/// The longest side at `step` of a round.
fn longest_side(inputs: &dyn Inputs, step: usize) -> usize {
    let Size3 { rows, cols, .. } = *inputs.sides().end();
    let most = rows.max(cols);
    if inputs.most_cases() > 1 && most <= 100 {
        return 3 + most * step.pow(2) / ROUND.pow(2);
    }
    // Small mazes find most mistakes. Where a file holds one maze, or large mazes are slow, most of
    // a round is spent on small ones, and the sizes grow quickly at its end.
    if step <= 70 {
        return 3 + step / 10;
    }
    let grown_by_sixths = (71..step).fold(10, |side, _| side + side / 6);
    // However large the limits are, the last step reaches them, and each before it has a quarter.
    let toward_the_limit = most >> (2 * (ROUND - step)).min(63);
    grown_by_sixths.max(toward_the_limit)
}

/// Makes random cases for a problem.
pub struct Generator<'a> {
    inputs: &'a dyn Inputs,
    pub(crate) rng: Rng,
}

impl<'a> Generator<'a> {
    /// The same seed gives the same cases.
    pub fn new(inputs: &'a dyn Inputs, seed: u64) -> Self {
        Self { inputs, rng: Rng::new(seed) }
    }

    /// Up to `count` cases with no side over `side`, and few enough cells for a slow language.
    pub fn file(&mut self, count: usize, side: usize) -> Vec<Case> {
        const MOST_CELLS: usize = 40_000;
        let mut cases = Vec::new();
        let mut cells = 0;
        while cases.len() < count.min(self.inputs.most_cases()) && cells < MOST_CELLS {
            let Some(case) = self.case_within(side, Shape::Mixed) else { break };
            cells += case.board.cell_count();
            cases.push(case);
        }
        cases
    }

    /// A size that the judge allows, with no side over `side` where there is a choice.
    pub fn size_within(&mut self, side: usize) -> Size3 {
        self.inputs.random_size(side, &mut self.rng)
    }

    /// A case of this size, if one keeps the promises.
    pub fn case(&mut self, size: Size3, shape: Shape) -> Option<Case> {
        self.inputs.random(size, shape, &mut self.rng)
    }

    /// A case with no side over `side`. If no such case keeps the promises, other sizes are tried.
    pub fn case_within(&mut self, side: usize, shape: Shape) -> Option<Case> {
        let larger = (0..12).map(|failures| side.saturating_add(failures * failures));
        let smaller = (0..60).rev().map(|tries| tries / 4);
        let mut failed_cells = 0;
        for side in larger.chain(smaller) {
            let size = self.size_within(side);
            // Large grids fail slowly, so they get few tries.
            if (cell_count(size) < 10_000 || failed_cells < 500_000)
                && let Some(case) = self.case(size, shape)
            {
                return Some(case);
            }
            failed_cells += cell_count(size);
        }
        None
    }

    /// Groups of winding mazes. One group has the `count` mazes with the longest routes. For each
    /// direction, another has up to `count` mazes whose routes must take that direction.
    pub fn detours(&mut self, size: Size3, order: &[Direction], count: usize) -> Vec<Group> {
        let mut winding: Vec<_> = (0..40).filter_map(|_| self.case(size, Shape::Winding)).collect();
        let search = &mut Search::new();
        winding.sort_by_cached_key(|case| Reverse(case.distance(search)));
        let (longest, others) = winding.split_at(count.min(winding.len()));
        let mut groups = Vec::new();
        for &direction in order {
            let name = format!("must-go-{direction:?}").to_lowercase();
            let cases = others.iter().rev().filter(|case| case.needs(direction));
            groups.push((name, cases.take(count).cloned().collect()));
        }
        groups.push(("longest-routes".into(), longest.to_vec()));
        groups
    }
}
