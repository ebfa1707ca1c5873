//! A piece's search between two cells, at a cost that follows the cells that could be on the route.
//!
//! An *attempt* spreads from one end, but only through the cells from which the other end could
//! still be reached within a limit. If it arrives, it has the exact distance of every cell on a
//! shortest route. If not, the next attempt has a greater limit. Attempts begin from each end in
//! turn, so an end that is walled in is soon found out.

use super::Piece;
use crate::engine::field::Store;
use crate::engine::numbering::Numbering;
use crate::{Cell, Field, Search};

/// Each attempt allows this many times the spare moves of the one before, and as many again. That
/// keeps the failed attempts to a small share of the work.
const GROWTH: usize = 3;

enum Attempt {
    Arrived {
        moves: usize,
    },
    /// The limit kept the search from some cell.
    CutShort,
    Exhausted,
}

impl Piece<'_> {
    /// The distances from `goal` of some cells, which include all those on the shortest routes from
    /// `start`.
    pub fn field_between<'a>(
        &self,
        search: &'a mut Search,
        start: Cell,
        goal: Cell,
    ) -> Option<Field<'a>> {
        let (moves, origin) = self.connect(search, start, goal)?;
        if origin != goal {
            self.attempt(search, [goal, start], moves);
        }
        Some(search.view(self.grid.size(), Store::Stamps))
    }

    /// The distance, and the end from which the attempt that found it began.
    pub fn connect(&self, search: &mut Search, start: Cell, goal: Cell) -> Option<(usize, Cell)> {
        if !self.grid.is_open(start) || !self.grid.is_open(goal) {
            return None;
        }
        let least = self.gait.least_moves(start, goal);
        let mut ends = [goal, start];
        let mut spare = 0;
        loop {
            match self.attempt(search, ends, least.saturating_add(spare)) {
                Attempt::Arrived { moves } => return Some((moves, ends[0])),
                Attempt::Exhausted => return None,
                Attempt::CutShort => spare = spare.saturating_add(1).saturating_mul(GROWTH),
            }
            ends.reverse();
        }
    }

    fn attempt(
        &self,
        search: &mut Search,
        [origin, target]: [Cell; 2],
        mut limit: usize,
    ) -> Attempt {
        let numbering = Numbering::new(self.table().extent);
        let gait = self.gait;
        let mut arrival = None;
        let mut is_cut_short = false;
        self.spread(search, &[origin], usize::MAX, |index, moves| {
            let left = gait.least_moves(numbering.cell(index), target);
            if left == 0 {
                arrival = Some(moves);
                limit = moves;
            }
            is_cut_short |= moves + left > limit;
            moves + left <= limit
        });
        match arrival {
            Some(moves) => Attempt::Arrived { moves },
            None if is_cut_short => Attempt::CutShort,
            None => Attempt::Exhausted,
        }
    }
}
