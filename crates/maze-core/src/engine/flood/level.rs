//! The kernel: fill one level, tile by tile.
//!
//! Two bounds checks are left out, which makes routes about 6% quicker. Debug builds keep them.

use std::hint::assert_unchecked;

use super::compass::{Lean, Needle};
use super::{Flood, Marks, ODD, OFFERED, SEEN, TileId};
use crate::GridCell;
use crate::engine::Tiles;

impl Flood {
    /// Works through the queue, which then lists the level after `level`, and counts the visits.
    /// It tells `reached` of each tile and its new cells. It stops at `most` visits, and then takes
    /// back the offers that it has not taken up.
    #[inline(always)]
    pub(super) fn fill<C: GridCell, const OUTWARD: bool>(
        &mut self,
        level: usize,
        tiles: &Tiles<C>,
        compass: &[Needle<OUTWARD>; 3],
        most: usize,
        reached: impl FnMut(usize, u64),
    ) -> usize {
        let visits = match level % 2 {
            0 => Level::<C, 0>::fill(self, tiles, compass, most, reached),
            _ => Level::<C, 1>::fill(self, tiles, compass, most, reached),
        };
        std::mem::swap(&mut self.queue, &mut self.spare);
        visits
    }
}

/// The flood's buffers, borrowed so that their addresses can stay in registers.
struct Level<'a, C, const PARITY: usize> {
    tiles: &'a Tiles<C>,
    open: &'a [u64],
    marks: &'a mut [Marks],
    /// A ring: a tile comes round again when a free move re-enters it.
    this: Cursor<'a>,
    next: Cursor<'a>,
    touched: Cursor<'a>,
}

impl<C: GridCell, const PARITY: usize> Level<'_, C, PARITY> {
    const THIS: usize = OFFERED + PARITY;
    const NEXT: usize = OFFERED + 1 - PARITY;

    #[inline(always)]
    fn fill<const OUTWARD: bool>(
        flood: &mut Flood,
        tiles: &Tiles<C>,
        [x, y, z]: &[Needle<OUTWARD>; 3],
        most: usize,
        mut reached: impl FnMut(usize, u64),
    ) -> usize {
        let slots = flood.queue.slots.len();
        let mut level = Level::<C, PARITY> {
            tiles,
            open: &tiles.words,
            marks: &mut flood.marks[..tiles.words.len()],
            this: Cursor { slots: &mut flood.queue.slots, len: flood.queue.len },
            next: Cursor { slots: &mut flood.spare.slots[..slots], len: 0 },
            touched: Cursor { slots: &mut flood.touched.slots[..slots], len: flood.touched.len },
        };
        let toward = |x: bool, y: bool| {
            [Lean::uniform::<C>(0, [x, !x]), Lean::uniform::<C>(1, [y, !y]), Lean::default()]
        };
        let mut head = 0;
        while head < level.this.len.min(most) {
            let tile = level.this.slots[head & (slots - 1)] as usize;
            let rank = tiles.rank(tile);
            head += 1;
            // Most 2D tiles lean one of four ways, and with the masks constant half the work goes.
            let leans = |a, b| C::AXES == 2 && x.points(a, rank) && y.points(b, rank);
            let cells = if leans(true, true) {
                level.visit(tile, toward(true, true))
            } else if leans(true, false) {
                level.visit(tile, toward(true, false))
            } else if leans(false, true) {
                level.visit(tile, toward(false, true))
            } else if leans(false, false) {
                level.visit(tile, toward(false, false))
            } else {
                let leans = [x.lean::<C>(0, rank), y.lean::<C>(1, rank), z.lean::<C>(2, rank)];
                level.visit(tile, leans)
            };
            reached(tile, cells);
        }
        for place in head..level.this.len {
            level.marks[level.this.slots[place & (slots - 1)] as usize][Self::THIS] = 0;
        }
        (flood.spare.len, flood.touched.len) = (level.next.len, level.touched.len);
        head
    }

    /// Takes up the cells offered to `tile`, makes every move from them, and returns the new ones.
    #[inline(always)]
    fn visit(&mut self, tile: usize, leans: [Lean; 3]) -> u64 {
        let open = self.open[tile];
        let marks = &mut self.marks[tile];
        let seen = marks[SEEN];
        let mut cells = std::mem::take(&mut marks[Self::THIS]) & !seen;
        if cells == 0 {
            return 0;
        }
        let room = open & !seen;
        let free = [leans[0].enters, leans[1].enters, leans[2].enters];
        while Self::around(cells, free) & room & !cells != 0 {
            // Several steps between tests, since the test is hard to predict.
            for _ in 0..Tiles::<C>::SIDE / 2 {
                for (axis, &enters) in free[..C::AXES].iter().enumerate() {
                    cells |= Self::along(cells, axis, enters) & room;
                }
            }
        }
        marks[SEEN] = seen | cells;
        if PARITY == 1 {
            marks[ODD] |= cells;
        }
        self.touched.push_if(tile, seen == 0);

        let detours = |axis: usize| {
            let all = Lean::uniform::<C>(axis, [true; 2]).enters;
            [all[0] & !free[axis][0], all[1] & !free[axis][1]]
        };
        let later = Self::around(cells, [detours(0), detours(1), detours(2)]) & room & !cells;
        self.next.push_if(tile, (marks[Self::NEXT] == 0) & (later != 0));
        marks[Self::NEXT] |= later;

        self.leave(tile, cells, 0, leans[0]);
        self.leave(tile, cells, 1, leans[1]);
        if C::AXES == 3 {
            self.leave(tile, cells, 2, leans[2]);
        }
        cells
    }

    /// Makes the moves from `cells` into the two tiles beside theirs along `axis`.
    #[inline(always)]
    fn leave(&mut self, tile: usize, cells: u64, axis: usize, lean: Lean) {
        let (first, stride) = (Tiles::<C>::slab(axis, 0), self.tiles.stride(axis));
        let span = (Tiles::<C>::SIDE - 1) * Tiles::<C>::SHIFTS[axis];
        self.offer(tile + stride, cells >> span & first, lean.leaves[0]);
        self.offer(tile - stride, (cells & first) << span, lean.leaves[1]);
    }

    #[inline(always)]
    fn offer(&mut self, tile: usize, cells: u64, is_free: bool) {
        // SAFETY: only tiles with open cells are visited, and `Tiles` has a margin around those.
        #[allow(unsafe_code)]
        unsafe {
            assert_unchecked(tile < self.marks.len())
        };
        let marks = &mut self.marks[tile];
        let cells = cells & self.open[tile] & !marks[SEEN];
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

    /// Where one move along `axis` takes `cells`, among those that each way `enters`.
    #[inline(always)]
    fn along(cells: u64, axis: usize, enters: [u64; 2]) -> u64 {
        let shift = Tiles::<C>::SHIFTS[axis];
        cells << shift & enters[0] | cells >> shift & enters[1]
    }

    #[inline(always)]
    fn around(cells: u64, enters: [[u64; 2]; 3]) -> u64 {
        (0..C::AXES).fold(0, |moved, axis| moved | Self::along(cells, axis, enters[axis]))
    }
}

/// Pushes always write, and only then decide whether to keep: a branch would often be missed.
struct Cursor<'a> {
    slots: &'a mut [TileId],
    len: usize,
}

impl Cursor<'_> {
    #[inline(always)]
    fn push_if(&mut self, tile: usize, keep: bool) {
        // SAFETY: a tile is kept only as a mark of its own turns from zero, which happens once
        // while the list grows, and there are more slots than tiles.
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
