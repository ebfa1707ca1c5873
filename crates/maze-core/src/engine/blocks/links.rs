//! A grid as the moves that each of its blocks has.

use super::SIDE;
use crate::GridCell;
use crate::cell::{Point, points};
use crate::engine::{Terrain, Tiles};

/// The moves of every block, in reading order. Around the grid lies a border of blocks that have no
/// moves.
#[derive(Clone)]
#[cfg_attr(test, derive(PartialEq))]
pub(crate) struct LinkTable {
    pub(super) blocks: Vec<Links>,
    /// For each block, whether it has every move that stays within it.
    pub(super) is_clear: Vec<bool>,
    /// The length of a row of blocks.
    pub(super) across: usize,
    /// The extent of the grid, in cells.
    pub(super) extent: Point,
    /// How many moves lead east or south.
    moves: i64,
    /// How many cells have a move both to the east and to the south.
    forks: i64,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Links {
    /// For each row, a bit for each cell that has a move to the south.
    pub south: [u16; SIDE],
    /// For each row, a bit for each cell that has a move to the east.
    pub east: [u16; SIDE],
}

impl Links {
    /// Whether the block has every move that stays within it.
    #[inline]
    fn is_clear(&self) -> bool {
        // Moves south from the last row, and east from the last column, leave the block.
        self.south[..SIDE - 1] == [u16::MAX; SIDE - 1] && self.east.iter().all(|row| !row << 1 == 0)
    }
}

impl LinkTable {
    pub fn new<C: GridCell>(terrain: &(impl Terrain<C> + ?Sized)) -> Self {
        let tiles = terrain.layout();
        let [cols, rows, _] = tiles.counts();
        let across = cols.div_ceil(2) + 2;
        let mut blocks = vec![Links::default(); across * (rows.div_ceil(2) + 2)];
        let mut moves = 0;
        let mut forks = 0;
        for place in points(tiles.counts()) {
            let corner @ [col, row, _] = Tiles::<C>::point(place, 0);
            let (tile, _) = tiles.locate(corner);
            let east = terrain.links(tile, 0);
            let south = terrain.links(tile, 1);
            moves += i64::from(east.count_ones() + south.count_ones());
            forks += i64::from((east & south).count_ones());
            // A tile is a quarter of a block, and has a byte for each of its rows.
            let links = &mut blocks[index(corner, across)];
            for line in 0..8 {
                let bits = |word: u64| u16::from(word.to_le_bytes()[line]) << (col % SIDE);
                links.east[row % SIDE + line] |= bits(east);
                links.south[row % SIDE + line] |= bits(south);
            }
        }
        let is_clear = blocks.iter().map(Links::is_clear).collect();
        Self { blocks, is_clear, across, extent: tiles.extent(), moves, forks }
    }

    /// The percentage of moves to the east or south that start where the other does too. It is
    /// near 100 with few walls, about 80 in corridors four cells wide, and under 40 in narrow ones.
    #[inline]
    pub fn roominess(&self) -> usize {
        (200 * self.forks / self.moves.max(1)) as usize
    }

    /// Adds or takes away the move from `point` to the next cell along `axis`.
    #[inline]
    pub fn toggle_link(&mut self, point @ [col, row, _]: Point, axis: usize) {
        let index = index(point, self.across);
        let links = &mut self.blocks[index];
        let rows = [&mut links.east[row % SIDE], &mut links.south[row % SIDE]];
        let bit = 1 << (col % SIDE);
        *rows[axis] ^= bit;
        let change = if *rows[axis] & bit == 0 { -1 } else { 1 };
        self.moves += change;
        if *rows[1 - axis] & bit != 0 {
            self.forks += change;
        }
        self.is_clear[index] = links.is_clear();
    }
}

/// Which block holds a cell that is on the grid or next to it.
#[inline(always)]
pub(super) fn index([col, row, _]: Point, across: usize) -> usize {
    row.wrapping_add(SIDE) / SIDE * across + col.wrapping_add(SIDE) / SIDE
}
