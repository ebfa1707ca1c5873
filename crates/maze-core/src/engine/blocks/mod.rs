//! Distances in blocks of 16×16 cells, a line of 16 at a time. It needs a 2D grid.
//!
//! A block is *settled* by carrying its distances down and up, and then across, until none falls.
//! Its edges are then offered to the blocks beside it, and each that gains by that is settled in
//! its turn. Blocks take turns by the least that they gained, plus the Manhattan distance to the
//! target if there is one, so few are settled twice.

mod agenda;
mod downhill;
mod field;
mod kernel;
mod links;
mod settle;
mod vector;

use super::Terrain;
use super::need::Need;
use crate::GridCell;
use crate::cell::Point;
use agenda::Agenda;
use kernel::Turn;
pub(super) use links::LinkTable;
use links::index;

const SIDE: usize = 16;
/// The distance of a cell that is not reached.
const FAR: u16 = u16::MAX;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Line([u16; SIDE]);

#[derive(Clone)]
#[repr(C)]
struct Block {
    lines: [Line; SIDE],
    /// The least distances that are known or have been offered along the block's north, south, west
    /// and east edges.
    edges: [Line; 4],
    /// Its first column and row.
    corner: [u16; 2],
    /// Its place in the [`LinkTable`].
    index: u32,
    /// The key under which the block waits in the agenda, or [`FAR`] if it is not waiting.
    key: u16,
    form: Form,
}

/// What a block's lines hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Rows,
    Columns,
    /// The block has no wall and no start, so its edges tell every distance. Its lines are written
    /// only for a field, and then hold rows.
    Edges,
}

#[derive(PartialEq, Eq)]
pub(super) enum Progress {
    Finished,
    /// The search has used up its turn, and can be resumed.
    Paused,
    /// The distances grew too great for 16 bits, so another engine has to take over.
    Failed,
}

impl Block {
    const UNREACHED: Self = Self {
        lines: [Line([FAR; SIDE]); SIDE],
        edges: [Line([FAR; SIDE]); 4],
        corner: [0; 2],
        index: 0,
        key: FAR,
        form: Form::Rows,
    };

    #[inline(always)]
    fn get(&self, row: usize, col: usize) -> u16 {
        let row = row % SIDE;
        let col = col % SIDE;
        match self.form {
            Form::Rows => self.lines[row].0[col],
            Form::Columns => self.lines[col].0[row],
            Form::Edges => self.by_edges(row, col),
        }
    }

    #[inline(always)]
    fn by_edges(&self, row: usize, col: usize) -> u16 {
        let from = |side: usize, lane: usize, moves: usize| {
            self.edges[side].0[lane].saturating_add(moves as u16)
        };
        let vertical = from(0, col, row).min(from(1, col, SIDE - 1 - row));
        vertical.min(from(2, row, col)).min(from(3, row, SIDE - 1 - col))
    }
}

#[derive(Clone, Default)]
pub(super) struct Blocks {
    /// The blocks in the order that they were reached. The first is a stand-in for every block that
    /// was not reached.
    reached: Vec<Block>,
    /// How many of the blocks in `reached` belong to this search.
    count: usize,
    /// Where each block is in `reached`, by its place in the [`LinkTable`].
    slots: Vec<u32>,
    /// The length of a row of `slots`.
    across: usize,
    /// The size of the grid, in cells.
    rows: usize,
    cols: usize,
    agenda: Agenda,
}

impl Blocks {
    /// Whether a grid of this extent will do. A thin one would waste its blocks, and the coordinates
    /// of a very long one would not fit in a lane.
    #[inline]
    pub fn can_search([cols, rows, _]: Point) -> bool {
        /// Two coordinates that are less than this add up to a number that fits in 16 bits.
        const TOO_LONG: usize = 30_000;
        [cols, rows].iter().all(|side| (SIDE..TOO_LONG).contains(side))
    }

    /// Forgets the last search and sets out from `starts`, on a grid that it
    /// [`can_search`](Self::can_search).
    pub fn start<C: GridCell>(&mut self, terrain: &impl Terrain<C>, starts: &[C]) {
        self.reset(terrain.link_table());
        for &start in starts.iter().filter(|&&start| terrain.index(start).is_some()) {
            self.seed(start.point());
        }
    }

    /// Settles blocks until it has what a query `need`s of the way to `target`, or every distance if
    /// there is no target, but settles no more than `most` of them.
    ///
    /// This is not generic, so that the kernel is compiled only once.
    pub fn run(
        &mut self,
        table: &LinkTable,
        target: Option<Point>,
        need: Need,
        most: usize,
    ) -> Progress {
        vector::run_widest(Turn { blocks: self, table, target, need, most })
    }

    /// No route to the target is shorter than this.
    #[inline]
    pub fn lower_bound(&self) -> usize {
        self.agenda.least_key()
    }

    fn reset(&mut self, table: &LinkTable) {
        self.reached[..self.count].iter().for_each(|block| self.slots[block.index as usize] = 0);
        let count = table.blocks.len();
        if self.slots.len() < count {
            self.slots = vec![0; count];
            self.reached = Vec::with_capacity(count);
            self.reached.push(Block::UNREACHED);
        }
        self.count = 1;
        self.across = table.across;
        [self.cols, self.rows, _] = table.extent;
        self.agenda.reset(count);
    }

    fn seed(&mut self, point @ [col, row, _]: Point) {
        let slot = self.reach(
            index(point, self.across),
            [col, row].map(|along| (along - along % SIDE) as u16),
            Form::Rows,
        );
        let block = &mut self.reached[slot];
        block.lines[row % SIDE].0[col % SIDE] = 0;
        if std::mem::replace(&mut block.key, 0) != 0 {
            self.agenda.push(0, slot);
        }
    }

    /// Returns the place of a block in `reached`, and first adds the block if it is not there.
    #[inline(always)]
    fn reach(&mut self, index: usize, corner: [u16; 2], form: Form) -> usize {
        let slot = &mut self.slots[index];
        if *slot == 0 {
            if self.count == self.reached.len() {
                grow(&mut self.reached);
            }
            let block = &mut self.reached[self.count];
            if form != Form::Edges {
                block.lines = [Line([FAR; SIDE]); SIDE];
            }
            block.edges = [Line([FAR; SIDE]); 4];
            block.corner = corner;
            block.index = index as u32;
            block.key = FAR;
            block.form = form;
            *slot = self.count as u32;
            self.count += 1;
        }
        *slot as usize
    }

    /// The block of a cell that is on the grid or next to it.
    #[inline(always)]
    fn block(&self, point: Point) -> &Block {
        &self.reached[self.slots[index(point, self.across)] as usize]
    }

    /// The distance of a cell that is on the grid or next to it.
    #[inline(always)]
    pub fn get(&self, point @ [col, row, _]: Point) -> Option<usize> {
        let moves = self.block(point).get(row, col);
        (moves != FAR).then_some(moves.into())
    }

    /// A test of whether a cell on the grid or next to it has a given distance. It is quickest when
    /// it is asked about cells that lie close together.
    #[inline(always)]
    pub fn distance_test(&self) -> impl FnMut(Point, usize) -> bool {
        let mut last = [usize::MAX; 2];
        let mut block = &self.reached[0];
        #[inline(always)]
        move |point @ [col, row, _], moves| {
            if (col ^ last[0]) | (row ^ last[1]) >= SIDE {
                last = [col, row];
                block = self.block(point);
            }
            usize::from(block.get(row, col)) == moves
        }
    }
}

#[cold]
fn grow(blocks: &mut Vec<Block>) {
    blocks.push(Block::UNREACHED);
}
