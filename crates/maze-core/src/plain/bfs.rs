//! Breadth-first search: cells leave the queue in order of distance, so the first goal is the nearest.

use std::iter::successors;

use super::{CellSet, Step};
use crate::{Maze, Route};

/// A shortest route from any of `starts` to any of `goals`.
///
/// Of the shortest routes it returns the one from the earliest start, and of those the first in
/// dictionary order, with moves ranked by [`Maze::neighbours`]. With no goals it visits every
/// cell that it can reach, and [`Step::Visit`] gives each one's distance.
///
/// # Complexity
///
/// Linear in the cells visited, plus two bits for each cell of the maze.
pub fn bfs<M: Maze>(
    maze: &M,
    starts: &[M::Cell],
    goals: &[M::Cell],
    mut watch: impl FnMut(Step<M::Cell>),
) -> Option<Route<M::Cell>> {
    let goals = CellSet::new(maze, goals);
    let mut seen = CellSet::new(maze, &[]);
    // Entries stay after their turn, each with its parent's place, so the route can be read back.
    let mut queue = Vec::new();
    for &cell in starts.iter().filter(|&&cell| seen.insert(cell)) {
        watch(Step::Enqueue { cell });
        queue.push((cell, NO_PARENT));
    }

    let (mut head, mut moves, mut ring_end) = (0, 0, queue.len());
    while let Some(&(cell, _)) = queue.get(head) {
        if head == ring_end {
            (moves, ring_end) = (moves + 1, queue.len());
        }
        watch(Step::Visit { cell, moves });
        if goals.contains(cell) {
            return Some(route_to(&queue, head));
        }
        for cell in maze.neighbours(cell).filter(|&next| seen.insert(next)) {
            watch(Step::Enqueue { cell });
            queue.push((cell, head));
        }
        head += 1;
    }
    None
}

pub(super) const NO_PARENT: usize = usize::MAX;

/// Reads back the route to the entry at `place`.
pub(super) fn route_to<C: Clone>(queue: &[(C, usize)], place: usize) -> Route<C> {
    let lineage = successors(queue.get(place), |&&(_, parent)| queue.get(parent));
    let mut cells: Vec<_> = lineage.map(|(cell, _)| cell.clone()).collect();
    cells.reverse();
    Route::new(cells)
}
