//! How students go wrong here, for `stress` to recognise.

use maze_judge::{Flaw, Mistake, ModelSearch, Offset};

use crate::layout::{Layout, Segment};

const WHOLE_WALL: &str =
    "A wall from 1 to 3 runs along cells 2 and 3: check both ends of your loop.";
const BOTH_WAYS: &str = "Mark each wall in the cells on both of its sides.";

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        does: "has the rows and columns of the start and the end swapped",
        advice: "The input gives the column first.",
        flaw: Flaw::Change(|search| {
            search.starts.iter_mut().chain(&mut search.goals).for_each(|cell| cell.swap(1, 2));
        }),
    },
    Mistake {
        does: "leaves out the first piece of each wall",
        advice: WHOLE_WALL,
        flaw: Flaw::Answer(|search| with_shorter_walls(search, 1, 0)),
    },
    Mistake {
        does: "leaves out the last piece of each wall",
        advice: WHOLE_WALL,
        flaw: Flaw::Answer(|search| with_shorter_walls(search, 0, 1)),
    },
    Mistake {
        does: "can pass a wall from one side",
        advice: BOTH_WAYS,
        flaw: Flaw::ChangeInSomeOrder(|it| it.step = |it, from, by| step(it, from, by, 1)),
    },
    Mistake {
        does: "can pass every wall from one side",
        advice: BOTH_WAYS,
        flaw: Flaw::ChangeInSomeOrder(|it| it.step = |it, from, by| step(it, from, by, 2)),
    },
];

/// A move that no wall bars if it is among the first `free` of the moves.
fn step(search: &ModelSearch, from: Offset, by: Offset, free: usize) -> Option<Offset> {
    let may_pass = search.moves[..free].contains(&by) || !search.is_barred(from, by);
    may_pass.then(|| ModelSearch::sum(from, by))
}

fn with_shorter_walls(search: &ModelSearch, at_start: usize, at_end: usize) -> Option<usize> {
    let mut layout = Layout::of(search.case);
    for Segment(from, to) in &mut layout.walls {
        let axis = usize::from(from[0] == to[0]);
        (from[axis], to[axis]) = (from[axis] + at_start, to[axis] - at_end);
    }
    ModelSearch::new(&layout.to_case()).distance()
}
