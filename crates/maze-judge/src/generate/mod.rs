//! Inputs that a judge could give: named edge cases, and seeded random ones.

mod edges;
mod rng;
pub mod shapes;
mod sketch;
pub(crate) mod walled;

use maze_core::{Maze, Size3};

pub use rng::Rng;
pub use sketch::{Point, Sketch};
pub(crate) use walled::Walled;

use crate::{Case, Framing, Limits, Statement};

/// A kind of maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Mixed,
    Open,
    Random,
    Winding,
    Rooms,
    Perfect,
    Serpentine,
    Spiral,
    Tree,
    Blocked,
}

pub(crate) const SHAPES: &[(&str, Shape)] = &[
    ("mixed", Shape::Mixed),
    ("open", Shape::Open),
    ("random", Shape::Random),
    ("winding", Shape::Winding),
    ("rooms", Shape::Rooms),
    ("maze", Shape::Perfect),
    ("serpentine", Shape::Serpentine),
    ("spiral", Shape::Spiral),
    ("tree", Shape::Tree),
    ("blocked", Shape::Blocked),
];

/// A few thin walls can make only the first so many of [`SHAPES`].
pub(crate) const THIN_WALL_SHAPES: usize = 4;

/// The cases of one file, and what they are.
pub(crate) struct Input {
    pub name: String,
    pub cases: Vec<Case>,
}

/// The random inputs that it takes to grow from the least size to the greatest.
pub(crate) const ROUND: usize = 100;

/// The edge cases, which are the same for every seed.
pub(crate) fn edge_cases(statement: &Statement) -> Vec<Input> {
    edges::all(&mut Generator::new(statement, 0))
}

/// Random inputs without end, in rounds that grow to the judge's limits.
pub(crate) fn random_inputs(statement: &Statement, seed: u64) -> impl Iterator<Item = Input> {
    let mut generator = Generator::new(statement, seed);
    let most = statement.limits.largest();
    (0..).map(move |index| {
        let growth = (index % ROUND + 1).pow(2);
        let side = 3 + most.rows.max(most.cols) * growth / ROUND.pow(2);
        let count = 1 + generator.rng.below(12);
        Input { name: format!("random-{}", index + 1), cases: generator.file(count, side) }
    })
}

/// A teacher's test set.
pub(crate) fn suite(statement: &Statement, seed: u64) -> impl Iterator<Item = Input> {
    let step = if statement.framing == Framing::Single { 2 } else { 4 };
    edge_cases(statement)
        .into_iter()
        .chain(random_inputs(statement, seed).take(ROUND).skip(step - 1).step_by(step))
}

/// Makes random cases for a problem.
pub(crate) struct Generator<'a> {
    statement: &'a Statement,
    rng: Rng,
}

impl<'a> Generator<'a> {
    pub fn new(statement: &'a Statement, seed: u64) -> Self {
        Self { statement, rng: Rng::new(seed) }
    }

    /// Up to `count` cases with no side over `side`, and few enough cells for a slow language.
    pub fn file(&mut self, count: usize, side: usize) -> Vec<Case> {
        const MOST_CELLS: usize = 40_000;
        let count = if self.statement.framing == Framing::Single { 1 } else { count };
        let (mut cases, mut cells) = (Vec::new(), 0);
        while cases.len() < count && cells < MOST_CELLS {
            let size = self.size_within(side);
            cells += cases.push_mut(self.case(size, Shape::Mixed)).board.cell_count();
        }
        cases
    }

    /// A size that the judge allows, with no side over `side` if the size is free.
    pub fn size_within(&mut self, side: usize) -> Size3 {
        let Limits::UpTo(most) = self.statement.limits else {
            return self.statement.limits.largest();
        };
        loop {
            let [levels, rows, cols] = [most.levels, most.rows, most.cols].map(|most| {
                let most = most.min(side);
                if self.rng.percent(25) { most } else { 1 + self.rng.below(most) }
            });
            if levels * rows * cols > 1 {
                return Size3 { levels, rows, cols };
            }
        }
    }

    pub fn case(&mut self, size: Size3, shape: Shape) -> Case {
        match self.statement.limits {
            Limits::Walled { side, walls } => self.walled(Walled::open(side, walls), shape),
            _ => self
                .sketch([size.levels, size.rows, size.cols], shape)
                .to_case(self.statement.order),
        }
    }

    fn walled(&mut self, mut maze: Walled, shape: Shape) -> Case {
        let Statement { order, limits, .. } = *self.statement;
        let (shuffles, climbs) = match shape {
            Shape::Open => (0, 0),
            Shape::Random => (30, 0),
            Shape::Winding => (30, 300),
            _ => (30, self.rng.pick(&[0, 5, 15, 60])),
        };
        let mut case = maze.to_case(order);
        for step in 0..shuffles + climbs {
            let changed = maze.changed(&mut self.rng);
            let next = changed.to_case(order);
            if limits.is_fair(&next)
                && (step < shuffles
                    || next.distance(&mut maze_core::Search::new())
                        >= case.distance(&mut maze_core::Search::new()))
            {
                (maze, case) = (changed, next);
            }
        }
        case
    }

    fn sketch(&mut self, size: Point, shape: Shape) -> Sketch {
        let has_free_ends = matches!(self.statement.limits, Limits::UpTo(_));
        let (rng, is_small) = (&mut self.rng, size.iter().product::<usize>() <= 150);
        let common = [Shape::Random, Shape::Winding, Shape::Winding];
        let (is_mixed, shape) = match shape {
            Shape::Mixed if rng.percent(70) => (true, rng.pick(&common)),
            Shape::Mixed => (true, rng.pick(&SHAPES[1..]).1),
            _ => (false, shape),
        };
        // A mixed maze is drawn in one position and then turned into another.
        let turns = sketch::turns(size[0] > 1);
        let turn = if is_mixed { rng.pick(&turns) } else { turns[0] };
        let mut drawn = size;
        (0..3).for_each(|axis| drawn[turn[axis].0] = size[axis]);

        let mut sketch = match shape {
            Shape::Open | Shape::Mixed => shapes::scattered(drawn, 0, rng),
            Shape::Random if is_mixed => shapes::scattered(drawn, 5 + rng.below(55), rng),
            Shape::Random | Shape::Blocked => shapes::scattered(drawn, 25, rng),
            Shape::Winding if is_small => shapes::scattered(drawn, 15, rng),
            Shape::Rooms => shapes::rooms(drawn, 3 + rng.below(6), rng),
            Shape::Winding | Shape::Perfect => shapes::perfect(drawn, 1, rng),
            Shape::Serpentine => shapes::serpentine(drawn),
            Shape::Spiral => shapes::spiral(drawn),
            Shape::Tree => shapes::tree(drawn),
        };
        if is_mixed {
            sketch = sketch.turned(turn);
        }
        match shape {
            _ if !has_free_ends => sketch.ends = [[0; 3], size.map(|side| side - 1)],
            Shape::Perfect => shapes::stretch(&mut sketch),
            Shape::Serpentine | Shape::Spiral | Shape::Tree => {}
            _ if is_mixed => sketch.scatter_ends(rng),
            _ => {}
        }
        if sketch.ends[0] == sketch.ends[1] {
            sketch.scatter_ends(rng);
        }
        match shape {
            Shape::Blocked => shapes::block(&mut sketch),
            Shape::Winding if is_small => {
                let tries = sketch.open.len() * if is_mixed { 1 + rng.below(6) } else { 40 };
                shapes::lengthen(&mut sketch, tries, rng);
            }
            // Holes in a perfect maze give many routes, of which few are shortest.
            Shape::Winding => sketch.open.iter_mut().for_each(|open| *open |= rng.percent(4)),
            _ => {}
        }
        sketch
    }
}
