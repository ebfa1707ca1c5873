//! The choice of engine for each query. Every threshold here comes from the benchmark.

use super::blocks::{Blocks, Progress};
use super::field::Store;
use super::need::Need;
use super::{Search, Terrain};
use crate::GridCell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Engine {
    Flood,
    Blocks,
    Sweep,
}

/// On a grid of more cells a route is left to the flood, which takes the least memory by far.
const LARGE: usize = 1 << 24;
/// Ends within this many moves are left to the flood at first, since it is the quickest to set out.
const NEAR: usize = 32;

/// Work is counted in the flood's visits to a tile. An engine's first turn is this long.
pub(super) const FIRST_TURN: usize = 32;
/// Settling a block takes as long as this many visits.
pub(super) const VISITS_A_BLOCK: usize = 5;
/// Making a table takes about as long as a visit for every this many cells of the grid.
const TABLE_CELLS_A_VISIT: usize = 64;
/// A grid of up to this many cells is likely to be a map that is searched again and again, so its
/// table of links is made after only [`VISITS_BEFORE_LINKS`], and later queries repay it.
const USUAL_MAP: usize = 1 << 20;
/// A query that takes fewer visits than this is too quick to gain much from blocks.
const VISITS_BEFORE_LINKS: usize = 256;
/// A flood has to make this many visits before they tell whether it is in narrow corridors.
const VISITS_BEFORE_SWEEP: usize = 128;
/// A flood that needs only this many detours covers far less ground than a sweep. In 3D, where a
/// sweep's ground grows with the cube of the distance, that holds until the detours double the route.
const FEW_DETOURS: usize = 16;
/// A flood that gets this many moves nearer to its target for each detour is among scattered walls
/// and not in a maze, so it too covers less ground than a sweep.
const MOVES_A_DETOUR: usize = 9;

/// The least roominess at which blocks find a route sooner than the flood, which is hard to beat
/// among scattered walls.
const ROOMY_FOR_ROUTES: usize = 93;
/// The least roominess at which blocks fill a field sooner than the sweep.
const ROOMY_FOR_FIELDS: usize = 72;
/// Under thin walls blocks need less room, because a sweep can skip fewer moves and so is slower.
const ROOMY_FOR_THIN_FIELDS: usize = 60;

/// After this much work on a large grid, the memory that a scout touches would begin to count.
const LONG_SEARCH: usize = 1 << 16;

impl Search {
    /// Finds the distances from `starts` that are at `most` so many moves, or all of them.
    pub(super) fn find_field<C: GridCell, T: Terrain<C>>(
        &mut self,
        terrain: &T,
        starts: &[C],
        most: Option<usize>,
    ) -> Store {
        if let Some(most) = most {
            let count = self.sweep.within(terrain, &mut self.stamps, starts, most);
            return Store::Listed { count };
        }
        if const { C::AXES == 2 }
            && suits_blocks(terrain, if T::THIN { ROOMY_FOR_THIN_FIELDS } else { ROOMY_FOR_FIELDS })
        {
            self.blocks.start(terrain, starts);
            if self.blocks.run(terrain.link_table(), None, Need::Distance, usize::MAX)
                == Progress::Finished
            {
                return Store::Blocks;
            }
        }
        let stamps = &mut self.stamps;
        stamps.reset(terrain.exits().extent());
        // In 2D, the grids that would suit the outward flood are the ones that suit blocks.
        if const { C::AXES == 3 }
            && let [start] = *starts
            && terrain.index(start).is_some()
            && has_few_walls(terrain)
        {
            self.flood.outward(terrain, start, stamps);
            self.sweep.field(terrain, stamps, &mut self.flood.frontier(terrain.layout(), start));
        } else {
            self.sweep.field(terrain, stamps, &mut starts.iter().map(|&start| (start, 0)));
        }
        Store::Stamps
    }

    /// The engine that should go on from a flood that has made `visits` on its way from `goal` to
    /// `start`.
    pub(super) fn successor<C: GridCell>(
        &self,
        terrain: &impl Terrain<C>,
        [start, goal]: [C; 2],
        need: Need,
        visits: usize,
    ) -> Engine {
        let cells = terrain.cell_count();
        let tables = terrain.tables();
        let least = start.manhattan(goal);
        if cells > LARGE || visits == 0 && least <= NEAR {
            return Engine::Flood;
        }
        // An engine whose table is missing waits until the flood has cost as much as making it. But
        // the engine decides which direct route is found, and that must not depend on what earlier
        // queries have left behind.
        let may_make_tables = need == Need::AnyRoute || visits >= cells / TABLE_CELLS_A_VISIT;
        let may_use_links = may_make_tables
            || tables.links.get().is_some()
            || cells <= USUAL_MAP && visits >= VISITS_BEFORE_LINKS;
        if const { C::AXES == 2 } && may_use_links && suits_blocks(terrain, ROOMY_FOR_ROUTES) {
            Engine::Blocks
        } else if (may_make_tables || tables.exits.get().is_some())
            && visits >= VISITS_BEFORE_SWEEP
            && self.flood.wave() > FEW_DETOURS + if C::AXES == 3 { least / 2 } else { 0 }
            && self.flood.is_narrow(terrain.layout(), visits)
            && self.flood.gap_to(terrain.layout(), start) + MOVES_A_DETOUR * self.flood.wave()
                > least
        {
            Engine::Sweep
        } else {
            Engine::Flood
        }
    }
}

/// The scout's effort after a `turn` of the search. It is wasted on most queries, to which it adds
/// about a twelfth, so it is greater only once the search `has_strayed` far from the straight way.
#[inline]
pub(super) fn scouting(cells: usize, work: usize, turn: usize, has_strayed: bool) -> usize {
    // Each of these is the work that the search does for one unit of the scout's effort.
    const AT_FIRST: usize = 2;
    const WHEN_STRAYED: usize = 3;
    const USUALLY: usize = 6;
    const TO_SAVE_MEMORY: usize = 64;
    turn / match work {
        0 => AT_FIRST,
        _ if cells > LARGE && work > LONG_SEARCH => TO_SAVE_MEMORY,
        _ if has_strayed => WHEN_STRAYED,
        _ => USUALLY,
    }
}

fn suits_blocks<C: GridCell>(terrain: &impl Terrain<C>, least_roominess: usize) -> bool {
    Blocks::can_search(terrain.layout().extent())
        && terrain.link_table().roominess() >= least_roominess
}

/// Whether a field is worth starting with a flood. Among more walls, that would take only the cells
/// that a sweep finds easiest, at a loss of up to a fifth.
fn has_few_walls<C: GridCell>(terrain: &impl Terrain<C>) -> bool {
    const LEAST_CELLS_A_WALL: usize = 3;
    let cells = terrain.cell_count();
    cells - terrain.layout().count_open() <= cells / LEAST_CELLS_A_WALL
}
