//! The marks that a sweep from both ends leaves on the cells.

/// Which end a mark was made from. It is also the index of that side's queue.
pub(super) const FROM_GOALS: usize = 0;
pub(super) const FROM_STARTS: usize = 1;

pub(super) type Mark = u8;
/// A search uses a mark for each side and each remainder of a distance by four.
const MARKS_A_SEARCH: Mark = 8;
/// Marks are cleared a page of this many at a time. That is few enough to keep the cost of clearing
/// in step with the area searched, and enough to keep the list of pages short.
pub(super) const PAGE: usize = 4096;

/// A mark for each cell, at the index that the cell has in the grid's table of exits.
///
/// A mark tells its side and the remainder of the cell's distance by four. Neighbours differ by at
/// most one move, so that is enough to tell which of them is nearer. A mark is only a byte, which
/// counts in a maze, where a sweep spends most of its time waiting for memory.
#[derive(Clone, Default)]
pub(super) struct Trail {
    pub marks: Vec<Mark>,
    /// For each page of marks, whether any has been written since it was last cleared.
    pub is_written: Vec<bool>,
    /// The marks of this search are no less than this, and all older ones are less.
    pub base: Mark,
}

impl Trail {
    /// Forgets every mark and makes room for a grid of `cells`.
    pub fn reset(&mut self, cells: usize) {
        if self.marks.len() < cells {
            self.marks = vec![0; cells];
            self.base = 0;
            self.is_written = vec![false; cells.div_ceil(PAGE)];
        } else if self.base > Mark::MAX - MARKS_A_SEARCH {
            for (page, is_written) in self.marks.chunks_mut(PAGE).zip(&mut self.is_written) {
                if std::mem::take(is_written) {
                    page.fill(0);
                }
            }
            self.base = 0;
        }
        self.base += MARKS_A_SEARCH;
    }

    /// Whether the cell at `index` is marked as `moves` from the ends of `side`.
    #[inline]
    pub fn has(&self, index: usize, side: usize, moves: usize) -> bool {
        self.marks[index] == mark(self.base, side, moves)
    }
}

/// The mark of a cell that is `moves` from the ends of `side`. Its lowest bit is the side.
#[inline]
pub(super) fn mark(base: Mark, side: usize, moves: usize) -> Mark {
    base + (moves % 4 * 2 + side) as Mark
}
