//! Breadth-first search over a padded array.

use maze_core::{Cell3, Size3};

use super::Found;

/// In `cells`, the low bit marks an open cell that is not yet queued.
pub const NEW: u8 = 1;
/// In `distances`, the high bit marks an open cell that is not yet queued.
const FAR: u32 = u32::MAX;
const BLOCKED: u32 = FAR >> 1;

/// A grid as a byte for each cell, with a border of blocked cells around it.
#[derive(Clone, Default)]
pub struct Flat {
    pub(super) sides: [usize; 3],
    pub(super) strides: [usize; 2],
    /// The index of the grid's first cell, just inside the border.
    corner: usize,
    pub(super) has_levels: bool,
    pub cells: Vec<u8>,
    clean_cells: Vec<u8>,
    distances: Vec<u32>,
    clean_distances: Vec<u32>,
    queue: Vec<u32>,
}

impl Flat {
    pub fn new(size: Size3, open: impl Iterator<Item = bool>) -> Self {
        let mut flat = Self::default();
        flat.reset(size);
        for (cell, open) in maze_core::GridSize::cells(size).zip(open) {
            let index = flat.index(cell);
            flat.cells[index] = open.into();
        }
        flat.clean_cells = flat.cells.clone();
        flat
    }

    pub fn reset(&mut self, Size3 { levels, rows, cols }: Size3) {
        self.sides = [levels, rows, cols];
        self.strides = [cols + 2, (cols + 2) * (rows + 2)];
        self.has_levels = levels > 1;
        let padding = usize::from(self.has_levels) * self.strides[1];
        self.corner = padding + self.strides[0] + 1;
        let len = levels * self.strides[1] + 2 * padding;
        if self.cells.len() == len {
            self.cells.fill(0);
        } else {
            (self.cells, self.queue) = (vec![0; len], vec![0; len + 1]);
        }
    }

    pub fn index(&self, Cell3 { level, row, col }: Cell3) -> usize {
        self.corner + level * self.strides[1] + row * self.strides[0] + col
    }

    pub fn find<const BRANCH: bool, const ROUTE: bool>(
        &mut self,
        start: Cell3,
        goal: Cell3,
    ) -> Found {
        let (mut at, goal) = (self.index(start), self.index(goal));
        let (moves, queued) = self.search::<BRANCH>(goal, at);
        let found = moves.map(|moves| {
            if !ROUTE {
                return (moves, Vec::new());
            }
            let mut route = Vec::with_capacity(moves + 1);
            route.push(at as u32);
            with_offsets!(self, offsets => for left in (0..moves).rev() {
                let mut around = offsets.iter().map(|&offset| at.wrapping_add_signed(offset));
                at = around.find(|&next| self.cells[next] == stamp(left)).unwrap_or(at);
                route.push(at as u32);
            });
            (moves, route)
        });
        let queue = std::mem::take(&mut self.queue);
        self.restore([&queue[..queued]]);
        self.queue = queue;
        found
    }

    pub(super) fn restore<const N: usize>(&mut self, touched: [&[u32]; N]) {
        if touched.iter().map(|cells| cells.len()).sum::<usize>() * 20 < self.cells.len() {
            touched.into_iter().flatten().for_each(|&cell| self.cells[cell as usize] = NEW);
        } else {
            self.cells.copy_from_slice(&self.clean_cells);
        }
    }

    /// Returns the distance between two cells, and the number of cells that were queued.
    pub fn search<const BRANCH: bool>(&mut self, from: usize, to: usize) -> (Option<usize>, usize) {
        if self.cells[from] != NEW || self.cells[to] != NEW {
            return (None, 0);
        }
        self.cells[from] = 0;
        let (moves, queued) = with_offsets!(self, offsets => rings(
            &mut self.cells,
            &mut self.queue,
            from,
            offsets,
            |cells| cells[to] != NEW,
            |cell, moves| *cell = moves,
            stamp,
            |cell, _| match BRANCH {
                true => *cell == NEW && std::mem::replace(cell, 0) == NEW,
                false => std::mem::replace(cell, *cell & !NEW) & NEW != 0,
            },
            BRANCH,
        ));
        ((self.cells[to] != NEW).then_some(moves), queued)
    }

    /// Fills in every distance from `start`, and returns that of `goal`.
    pub fn field<const BRANCH: bool>(&mut self, start: Cell3, goal: Cell3) -> Option<usize> {
        if self.clean_distances.is_empty() {
            self.clean_distances =
                self.cells.iter().map(|&cell| if cell == NEW { FAR } else { BLOCKED }).collect();
        }
        self.distances.clone_from(&self.clean_distances);
        let from = self.index(start);
        assert!(self.cells[from] == NEW);
        self.distances[from] = 0;
        with_offsets!(self, offsets => rings(
            &mut self.distances,
            &mut self.queue,
            from,
            offsets,
            |_| false,
            |cell, moves| if !BRANCH { *cell = moves },
            |moves| moves as u32,
            |cell, moves| match BRANCH {
                true => *cell == FAR && std::mem::replace(cell, moves + 1) == FAR,
                false => std::mem::replace(cell, *cell & BLOCKED) >> 31 == 1,
            },
            BRANCH,
        ));
        self.distance_to(goal)
    }

    pub fn distance_to(&self, cell: Cell3) -> Option<usize> {
        Some(self.distances[self.index(cell)])
            .filter(|&moves| moves < BLOCKED)
            .map(|moves| moves as usize)
    }
}

pub(super) fn stamp(moves: usize) -> u8 {
    (moves % 3 + 1) as u8 * 2
}

/// The search loop. `claim` must hold at most once for a cell, and only for an open one.
#[inline(always)]
#[allow(clippy::too_many_arguments, unsafe_code)]
fn rings<T: Copy, const WAYS: usize>(
    cells: &mut [T],
    queue: &mut [u32],
    from: usize,
    offsets: [isize; WAYS],
    is_done: impl Fn(&[T]) -> bool,
    visit: impl Fn(&mut T, T),
    label: impl Fn(usize) -> T,
    claim: impl Fn(&mut T, T) -> bool,
    branch: bool,
) -> (usize, usize) {
    queue[0] = from as u32;
    let (mut head, mut tail, mut moves) = (0, 1, 0);
    while head < tail && !is_done(cells) {
        let (end, label) = (tail, label(moves));
        while head < end {
            // SAFETY: queued cells are open, so the border keeps their neighbours in range, and the
            // queue has a slot more than there are cells. A fair baseline pays for no bounds checks.
            unsafe {
                let cell = *queue.get_unchecked(head) as usize;
                visit(cells.get_unchecked_mut(cell), label);
                for offset in offsets {
                    let next = cell.wrapping_add_signed(offset);
                    let is_new = claim(cells.get_unchecked_mut(next), label);
                    if !branch || is_new {
                        *queue.get_unchecked_mut(tail) = next as u32;
                        tail += usize::from(is_new);
                    }
                }
            }
            head += 1;
        }
        moves += 1;
    }
    (moves, tail)
}
