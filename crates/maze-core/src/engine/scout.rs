//! Finding out that one end is walled in, before a search covers all that the other reaches.
//!
//! A scout spreads from an end a tile at a time, and cares for no distance. If it has nowhere left
//! to go before it meets the other, the ends are apart.

use super::Terrain;
use super::cpu::accelerated;
use crate::GridCell;

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Report {
    Joined,
    Apart,
    Unknown,
}

/// The effort of visiting a tile that has a wall. Visiting a tile that has none takes an effort of
/// 1.
const WALLED_COST: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Scouts {
    scouts: [Scout; 2],
    have_met: bool,
}

#[derive(Clone, Default)]
struct Scout {
    /// For each tile, the cells that it has seen or is about to.
    seen: Vec<u64>,
    is_waiting: Vec<bool>,
    /// The tiles to visit, in order. Those before `done` have been visited, and those from `done`
    /// to `planned` are waiting.
    plan: Vec<u32>,
    done: usize,
    planned: usize,
}

impl Scout {
    fn reset(&mut self, count: usize) {
        for &tile in &self.plan[..self.planned] {
            self.seen[tile as usize] = 0;
            self.is_waiting[tile as usize] = false;
        }
        self.done = 0;
        self.planned = 0;
        if self.seen.len() < count {
            self.seen = vec![0; count];
            self.is_waiting = vec![false; count];
        }
    }

    fn add(&mut self, (tile, bit): (usize, usize)) {
        make_room(&mut self.plan, self.planned);
        self.plan[self.planned] = tile as u32;
        self.seen[tile] |= 1 << bit;
        self.planned += usize::from(!std::mem::replace(&mut self.is_waiting[tile], true));
    }
}

impl Scouts {
    /// Forgets the last search, and puts a scout on the starts and one on the goals.
    pub fn start<C: GridCell>(&mut self, terrain: &impl Terrain<C>, ends: [&[C]; 2]) {
        let tiles = terrain.layout();
        for (scout, ends) in self.scouts.iter_mut().zip(ends) {
            scout.reset(tiles.words().len());
            for &end in ends.iter().filter(|&&end| terrain.index(end).is_some()) {
                scout.add(tiles.locate(end.point()));
            }
        }
        self.have_met = false;
    }

    /// Lets the scout from `end` visit tiles until it has used up `effort`. A tile with no wall
    /// uses 1, and any other uses [`WALLED_COST`].
    pub fn advance<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        end: End,
        mut effort: usize,
    ) -> Report {
        let [first, second] = &mut self.scouts;
        let (scout, theirs) = match end {
            End::Start => (first, &second.seen[..]),
            End::Goal => (second, &first.seen[..]),
        };
        let seen = &mut scout.seen[..theirs.len()];
        let is_waiting = &mut scout.is_waiting[..theirs.len()];
        let mut done = scout.done;
        let mut planned = scout.planned;
        let mut have_met = self.have_met;
        accelerated(
            #[inline(always)]
            || {
                while effort > 0 && done < planned && !have_met {
                    make_room(&mut scout.plan, planned);
                    let tile = scout.plan[done] as usize;
                    let plan = &mut scout.plan[..];
                    let cells = terrain.spread(tile, seen[tile]);
                    seen[tile] = cells;
                    is_waiting[tile] = false;
                    have_met = cells & theirs[tile] != 0;
                    effort = effort.saturating_sub(if cells == u64::MAX { 1 } else { WALLED_COST });
                    done += 1;
                    for axis in 0..C::AXES {
                        for (tile, cells) in terrain.beyond(tile, cells, axis) {
                            let new = cells & terrain.open(tile) & !seen[tile];
                            // The tile is always written, and is kept only if it is wanted, because
                            // the processor would often mispredict a branch here.
                            plan[planned] = tile as u32;
                            planned += usize::from((new != 0) & !is_waiting[tile]);
                            seen[tile] |= new;
                            is_waiting[tile] |= new != 0;
                        }
                    }
                }
            },
        );
        scout.done = done;
        scout.planned = planned;
        self.have_met = have_met;
        if have_met {
            Report::Joined
        } else if done == planned {
            Report::Apart
        } else {
            Report::Unknown
        }
    }

    /// Whether both scouts are in narrow corridors, where they see few cells in each tile.
    pub fn are_in_narrows(&self) -> bool {
        /// Where a tile yields fewer cells than this, a sweep covers the ground as soon as a scout.
        const CELLS_A_TILE: usize = 24;
        let cells = |scout: &Scout| {
            let tiles = scout.plan[..scout.done].iter();
            tiles.map(|&tile| scout.seen[tile as usize].count_ones() as usize).sum::<usize>()
        };
        self.scouts.iter().all(|scout| cells(scout) < CELLS_A_TILE * scout.done)
    }
}

/// Makes sure that a plan of `len` tiles has room for all the neighbours of one more tile.
#[inline(always)]
fn make_room(plan: &mut Vec<u32>, len: usize) {
    #[cold]
    fn grow(plan: &mut Vec<u32>) {
        plan.resize((2 * plan.len()).max(256), 0);
    }
    if len + 8 > plan.len() {
        grow(plan);
    }
}
