//! Aiming the flood at its target.
//!
//! Only the first route in dictionary order needs every cell of the last wave. The distance, and
//! some shortest route, are known as soon as the target is reached. So a wave begins with a *dive*,
//! which goes depth-first toward the target, and is filled in the usual way only if that fails.

use std::hint::select_unpredictable;

use super::free::Divider;
use super::wave::Wave;
use super::{Flood, TileId};
use crate::GridCell;
use crate::engine::Terrain;
use crate::engine::cpu::accelerated;

/// Only this many waves begin with a dive. After them, the last wave is a small part of the work.
pub(super) const AIMED_WAVES: usize = 4;
/// A dive gives up after this many visits in a row that get it no nearer. By then it is
/// likely to be in a dead end, and filling the wave in order costs less for each tile.
const MOST_VISITS_IN_VAIN: usize = 16;
/// A dive chooses its next tile among this many of the newest in the queue, since a visit
/// offers free moves to one tile along each axis.
const CHOICES: usize = 3;

impl Flood {
    /// Heads from the nearest tile that holds an offer toward `target`, a tile and a bit, and tells
    /// whether it got there. The wave must not have been begun, and can be filled afterwards.
    // The loop that calls this is quicker if it stays small.
    #[inline(never)]
    pub(super) fn dive<C: GridCell, T: Terrain<C>>(
        &mut self,
        terrain: &T,
        dividers: &[Divider<false>; 3],
        target: (usize, usize),
    ) -> bool {
        accelerated(
            #[inline(always)]
            || match self.wave % 2 {
                0 => Wave::<C, T, 0>::dive(self, terrain, dividers, target),
                _ => Wave::<C, T, 1>::dive(self, terrain, dividers, target),
            },
        );
        self.has_seen(target)
    }
}

impl<C: GridCell, T: Terrain<C>, const PARITY: usize> Wave<'_, C, T, PARITY> {
    /// Uses the queue as a stack.
    #[inline(always)]
    fn dive(
        flood: &mut Flood,
        terrain: &T,
        dividers: &[Divider<false>; 3],
        target: (usize, usize),
    ) {
        let gaps = |tile: TileId| gaps::<C>(dividers, terrain.layout().rank(tile as usize));
        let queue = &mut flood.queue.slots[..flood.queue.len];
        let mut first = 0;
        let mut least = usize::MAX;
        for (place, &tile) in queue.iter().enumerate() {
            let gap = total(gaps(tile));
            (first, least) = select_unpredictable(gap < least, (place, gap), (first, least));
        }
        let Some(&tile) = queue.get(first) else { return };
        queue.swap(first, queue.len() - 1);

        // Each axis counts by the square of its gap, divided by the gap that it began with. That is
        // least where all the gaps have shrunk in proportion, which is on the straight line.
        let weights = gaps(tile).map(|gap| (1 << 30) / (gap as u32 + 1));
        let score = |tile: TileId| {
            let gaps = gaps(tile);
            let along = |axis: usize| {
                let gap = gaps[axis] as u64;
                gap * (gap + 1) * u64::from(weights[axis])
            };
            along(0) + along(1) + along(2)
        };

        let mut wave = Wave::<C, T, PARITY>::new(flood, terrain);
        let mut record = u64::MAX;
        let mut in_vain = 0;
        while in_vain < MOST_VISITS_IN_VAIN
            && let Some(top) = wave.this.len.checked_sub(1)
        {
            let mut best = (score(wave.this.slots[top]), top);
            for depth in 1..CHOICES {
                let place = top.saturating_sub(depth);
                let other = (score(wave.this.slots[place]), place);
                best = select_unpredictable(other.0 < best.0, other, best);
            }
            let tile = wave.this.slots[best.1] as usize;
            wave.this.slots[best.1] = wave.this.slots[top];
            wave.this.len = top;
            let cells = wave.visit_toward(tile, dividers);
            if tile == target.0 && cells >> target.1 & 1 == 1 {
                break;
            }
            (record, in_vain) = if best.0 < record { (best.0, 0) } else { (record, in_vain + 1) };
        }
        (flood.queue.len, flood.later.len, flood.touched.len) = wave.lengths();
    }
}

/// How many tiles along each axis the tile of this `rank` is from the target's.
#[inline(always)]
pub(super) fn gaps<C: GridCell>([x, y, z]: &[Divider<false>; 3], rank: usize) -> [usize; 3] {
    [x.gap(rank), y.gap(rank), if C::AXES == 3 { z.gap(rank) } else { 0 }]
}

#[inline(always)]
pub(super) fn total([x, y, z]: [usize; 3]) -> usize {
    x + y + z
}
