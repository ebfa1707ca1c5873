//! The array on which the searches between two cells run.

use maze_core::{Cell3, GridSize, Size3};

/// An open cell that no search has reached. A blocked cell is 0, and a search leaves other marks.
pub const NEW: u8 = 1;

/// The mark of a cell that is `moves` away. Neighbours differ by one move, so three marks are
/// enough to find the way back. They are even, which leaves the low bit to [`NEW`].
pub fn stamp(moves: usize) -> u8 {
    (moves % 3 + 1) as u8 * 2
}

/// A grid as a byte for each cell, with a border of blocked cells around it. `WAYS` is 4 or 6.
#[derive(Clone)]
pub struct Padded<const WAYS: usize> {
    pub size: Size3,
    row_stride: usize,
    level_stride: usize,
    pub cells: Vec<u8>,
    /// The cells as they are before a search.
    clean: Vec<u8>,
}

impl<const WAYS: usize> Padded<WAYS> {
    /// The levels of border below the grid, and also above it.
    const BORDER_LEVELS: usize = if WAYS == 6 { 1 } else { 0 };

    /// `open` tells of each cell, in reading order, whether it is open.
    pub fn new(size: Size3, open: impl Iterator<Item = bool>) -> Self {
        let row_stride = size.cols + 2;
        let level_stride = row_stride * (size.rows + 2);
        let cells = vec![0; (size.levels + 2 * Self::BORDER_LEVELS) * level_stride];
        let mut grid = Self { size, row_stride, level_stride, cells, clean: Vec::new() };
        for (cell, is_open) in size.cells().zip(open) {
            let index = grid.index(cell);
            grid.cells[index] = is_open.into();
        }
        Self { clean: grid.cells.clone(), ..grid }
    }

    pub fn index(&self, Cell3 { level, row, col }: Cell3) -> usize {
        (level + Self::BORDER_LEVELS) * self.level_stride + (row + 1) * self.row_stride + col + 1
    }

    /// The index of a cell where a search begins or ends. Only an open cell is sure to have all its
    /// neighbours within the array.
    pub fn open_index(&self, cell: Cell3) -> usize {
        let index = self.index(cell);
        assert!(self.cells[index] == NEW);
        index
    }

    /// What to add to an index to go north, south, west and east, and then up and down.
    #[inline(always)]
    pub fn offsets(&self) -> [isize; WAYS] {
        let row = self.row_stride as isize;
        let level = self.level_stride as isize;
        std::array::from_fn(|way| [-row, row, -1, 1, level, -level][way])
    }

    /// A neighbour of `cell` that has `mark`.
    #[inline(always)]
    pub fn beside(&self, cell: usize, mark: u8) -> Option<usize> {
        let around = self.offsets().map(|offset| cell.wrapping_add_signed(offset));
        around.into_iter().find(|&next| self.cells[next] == mark)
    }

    /// Adds to `route` the way from `cell` back to where its search began, which is `moves` away.
    /// That search has added `tag` to each of its stamps.
    pub fn walk_back(&self, route: &mut Vec<u32>, mut cell: usize, moves: usize, tag: u8) {
        route.push(cell as u32);
        for left in (0..moves).rev() {
            cell = self.beside(cell, stamp(left) | tag).unwrap_or(cell);
            route.push(cell as u32);
        }
    }

    /// Makes the `touched` cells new again. If they are many, it is quicker to copy the whole grid.
    pub fn restore(&mut self, touched: &[&[u32]]) {
        if touched.iter().map(|cells| cells.len()).sum::<usize>() * 20 < self.cells.len() {
            touched.iter().copied().flatten().for_each(|&cell| self.cells[cell as usize] = NEW);
        } else {
            self.cells.copy_from_slice(&self.clean);
        }
    }
}
