//! The loop of a search in blocks: settle the block whose turn it is, and offer its edges around.

use super::links::index;
use super::settle::LANES;
use super::vector::{Job, Vector};
use super::{Blocks, FAR, Form, LinkTable, Progress, SIDE};
use crate::cell::Point;
use crate::engine::need::Need;

/// While no edge is further than this, no cell within a block can have passed [`FAR`].
const LIMIT: u16 = FAR - 2 * (SIDE * SIDE) as u16;

/// One turn of a search, in which no more than `most` blocks are settled.
pub(super) struct Turn<'a> {
    pub blocks: &'a mut Blocks,
    pub table: &'a LinkTable,
    pub target: Option<Point>,
    pub need: Need,
    pub most: usize,
}

/// What the neighbours of a block need to know once it is settled.
struct Settled<V> {
    index: usize,
    corner: [u16; 2],
    edges: [V; 4],
}

impl Job for Turn<'_> {
    type Output = Progress;

    #[inline(always)]
    fn run<V: Vector>(self) -> Progress {
        let Self { blocks, table, target, need, mut most } = self;
        let (last, [x, y, _]) =
            target.map_or((0, [0; 3]), |point| (index(point, table.across), point));
        let mut best = blocks.reached[blocks.slots[last] as usize].get(y, x);
        let mut excess = V::splat(0);
        // A block whose key equals the best distance can add only more routes of that length.
        let is_wanted = |key, best| key < best || key == best && need == Need::FirstRoute;
        while most > 0
            && let Some((key, slot)) = blocks.agenda.pop().filter(|&(key, _)| is_wanted(key, best))
        {
            let block = &mut blocks.reached[slot];
            if block.key != key {
                continue;
            }
            block.key = FAR;
            most -= 1;
            let index = block.index as usize;
            let corner = block.corner;
            let settled = Settled { index, corner, edges: block.settle(&table.blocks[index]) };
            if target.is_none() {
                block.write_rows(&settled.edges);
            } else if index == last {
                best = block.get(y, x);
            }
            for_each!(edge in [0, 1, 2, 3] {
                excess = excess.or(blocks.offer(table, target, &settled, edge));
            });
        }
        if !excess.is_zero() {
            return Progress::Failed;
        }
        if most == 0 { Progress::Paused } else { Progress::Finished }
    }
}

impl Blocks {
    /// Offers one `edge` of a settled block to the block beyond it, and puts that block on the
    /// agenda if it gains. Returns by how much the distances that it gains pass [`LIMIT`].
    #[inline(always)]
    fn offer<V: Vector>(
        &mut self,
        table: &LinkTable,
        target: Option<Point>,
        &Settled { index, corner, ref edges }: &Settled<V>,
        edge: usize,
    ) -> V {
        let next = [index - table.across, index + table.across, index - 1, index + 1][edge];
        let between = &table.blocks[index.min(next)];
        let offer = edges[edge].add(match edge / 2 {
            0 => between.costs_south(SIDE - 1),
            _ => between.costs_east(SIDE - 1),
        });
        let known = V::load(&self.reached[self.slots[next] as usize].edges[edge ^ 1]);
        let falls = known.sub(offer);
        if falls.is_zero() {
            return V::splat(0);
        }
        let [right, down] = [[0, -16], [0, 16], [-16, 0], [16, 0]][edge];
        let corner = [corner[0].wrapping_add_signed(right), corner[1].wrapping_add_signed(down)];
        let no_gain = falls.equals(V::splat(0));
        let mut keys = offer.or(no_gain);
        if let Some(target) = target {
            keys = keys.add(estimates(corner, edge ^ 1, target));
        }
        // The first pass over a new block should be the one that carries this offer in.
        let form =
            if table.is_clear[next] { Form::Edges } else { [Form::Rows, Form::Columns][edge / 2] };
        // An estimate can take a key up to `FAR`, which would mean that the block is not waiting.
        let key = keys.least().min(LIMIT);
        let slot = self.reach(next, corner, form);
        let block = &mut self.reached[slot];
        block.edges[edge ^ 1] = known.min(offer).to_line();
        if key < block.key {
            block.key = key;
            self.agenda.push(key, slot);
        }
        offer.sub(no_gain).sub(V::splat(LIMIT))
    }
}

/// The Manhattan distances to `target` from one `edge` of the block that begins at `corner`.
#[inline(always)]
fn estimates<V: Vector>(corner: [u16; 2], edge: usize, target: Point) -> V {
    let along = edge / 2;
    let across = 1 - edge / 2;
    let lanes = V::splat(corner[along]).add(V::load(&LANES));
    let goal = V::splat(target[along] as u16);
    let line = usize::from(corner[across]) + edge % 2 * (SIDE - 1);
    lanes.sub(goal).or(goal.sub(lanes)).add(V::splat(line.abs_diff(target[across]) as u16))
}
