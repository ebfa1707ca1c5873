//! The kernel: fill one wave, tile by tile.
//!
//! Two bounds checks are left out, which makes routes about 6% quicker. Debug builds keep them.

use std::hint::assert_unchecked;
use std::marker::PhantomData;
use std::ops::Range;

use super::free::{Divider, FreeMoves};
use super::{Flood, Marks, ODD, OFFERED, SEEN, TileId};
use crate::GridCell;
use crate::engine::{Terrain, Tiles};

impl Flood {
    /// Visits the tiles in the queue, but no more than `most`, and returns the number of visits. It
    /// calls `reached` with each tile and its new cells.
    #[inline(always)]
    pub(super) fn fill<C: GridCell, T: Terrain<C>, const OUTWARD: bool>(
        &mut self,
        terrain: &T,
        dividers: &[Divider<OUTWARD>; 3],
        most: usize,
        reached: impl FnMut(usize, u64),
    ) -> usize {
        match self.wave % 2 {
            0 => Wave::<C, T, 0>::fill(self, terrain, dividers, most, reached),
            _ => Wave::<C, T, 1>::fill(self, terrain, dividers, most, reached),
        }
    }
}

/// The flood's buffers, borrowed so that their addresses can stay in registers.
pub(super) struct Wave<'a, C, T, const PARITY: usize> {
    terrain: &'a T,
    cell: PhantomData<C>,
    open: &'a [u64],
    own: Range<usize>,
    marks: &'a mut [Marks],
    pub this: Cursor<'a>,
    next: Cursor<'a>,
    touched: Cursor<'a>,
}

impl<'a, C: GridCell, T: Terrain<C>, const PARITY: usize> Wave<'a, C, T, PARITY> {
    const THIS: usize = OFFERED + PARITY;
    const NEXT: usize = OFFERED + 1 - PARITY;

    /// Borrows the buffers of `flood`. The caller has to store the [`lengths`](Self::lengths) back.
    #[inline(always)]
    pub fn new(flood: &'a mut Flood, terrain: &'a T) -> Self {
        let tiles = terrain.layout();
        let slots = flood.queue.slots.len();
        Self {
            terrain,
            cell: PhantomData,
            open: tiles.words(),
            own: tiles.own(),
            marks: &mut flood.marks[..tiles.words().len()],
            this: Cursor { slots: &mut flood.queue.slots, len: flood.queue.len },
            next: Cursor { slots: &mut flood.later.slots[..slots], len: flood.later.len },
            touched: Cursor { slots: &mut flood.touched.slots[..slots], len: flood.touched.len },
        }
    }

    /// The lengths of the flood's `queue`, `later` and `touched`.
    #[inline(always)]
    pub fn lengths(&self) -> (usize, usize, usize) {
        (self.this.len, self.next.len, self.touched.len)
    }

    #[inline(always)]
    fn fill<const OUTWARD: bool>(
        flood: &mut Flood,
        terrain: &T,
        dividers @ [x, y, _]: &[Divider<OUTWARD>; 3],
        most: usize,
        mut reached: impl FnMut(usize, u64),
    ) -> usize {
        let mut head = flood.head;
        let end = flood.head.saturating_add(most);
        let mut wave = Wave::<C, T, PARITY>::new(flood, terrain);
        let toward = |x: bool, y: bool| {
            [
                FreeMoves::uniform::<C>(0, [x, !x]),
                FreeMoves::uniform::<C>(1, [y, !y]),
                FreeMoves::default(),
            ]
        };
        while head < wave.this.len.min(end) {
            let tile = wave.this.slots[head & (wave.this.slots.len() - 1)] as usize;
            let rank = wave.rank(tile);
            head += 1;
            // In most 2D tiles, all free moves lead toward the same corner. Each corner has its own
            // copy of `visit`, in which the masks are constants, and that halves the work.
            let heads = |a, b| C::AXES == 2 && x.points(a, rank) && y.points(b, rank);
            let cells = if heads(true, true) {
                wave.visit(tile, toward(true, true))
            } else if heads(true, false) {
                wave.visit(tile, toward(true, false))
            } else if heads(false, true) {
                wave.visit(tile, toward(false, true))
            } else if heads(false, false) {
                wave.visit(tile, toward(false, false))
            } else {
                wave.visit_toward(tile, dividers)
            };
            reached(tile, cells);
        }
        (flood.queue.len, flood.later.len, flood.touched.len) = wave.lengths();
        head - std::mem::replace(&mut flood.head, head)
    }

    /// The rank of `tile`, which is checked to be one of the grid's own.
    #[inline(always)]
    fn rank(&self, tile: usize) -> usize {
        let rank = tile.wrapping_sub(self.own.start);
        assert!(rank < self.own.len());
        rank
    }

    /// Visits any tile, with the free moves that `dividers` give it.
    #[inline(always)]
    pub fn visit_toward<const OUTWARD: bool>(
        &mut self,
        tile: usize,
        [x, y, z]: &[Divider<OUTWARD>; 3],
    ) -> u64 {
        let rank = self.rank(tile);
        let moves =
            [x.free_moves::<C>(0, rank), y.free_moves::<C>(1, rank), z.free_moves::<C>(2, rank)];
        self.visit(tile, moves)
    }

    /// Takes up the cells offered to `tile`, makes every move from them, and returns the new ones.
    #[inline(always)]
    fn visit(&mut self, tile: usize, moves: [FreeMoves; 3]) -> u64 {
        let open = self.open(tile);
        let marks = &mut self.marks[tile];
        let seen = marks[SEEN];
        let mut cells = std::mem::take(&mut marks[Self::THIS]) & !seen;
        if cells == 0 {
            return 0;
        }
        let room = open & !seen;
        let terrain = self.terrain;
        let unbarred = |axis: usize, enters| {
            if axis < C::AXES { terrain.unbarred(tile, axis, enters) } else { enters }
        };
        let free = [
            unbarred(0, moves[0].enters),
            unbarred(1, moves[1].enters),
            unbarred(2, moves[2].enters),
        ];
        while Self::around(cells, free) & room & !cells != 0 {
            cells = Tiles::<C>::slide(cells, room, free);
        }
        marks[SEEN] = seen | cells;
        if PARITY == 1 {
            marks[ODD] |= cells;
        }
        self.touched.push_if(tile, seen == 0);

        let detours = |axis: usize| {
            let all = Tiles::<C>::inner(axis);
            unbarred(axis, [all[0] & !moves[axis].enters[0], all[1] & !moves[axis].enters[1]])
        };
        let later = Self::around(cells, [detours(0), detours(1), detours(2)]) & room & !cells;
        self.next.push_if(tile, (marks[Self::NEXT] == 0) & (later != 0));
        marks[Self::NEXT] |= later;

        self.leave(tile, cells, 0, moves[0]);
        self.leave(tile, cells, 1, moves[1]);
        if C::AXES == 3 {
            self.leave(tile, cells, 2, moves[2]);
        }
        cells
    }

    /// Does what [`Terrain::open`] does, but sooner, since the address of the words is already in a
    /// register.
    #[inline(always)]
    fn open(&self, tile: usize) -> u64 {
        if T::THIN { u64::MAX } else { self.open[tile] }
    }

    /// Makes the moves from `cells` into the two tiles beside theirs along `axis`.
    #[inline(always)]
    fn leave(&mut self, tile: usize, cells: u64, axis: usize, moves: FreeMoves) {
        let [after, before] = self.terrain.beyond(tile, cells, axis);
        self.offer(after.0, after.1, moves.leaves[0]);
        self.offer(before.0, before.1, moves.leaves[1]);
    }

    #[inline(always)]
    fn offer(&mut self, tile: usize, cells: u64, is_free: bool) {
        // SAFETY: a tile is visited only after `rank` has found it to be one of the grid's own,
        // and `Tiles` has a margin of one stride around those.
        #[allow(unsafe_code)]
        unsafe {
            assert_unchecked(tile < self.marks.len())
        };
        let open = self.open(tile);
        let marks = &mut self.marks[tile];
        let cells = cells & open & !marks[SEEN];
        if cells == 0 {
            return;
        }
        if is_free {
            self.this.push_round_if(tile, marks[Self::THIS] == 0);
            marks[Self::THIS] |= cells;
        } else {
            self.next.push_if(tile, marks[Self::NEXT] == 0);
            marks[Self::NEXT] |= cells;
        }
    }

    #[inline(always)]
    fn around(cells: u64, enters: [[u64; 2]; 3]) -> u64 {
        (0..C::AXES).fold(0, |moved, axis| moved | Tiles::<C>::along(cells, axis, enters[axis]))
    }
}

/// The end of a list of tiles. A push always writes its tile and only then decides whether to keep
/// it, because the processor would often mispredict a branch.
pub(super) struct Cursor<'a> {
    pub slots: &'a mut [TileId],
    pub len: usize,
}

impl Cursor<'_> {
    #[inline(always)]
    fn push_if(&mut self, tile: usize, keep: bool) {
        // SAFETY: no tile is in a list twice, and `Flood::reset` gives each list more slots than the
        // grid has tiles, so there is always a slot to spare. A tile joins `touched` only when its
        // first cell is seen, and `next` only when it gets its first offer for the next wave.
        // Neither of those marks is cleared while the list is being added to.
        #[allow(unsafe_code)]
        unsafe {
            assert_unchecked(self.len < self.slots.len())
        };
        self.slots[self.len] = tile as TileId;
        self.len += usize::from(keep);
    }

    #[inline(always)]
    fn push_round_if(&mut self, tile: usize, keep: bool) {
        self.slots[self.len & (self.slots.len() - 1)] = tile as TileId;
        self.len += usize::from(keep);
    }
}
