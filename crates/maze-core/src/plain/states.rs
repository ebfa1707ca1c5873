//! Breadth-first search over states that are not numbered beforehand.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use super::queue::{Entry, NO_PARENT, route_to};
use crate::Route;

/// A shortest route from any of `starts` to a state that `is_goal`, where a move leads from a state
/// to each of its `successors`.
///
/// A state is whatever decides which moves are left: a cell and the keys held, say. Ties are broken
/// as in [`bfs`](super::bfs()). If the states never end and none is a goal, neither does the search.
///
/// ```
/// use maze_core::{Cell, Grid, Maze, plain};
///
/// // Cross the row, entering at most one blocked cell. A state is a cell and the walls entered.
/// let grid = Grid::from_text(".#..", |glyph| glyph == '.')?;
/// let successors = |&(cell, walls): &(Cell, u8)| {
///     let grid = &grid;
///     let inside = grid.neighbours(cell).filter(|next| next.row < 1 && next.col < 4);
///     let states = inside.map(move |next| (next, walls + u8::from(!grid.is_open(next))));
///     states.filter(|&(_, walls)| walls <= 1)
/// };
/// let route = plain::bfs_states([(Cell::new(0, 0), 0)], successors, |(cell, _)| cell.col == 3);
/// assert_eq!(route.unwrap().moves(), 3);
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// # Complexity
///
/// Time and memory are linear in the states met, each of which is kept twice. The hash is a quick
/// one, with no defence against states that are chosen to collide.
pub fn bfs_states<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    mut successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<Route<S>> {
    let mut seen = HashSet::<S, BuildHasherDefault<QuickHasher>>::default();
    let mut is_new = |state: &S| seen.insert(state.clone());
    let starts = starts.into_iter().filter(&mut is_new);
    let mut queue: Vec<_> = starts.map(|cell| Entry { cell, parent: NO_PARENT }).collect();
    let mut front = 0;
    while let Some(Entry { cell: state, .. }) = queue.get(front) {
        if is_goal(state) {
            return Some(route_to(&queue, front));
        }
        let states = successors(state).into_iter().filter(&mut is_new);
        queue.extend(states.map(|cell| Entry { cell, parent: front }));
        front += 1;
    }
    None
}

/// A hasher that makes one multiplication for each word. With the standard hasher, hashing takes
/// most of a search's time.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
