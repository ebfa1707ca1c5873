//! Breadth-first search by the moves of a piece.
//!
//! It works as a sweep does, over a byte of moves for each cell. A cell skips its moves to the cells
//! that its parent reaches as soon, either directly or through another child by a straight move.

use super::Piece;
use super::table::MoveTable;
use crate::cell::{Axes, reading_index};
use crate::engine::Terrain;
use crate::engine::cpu::accelerated;
use crate::engine::field::Store;
use crate::engine::sweep::queue::write_sums;
use crate::{Cell, Search};

impl Piece<'_> {
    /// Finds the distances that are at `most` so many moves, or all of them.
    pub fn fill(&self, search: &mut Search, starts: &[Cell], most: Option<usize>) -> Store {
        let Some(most) = most else {
            self.spread(search, starts, usize::MAX, |_, _| true);
            return Store::Stamps;
        };
        let mut list = std::mem::take(&mut search.stamps.list);
        list.clear();
        self.spread(search, starts, most, |index, _| {
            list.push(index);
            true
        });
        search.stamps.list = list;
        Store::Listed { count: search.stamps.list.len() }
    }

    pub fn table(&self) -> &MoveTable {
        let tables = self.grid.tables();
        let make = || MoveTable::new(&self.grid.tiles, self.gait);
        tables.get(&tables.pieces[self.gait as usize], make).as_ref()
    }

    /// Stamps the cells within `most` moves of `starts` with their distances. It asks `admits` about
    /// each new cell, with its index and distance, and goes on only through those that are admitted.
    ///
    /// An entry of the queue has a cell's index in its low half. Above that are the moves that its
    /// parent had, and then the move that led to it, which together index [`MoveTable::wanted`].
    pub fn spread(
        &self,
        Search { stamps, sweep, .. }: &mut Search,
        starts: &[Cell],
        most: usize,
        mut admits: impl FnMut(u32, usize) -> bool,
    ) {
        let table = self.table();
        let [ring, next] = &mut sweep.queues;
        stamps.reset(table.extent);
        let open = starts.iter().filter(|&&start| self.grid.is_open(start));
        ring.clear();
        ring.extend(
            open.filter_map(|start| Some(reading_index(table.extent, start.point())? as u64)),
        );
        let base = stamps.base;
        let values = &mut stamps.values[..table.moves.len()];
        let mut len = ring.len();
        let mut moves = 0;
        let mut ring = ring;
        let mut next = next;
        accelerated(
            #[inline(always)]
            || {
                while len > 0 && moves <= most {
                    if next.len() < 8 * len {
                        next.resize(16 * len, 0);
                    }
                    let own = base + moves as u32;
                    let slots = &mut next[..];
                    let mut queued = 0;
                    for &entry in &ring[..len] {
                        let cell = entry as u32 as usize;
                        if values[cell] >= base || !admits(cell as u32, moves) {
                            continue;
                        }
                        values[cell] = own;
                        let open = table.moves[cell];
                        let wanted = open & table.wanted[(entry >> 32) as usize % (8 * 256)];
                        let parent = u64::from(open) << 32 | cell as u64;
                        let followers = table.followers[usize::from(wanted)];
                        write_sums(&mut slots[queued..queued + 8], followers, parent);
                        queued += wanted.count_ones() as usize;
                    }
                    std::mem::swap(&mut ring, &mut next);
                    len = queued;
                    moves += 1;
                }
            },
        );
        stamps.cover(moves);
    }
}
