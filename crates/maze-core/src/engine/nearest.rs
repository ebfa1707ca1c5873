//! A search between several starts and several goals.

use super::need::Need;
use super::scout::{End, Report};
use super::walk::{Guide, Walker};
use super::{Search, Terrain};
use crate::{GridCell, Route};

/// When two scouts take turns, the first turn has this effort, and each later one a little more. So
/// a small pocket is found at once, and a long search is seldom interrupted.
const FIRST_EFFORT: usize = 16;
/// Scouts take this many turns before what they have seen tells whether they are in corridors.
const TURNS_BEFORE_NARROWS: usize = 8;

impl Search {
    pub(super) fn find_nearest<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        starts: &[C],
        goals: &[C],
    ) -> Option<Route<C>> {
        let walker = match (starts, goals) {
            (&[start], &[goal]) => self.find_route(terrain, start, goal, Need::FirstRoute),
            _ if self.are_apart(terrain, [starts, goals]) => None,
            _ => self.by_sweep(terrain, starts, goals),
        };
        Some(walker?.into_route(self, terrain))
    }

    /// Whether scouts find the ends apart. In corridors they soon stop, as a sweep is no slower.
    fn are_apart<C: GridCell>(&mut self, terrain: &impl Terrain<C>, ends: [&[C]; 2]) -> bool {
        self.scouts.start(terrain, ends);
        let mut report = Report::Unknown;
        let mut turn = 0_usize;
        while report == Report::Unknown
            && !(turn >= TURNS_BEFORE_NARROWS
                && turn.is_power_of_two()
                && self.scouts.are_in_narrows())
        {
            let end = [End::Start, End::Goal][turn % 2];
            report = self.scouts.advance(terrain, end, FIRST_EFFORT + turn);
            turn += 1;
        }
        report == Report::Apart
    }

    /// Marks a route from the first of `starts` that is on a shortest one.
    fn by_sweep<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        starts: &[C],
        goals: &[C],
    ) -> Option<Walker<C>> {
        let moves = self.sweep.meet(terrain, starts, goals, Need::FirstRoute)?;
        let start = starts.iter().find(|&&start| self.sweep.leads_from(terrain, start, moves))?;
        Some(Walker::new(*start, moves, Guide::Sweep))
    }
}
