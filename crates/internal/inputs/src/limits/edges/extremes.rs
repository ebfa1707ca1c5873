//! Edge cases that take each side, glyph, mark and number to its extremes.

use maze_core::{Cell3, GridSize, Size3};
use maze_model::{Axis, Symbol};

use super::collection::{EdgeCases, open};
use crate::geometry::{BOUNDLESS, around, cell_by, cube, size_by};
use crate::limits::glyph_grid::GlyphGrid;
use crate::{Generator, Sketch};

pub(super) fn small(edges: &mut EdgeCases, generator: &mut Generator) {
    let limits = edges.limits;
    let near_least = |more: Cell3| limits.nearest(size_by(|axis| limits.least[axis] + more[axis]));
    let mut sizes = Vec::new();
    for size in Size3::new(2, 3, 3).cells().map(near_least) {
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    edges.add_random("least-sides", &sizes, generator);

    let roomy = edges.inside(limits.with_border(Size3::new(3, 4, 5)));
    for size in [edges.inside(cube(1)), roomy] {
        let grids = of_one_symbol(edges, size);
        edges.add_grids(if size == roomy { "one-glyph" } else { "smallest-of-one-glyph" }, grids);
    }
    edges.add("chequered", chequered(roomy));
    let Some(floor) = edges.paint(&open(roomy)) else { return };
    loose_marks(edges, &floor);
    pins(edges, &floor);

    let Some(winding) = edges.paint(&crate::shapes::serpentine(roomy)) else { return };
    let mut grids = Vec::new();
    for (index, bounds) in limits.numbers.iter().enumerate() {
        for number in [bounds.least, bounds.most] {
            grids.extend(
                [&floor, &winding].map(|grid| grid.edited(|it| it.numbers[index] = number)),
            );
        }
    }
    edges.add_grids("least-and-most-numbers", grids);
}

pub(super) fn large(edges: &mut EdgeCases, generator: &mut Generator) {
    let most = edges.inside(BOUNDLESS);
    // Each of these grids has a file to itself, so that no file takes longer than one of the
    // judge's may.
    for (number, grid) in (1..).zip(of_one_symbol(edges, most).into_iter().take(8)) {
        edges.add_grids(&format!("largest-of-one-glyph-{number}"), vec![grid]);
    }
    edges.add("largest-chequered", chequered(most)[..1].to_vec());
    for number in 1..=2 {
        let size = edges.limits.nearest(BOUNDLESS);
        edges.add_random(&format!("largest-random-{number}"), &[size], generator);
    }
}

/// A grid full of each glyph, and of each end of a range. Other glyphs appear only where they are
/// promised.
fn of_one_symbol<'a>(edges: &mut EdgeCases<'a>, size: Size3) -> Vec<GlyphGrid<'a>> {
    let mut grids = Vec::new();
    let Some(floor) = edges.paint(&open(size)) else { return grids };
    for (glyph, kind) in edges.limits.alphabet.iter().filter(|(_, kind)| !kind.is_single()) {
        let (first, last) = kind.values();
        for value in if first == last { vec![first] } else { vec![first, last] } {
            grids.push(floor.refilled(floor.size, Symbol { glyph, value }));
        }
    }
    grids
}

/// Mazes that fall into as many parts as they can. The parts touch only at their corners.
fn chequered(size: Size3) -> Vec<Sketch> {
    let sketch =
        |odd| Sketch::from_fn(size, |Cell3 { level, row, col }| (level + row + col) % 2 == odd);
    vec![sketch(0), sketch(1)]
}

/// The corners of the part of `grid` that is inside any border, and then its middle.
fn corners_and_middle(grid: &GlyphGrid) -> (Vec<Cell3>, Cell3) {
    let margin = grid.limits.margin();
    // Each cell of a cube of side 2 stands for a corner: 0 is the near end of an axis, and 1 the
    // far.
    let corner = |far: Cell3| {
        let end = |axis: Axis| (grid.size[axis] - 1).saturating_sub(margin[axis]);
        cell_by(|axis| if far[axis] == 1 { end(axis) } else { margin[axis].min(end(axis)) })
    };
    (cube(2).cells().map(corner).collect(), cell_by(|axis| grid.size[axis] / 2))
}

/// Walls in a cell.
fn shut_in(grid: &mut GlyphGrid, cell: Cell3) {
    for next in around(grid.size, cell, 1) {
        grid.put(next, grid.limits.obstacle());
    }
}

/// Adds grids for each glyph that may stand any number of times. It is absent, alone, in corners,
/// in pairs and shut in.
fn loose_marks<'a>(edges: &mut EdgeCases<'a>, floor: &GlyphGrid<'a>) {
    let limits = edges.limits;
    let (corners, middle) = corners_and_middle(floor);
    for glyph in limits.loose_glyphs() {
        let with = |cells: &[Cell3]| {
            floor.edited(|grid| {
                grid.replace(glyph, limits.floor());
                for &cell in cells {
                    grid.put(cell, limits.symbol(glyph));
                }
            })
        };
        let mut grids = vec![with(&[]), with(&[middle]), with(&corners)];
        grids.extend(corners.iter().map(|&corner| with(&[corner])));
        grids.push(with(&[corners[0], corners[7]]));
        for cell in [middle].into_iter().chain(floor.pins.iter().map(|pin| pin.cell)) {
            grids.extend(around(floor.size, cell, 1).map(|neighbour| with(&[middle, neighbour])));
        }
        for others in [&[middle][..], &[middle, corners[0]]] {
            grids.push(with(others).edited(|grid| shut_in(grid, middle)));
        }
        edges.add_grids(&format!("places-of-glyph-{}", glyph + 1), grids);
    }
}

/// Adds grids in which each mark that stands once is in each corner, or is shut in.
fn pins<'a>(edges: &mut EdgeCases<'a>, floor: &GlyphGrid<'a>) {
    let (corners, middle) = corners_and_middle(floor);
    let mut grids = Vec::new();
    for index in floor.movable_pins() {
        for &cell in corners.iter().chain([&middle]) {
            let mut grid = floor.clone();
            if let Some(other) = grid.pin_on(cell) {
                grid.pins[other].cell = floor.pins[index].cell;
            }
            grid.pins[index].cell = cell;
            if cell == middle {
                shut_in(&mut grid, middle);
            }
            grids.push(grid);
        }
    }
    edges.add_grids("marks-in-corners-and-shut-in", grids);
}
