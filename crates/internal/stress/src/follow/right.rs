//! What every right search of one maze has in common, whatever its order of neighbours.

use maze_core::{Cell3, Maze};
use maze_judge::Problem;
use maze_model::{Axis, Case, Mark, UNREACHED, cell_at};

/// Where a search first parts from every right one, or else how far it is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// Its first cell is no start.
    NoStart,
    /// It takes up a cell outside the maze.
    Outside,
    /// It takes up a wall that no right search enters.
    Wall,
    /// No move leads to the cell from those that it has taken up.
    Unreached,
    /// It takes up a cell more often than a right search does.
    Again,
    /// It takes up a cell while this nearer one waits.
    Before(Cell3),
    /// Its lines end while this cell waits.
    StopsBefore(Cell3),
    /// It is right as far as the end.
    Arrives,
    /// It is right as far as a cell beside the end, and its lines end while this cell waits. Many
    /// right programs stop when they see the end.
    StopsBeside(Cell3),
    /// It takes up all that it should.
    Finishes,
}

impl Conclusion {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Arrives | Self::StopsBeside(_) | Self::Finishes)
    }
}

pub struct RightSearch<'a> {
    case: &'a Case,
    /// By rank, how near a start each cell is.
    distances: Vec<u32>,
    /// By rank, in how many layers the search reaches each cell.
    most_visits: Vec<usize>,
    /// The ranks of the cells that are reached, with the nearest first.
    nearest_first: Vec<usize>,
    /// Whether near cells must come before far ones.
    is_ordered: bool,
    /// Whether a cell may be taken up any number of times, and need not be at all.
    revisits: bool,
}

impl<'a> RightSearch<'a> {
    /// There is none if the problem does not say how its search goes.
    pub fn new(problem: &dyn Problem, case: &'a Case) -> Option<Self> {
        let cells = case.board.cell_count();
        let mut distances = vec![UNREACHED; cells];
        let mut most_visits = vec![0; cells];
        for (index, distance) in (problem.tracer()?.shades)(case).into_iter().enumerate() {
            distances[index % cells] = distance.min(distances[index % cells]);
            most_visits[index % cells] += usize::from(distance != UNREACHED);
        }
        let mut nearest_first: Vec<_> = (0..cells).filter(|&rank| most_visits[rank] > 0).collect();
        nearest_first.sort_by_key(|&rank| distances[rank]);
        let revisits = problem.revisits_cells();
        let is_ordered = problem.statement().legend.is_ordered && !revisits;
        Some(Self { case, distances, most_visits, nearest_first, is_ordered, revisits })
    }

    /// Follows `cells`, where `None` is outside the maze. Gives how many of them are right, and what
    /// comes then.
    pub fn follow(&self, cells: &[Option<Cell3>]) -> (usize, Conclusion) {
        let board = &self.case.board;
        let mut visits = vec![0; self.distances.len()];
        let mut waiting = self.nearest_first.iter().copied().peekable();
        // A search for groups of cells has no start, and may begin a new group anywhere.
        let has_starts = !self.case.starts().is_empty();
        for (step, &cell) in cells.iter().enumerate() {
            let is_start = cell.is_some_and(|cell| self.case.has(Mark::Start, cell));
            if step == 0 && has_starts && !is_start {
                return (step, Conclusion::NoStart);
            }
            let Some(cell) = cell else { return (step, Conclusion::Outside) };
            let rank = board.rank(cell);
            let is_never_entered = self.most_visits[rank] == 0;
            if is_never_entered && !board.is_open(cell) {
                return (step, Conclusion::Wall);
            }
            let needs_a_move = has_starts && !is_start;
            if is_never_entered
                || needs_a_move && self.visited_beside(cell, &visits).next().is_none()
            {
                return (step, Conclusion::Unreached);
            }
            if visits[rank] == self.most_visits[rank] && !self.revisits {
                return (step, Conclusion::Again);
            }
            while waiting.next_if(|&rank| visits[rank] > 0).is_some() {}
            // A search with layers may rightly leave out a later visit, so only first ones are ordered.
            if let Some(&nearest) = waiting.peek()
                && self.is_ordered
                && visits[rank] == 0
                && self.distances[nearest] < self.distances[rank]
            {
                return (step, Conclusion::Before(cell_at(board.size(), nearest)));
            }
            visits[rank] += 1;
            // After the end, programs go on in many right ways.
            if self.case.has(Mark::Goal, cell) && !self.revisits {
                return (step + 1, Conclusion::Arrives);
            }
        }
        let missed = waiting.find(|&rank| visits[rank] == 0 && !self.revisits);
        let conclusion = match missed.map(|rank| cell_at(board.size(), rank)) {
            None => Conclusion::Finishes,
            Some(cell) if self.has_seen_a_goal(&visits) => Conclusion::StopsBeside(cell),
            Some(cell) => Conclusion::StopsBefore(cell),
        };
        (cells.len(), conclusion)
    }

    /// The ranks of the visited cells that are one move from `cell`.
    fn visited_beside(&self, cell: Cell3, visits: &[usize]) -> impl Iterator<Item = usize> {
        let board = &self.case.board;
        let size = board.size();
        let is_inside = move |next: &Cell3| Axis::ALL.iter().all(|&axis| next[axis] < size[axis]);
        board
            .neighbours(cell)
            .filter(is_inside)
            .map(|next| board.rank(next))
            .filter(|&rank| visits[rank] > 0)
    }

    /// Whether it has visited a cell from which a shortest route steps onto a goal.
    fn has_seen_a_goal(&self, visits: &[usize]) -> bool {
        self.case.goals().into_iter().any(|goal| {
            let distance = self.distances[self.case.board.rank(goal)];
            distance != UNREACHED
                && self.visited_beside(goal, visits).any(|it| self.distances[it] < distance)
        })
    }
}
