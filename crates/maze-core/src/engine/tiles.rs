//! A grid's storage: one `u64` for each tile of 8×8 or 4×4×4 cells.
//!
//! Along each axis the tiles cover at least one cell more than the grid, and that cell is blocked.
//! So a move off either side meets a blocked cell, even where it wraps to another row of tiles, and
//! no search tests for the border. Rows or levels that fit one tile wrap onto that same tile, which
//! spares a thin grid the empty tiles that would otherwise surround it.

use std::marker::PhantomData;
use std::ops::Range;

use super::cpu::accelerated;
use crate::GridCell;
use crate::cell::{Point, point_by, reading_index};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Tiles<C> {
    /// The open cells. `margin` empty tiles lie before and after the grid's own.
    words: Vec<u64>,
    /// How many cells are open.
    open: usize,
    extent: Point,
    counts: Point,
    /// How far apart in `words` two tiles are that touch along each axis.
    strides: Point,
    margin: usize,
    cell: PhantomData<C>,
}

impl<C: GridCell> Tiles<C> {
    /// The cells along a tile's side.
    pub const SIDE: usize = 1 << (6 / C::AXES);
    /// How far apart in a word two cells are that touch along each axis.
    pub const SHIFTS: Point = [1, Self::SIDE, Self::SIDE * Self::SIDE % 64];
    /// For each axis, the cells that come first in their tile.
    const FIRST: [u64; 3] = if C::AXES == 2 {
        [0x0101_0101_0101_0101, 0xff, 0]
    } else {
        [0x1111_1111_1111_1111, 0x000f_000f_000f_000f, 0xffff]
    };

    /// For each axis, the cells in line with the first of a tile.
    pub const LINE: [u64; 3] =
        if C::AXES == 2 { [0xff, Self::FIRST[0], 0] } else { [0xf, 0x1111, 0x0001_0001_0001_0001] };

    /// The cells of a tile that are `place` cells into it along `axis`.
    #[inline]
    pub const fn slab(axis: usize, place: usize) -> u64 {
        Self::FIRST[axis] << (place * Self::SHIFTS[axis])
    }

    /// The cells that a move forward along `axis` can enter from within their tile, and a move back.
    #[inline(always)]
    pub const fn inner(axis: usize) -> [u64; 2] {
        [!Self::slab(axis, 0), !Self::slab(axis, Self::SIDE - 1)]
    }

    /// The cells that one move along `axis` leads to from `cells`. A move forward may enter only
    /// the cells of `enters[0]`, and a move back only those of `enters[1]`.
    #[inline(always)]
    pub fn along(cells: u64, axis: usize, enters: [u64; 2]) -> u64 {
        cells << Self::SHIFTS[axis] & enters[0] | cells >> Self::SHIFTS[axis] & enters[1]
    }

    /// Extends `cells` through `room` by two slides along each axis, with `enters` as in
    /// [`along`](Self::along). That usually reaches all that can be reached, so the test that ends
    /// the caller's loop is easy for the processor to predict.
    #[inline(always)]
    pub fn slide(mut cells: u64, room: u64, enters: [[u64; 2]; 3]) -> u64 {
        let within = |axis: usize| [enters[axis][0] & room, enters[axis][1] & room];
        for _ in 0..2 {
            cells = Self::slide_along(cells, 0, within(0));
            cells = Self::slide_along(cells, 1, within(1));
            if C::AXES == 3 {
                cells = Self::slide_along(cells, 2, within(2));
            }
        }
        cells
    }

    /// Extends `cells` in both directions along `axis`, forward through the cells of `ahead` and
    /// back through those of `behind`. Each step goes twice as far as the one before. In 3D, a
    /// second step costs more than it saves.
    #[inline(always)]
    fn slide_along(cells: u64, axis: usize, [mut ahead, mut behind]: [u64; 2]) -> u64 {
        let mut forward = cells;
        let mut back = cells;
        let mut shift = Self::SHIFTS[axis];
        for _ in 0..if C::AXES == 2 { 3 } else { 1 } {
            forward |= forward << shift & ahead;
            back |= back >> shift & behind;
            ahead &= ahead << shift;
            behind &= behind >> shift;
            shift *= 2;
        }
        forward | back
    }

    /// The neighbours of `cells` within their tile.
    #[inline(always)]
    pub fn around(cells: u64) -> u64 {
        let in_plane =
            Self::along(cells, 0, Self::inner(0)) | Self::along(cells, 1, Self::inner(1));
        if C::AXES == 2 { in_plane } else { in_plane | Self::along(cells, 2, Self::inner(2)) }
    }

    /// The tiles after and before `tile` along `axis`, each with its neighbours of `cells`.
    #[inline(always)]
    pub fn beyond(&self, tile: usize, cells: u64, axis: usize) -> [(usize, u64); 2] {
        let first = Self::slab(axis, 0);
        let stride = self.stride(axis);
        let span = (Self::SIDE - 1) * Self::SHIFTS[axis];
        [(tile + stride, cells >> span & first), (tile - stride, (cells & first) << span)]
    }

    /// The cells of one of the grid's own tiles that have a neighbour in another tile, among the
    /// `cells` of that tile.
    #[inline(always)]
    pub fn facing(&self, tile: usize, cells: impl Fn(usize) -> u64) -> u64 {
        let mut facing = 0;
        for axis in 0..C::AXES {
            let [(_, from_before), _] = self.beyond(tile, cells(tile - self.stride(axis)), axis);
            let [_, (_, from_after)] = self.beyond(tile, cells(tile + self.stride(axis)), axis);
            facing |= from_before | from_after;
        }
        facing
    }

    /// The cells of `tile` whose neighbour forward along `axis` is open.
    #[inline(always)]
    pub fn before_open(&self, tile: usize, axis: usize) -> u64 {
        let first = Self::slab(axis, 0);
        let shift = Self::SHIFTS[axis];
        let after = self.words[tile + self.stride(axis)];
        (self.words[tile] & !first) >> shift | (after & first) << ((Self::SIDE - 1) * shift)
    }

    pub fn from_bits(extent: Point, bits: &[u64]) -> Self {
        let [cols, rows, levels] = if bits.is_empty() { [0; 3] } else { extent };
        let counts = [cols, rows, levels].map(|cells| cells / Self::SIDE + 1);
        let spans = [1, counts[0], counts[0] * counts[1]];
        let strides = point_by(|axis| if axis == 0 || counts[axis] > 1 { spans[axis] } else { 0 });
        let margin = strides.into_iter().fold(0, usize::max);
        let words = vec![0; spans[2] * counts[2] + 2 * margin];
        let mut tiles = Self { words, open: 0, extent, counts, strides, margin, cell: PhantomData };
        accelerated(
            #[inline(always)]
            || {
                for level in (0..levels).step_by(Self::SIDE) {
                    for row in (0..rows).step_by(Self::SIDE) {
                        tiles.fill_band([0, row, level], bits);
                    }
                }
                tiles.open = tiles.words.iter().map(|word| word.count_ones() as usize).sum();
            },
        );
        tiles
    }

    /// The reverse of [`from_bits`](Self::from_bits), for any `words` that are laid out as these.
    #[inline(always)]
    pub fn to_bits(&self, words: &[u64]) -> Vec<u64> {
        let [cols, rows, levels] = if self.extent.contains(&0) { [0; 3] } else { self.extent };
        let mut bits = vec![0; (cols * rows * levels).div_ceil(64) + 1];
        for level in 0..levels {
            for row in 0..rows {
                let (first, shift) = self.locate([0, row, level]);
                let mut index = (level * rows + row) * cols;
                for tiles in words[first..first + cols.div_ceil(Self::SIDE)].chunks(Self::LINES) {
                    let piece = |word: &u64| word >> shift & ((1 << Self::SIDE) - 1);
                    let line =
                        tiles.iter().rev().fold(0, |line, word| line << Self::SIDE | piece(word));
                    bits[index / 64] |= line << (index % 64);
                    bits[index / 64 + 1] |= line >> 1 >> (63 - index % 64);
                    index += 64;
                }
            }
        }
        bits.pop();
        bits
    }

    /// Tiles in which the grid's blocked cells are the open ones.
    pub fn inverted(&self) -> Self {
        let cells = self.extent.into_iter().fold(1, usize::wrapping_mul);
        let mut tiles = Self::from_bits(self.extent, &vec![u64::MAX; cells.div_ceil(64)]);
        tiles.words.iter_mut().zip(&self.words).for_each(|(word, open)| *word ^= open);
        tiles.open -= self.open;
        tiles
    }

    /// The grid's own tiles.
    pub fn own(&self) -> Range<usize> {
        self.margin..self.words.len() - self.margin
    }

    /// A word for each tile. Only the grid's own tiles hold open cells, and a
    /// [`stride`](Self::stride) either way from one of those stays within the slice.
    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline(always)]
    pub fn extent(&self) -> Point {
        self.extent
    }

    /// The number of tiles along each axis.
    #[inline(always)]
    pub fn counts(&self) -> Point {
        self.counts
    }

    #[inline(always)]
    pub fn count_open(&self) -> usize {
        self.open
    }

    /// The number of lines of `SIDE` cells in a tile. It is also the number of tiles that 64
    /// columns span.
    const LINES: usize = 64 / Self::SIDE;

    /// Fills the row of tiles that starts at `corner`, 64 columns at a time.
    #[inline(always)]
    fn fill_band(&mut self, corner: Point, bits: &[u64]) {
        let [cols, rows, levels] = self.extent;
        let first = self.locate(corner).0;
        let band = &mut self.words[first..first + cols.div_ceil(Self::SIDE)];
        for (block, tiles) in band.chunks_mut(Self::LINES).enumerate() {
            let col = 64 * block;
            let within = u64::MAX >> 64_usize.saturating_sub(cols - col);
            let mut lines = [0; 16];
            for (level, lines) in
                (corner[2]..levels).zip(lines[..Self::LINES].chunks_mut(Self::SIDE))
            {
                let mut start = (level * rows + corner[1]) * cols + col;
                for line in lines.iter_mut().take(rows - corner[1]) {
                    *line = word_at(bits, start) & within;
                    start += cols;
                }
            }
            // Transposing the lines, in pieces of `SIDE` bits, turns them into tiles.
            Self::swap_corners::<1>(&mut lines);
            Self::swap_corners::<2>(&mut lines);
            Self::swap_corners::<4>(&mut lines);
            if C::AXES == 3 {
                Self::swap_corners::<8>(&mut lines);
            }
            tiles.copy_from_slice(&lines[..tiles.len()]);
        }
    }

    /// One step of a transposition. It treats `lines` as a matrix of pieces of `SIDE` bits, cuts
    /// that into squares with a side of `2 * GAP`, and swaps two opposite quarters of each square.
    #[inline(always)]
    fn swap_corners<const GAP: usize>(lines: &mut [u64; 16]) {
        let width = GAP * Self::SIDE % 64;
        let low = u64::MAX / ((1 << width) + 1);
        for pair in 0..Self::LINES / 2 {
            let line = pair / GAP * 2 * GAP + pair % GAP;
            let swap = (lines[line] >> width ^ lines[line + GAP]) & low;
            lines[line] ^= swap << width;
            lines[line + GAP] ^= swap;
        }
    }

    /// The tile and bit of a cell on the grid.
    #[inline]
    pub fn locate(&self, point: Point) -> (usize, usize) {
        (0..C::AXES).fold((self.margin, 0), |(tile, bit), axis| {
            let whole = point[axis] / Self::SIDE;
            let part = point[axis] % Self::SIDE;
            (tile + whole * self.stride(axis), bit + part * Self::SHIFTS[axis])
        })
    }

    /// How many of the grid's tiles come before `tile`.
    #[inline(always)]
    pub fn rank(&self, tile: usize) -> usize {
        tile - self.margin
    }

    /// How many tiles come before `tile` along each axis.
    pub fn place(&self, tile: usize) -> Point {
        let [cols, rows, _] = self.counts;
        let rank = self.rank(tile);
        [rank % cols, rank / cols % rows, rank / cols / rows]
    }

    #[inline(always)]
    pub fn stride(&self, axis: usize) -> usize {
        if axis == 0 { 1 } else { self.strides[axis] }
    }

    /// The cell at `bit` of the tile at `place`.
    #[inline(always)]
    pub fn point(place: Point, bit: usize) -> Point {
        let within = |axis: usize| (bit >> (axis * 6 / C::AXES)) % Self::SIDE;
        point_by(|axis| place[axis] * Self::SIDE + within(axis))
    }

    #[inline]
    pub fn get(&self, point: Point) -> bool {
        let (tile, bit) = self.locate(point);
        self.words[tile] >> bit & 1 == 1
    }

    /// Whether `point` is on the grid and open.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        reading_index(self.extent, point).is_some() && self.get(point)
    }

    /// Opens or blocks a cell, and tells whether it was open. A cell off the grid has to stay
    /// blocked, and gives `None`.
    #[inline]
    pub fn replace(&mut self, point: Point, open: bool) -> Option<bool> {
        reading_index(self.extent, point)?;
        let (tile, bit) = self.locate(point);
        let word = &mut self.words[tile];
        let was_open = *word >> bit & 1 == 1;
        *word = *word & !(1 << bit) | u64::from(open) << bit;
        self.open = self.open + usize::from(open) - usize::from(was_open);
        Some(was_open)
    }
}

/// The 64 bits from bit `start` on.
#[inline(always)]
pub(super) fn word_at(bits: &[u64], start: usize) -> u64 {
    let high = bits.get(start / 64 + 1).copied().unwrap_or(0);
    bits[start / 64] >> (start % 64) | high << 1 << (63 - start % 64)
}

/// The places of the set bits, lowest first.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
