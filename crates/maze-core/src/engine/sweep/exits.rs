//! A grid as a byte for each cell, in reading order, that tells which moves lead from it.
//!
//! A cell's exits are queued all at once and unseen; each is tested when its turn comes. To keep
//! repeats rare, a cell skips the move back. Unless walls are thin, it also skips any move along an
//! earlier axis that its parent had: the parent's other child reaches that neighbour just as soon.

use crate::GridCell;
use crate::cell::{Point, points, reading_index};
use crate::engine::tiles::ones;
use crate::engine::{Terrain, Tiles};

/// A set of moves. Each has the bit of its [way](crate::Direction::way).
type Moves = u8;

#[derive(Clone)]
pub(crate) struct Exits {
    cells: Vec<Moves>,
    table: Vec<Followers>,
    extent: Point,
}

/// The queue entries for a cell's neighbours, to each of which the cell's own index has to be
/// added. Only the first `count` are used. An entry has a cell's index in its low half, and the
/// start of its row of the table in its high half.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Followers {
    pub entries: [u64; 6],
    pub count: usize,
}

impl Exits {
    pub fn new<C: GridCell, T: Terrain<C> + ?Sized>(terrain: &T) -> Self {
        let tiles = terrain.layout();
        let extent = padded(tiles.extent());
        let side = Tiles::<C>::SIDE;
        let ways = 2 * C::AXES;
        let count = extent.into_iter().product();
        let mut cells = vec![0; count + 8];
        for place in points(tiles.counts()) {
            let planes = terrain.moves_from(tiles.locate(Tiles::<C>::point(place, 0)).0);
            for_each!(line in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
                let first = line * side;
                if first < 64
                    && let Some(index) = reading_index(extent, Tiles::<C>::point(place, first))
                    && let Some(bytes) = cells[index..].first_chunk_mut()
                {
                    // Past the row's end the tile's cells have no moves, so `|` changes nothing.
                    let mut word = u64::from_le_bytes(*bytes);
                    for (way, plane) in planes[..ways].iter().enumerate() {
                        word |= SPREAD[(plane >> first) as usize % (1 << side)] << way;
                    }
                    *bytes = word.to_le_bytes();
                }
            });
        }
        cells.truncate(count);
        Self { cells, table: table(extent, ways, T::THIN), extent }
    }

    /// Adds or takes away both moves between `point` and the next cell along `axis`.
    #[inline]
    pub fn toggle_link(&mut self, [col, row, level]: Point, axis: usize) {
        let [cols, rows, _] = self.extent;
        let first = (level * rows + row) * cols + col;
        let forward = 2 * axis;
        // Taking both cells as a slice checks that neither move can lead outside.
        let stride = offset(self.extent, forward) as usize;
        let cells = &mut self.cells[first..=first + stride];
        cells[0] ^= 1 << forward;
        cells[stride] ^= 1 << (forward + 1);
    }

    /// Each cell's moves. None leads outside the slice.
    #[inline(always)]
    pub fn cells(&self) -> &[Moves] {
        &self.cells
    }

    /// The table that tells what a cell queues. It has a row for each set of moves that a cell may
    /// skip, and in that row an item for each set of moves that a cell may have. An item's entries
    /// follow only the moves that the cell has, and each names the start of a row.
    #[inline(always)]
    pub(super) fn table(&self) -> &[Followers] {
        &self.table
    }

    /// The grid's extent with its rows padded, which gives each cell its index here and in stamps.
    #[inline(always)]
    pub fn extent(&self) -> Point {
        self.extent
    }

    /// The index of `cell`. One that is blocked or off the grid has none.
    #[inline]
    pub fn index<C: GridCell>(&self, terrain: &impl Terrain<C>, cell: C) -> Option<usize> {
        terrain.index(cell).and(reading_index(self.extent, cell.point()))
    }
}

/// Pads a long row, so that its stamps fill an odd number of cache lines. With rows of 512 cells,
/// say, the cells of a column would compete for two places in the cache, and a field could take
/// half as long again.
pub(in crate::engine) fn padded(extent @ [cols, rows, levels]: Point) -> Point {
    const STAMPS_A_LINE: usize = 16;
    /// Shorter rows spread over the cache well enough, and padding them would waste much memory.
    const LONG_ROW: usize = 128;
    match cols {
        _ if extent.contains(&0) => [0; 3],
        ..LONG_ROW => extent,
        _ => {
            let cols = (cols + STAMPS_A_LINE).next_multiple_of(2 * STAMPS_A_LINE) - STAMPS_A_LINE;
            [cols, rows, levels]
        }
    }
}

/// What a move adds to a cell's index.
#[inline]
pub(in crate::engine) fn offset([cols, rows, _]: Point, way: usize) -> isize {
    let stride = [1, cols, cols * rows][way / 2] as isize;
    if way.is_multiple_of(2) { stride } else { -stride }
}

fn table(extent: Point, ways: usize, is_thin: bool) -> Vec<Followers> {
    let mut table = vec![Followers::default(); 1 << (2 * ways)];
    for (index, followers) in table.iter_mut().enumerate() {
        let skipped = index >> ways;
        let open = index % (1 << ways);
        for way in ones((open & !skipped) as u64) {
            let earlier_axes = if is_thin { 0 } else { (1 << (way & !1)) - 1 };
            let row = ((1 << (way ^ 1) | open & earlier_axes) << ways) as u64;
            followers.entries[followers.count] =
                (row << 32).wrapping_add(offset(extent, way) as u64);
            followers.count += 1;
        }
    }
    table
}

/// Each bit of the index moved to the bottom of its own byte.
pub(in crate::engine) static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | (bits % 2) as u64;
        bits += 1;
    }
    table
};
