//! Running the model of a student's search: from its starts to the list of cells that it visits.
//!
//! This is the loop that a student writes, with a question to the [`ModelSearch`] wherever students
//! differ. It is not one of `maze-core`'s searches, because it must be able to go wrong.

use std::collections::VecDeque;

use super::{Frontier, Marking, ModelSearch, Neighbour, Offset};

/// A flawed search may never end, so only this many entries can join its frontier.
const MOST_ENTRIES: usize = 1024;
/// The number of states in which a search can stand on one cell.
const STATES: usize = 3;

/// A cell that a search takes from its frontier.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    /// The cell.
    pub cell: Offset,
    /// What the search remembers besides the cell: 0, 1 or 2. It begins as 0.
    pub state: usize,
    /// The distance that the search gives it.
    pub moves: i64,
    /// The place, in the list of visits, of the visit that added it. A start has none.
    pub parent: Option<usize>,
    /// The length of a queue just before this cell leaves it.
    pub waiting: usize,
}

/// The arrays in which a search keeps its marks and distances. A flawed search may index them from
/// off the grid, so along each axis they have room for every index that Python allows, negative
/// ones included, and for one past the end.
pub struct Seen {
    /// How far from 0 an index may go, either way, along each axis.
    reach: Offset,
    items: Vec<Item>,
}

#[derive(Clone, Copy, Default)]
struct Item {
    is_marked: bool,
    moves: u16,
}

impl Seen {
    /// Arrays in which nothing is marked.
    pub fn new(search: &ModelSearch) -> Self {
        let [levels, rows, cols] = search.sides();
        let reach = [levels, rows.max(cols), rows.max(cols)];
        let cells = reach.iter().map(|side| 2 * side + 1).product::<isize>() as usize;
        Self { reach, items: vec![Item::default(); cells * STATES] }
    }

    /// Whether `search` has marked the cell, in the first state.
    pub fn has(&self, search: &ModelSearch, cell: Offset) -> bool {
        self.index(search, cell, 0).is_some_and(|index| self.items[index].is_marked)
    }

    fn index(&self, search: &ModelSearch, cell: Offset, state: usize) -> Option<usize> {
        let places = (search.item)(search, cell);
        (0..3).try_fold(state.min(STATES - 1), |index, axis| {
            let place = places[axis] + self.reach[axis];
            let room = 2 * self.reach[axis] + 1;
            (0..room).contains(&place).then(|| index * room as usize + place as usize)
        })
    }
}

impl ModelSearch<'_> {
    /// What it visits from `starts`, in order. It goes on from the marks in `seen`.
    pub fn visits(&self, starts: &[Offset], seen: &mut Seen) -> Vec<Visit> {
        self.visits_in_states(starts, seen, &mut |_, to| (self.is_floor)(self, to).then_some(0))
    }

    /// The same for a search with states. `enter` gives the state after a step from a visit to a
    /// cell, or `None` if the cell is blocked.
    pub fn visits_in_states(
        &self,
        starts: &[Offset],
        seen: &mut Seen,
        enter: &mut dyn FnMut(&Visit, Offset) -> Option<usize>,
    ) -> Vec<Visit> {
        let mut run = Run { search: self, seen, frontier: VecDeque::new(), joined: 0 };
        for &cell in starts {
            if !self.tests_starts || self.is_within(cell) && (self.is_floor)(self, cell) {
                run.add(Visit { cell, ..Visit::default() });
            }
        }
        let mut visits = Vec::new();
        while let Some(visit) = run.take_next() {
            let parent = Some(visits.len());
            visits.push(visit);
            if self.turns_at(visit.cell) || self.stays_beside_starts && visit.parent.is_some() {
                continue;
            }
            let mut from = visit.cell;
            for &by in &self.moves {
                let found = match (self.step)(self, from, by) {
                    Some(cell) if !self.is_within(cell) => Neighbour::Outside,
                    Some(cell) => enter(&visit, cell).map_or(Neighbour::Blocked, |state| {
                        run.add(Visit { cell, state, moves: visit.moves + 1, parent, waiting: 0 })
                    }),
                    None => Neighbour::Blocked,
                };
                if self.stops_after.contains(&found) {
                    break;
                }
                if self.drifts {
                    from = Self::sum(from, by);
                }
            }
        }
        (self.recount)(&mut visits);
        visits
    }

    fn turns_at(&self, cell: Offset) -> bool {
        self.turns_at_goals && self.is_goal(cell)
    }
}

/// The frontier and the marks of a search that is under way.
struct Run<'a> {
    search: &'a ModelSearch<'a>,
    seen: &'a mut Seen,
    frontier: VecDeque<Entry>,
    /// How many entries have been added so far.
    joined: usize,
}

/// A visit that waits in the frontier.
struct Entry {
    visit: Visit,
    /// The index of its item in the arrays.
    index: usize,
    /// How many entries were added before it.
    number: usize,
}

impl Run<'_> {
    /// Adds `visit` to the frontier, unless its cell is marked.
    fn add(&mut self, visit: Visit) -> Neighbour {
        let Some(index) = self.seen.index(self.search, visit.cell, visit.state) else {
            return Neighbour::Outside;
        };
        let item = &mut self.seen.items[index];
        let is_start = visit.parent.is_none();
        if item.is_marked && !is_start {
            return Neighbour::Marked;
        }
        item.moves = visit.moves as u16;
        item.is_marked |= match self.search.marking {
            Marking::OnJoining => true,
            Marking::NotTheStarts => !is_start,
            Marking::OnFirstLeaving | Marking::OnEachLeaving => false,
        };
        if self.joined < MOST_ENTRIES {
            self.frontier.push_back(Entry { visit, index, number: self.joined });
        }
        self.joined += 1;
        Neighbour::New
    }

    /// Takes from the frontier the next entry that the search does not pass over.
    fn take_next(&mut self) -> Option<Visit> {
        loop {
            let Entry { mut visit, index, number } = match self.search.frontier {
                Frontier::Queue => self.frontier.pop_front(),
                Frontier::Stack => self.frontier.pop_back(),
            }?;
            let item = &mut self.seen.items[index];
            match self.search.marking {
                _ if self.search.turns_at(visit.cell) => {}
                Marking::OnFirstLeaving if item.is_marked => continue,
                Marking::OnFirstLeaving | Marking::OnEachLeaving => item.is_marked = true,
                Marking::OnJoining | Marking::NotTheStarts => {}
            }
            if self.search.has_distance_array {
                visit.moves = item.moves.into();
            }
            visit.waiting = self.joined - number;
            return Some(visit);
        }
    }
}
