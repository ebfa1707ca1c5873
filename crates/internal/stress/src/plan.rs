//! Which inputs a program is tried on, and in what order.
//!
//! Small inputs come first, because they are quick and show most mistakes.

use std::cmp::Reverse;
use std::iter::once_with;
use std::sync::OnceLock;

use maze_core::Maze;
use maze_inputs::{Inputs, ROUND, Test, large_edge_tests, random_tests, small_edge_tests};

/// The most random inputs that are tried.
const RANDOM_INPUTS: usize = 3000;
/// Arrays overflow at the judge's limits, so the build with checks always gets this many of the
/// largest inputs.
pub const LARGEST_CHECKED: usize = 3;

/// One input of a hunt.
pub struct Planned {
    pub test: Test,
    /// Whether it is tried only while the hunt has time.
    pub is_optional: bool,
}

/// `tests`, of which all but the first `needed` are optional.
pub fn planned(tests: impl Iterator<Item = Test>, needed: usize) -> impl Iterator<Item = Planned> {
    tests.enumerate().map(move |(index, test)| Planned { test, is_optional: index >= needed })
}

/// The inputs for one program. The hunt for a wrong answer and the build with checks share it.
pub struct Plan<'a> {
    inputs: &'a dyn Inputs,
    seed: u64,
    /// The large edge cases are slow to make, so they are made once, when they are first needed.
    large: OnceLock<Vec<Test>>,
}

impl<'a> Plan<'a> {
    pub fn new(inputs: &'a dyn Inputs, seed: u64) -> Self {
        Self { inputs, seed, large: OnceLock::new() }
    }

    fn large(&self) -> Vec<Test> {
        self.large.get_or_init(|| large_edge_tests(self.inputs)).clone()
    }

    /// The edge cases and one round of random inputs are needed, and more rounds are optional.
    pub fn for_answers(&self) -> impl Iterator<Item = Planned> + Send {
        // This many random inputs come before the large edge cases.
        const EARLY: usize = ROUND / 2;
        let mut random = random_tests(self.inputs, self.seed).take(RANDOM_INPUTS);
        let mut early = small_edge_tests(self.inputs);
        early.extend(random.by_ref().take(EARLY));
        let needed = early.into_iter().chain(once_with(|| self.large()).flatten());
        needed
            .map(|test| Planned { test, is_optional: false })
            .chain(planned(random, ROUND - EARLY))
    }

    /// The build with checks is slow, so it gets fewer inputs.
    pub fn for_checks(&self) -> impl Iterator<Item = Planned> {
        let small = small_edge_tests(self.inputs);
        let needed = small.len() + LARGEST_CHECKED;
        let large = once_with(|| largest_first(self.large())).flatten();
        let random = random_tests(self.inputs, self.seed).take(ROUND);
        planned(small.into_iter().chain(large).chain(random), needed)
    }
}

/// `tests` in the order of their largest cases.
pub fn largest_first(mut tests: Vec<Test>) -> Vec<Test> {
    let most_cells = |test: &Test| test.cases.iter().map(|case| case.board.cell_count()).max();
    tests.sort_by_key(|test| Reverse(most_cells(test)));
    tests
}
