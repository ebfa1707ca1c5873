//! A search between two cells. It runs from the goal, in turns with a scout from the start, and
//! before each turn the flood may hand over to another engine.

use std::mem::swap;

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
        Some(self.find_route(terrain, start, goal, Need::Distance)?.moves)
    }

    /// Marks what a query `need`s of the shortest routes, and returns a walker at their start.
    /// Unless the need is for the first route, it may swap the start and the goal.
    pub(super) fn find_route<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        mut start: C,
        mut goal: C,
        need: Need,
    ) -> Option<Walker<C>> {
        terrain.index(start).and(terrain.index(goal))?;
        let least = start.manhattan(goal);
        if need != Need::AnyRoute && is_straight(terrain, start, goal) {
            return Some(Walker::new(start, least, Guide::Straight { goal }));
        }
        // A flood pays little for detours near its origin, and a whole wave for one near its target.
        // So far ends each get a short flood first. Unless one of those arrives, the search begins at
        // the end that needed more detours.
        let far = if C::AXES == 2 { FAR_IN_2D } else { FAR_IN_3D };
        if need != Need::FirstRoute && least >= far {
            let mut detours = [0; 2];
            for count in &mut detours {
                self.flood.start(terrain, goal);
                let outcome = self.flood.run_to(terrain, start, need, LOOK);
                let wave = self.flood.wave();
                match outcome {
                    Outcome::Arrived => {
                        return Some(Walker::new(start, least + 2 * wave, Guide::Flood { wave }));
                    }
                    Outcome::Exhausted => return None,
                    Outcome::Paused => swap(&mut start, &mut goal),
                }
                *count = wave;
            }
            if detours[1] > detours[0] {
                swap(&mut start, &mut goal);
            }
        }
        let (moves, guide) = self.between(terrain, start, goal, need)?;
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
        let least = start.manhattan(goal);
        let mut engine = Engine::Flood;
        let mut work = 0;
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
                    let most = turn / VISITS_A_BLOCK;
                    match self.blocks.run(terrain.link_table(), Some(start.point()), need, most) {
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
