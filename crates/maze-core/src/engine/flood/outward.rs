//! The flood for a field. Its free moves lead away from the origin, so a cell's distance is again
//! the Manhattan distance plus twice its wave.

use super::free::dividers;
use super::{Flood, OFFERED, SEEN};
use crate::GridCell;
use crate::cell::Point;
use crate::engine::cpu::accelerated;
use crate::engine::stamps::Stamps;
use crate::engine::tiles::ones;
use crate::engine::{Terrain, Tiles};

/// A visit to a tile takes as long as a sweep takes for this many cells.
const CELLS_A_VISIT: usize = 24;
/// The flood gives way to a sweep once it has fallen this many cells behind what a sweep would have
/// done in the same time.
const MOST_CELLS_BEHIND: usize = 256;

impl Flood {
    /// Stamps cells with their distance from an open `origin`, wave by wave, for as long as that
    /// is quicker than a sweep.
    pub fn outward<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        origin: C,
        stamps: &mut Stamps,
    ) {
        self.start(terrain, origin);
        let tiles = terrain.layout();
        let dividers = dividers::<C, true>(tiles, Some(origin));
        accelerated(
            #[inline(always)]
            move || {
                let mut reached = 0;
                let mut credit = MOST_CELLS_BEHIND;
                while self.queue.len > 0 && credit > 0 {
                    let least = stamps.base + 2 * self.wave as u32;
                    let mut gain = 0;
                    let extent = stamps.extent;
                    let values = &mut stamps.values[..];
                    let visits = self.fill(
                        terrain,
                        &dividers,
                        usize::MAX,
                        #[inline(always)]
                        |tile, cells| {
                            gain += cells.count_ones() as usize;
                            stamp(values, extent, tiles.place(tile), cells, origin, least);
                        },
                    );
                    self.next_wave();
                    reached += gain;
                    credit = (credit + gain)
                        .saturating_sub(CELLS_A_VISIT * visits)
                        .min(MOST_CELLS_BEHIND);
                }
                stamps.cover(reached);
            },
        )
    }

    /// The cells at which a sweep has to carry on, each with its distance.
    pub fn frontier<C: GridCell>(
        &self,
        tiles: &Tiles<C>,
        origin: C,
    ) -> impl Iterator<Item = (C, usize)> {
        self.queue.tiles().flat_map(move |tile| {
            let marks = self.marks[tile];
            let place = tiles.place(tile);
            ones(marks[OFFERED + self.wave % 2] & !marks[SEEN]).map(move |bit| {
                let cell = C::from_point(Tiles::<C>::point(place, bit));
                (cell, cell.manhattan(origin) + 2 * self.wave)
            })
        })
    }
}

/// Stamps `cells` of the tile at `place` with `least` plus their Manhattan distance from `origin`.
/// The compiler makes one vector of each line.
#[inline(always)]
fn stamp<C: GridCell>(
    values: &mut [u32],
    [cols, rows, _]: Point,
    place: Point,
    mut cells: u64,
    origin: C,
    least: u32,
) {
    let side = Tiles::<C>::SIDE;
    let origin = origin.point();
    let left = (place[0] * side).wrapping_sub(origin[0]) as i32;
    let across: [_; 8] = std::array::from_fn(|lane| left.wrapping_add(lane as i32).unsigned_abs());
    while cells != 0 {
        let first = cells.trailing_zeros() as usize / side * side;
        let masks = LANES[usize::from((cells >> first) as u8)];
        cells &= !(((1 << side) - 1) << first);
        let [col, row, level] = Tiles::<C>::point(place, first);
        let least = least + (row.abs_diff(origin[1]) + level.abs_diff(origin[2])) as u32;
        let values = &mut values[(level * rows + row) * cols + col..][..side];
        let mut line = [0; 8];
        for lane in 0..side {
            // A new stamp is greater than any from an earlier query.
            line[lane] = values[lane].max(least.wrapping_add(across[lane]) & masks[lane]);
        }
        values.copy_from_slice(&line[..side]);
    }
}

/// Each bit of the index widened to a lane. Working that out in the loop compiles to masked
/// stores, which are slow on AMD processors.
static LANES: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u32 * u32::MAX;
        at += 1;
    }
    table
};
