//! A bit for each pixel of a picture, or for each cell of its grid.

use maze_core::{Cell, Size};

/// A set of pixels.
#[derive(Clone, Default)]
pub(crate) struct Bitmap {
    pub size: Size,
    words: Vec<u64>,
}

impl Bitmap {
    /// An empty set. The system gives it memory only where pixels are added.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; (size.rows * size.cols).div_ceil(64)] }
    }

    #[inline(always)]
    pub fn contains(&self, Cell { row, col }: Cell) -> bool {
        let rank = row * self.size.cols + col;
        self.words[rank / 64] >> (rank % 64) & 1 == 1
    }

    pub fn insert(&mut self, Cell { row, col }: Cell) {
        let rank = row * self.size.cols + col;
        self.words[rank / 64] |= 1 << (rank % 64);
    }

    pub fn remove(&mut self, Cell { row, col }: Cell) {
        let rank = row * self.size.cols + col;
        self.words[rank / 64] &= !(1 << (rank % 64));
    }

    /// Adds the pixel that has the place `rank` in reading order, if it `belongs` here.
    /// This has no branch, which the processor would guess wrongly at every other wall.
    #[inline(always)]
    pub fn insert_if(&mut self, rank: usize, belongs: bool) {
        self.words[rank / 64] |= u64::from(belongs) << (rank % 64);
    }

    /// The pixels in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        let words = self.words.iter().enumerate().filter(|&(_, &word)| word != 0);
        let ranks = words.flat_map(|(index, word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * index + bit)
        });
        ranks.map(|rank| Cell::new(rank / self.size.cols, rank % self.size.cols))
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The pixels that are not in this set, in the form that `Grid::from_bits` takes.
    pub fn into_others(self) -> Vec<u64> {
        self.words.into_iter().map(|word| !word).collect()
    }
}
