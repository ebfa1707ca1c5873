//! How students go wrong here, for `stress` to recognise.

use std::borrow::Cow;

use maze_kit::prelude::*;

use crate::layout::{Layout, Wall, X, Y};

const WHOLE_WALL: &str =
    "A wall from 1 to 3 runs along cells 2 and 3: check both ends of your loop.";

/// Which walls a mistake touches. A wall is named by the axis that it runs along.
const HORIZONTAL: &[usize] = &[X];
const VERTICAL: &[usize] = &[Y];
const BOTH: &[usize] = &[X, Y];

#[rustfmt::skip]
pub const MISTAKES: &[Mistake] = &[
    Mistake::new("has the rows and columns of the start and the end swapped", "The input gives the column first.", &[
        |it| it.starts.iter_mut().chain(&mut it.goals).for_each(|cell| cell.swap(1, 2)),
    ]),
    Mistake::new("has the rows and columns of the walls swapped", "Each end of a wall is given as its distance from the left, and then from the top.", &[
        |it| rebuild(it, |layout| layout.walls = layout.transposed().walls),
    ]),
    Mistake::new("leaves out a piece at one end of a wall", WHOLE_WALL, &[
        |it| stretch(it, BOTH, 1, 0), |it| stretch(it, HORIZONTAL, 1, 0), |it| stretch(it, VERTICAL, 1, 0),
        |it| stretch(it, BOTH, 0, -1), |it| stretch(it, HORIZONTAL, 0, -1), |it| stretch(it, VERTICAL, 0, -1),
    ]),
    Mistake::new("makes a wall one piece too long", WHOLE_WALL, &[
        |it| stretch(it, BOTH, -1, 0), |it| stretch(it, HORIZONTAL, -1, 0), |it| stretch(it, VERTICAL, -1, 0),
        |it| stretch(it, BOTH, 0, 1), |it| stretch(it, HORIZONTAL, 0, 1), |it| stretch(it, VERTICAL, 0, 1),
    ]),
    Mistake::new("slides a wall one cell along its own line", WHOLE_WALL, &[
        |it| stretch(it, BOTH, -1, -1), |it| stretch(it, HORIZONTAL, -1, -1), |it| stretch(it, VERTICAL, -1, -1),
        |it| stretch(it, BOTH, 1, 1), |it| stretch(it, HORIZONTAL, 1, 1), |it| stretch(it, VERTICAL, 1, 1),
    ]),
    Mistake::new("puts a wall on the line next to its own", "A wall on line 2 stands between cells 2 and 3, if cells are counted from 1.", &[
        |it| shift(it, BOTH, -1), |it| shift(it, HORIZONTAL, -1), |it| shift(it, VERTICAL, -1),
        |it| shift(it, BOTH, 1), |it| shift(it, HORIZONTAL, 1), |it| shift(it, VERTICAL, 1),
    ]),
    Mistake::new("does not see the horizontal walls, or the vertical ones", "A wall is vertical if its two ends are equally far from the left. Check both kinds.", &[
        |it| stretch(it, HORIZONTAL, 0, -6), |it| stretch(it, VERTICAL, 0, -6),
    ]),
    Mistake::new("keeps only some of the three walls", "Check the loop that reads them, and that one wall does not overwrite another.", &[
        |it| rebuild(it, |layout| layout.walls[2] = Wall::harmless(0)),
        |it| rebuild(it, |layout| layout.walls = [layout.walls[0]; 3]),
        |it| rebuild(it, |layout| layout.walls = [layout.walls[2]; 3]),
    ]),
    Mistake::new("can pass a wall from one side", "Mark each wall in the cells on both of its sides.", &[
        |it| it.step = |it, from, by| step(it, from, by, 1),
        |it| it.step = |it, from, by| step(it, from, by, 2),
    ]).in_some_order(),
];

/// Where a move leads, if the first `free` of the search's moves can pass through walls.
fn step(search: &ModelSearch, from: Offset, by: Offset, free: usize) -> Option<Offset> {
    let may_pass = search.moves.iter().take(free).any(|&it| it == by);
    (may_pass || !search.is_barred(from, by)).then(|| ModelSearch::sum(from, by))
}

/// Gives the search the maze that it would have if it misread the layout in this way.
fn rebuild(search: &mut ModelSearch, change: impl Fn(&mut Layout)) {
    let mut layout = Layout::of(&search.case);
    change(&mut layout);
    search.case = Cow::Owned(layout.to_case());
}

/// Changes each wall that runs along one of `axes`.
fn change_walls(search: &mut ModelSearch, axes: &[usize], change: &dyn Fn(Wall) -> Wall) {
    rebuild(search, |layout| {
        for wall in &mut layout.walls {
            if axes.contains(&wall.axis()) {
                *wall = change(*wall);
            }
        }
    });
}

fn stretch(search: &mut ModelSearch, axes: &[usize], first: isize, last: isize) {
    change_walls(search, axes, &|wall| wall.stretched(first, last));
}

fn shift(search: &mut ModelSearch, axes: &[usize], by: isize) {
    change_walls(search, axes, &|wall| wall.shifted(by));
}
