//! The choice of engine for each query.

use super::field::Store;
use super::flood::{Outcome, Patience};
use super::sweep::goal_mark;
use super::walk::{self, Guide, Walker};
use super::{Search, Terrain};
use crate::GridCell;

impl Search {
    pub(super) fn find_distance<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        start: C,
        goal: C,
    ) -> Option<usize> {
        self.between(terrain, start, goal, false).map(|walker| walker.moves)
    }

    pub(super) fn find_route<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        starts: &[C],
        goals: &[C],
    ) -> Option<Walker<C>> {
        match (starts, goals) {
            (&[start], &[goal]) => self.between(terrain, start, goal, true),
            _ => self.by_sweep(terrain, starts, goals),
        }
    }

    pub(super) fn find_field<C: GridCell, T: Terrain<C>>(
        &mut self,
        terrain: &T,
        starts: &[C],
    ) -> Store {
        let (extent, stamps) = (terrain.exits().extent(), &mut self.stamps);
        stamps.reset(terrain.exits().cells().len());
        match *starts {
            [start] if terrain.index(start).is_some() && has_few_walls(terrain) => {
                self.flood.outward(terrain, start, stamps, extent);
                self.sweep.field(
                    terrain,
                    stamps,
                    &mut self.flood.frontier(terrain.layout(), start),
                );
            }
            _ => self.sweep.field(terrain, stamps, &mut starts.iter().map(|&start| (start, 0))),
        }
        Store::Stamps { extent }
    }

    /// Unless it is `for_route`, only the walker's moves are of use.
    fn between<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        mut start: C,
        mut goal: C,
        for_route: bool,
    ) -> Option<Walker<C>> {
        terrain.index(start).and(terrain.index(goal))?;
        let least = start.manhattan(goal);
        if walk::straight(terrain, start, goal, |_| true) {
            return Some(Walker::new(start, least, Guide::Straight { goal }));
        }
        // A flood pays little for detours near its origin, and a whole wave for one near its
        // target. A distance is the same either way, so begin at the end that needs more.
        if least >= FAR
            && self.first_detours(terrain, start, goal)?
                > self.first_detours(terrain, goal, start)?
            && !for_route
        {
            (start, goal) = (goal, start);
        }
        self.flood.start(terrain, goal);
        match self.flood.run(terrain, Some(start), patience(terrain)) {
            Outcome::Arrived => {
                let wave = self.flood.wave();
                Some(Walker::new(start, least + 2 * wave, Guide::Flood { wave }))
            }
            Outcome::Exhausted => None,
            Outcome::GaveUp => {
                let moves =
                    self.sweep.meet(terrain, &mut self.stamps, &[start], &[goal], for_route)?;
                Some(Walker::new(start, moves, Guide::Sweep))
            }
        }
    }

    /// The detours that it takes to get clear of `from`, or `None` if it is shut in.
    fn first_detours<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        from: C,
        to: C,
    ) -> Option<usize> {
        self.flood.start(terrain, from);
        let outcome =
            self.flood.run(terrain, Some(to), Patience { at_all: 256, ..Patience::ENDLESS });
        (outcome != Outcome::Exhausted).then(|| self.flood.wave())
    }

    /// Marks a route from the first of `starts` that is on a shortest one.
    pub(super) fn by_sweep<C: GridCell>(
        &mut self,
        terrain: &impl Terrain<C>,
        starts: &[C],
        goals: &[C],
    ) -> Option<Walker<C>> {
        let moves = self.sweep.meet(terrain, &mut self.stamps, starts, goals, true)?;
        let mark = |&start: &C| self.stamps.get(terrain.exits().index(terrain, start)?);
        let start = starts.iter().find(|start| mark(start) == Some(goal_mark(moves) as usize))?;
        Some(Walker::new(*start, moves, Guide::Sweep))
    }
}

/// From how far apart it pays to ask which end to begin at.
const FAR: usize = 2048;

/// Whether a field is worth starting with a flood. Among more walls, that would take only the cells
/// that a sweep finds easiest, at a loss of up to a fifth.
fn has_few_walls<C: GridCell>(terrain: &impl Terrain<C>) -> bool {
    let cells = terrain.cell_count();
    cells - terrain.layout().count_open() <= cells / if C::AXES == 2 { 8 } else { 3 }
}

/// The visits that a flood makes before it may hand over to a sweep.
fn patience<C: GridCell>(terrain: &impl Terrain<C>) -> Patience {
    const LEAST: usize = 128;
    let in_narrows = match terrain.cell_count() {
        // A sweep takes five bytes a cell and a flood under one.
        cells if cells > 1 << 24 => usize::MAX,
        _ if terrain.kept_exits().get().is_some() => LEAST,
        // A grid's first sweep has to make its exits, so wait until the flood has cost as much.
        cells => LEAST.max(cells / 64),
    };
    Patience { in_narrows, ..Patience::ENDLESS }
}
