//! What the judge promises, and how to make and shrink cases that keep it.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use maze_core::{Cell, GridCell, GridSize, Search, Size3};
use maze_kit::prelude::*;

use crate::layout::{Layout, SIDE, SIZE, WALLS, Wall};

pub struct WallInputs;

impl Inputs for WallInputs {
    fn sides(&self) -> RangeInclusive<Size3> {
        SIZE.into()..=SIZE.into()
    }

    fn most_cases(&self) -> usize {
        usize::MAX
    }

    fn breach(&self, case: &Case) -> Option<Breach> {
        if let Some(breach) = breach_of_walls(&Layout::of(case).walls) {
            return Some(breach);
        }
        let has_route = case.distance(&mut Search::new()).is_some();
        let message = "expected a maze with a route, as the judge promises";
        (!has_route).then(|| Breach { line: 0, message: message.into() })
    }

    /// A case whose start is its end is unfair, since the statement does not say what to print.
    fn is_fair(&self, case: &Case) -> bool {
        case.starts() != case.goals() && self.breach(case).is_none()
    }

    fn edge_cases(&self, generator: &mut Generator) -> Vec<Group> {
        crate::edges::all(generator)
    }

    /// Three walls are too few for any shapes but mixed, open, random and winding.
    fn shapes(&self) -> &'static [(&'static str, Shape)] {
        &SHAPES[..4]
    }

    /// Shuffles the walls and the ends, and then keeps only changes that leave the route no
    /// shorter.
    fn random(&self, _: Size3, shape: Shape, rng: &mut Rng) -> Option<Case> {
        let (shuffles, lengthenings) = match shape {
            Shape::Open => (0, 0),
            Shape::Random => (30, 0),
            Shape::Winding => (30, 300),
            _ => (30, rng.pick(&[0, 5, 15, 60])),
        };
        let search = &mut Search::new();
        let mut layout = Layout::open();
        let mut moves = layout.to_case().distance(search)?;
        for step in 0..shuffles + lengthenings {
            let next = changed(layout, rng);
            // The search comes last, since it is by far the slowest of these tests.
            if next.ends[0] != next.ends[1]
                && breach_of_walls(&next.walls).is_none()
                && let Some(next_moves) = next.to_case().distance(search)
                && (step < shuffles || next_moves >= moves)
            {
                layout = next;
                moves = next_moves;
            }
        }
        Some(layout.to_case())
    }

    /// The cases in which one wall is sent to the border or made shorter, or one end is moved.
    fn simpler(&self, case: &Case) -> Box<dyn Iterator<Item = Case>> {
        let layout = Layout::of(case);
        let mut simpler = Vec::new();
        for (index, wall) in layout.walls.into_iter().enumerate() {
            let at_the_top = Wall::harmless(index);
            let at_the_bottom = Wall::harmless(SIDE + index);
            for other in [at_the_top, at_the_bottom, wall.stretched(1, 0), wall.stretched(0, -1)] {
                let mut changed = layout;
                changed.walls[index] = other;
                simpler.push(changed);
            }
        }
        // The moves that bring the two ends nearest are tried first.
        let gap = |&(end, cell): &(usize, Cell)| cell.manhattan(layout.ends[1 - end]);
        for (end, cell) in iproduct!(0..2, SIZE.cells().collect_vec()).sorted_by_key(gap) {
            let mut changed = layout;
            changed.ends[end] = cell;
            simpler.push(changed);
        }
        Box::new(simpler.into_iter().map(Layout::to_case))
    }

    /// The walls' lengths, and then the gap between the ends. A wall on the border counts for
    /// little, since it bars nothing.
    fn weight(&self, case: &Case) -> Weight {
        let Layout { ends: [start, end], walls } = Layout::of(case);
        let lengths = walls.map(|wall| {
            let axis = wall.axis();
            let length = wall.to[axis] - wall.from[axis];
            let is_on_border = wall.from[1 - axis].is_multiple_of(SIDE);
            if is_on_border { length } else { length * (SIDE + 1) }
        });
        [SIDE * SIDE, lengths.iter().sum(), start.manhattan(end), 0].map(|part| part as u64)
    }
}

fn breach_of_walls(walls: &[Wall]) -> Option<Breach> {
    for (index, &wall) in walls.iter().enumerate() {
        let message = if wall.from == wall.to {
            "expected a wall of length 1 or more".into()
        } else if wall.from > wall.to {
            "expected the wall's left or upper end first".into()
        } else if let Some(other) = walls[..index].iter().position(|it| it.crosses(wall)) {
            format!("this wall crosses or overlaps wall {}", other + 1)
        } else {
            continue;
        };
        // The start and the end have the first two lines.
        return Some(Breach { line: 2 + index, message });
    }
    None
}

/// The same layout with one end or one wall placed anew. The result may break the judge's promises.
fn changed(mut layout: Layout, rng: &mut Rng) -> Layout {
    match rng.below(WALLS + 2) {
        end @ 0..2 => layout.ends[end] = Cell { row: rng.below(SIDE), col: rng.below(SIDE) },
        choice => {
            let line = rng.below(SIDE + 1);
            let length = 1 + rng.below(SIDE);
            let first = rng.below(SIDE - length + 1);
            let wall = Wall::vertical(line, first..first + length);
            layout.walls[choice - 2] = if rng.percent(50) { wall } else { wall.transposed() };
        }
    }
    layout
}
