//! Hadlock's search. It goes depth-first through the moves toward its target, while those away
//! from it wait on a second stack until the first is empty. Each such detour adds two moves.

use std::hint::black_box;

use maze_core::{Cell3, Size3};

use super::padded::{NEW, Padded};

/// A cell's mark is this number plus the way by which it was entered.
const FIRST_MARK: u8 = 2;

pub struct Hadlock<const WAYS: usize> {
    grid: Padded<WAYS>,
    /// The cells that need no further detour.
    now: Vec<Entry>,
    /// The cells that need one more.
    later: Vec<Entry>,
    touched: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    cell: u32,
    mark: u8,
    /// How far the cell is from the target along each axis. An even way subtracts 1 from its gap,
    /// and an odd way adds 1.
    gaps: [i16; 3],
}

impl<const WAYS: usize> Hadlock<WAYS> {
    pub fn new(grid: &Padded<WAYS>) -> Self {
        let Size3 { levels, rows, cols } = grid.size;
        assert!(levels.max(rows).max(cols) < 1 << 15, "too long a side");
        let len = grid.cells.len();
        Self {
            grid: grid.clone(),
            now: vec![Entry::default(); len],
            later: vec![Entry::default(); 6 * len],
            touched: vec![0; len],
        }
    }

    /// The fewest moves. It searches from the goal, so that the route is read out from the start.
    #[allow(unsafe_code)]
    pub fn find<const ROUTE: bool>(&mut self, [start, goal]: [Cell3; 2]) -> Option<usize> {
        let gaps = [(goal.row, start.row), (goal.col, start.col), (start.level, goal.level)];
        let gaps = gaps.map(|(one, other)| one as i16 - other as i16);
        let first = self.grid.open_index(goal);
        let target = self.grid.open_index(start);
        let offsets = self.grid.offsets();
        // Slices keep their addresses in registers.
        let cells = &mut self.grid.cells[..];
        let touched = &mut self.touched[..];
        let now = &mut self.now[..];
        let later = &mut self.later[..];
        later[0] = Entry { cell: first as u32, mark: 0, gaps };
        let mut later_len = 1;
        let mut touched_len = 0;
        let mut moves = gaps.iter().map(|gap| usize::from(gap.unsigned_abs())).sum();
        // SAFETY: stacked cells are open, so the border keeps their neighbours in range. A cell goes
        // on `now` and in `touched` once, as it is marked, and on `later` once for each neighbour.
        unsafe {
            'search: while later_len > 0 {
                let mut now_len = 0;
                let mut enter = |entry: Entry, cells: &mut [u8], slot: &mut Entry| {
                    *cells.get_unchecked_mut(entry.cell as usize) = entry.mark;
                    *touched.get_unchecked_mut(touched_len) = entry.cell;
                    touched_len += 1;
                    *slot = entry;
                };
                for &entry in &later[..later_len] {
                    if *cells.get_unchecked(entry.cell as usize) == NEW {
                        enter(entry, cells, now.get_unchecked_mut(now_len));
                        now_len += 1;
                    }
                }
                later_len = 0;
                while now_len > 0 {
                    now_len -= 1;
                    let Entry { cell, gaps, .. } = *now.get_unchecked(now_len);
                    if cell as usize == target {
                        break 'search;
                    }
                    for (way, offset) in offsets.into_iter().enumerate() {
                        let next = (cell as usize).wrapping_add_signed(offset);
                        // A `continue` here would stop the compiler from unrolling this loop, and the
                        // search would take twice as long.
                        if *cells.get_unchecked(next) == NEW {
                            let change = if way % 2 == 0 { -1 } else { 1 };
                            let mut entry =
                                Entry { cell: next as u32, mark: FIRST_MARK + way as u8, gaps };
                            entry.gaps[way / 2] += change;
                            let is_toward_target = gaps[way / 2] * change < 0;
                            if is_toward_target {
                                enter(entry, cells, now.get_unchecked_mut(now_len));
                                now_len += 1;
                            } else {
                                *later.get_unchecked_mut(later_len) = entry;
                                later_len += 1;
                            }
                        }
                    }
                }
                moves += 2;
            }
        }
        let is_found = cells[target] != NEW;
        if ROUTE && is_found {
            let mut route = vec![target as u32; moves + 1];
            let mut at = target;
            for slot in &mut route[1..] {
                at = at.wrapping_add_signed(-offsets[usize::from(cells[at] - FIRST_MARK)]);
                *slot = at as u32;
            }
            assert!(at == first);
            black_box(route);
        }
        self.grid.restore(&[&touched[..touched_len]]);
        is_found.then_some(moves)
    }
}
