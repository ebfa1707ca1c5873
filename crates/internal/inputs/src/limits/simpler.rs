//! Simpler grids to try in place of one on which a program fails, and the weight that tells which
//! of two is simpler. A grid can be large, so each is made only when the shrinker asks for it.

use std::cmp::Reverse;
use std::ops::Range;

use maze_core::{GridCell, GridSize, Size3};
use maze_model::{Axis, Case, Mark};

use super::glyph_grid::{GlyphGrid, Pin};
use crate::geometry::around;
use crate::{Weight, plainest, spans, toward};

type Grids<'a> = Box<dyn Iterator<Item = GlyphGrid<'a>> + 'a>;

pub(super) fn all<'a>(grid: GlyphGrid<'a>) -> Box<dyn Iterator<Item = Case> + 'a> {
    let steps = [cut, cleared, drawn_together, with_lower_numbers, flattened, with_lower_values];
    Box::new(steps.into_iter().flat_map(move |step| step(grid.clone())).map(GlyphGrid::into_case))
}

/// The number of cells, then of cells that are not floor, then the gap between the ends, and last
/// how far the numbers and the values are from 0.
pub(super) fn weight(grid: &GlyphGrid) -> Weight {
    let ends = grid.cell_of(Mark::Start).zip(grid.cell_of(Mark::Goal));
    let gap = ends.map_or(0, |(start, goal)| start.manhattan(goal));
    let mut excess = 0_u64;
    for (number, bounds) in grid.numbers.iter().zip(&grid.limits.numbers) {
        excess = excess.saturating_add(number.abs_diff(plainest(bounds.least, bounds.most)));
    }
    for (rank, value) in grid.values.iter().enumerate() {
        excess = excess.saturating_add(value.abs_diff(plainest_value(grid, rank)));
    }
    [grid.glyphs.len() as u64, not_floor(grid).len() as u64, gap as u64, excess]
}

fn plainest_value(grid: &GlyphGrid, rank: usize) -> i64 {
    let (least, most) = grid.limits.alphabet.glyph(grid.glyphs[rank]).values();
    plainest(least, most)
}

fn not_floor(grid: &GlyphGrid) -> Vec<usize> {
    let floor = grid.limits.alphabet.floor();
    grid.ranks().filter(|&rank| grid.glyphs[rank] != floor).collect()
}

/// The grids that lack one run of levels, rows or columns.
fn cut(grid: GlyphGrid) -> Grids {
    let size = grid.size;
    let mut gaps = Vec::new();
    for axis in Axis::ALL {
        let spare = size[axis].saturating_sub(grid.limits.least[axis]);
        gaps.extend(spans(size[axis]).filter(|gap| gap.len() <= spare).map(|gap| (axis, gap)));
    }
    // The cuts that take the greatest share of a side come first, and among those the widest.
    gaps.sort_by_key(|(axis, gap)| (size[*axis].div_ceil(gap.len()), Reverse(gap.len())));
    Box::new(gaps.into_iter().flat_map(move |(axis, gap)| {
        let smaller = without(&grid, axis, gap.clone());
        let allowed = grid.limits.lowered(smaller.size);
        if allowed == smaller.size {
            return vec![smaller];
        }
        // The cut side bounds another, as in a square, so the other must lose as much. That loss is
        // tried at the same place and at either end.
        [gap.start, 0, usize::MAX].map(|start| cut_to(smaller.clone(), allowed, start)).to_vec()
    }))
}

/// The grid brought down to `size`, by one cut along each axis as near to `start` as it fits.
fn cut_to(mut grid: GlyphGrid, size: Size3, start: usize) -> GlyphGrid {
    for axis in Axis::ALL {
        let start = start.min(size[axis]);
        let excess = grid.size[axis] - size[axis];
        if excess > 0 {
            grid = without(&grid, axis, start..start + excess);
        }
    }
    grid
}

/// The grid without the `gap` along `axis`. A pin that stood in the gap moves to the cut.
pub(super) fn without<'a>(grid: &GlyphGrid<'a>, axis: Axis, gap: Range<usize>) -> GlyphGrid<'a> {
    let mut size = grid.size;
    size[axis] -= gap.len();
    let mut smaller = grid.refilled(size, grid.limits.floor());
    size.cells().for_each(|cell| {
        let mut source = cell;
        if cell[axis] >= gap.start {
            source[axis] += gap.len();
        }
        smaller.put(cell, grid.get(grid.rank(source)));
    });
    let last = (size[axis] - 1).saturating_sub(grid.limits.margin()[axis]);
    for Pin { cell, .. } in &mut smaller.pins {
        if cell[axis] >= gap.start {
            cell[axis] = (cell[axis].max(gap.end) - gap.len()).min(last);
        }
    }
    smaller
}

/// The grids in which one run of the other cells has become floor.
fn cleared(grid: GlyphGrid) -> Grids {
    let mut ranks = not_floor(&grid);
    ranks.retain(|&rank| grid.limits.border.is_none() || grid.is_free(rank));
    Box::new(spans(ranks.len()).map(move |span| {
        let mut grid = grid.clone();
        ranks[span].iter().for_each(|&rank| grid.set(rank, grid.limits.floor()));
        grid
    }))
}

/// The grids in which one pin has moved by a cell, which often lets the next cut succeed.
fn drawn_together(grid: GlyphGrid) -> Grids {
    let mut moves = Vec::new();
    for index in grid.movable_pins() {
        moves.extend(around(grid.size, grid.pins[index].cell, 1).map(|to| (index, to)));
    }
    Box::new(moves.into_iter().map(move |(index, to)| grid.edited(|it| it.pins[index].cell = to)))
}

/// The grids in which one number is nearer to 0.
fn with_lower_numbers(grid: GlyphGrid) -> Grids {
    let mut changes = Vec::new();
    for (index, bounds) in grid.limits.numbers.iter().enumerate() {
        let lower = toward(grid.numbers[index], plainest(bounds.least, bounds.most));
        changes.extend(lower.into_iter().map(|number| (index, number)));
    }
    Box::new(changes.into_iter().map(move |(index, to)| grid.edited(|it| it.numbers[index] = to)))
}

/// The cells whose values could be nearer to 0.
fn with_high_values(grid: &GlyphGrid) -> Vec<usize> {
    (0..grid.values.len()).filter(|&rank| grid.values[rank] != plainest_value(grid, rank)).collect()
}

/// The grids in which one run of the values is as near to 0 as it can be.
fn flattened(grid: GlyphGrid) -> Grids {
    let ranks = with_high_values(&grid);
    Box::new(spans(ranks.len()).map(move |span| {
        let mut flatter = grid.clone();
        for &rank in &ranks[span] {
            flatter.values[rank] = plainest_value(&grid, rank);
        }
        flatter
    }))
}

/// The grids in which one value is lowered in every cell that has it.
fn with_lower_values(grid: GlyphGrid) -> Grids {
    Box::new(with_high_values(&grid).into_iter().flat_map(move |rank| {
        let grid = grid.clone();
        let old = grid.get(rank);
        toward(old.value, plainest_value(&grid, rank)).into_iter().skip(1).map(move |value| {
            let mut lower = grid.clone();
            for other in grid.ranks().filter(|&other| grid.get(other) == old) {
                lower.values[other] = value;
            }
            lower
        })
    }))
}
