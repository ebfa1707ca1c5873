//! What every right search of one maze has in common, whatever its order of neighbours.

use maze_core::{Cell3, Maze};
use maze_judge::Problem;
use maze_model::{Axis, Case, Mark, Tracer, UNREACHED, cell_at};

/// Where a search first parts from every right one, or else how far it is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// Its first cell is no start.
    NoStart,
    Outside,
    Wall,
    /// No move leads to the cell from those that it has taken up.
    Unreached,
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

pub struct RightSearch {
    case: Case,
    /// By rank: how near the start a cell is, and in how many layers the search reaches it.
    distances: Vec<u32>,
    most_visits: Vec<usize>,
    /// The ranks of the cells that are reached, with the nearest first.
    nearest_first: Vec<usize>,
    /// Whether near cells must come before far ones.
    is_ordered: bool,
    /// Whether a cell may be taken up any number of times, and need not be at all.
    revisits: bool,
}

impl RightSearch {
    pub fn new(problem: &dyn Problem, tracer: Tracer, case: Case) -> Self {
        let cells = case.board.cell_count();
        let mut distances = vec![UNREACHED; cells];
        let mut most_visits = vec![0; cells];
        for (index, distance) in (tracer.shades)(&case).into_iter().enumerate() {
            distances[index % cells] = distance.min(distances[index % cells]);
            most_visits[index % cells] += usize::from(distance != UNREACHED);
        }
        let mut nearest_first: Vec<_> = (0..cells).filter(|&rank| most_visits[rank] > 0).collect();
        nearest_first.sort_by_key(|&rank| distances[rank]);
        let revisits = problem.revisits_cells();
        let is_ordered = problem.statement().legend.is_ordered && !revisits;
        Self { case, distances, most_visits, nearest_first, is_ordered, revisits }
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
            if self.most_visits[rank] == 0 {
                return (
                    step,
                    if board.is_open(cell) { Conclusion::Unreached } else { Conclusion::Wall },
                );
            }
            if has_starts && !is_start && self.visited_beside(cell, &visits).next().is_none() {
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
        let ending = match waiting.find(|&rank| visits[rank] == 0 && !self.revisits) {
            None => Conclusion::Finishes,
            Some(rank) if self.has_seen_a_goal(&visits) => {
                Conclusion::StopsBeside(cell_at(board.size(), rank))
            }
            Some(rank) => Conclusion::StopsBefore(cell_at(board.size(), rank)),
        };
        (cells.len(), ending)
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

    fn has_seen_a_goal(&self, visits: &[usize]) -> bool {
        self.case.goals().into_iter().any(|goal| {
            let distance = self.distances[self.case.board.rank(goal)];
            distance != UNREACHED
                && self.visited_beside(goal, visits).any(|it| self.distances[it] < distance)
        })
    }
}
