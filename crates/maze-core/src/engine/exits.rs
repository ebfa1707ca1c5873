//! A grid as a byte for each cell, in reading order, that tells which of its neighbours are open;
//! and the loop that takes one ring of a breadth-first search over those bytes to the next.
//!
//! A cell's exits are queued all at once and unseen; each is tested when its turn comes. To keep
//! repeats rare, a cell skips the move back, and any move along an earlier axis that its parent
//! also had: the parent's other child reaches that neighbour just as soon.

use super::tiles::{Tiles, ones};
use crate::cell::{Point, points, reading_index};
use crate::{Direction, Grid, GridCell};

/// A set of moves. Bit `2 * axis` is the forward move and the bit above it the backward one.
type Moves = u8;

#[derive(Clone)]
pub(crate) struct Exits {
    /// No exit leads off the grid, which [`expand`](Self::expand) relies on.
    cells: Vec<Moves>,
    /// What a cell queues, by the moves that it skips and then by those that it has.
    table: Vec<Followers>,
    /// The grid's extent with its rows padded, which gives each cell its index here and in stamps.
    pub(super) extent: Point,
}

/// In its low half a cell's index, and in its high half the row of `table` for what the cell skips.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry(u64);

/// The entries for a cell's neighbours, less the cell's index. Only the first `count` are meant.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Followers {
    entries: [u64; 6],
    count: usize,
}

impl Exits {
    pub fn new<C: GridCell>(tiles: &Tiles<C>) -> Self {
        let (extent, side, ways) = (padded(tiles.extent()), Tiles::<C>::SIDE, 2 * C::AXES);
        let count = extent.into_iter().product();
        let mut cells = vec![0; count + 8];
        for place in points(tiles.counts()) {
            let planes = open_neighbours(tiles, tiles.locate(Tiles::<C>::point(place, 0)).0);
            for first in (0..64).step_by(side) {
                let Some(index) = reading_index(extent, Tiles::<C>::point(place, first)) else {
                    continue;
                };
                let bytes = (0..ways).fold(0, |bytes, way| {
                    bytes | SPREAD[(planes[way] >> first) as usize % (1 << side)] << way
                });
                // Past the row's end the tile's cells are blocked, so their bytes are zero.
                for (cell, byte) in cells[index..index + 8].iter_mut().zip(bytes.to_le_bytes()) {
                    *cell |= byte;
                }
            }
        }
        cells.truncate(count);
        let followers =
            |index: usize| Followers::new(extent, ways, index >> ways, index % (1 << ways));
        Self { cells, table: (0..1 << (2 * ways)).map(followers).collect(), extent }
    }

    /// Follows a change to `cell` in `tiles`.
    pub fn update<C: GridCell>(&mut self, tiles: &Tiles<C>, cell: C) {
        let around = Direction::ALL.into_iter().filter_map(|direction| cell.step(direction));
        for point in around.chain([cell]).map(C::point) {
            let index = reading_index(tiles.extent(), point).and(reading_index(self.extent, point));
            let Some(index) = index else { continue };
            let (tile, bit) = tiles.locate(point);
            let planes = open_neighbours(tiles, tile).into_iter().enumerate();
            self.cells[index] = planes.map(|(way, plane)| ((plane >> bit & 1) << way) as u8).sum();
        }
    }

    pub(super) fn cells(&self) -> &[Moves] {
        &self.cells
    }

    /// The index of `cell`. One that is blocked or off the grid has none.
    #[inline]
    pub(super) fn index<C: GridCell>(&self, grid: &Grid<C>, cell: C) -> Option<usize> {
        reading_index(self.extent, cell.point()).filter(|_| grid.is_open(cell))
    }

    /// The entry that starts a search at `cell`, if that is open.
    #[inline]
    pub(super) fn seed<C: GridCell>(&self, grid: &Grid<C>, cell: C) -> Option<Entry> {
        self.index(grid, cell).map(|index| Entry(index as u64))
    }

    /// Stamps with `own` each cell of `ring` whose old stamp it `claims`, writes the entries for
    /// their exits to `next`, and counts those.
    ///
    /// # Safety
    ///
    /// Each entry of `ring` must come from [`seed`](Self::seed) or `expand` on these very exits.
    /// With bounds checks, which leave the loop short of registers, it takes 1.5 times as long.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) unsafe fn expand<const WAYS: usize>(
        &self,
        ring: &[Entry],
        next: &mut [Entry],
        stamps: &mut [u32],
        own: u32,
        mut claims: impl FnMut(u32) -> bool,
    ) -> usize {
        assert!(self.table.len() == 1 << (2 * WAYS));
        assert!(stamps.len() >= self.cells.len() && next.len() >= ring.len() * WAYS);
        let (cells, table) = (&self.cells[..], &self.table[..]);
        let mut len = 0;
        for entry in ring {
            let (cell, row) = (entry.0 as u32 as usize, (entry.0 >> 32) as usize);
            // SAFETY: seeds are on the grid and no exit leaves it, so `cell` is within `cells` and
            // `stamps`. A row is a multiple of `1 << WAYS` within `table`, and a cell's moves are
            // less than that. Each entry adds at most `WAYS` to `len`, and `next` has room for it.
            unsafe {
                let stamp = stamps.get_unchecked_mut(cell);
                if claims(*stamp) {
                    *stamp = own;
                    let followers =
                        table.get_unchecked(row + usize::from(*cells.get_unchecked(cell)));
                    let entries =
                        followers.entries.map(|entry| Entry(entry.wrapping_add(cell as u64)));
                    next.get_unchecked_mut(len..len + WAYS).copy_from_slice(&entries[..WAYS]);
                    len += followers.count;
                }
            }
        }
        len
    }
}

/// Makes a long row's stamps an odd number of cache lines. With rows of 512, say, the cells of a
/// column would compete for two places in the cache, and a field could take half as long again.
fn padded(extent @ [cols, rows, levels]: Point) -> Point {
    match cols {
        _ if extent.contains(&0) => [0; 3],
        ..128 => extent,
        _ => [(cols + 16).next_multiple_of(32) - 16, rows, levels],
    }
}

/// Which bit of [`Moves`] stands for `direction`.
#[inline]
pub(super) fn way(direction: Direction) -> usize {
    2 * direction.axis() + usize::from(!direction.is_forward())
}

/// What a move adds to a cell's index.
#[inline]
pub(super) fn offset([cols, rows, _]: Point, way: usize) -> isize {
    let stride = [1, cols, cols * rows][way / 2] as isize;
    if way.is_multiple_of(2) { stride } else { -stride }
}

impl Followers {
    fn new(extent: Point, ways: usize, skipped: usize, open: usize) -> Self {
        let mut followers = Self::default();
        for way in ones((open & !skipped) as u64) {
            let (back, earlier_axes) = (1 << (way ^ 1), (1 << (way & !1)) - 1);
            let row = ((back | open & earlier_axes) << ways) as u64;
            followers.entries[followers.count] =
                (row << 32).wrapping_add(offset(extent, way) as u64);
            followers.count += 1;
        }
        followers
    }
}

/// For each move, the open cells of `tile` from which it leads to an open cell.
fn open_neighbours<C: GridCell>(tiles: &Tiles<C>, tile: usize) -> [u64; 6] {
    let mut planes = [0; 6];
    let here = tiles.words()[tile];
    for axis in 0..C::AXES {
        let (shift, stride) = (Tiles::<C>::SHIFTS[axis], tiles.stride(axis));
        let span = (Tiles::<C>::SIDE - 1) * shift;
        let first = Tiles::<C>::slab(axis, 0);
        let (after, before) = (tiles.words()[tile + stride], tiles.words()[tile - stride]);
        planes[2 * axis] = here & ((here & !first) >> shift | (after & first) << span);
        planes[2 * axis + 1] = here & (here << shift & !first | before >> span & first);
    }
    planes
}

/// Each bit of the index moved to the bottom of its own byte.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | (bits % 2) as u64;
        bits += 1;
    }
    table
};
