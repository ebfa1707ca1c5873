//! A search between two cells. It runs from the goal, in turns with a scout from the start, and
//! before each turn the flood may hand over to another engine.

use super::blocks::Progress;
use super::choice::{Engine, FIRST_TURN, VISITS_A_BLOCK, scouting};
use super::flood::Outcome;
use super::need::Need;
use super::scout::{End, Report};
use super::straight::is_straight;
use super::walk::{Guide, Walker};
use super::{Search, Terrain};
use crate::GridCell;

/// Between ends that are this many moves apart, a wave costs far more than a look at both ends.
const FAR_IN_2D: usize = 2048;
/// In 3D that holds much sooner, because a wave grows with the cube of the distance.
const FAR_IN_3D: usize = 96;
/// A look at an end makes this many visits, which get a flood out of a pocket of usual size.
const LOOK: usize = 128;

impl Search {
    pub(super) fn find_distance<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        start: C,
        goal: C,
    ) -> Option<usize> {
        terrain.index(start).and(terrain.index(goal))?;
        if is_straight(terrain, start, goal) {
            return Some(start.manhattan(goal));
        }
        self.either_way(terrain, [start, goal], Need::Distance).map(|(moves, ..)| moves)
    }

    /// Searches as [`between`](Self::between) does, but may swap the start and the goal. It also
    /// returns the ends as it took them.
    ///
    /// A flood pays little for detours near its origin, and a whole wave for one near its target. So
    /// far ends each get a short flood first. Unless one of those arrives, the search begins at the
    /// end that needed more detours.
    pub(super) fn either_way<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        mut ends: [C; 2],
        need: Need,
    ) -> Option<(usize, Guide<C>, [C; 2])> {
        let least = ends[0].manhattan(ends[1]);
        if least >= if C::AXES == 2 { FAR_IN_2D } else { FAR_IN_3D } {
            let mut detours = [0; 2];
            for wave in &mut detours {
                self.flood.start(terrain, ends[1]);
                let outcome = self.flood.run_to(terrain, ends[0], need, LOOK);
                *wave = self.flood.wave();
                match outcome {
                    Outcome::Arrived => {
                        return Some((least + 2 * *wave, Guide::Flood { wave: *wave }, ends));
                    }
                    Outcome::Exhausted => return None,
                    Outcome::Paused => ends.reverse(),
                }
            }
            if detours[1] > detours[0] {
                ends.reverse();
            }
        }
        let (moves, guide) = self.between(terrain, ends[0], ends[1], need)?;
        Some((moves, guide, ends))
    }

    /// Marks the first shortest route in dictionary order.
    pub(super) fn find_first_route<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        start: C,
        goal: C,
    ) -> Option<Walker<C>> {
        terrain.index(start).and(terrain.index(goal))?;
        if is_straight(terrain, start, goal) {
            return Some(Walker::new(start, start.manhattan(goal), Guide::Straight { goal }));
        }
        let (moves, guide) = self.between(terrain, start, goal, Need::FirstRoute)?;
        Some(Walker::new(start, moves, guide))
    }

    /// The distance between two open cells, and the engine whose marks show the way.
    fn between<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        start: C,
        goal: C,
        need: Need,
    ) -> Option<(usize, Guide<C>)> {
        let (least, mut engine, mut work) = (start.manhattan(goal), Engine::Flood, 0);
        self.flood.start(terrain, goal);
        loop {
            if engine == Engine::Flood {
                engine = self.successor(terrain, [start, goal], need, work);
                if const { C::AXES == 2 } && engine == Engine::Blocks {
                    self.blocks.start(terrain, &[goal]);
                }
            }
            let turn = FIRST_TURN.max(work / 2);
            let at_least = match engine {
                Engine::Flood => {
                    let outcome = self.flood.run_to(terrain, start, need, turn);
                    let wave = self.flood.wave();
                    match outcome {
                        Outcome::Arrived => return Some((least + 2 * wave, Guide::Flood { wave })),
                        Outcome::Exhausted => return None,
                        Outcome::Paused => least + 2 * wave,
                    }
                }
                Engine::Blocks if const { C::AXES == 2 } => {
                    match self.blocks.run_to(terrain, start, need, turn / VISITS_A_BLOCK) {
                        Progress::Finished => {
                            return Some((self.blocks.get(start.point())?, Guide::Blocks));
                        }
                        Progress::Failed => break,
                        Progress::Paused => self.blocks.lower_bound(),
                    }
                }
                _ => break,
            };
            if work == 0 {
                self.scouts.start(terrain, [&[start], &[goal]]);
            }
            let effort = scouting(terrain.cell_count(), work, turn, at_least > 2 * least);
            if self.scouts.advance(terrain, End::Start, effort) == Report::Apart {
                return None;
            }
            work += turn;
        }
        // The sweep goes from both ends, so it needs no scout and takes no turns.
        let moves = self.sweep.meet(terrain, &[start], &[goal], need)?;
        Some((moves, Guide::Sweep))
    }
}
