//! Breadth-first search. It visits the starts, then the cells that are one move from them, then
//! those that are two moves away, and so on. So the first goal that it visits is the nearest.

use super::queue::{Entry, NO_PARENT, route_to};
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
    // A cell counts as seen when it joins the queue, and not when it is visited. Otherwise each of
    // its neighbours could add it again. `insert` is false for a wall, and for a cell seen before.
    let mut seen = CellSet::new(maze, &[]);
    // No entry is ever removed, because the route is read back from them. `front` moves on instead.
    let mut queue = Vec::new();
    let mut front = 0;

    for &start in starts {
        if seen.insert(start) {
            watch(Step::Enqueue { cell: start });
            queue.push(Entry { cell: start, parent: NO_PARENT });
        }
    }

    let mut moves = 0;
    while front < queue.len() {
        // The cells that wait now are all `moves` from the starts. Those that they add are one more.
        let ring_end = queue.len();
        while front < ring_end {
            let cell = queue[front].cell;
            watch(Step::Visit { cell, moves });
            if goals.contains(cell) {
                return Some(route_to(&queue, front));
            }
            for next in maze.neighbours(cell) {
                if seen.insert(next) {
                    watch(Step::Enqueue { cell: next });
                    queue.push(Entry { cell: next, parent: front });
                }
            }
            front += 1;
        }
        moves += 1;
    }
    // Every cell that can be reached has been visited, and none of them is a goal.
    None
}
