//! Edge cases, each named for what it tests.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use maze_core::Cell;
use maze_kit::prelude::*;

use crate::layout::{Layout, ORDER, SIDE, SIZE, WALLS, Wall};

pub fn all(generator: &mut Generator) -> Vec<Group> {
    let open = Layout::open();
    let right_border = Wall::vertical(SIDE, 0..SIDE);
    let framed = [right_border, right_border.transposed(), open.walls[2]];
    let side_by_side = Layout { ends: [Cell::new(2, 2), Cell::new(2, 3)], ..open };
    let random = (0..MANY_CASES).filter_map(|_| generator.case(SIZE.into(), Shape::Random));
    let groups = [
        ("open", vec![open.to_case()]),
        ("same-maze-twice", vec![open.to_case(); 2]),
        ("corner-to-corner", between_corners(open.walls)),
        ("walls-on-the-border", between_corners(framed)),
        ("wall-then-none", crossings(3, 2..3, 2).take(1).chain([side_by_side.to_case()]).collect()),
        ("shortest-wall", on_each_line(2..3, 2)),
        ("first-unit-of-a-wall", on_each_line(0..SIDE - 1, 0)),
        ("last-unit-of-a-wall", on_each_line(1..SIDE, SIDE - 1)),
        ("just-before-a-wall", on_each_line(2..4, 1)),
        ("just-after-a-wall", on_each_line(2..4, 4)),
        ("many-cases", random.collect()),
    ];
    let groups = groups.into_iter().map(|(name, cases)| (name.to_owned(), cases));
    groups.chain(generator.detours(SIZE.into(), ORDER, 8)).collect()
}

/// The cases with these walls that lead from any corner to any corner.
fn between_corners(walls: [Wall; WALLS]) -> Vec<Case> {
    let corners = iproduct!([0, SIDE - 1], [0, SIDE - 1]).map(|(row, col)| Cell { row, col });
    let pairs = corners.clone().cartesian_product(corners);
    pairs.map(|ends| Layout { ends: ends.into(), walls }.to_case()).collect()
}

/// The [`crossings`] of every grid line inside the maze.
fn on_each_line(rows: Range<usize>, row: usize) -> Vec<Case> {
    (1..SIDE).flat_map(|line| crossings(line, rows.clone(), row)).collect()
}

/// Cases whose ends are on either side of the vertical grid line `line`, in `row`, with a wall
/// along `rows` of that line. Each is given in both directions, and mirrored so that the wall is
/// horizontal.
fn crossings(line: usize, rows: Range<usize>, row: usize) -> impl Iterator<Item = Case> {
    let mut layout = Layout::open();
    layout.walls[0] = Wall::vertical(line, rows);
    [[line - 1, line], [line, line - 1]].into_iter().flat_map(move |cols| {
        layout.ends = cols.map(|col| Cell { row, col });
        [layout.to_case(), layout.transposed().to_case()]
    })
}
