//! A grid as a byte for each cell that tells which steps a piece can take from it.

use super::gait::{Gait, Step};
use crate::cell::{Point, reading_index};
use crate::engine::Tiles;
use crate::engine::sweep::exits::{SPREAD, padded};
use crate::engine::tiles::{ones, word_at};
use crate::{Cell, GridCell};

#[derive(Clone)]
pub(in crate::engine) struct MoveTable {
    gait: Gait,
    pub extent: Point,
    /// For each cell, a bit for each step that it can take.
    pub moves: Vec<u8>,
    /// The steps that a cell does not skip, for each step that can lead to it and each set of steps
    /// that its parent can have. A start counts as having a parent with no steps.
    pub wanted: [u8; 8 * 256],
    /// For each set of steps, their queue entries, to each of which the parent's has to be added.
    pub followers: [[u64; 8]; 256],
}

impl MoveTable {
    pub(super) fn new(tiles: &Tiles<Cell>, gait: Gait) -> Box<Self> {
        let extent = padded(tiles.extent());
        let moves = Self::moves(tiles, gait, extent);
        let steps = *gait.steps();
        let mut table = Box::new(Self {
            gait,
            extent,
            moves,
            wanted: [u8::MAX; 8 * 256],
            followers: [[0; 8]; 256],
        });
        for (set, followers) in (0..).zip(&mut table.followers) {
            for (entry, way) in followers.iter_mut().zip(ones(set)) {
                let offset = steps[way][0] * extent[0] as isize + steps[way][1];
                *entry = ((way as u64) << 40).wrapping_add_signed(offset as i64);
            }
        }
        for (came, wanted) in table.wanted.chunks_mut(256).enumerate() {
            let from_parent =
                |[down, right]: Step| match [steps[came][0] + down, steps[came][1] + right] {
                    [0, 0] => 1 << came,
                    sum => steps.iter().position(|&step| step == sum).map_or(0, |way| 1 << way),
                };
            for (way, step @ [down, right]) in steps.into_iter().enumerate() {
                let sides = if (down * right).abs() == 1 {
                    from_parent([down, 0]) | from_parent([0, right])
                } else {
                    0
                };
                let sooner = from_parent(step) | sides;
                for (parent, wanted) in wanted.iter_mut().enumerate() {
                    *wanted &= !(u8::from(parent & sooner != 0) << way);
                }
            }
        }
        table
    }

    /// Works out again each step that needs the `changed` cell to be open.
    pub fn update<C: GridCell>(&mut self, tiles: &Tiles<C>, changed: Point) {
        let at = |[down, right]: Step| {
            let point =
                [changed[0].wrapping_add_signed(right), changed[1].wrapping_add_signed(down), 0];
            reading_index(tiles.extent(), point).map(|_| point)
        };
        // The other cells that such a step needs all touch the changed one.
        let mut is_open = [[false; 3]; 3];
        for (down, row) in (-1..).zip(&mut is_open) {
            for (right, is_open) in (-1..).zip(row) {
                *is_open = at([down, right]).is_some_and(|point| tiles.get(point));
            }
        }
        for (way, step @ [down, right]) in self.gait.steps().iter().copied().enumerate() {
            let end_and_sides = [step, [down, 0], [0, right]];
            let needed = &end_and_sides[..if self.gait.needs_sides() { 3 } else { 1 }];
            for &[to_row, to_col] in needed {
                let Some([col, row, _]) = at([-to_row, -to_col]) else { continue };
                let can_step = needed.iter().fold(true, |can_step, &[down, right]| {
                    can_step & is_open[(1 + down - to_row) as usize][(1 + right - to_col) as usize]
                });
                let moves = &mut self.moves[row * self.extent[0] + col];
                *moves = *moves & !(1 << way) | u8::from(can_step) << way;
            }
        }
    }

    /// Works out every cell's steps, 32 cells of a row at a time.
    fn moves(tiles: &Tiles<Cell>, gait: Gait, [stride, rows, _]: Point) -> Vec<u8> {
        let [cols, ..] = tiles.extent();
        let bits = tiles.to_bits(tiles.words());
        let mut moves = vec![0; stride * rows];
        for (row, line) in moves.chunks_mut(stride.max(1)).enumerate() {
            for (col, cells) in (0..).step_by(32).zip(line[..cols].chunks_mut(32)) {
                // The five rows around this one, from two columns before these on.
                let near = [0, 1, 2, 3, 4].map(|down| {
                    let row = (row + down).wrapping_sub(2);
                    let first = usize::saturating_sub(col, 2);
                    let within = u64::MAX >> 64_usize.saturating_sub(cols - first);
                    if row < rows {
                        (word_at(&bits, row * cols + first) & within) << (first + 2 - col)
                    } else {
                        0
                    }
                });
                let open = |down: isize, right: isize| near[(down + 2) as usize] >> (right + 2);
                let planes = gait.steps().map(|[down, right]| {
                    open(down, right)
                        & if gait.needs_sides() { open(down, 0) & open(0, right) } else { u64::MAX }
                });
                for (shift, cells) in (0..).step_by(8).zip(cells.chunks_mut(8)) {
                    let bytes = (0..8).fold(0, |bytes, way| {
                        bytes | SPREAD[usize::from((planes[way] >> shift) as u8)] << way
                    });
                    cells.copy_from_slice(&bytes.to_le_bytes()[..cells.len()]);
                }
            }
        }
        moves
    }
}
