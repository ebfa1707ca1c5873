//! The groups of cells that are joined to each other.
//!
//! A *run* is a longest stretch of joined cells within a row. Runs are numbered in reading order
//! and merged with those that they touch in the next row and level, so the work follows the runs.

use std::collections::VecDeque;
use std::fmt;
use std::marker::PhantomData;

use super::Terrain;
use super::cpu::accelerated;
use super::tiles::{ones, word_at};
use crate::cell::{Point, reading_index};
use crate::{Cell, Grid, GridCell, WallGrid};

/// Every cell's component: the group of cells that can be reached from it. Made by
/// [`Grid::components`] or [`WallGrid::components`], and not changed by later edits.
///
/// Labels count from 0, in the reading order of each component's first cell. Every method takes
/// constant time.
///
/// ```
/// use maze_core::{Cell, Grid};
///
/// let rooms = Grid::from_text("..#.\n.#..", |glyph| glyph == '.')?.components();
/// assert_eq!(rooms.count(), 2);
/// assert_eq!(rooms.label(Cell::new(1, 2)), Some(1));
/// assert_eq!(rooms.size(1), Some(3));
/// assert!(!rooms.are_joined(Cell::new(0, 0), Cell::new(0, 3)));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Components<C: GridCell = Cell> {
    extent: Point,
    /// A bit for each cell, in reading order, that is set if the cell is open.
    open: Vec<u64>,
    runs: Runs,
    /// The label of each run's component.
    labels: Vec<u32>,
    sizes: Vec<u32>,
    cell: PhantomData<C>,
}

impl<C: GridCell> Components<C> {
    /// The number of components.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The label of the component that holds `cell`, or `None` if it is blocked or off the grid.
    #[inline]
    pub fn label(&self, cell: C) -> Option<usize> {
        let index = reading_index(self.extent, cell.point())?;
        let is_open = self.open[index / 64] >> (index % 64) & 1 == 1;
        is_open.then(|| self.labels[self.runs.at(index)] as usize)
    }

    /// The number of cells that have `label`, or `None` if there is no such component.
    pub fn size(&self, label: usize) -> Option<usize> {
        self.sizes.get(label).map(|&size| size as usize)
    }

    /// Whether there is a route between two cells.
    #[inline]
    pub fn are_joined(&self, start: C, goal: C) -> bool {
        self.label(start).is_some_and(|label| self.label(goal) == Some(label))
    }

    fn new(terrain: &impl Terrain<C>, open: Vec<u64>) -> Self {
        let extent @ [cols, rows, _] = terrain.layout().extent();
        accelerated(
            #[inline(always)]
            || {
                let along_rows = links(terrain, 0);
                let (runs, count) = Runs::new(&open, &along_rows);
                let mut labels: Vec<_> = (0..count).collect();
                for axis in 1..C::AXES {
                    let stride = if axis == 1 { cols } else { cols.wrapping_mul(rows) };
                    runs.merge(&links(terrain, axis), stride, &mut labels);
                }
                let mut sizes = vec![0; number(&mut labels)];
                runs.measure(&open, &along_rows, &labels, &mut sizes);
                Self { extent, open, runs, labels, sizes, cell: PhantomData }
            },
        )
    }
}

impl<C: GridCell> fmt::Debug for Components<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Components").field("count", &self.count()).finish_non_exhaustive()
    }
}

impl<C: GridCell> Grid<C> {
    /// Labels every open cell with its component.
    ///
    /// # Complexity
    ///
    /// Linear. It takes ⅓ of a byte for each cell, and 4 bytes for each component and for each
    /// stretch of open cells in a row.
    pub fn components(&self) -> Components<C> {
        Components::new(self, self.tiles.to_bits(self.tiles.words()))
    }

    /// The [`count`](Components::count) of the [`components`](Self::components), in ⅛ of a byte for
    /// each cell.
    ///
    /// ```
    /// use maze_core::Grid;
    ///
    /// assert_eq!(Grid::from_text("..#.\n.#..", |glyph| glyph == '.')?.count_components(), 2);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn count_components(&self) -> usize {
        let mut unseen = self.tiles.words().to_vec();
        let mut queue = VecDeque::new();
        let mut count = 0;
        for tile in self.tiles.own() {
            if unseen[tile] != 0 {
                // Cells that stand alone are counted all at once.
                let joined = self.moves_from(tile).into_iter().fold(0, |cells, more| cells | more);
                count += (unseen[tile] & !joined).count_ones() as usize;
                unseen[tile] &= joined;
            }
            while unseen[tile] != 0 {
                queue.push_back((tile, 1 << unseen[tile].trailing_zeros()));
                while let Some((tile, cells)) = queue.pop_front() {
                    if cells & unseen[tile] == 0 {
                        continue;
                    }
                    let cells = self.spread(tile, cells);
                    unseen[tile] &= !cells;
                    for axis in 0..C::AXES {
                        for (tile, cells) in self.tiles.beyond(tile, cells, axis) {
                            if cells & unseen[tile] != 0 {
                                queue.push_back((tile, cells & unseen[tile]));
                            }
                        }
                    }
                }
                count += 1;
            }
        }
        count
    }
}

impl WallGrid {
    /// Labels every cell with its component, as [`Grid::components`] does.
    #[inline]
    pub fn components(&self) -> Components {
        let count = crate::Maze::cell_count(self);
        let word = |index: usize| u64::MAX >> 64_usize.saturating_sub(count - 64 * index);
        Components::new(self, (0..count.div_ceil(64)).map(word).collect())
    }
}

/// A bit for each cell, in reading order, that has a move forward along `axis`.
#[inline(always)]
fn links<C: GridCell>(terrain: &impl Terrain<C>, axis: usize) -> Vec<u64> {
    let layout = terrain.layout();
    let mut words = vec![0; layout.words().len()];
    for tile in layout.own() {
        words[tile] = terrain.links(tile, axis);
    }
    layout.to_bits(&words)
}

#[derive(Clone)]
struct Runs {
    /// A bit for each cell, in reading order, that begins a run.
    firsts: Vec<u64>,
    /// For each word of `firsts`, the runs that begin before it.
    earlier: Vec<u32>,
}

impl Runs {
    /// Finds the runs, and returns them with their number.
    #[inline(always)]
    fn new(open: &[u64], along_rows: &[u64]) -> (Self, u32) {
        let mut firsts = vec![0; open.len()];
        let mut earlier = vec![0; open.len()];
        let mut carry = 0;
        let mut count = 0;
        for (word, &links) in along_rows.iter().enumerate() {
            firsts[word] = open[word] & !(links << 1 | carry);
            earlier[word] = count;
            carry = links >> 63;
            count += firsts[word].count_ones();
        }
        (Self { firsts, earlier }, count)
    }

    /// The run that holds an open cell.
    #[inline(always)]
    fn at(&self, index: usize) -> usize {
        let within = self.firsts[index / 64] << (63 - index % 64);
        (self.earlier[index / 64] + within.count_ones() - 1) as usize
    }

    /// Unites the runs that `links` join to the cells `stride` further on. A run's parent is always
    /// the run itself or an earlier one, which `number` relies on.
    #[inline(always)]
    fn merge(&self, links: &[u64], stride: usize, parents: &mut [u32]) {
        let mut carry = 0;
        for (word, &links) in
            links.iter().enumerate().take(self.firsts.len().saturating_sub(stride / 64))
        {
            // A link that lies right beside another joins the same two runs, so it is skipped
            // unless a new run begins at one of its ends.
            let firsts = self.firsts[word] | word_at(&self.firsts, 64 * word + stride);
            for bit in ones(links & (firsts | !(links << 1 | carry))) {
                let a = root(parents, self.at(64 * word + bit));
                let b = root(parents, self.at(64 * word + bit + stride));
                parents[a.max(b)] = a.min(b) as u32;
            }
            carry = links >> 63;
        }
    }

    /// Adds the length of each run to the size of its component.
    #[inline(always)]
    fn measure(&self, open: &[u64], along_rows: &[u64], labels: &[u32], sizes: &mut [u32]) {
        let mut run = 0;
        let mut length = 0;
        for (&open, &links) in open.iter().zip(along_rows) {
            let mut left = open;
            for last in ones(open & !links) {
                length += (left << (63 - last)).count_ones();
                sizes[labels[run] as usize] += std::mem::take(&mut length);
                run += 1;
                left &= !1 << last;
            }
            length += left.count_ones();
        }
    }
}

#[inline(always)]
fn root(parents: &mut [u32], mut run: usize) -> usize {
    loop {
        let grandparent = parents[parents[run] as usize];
        if std::mem::replace(&mut parents[run], grandparent) == grandparent {
            return grandparent as usize;
        }
        run = grandparent as usize;
    }
}

/// Turns each run's parent into its label, and counts the labels.
#[inline(always)]
fn number(parents: &mut [u32]) -> usize {
    let mut count = 0;
    for run in 0..parents.len() {
        let parent = std::mem::replace(&mut parents[run], count) as usize;
        parents[run] = parents[parent];
        count += u32::from(parent == run);
    }
    count as usize
}
