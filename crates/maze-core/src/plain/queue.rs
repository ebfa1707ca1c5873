//! The queue of a breadth-first search, and how a route is read back from it.

use crate::Route;

/// A cell that has joined the queue.
pub(super) struct Entry<C> {
    pub cell: C,
    /// The place in the queue of the cell from which this one was reached.
    pub parent: usize,
}

/// The parent of a start. No queue has such a place.
pub(super) const NO_PARENT: usize = usize::MAX;

/// Follows the parents from the entry at `place` back to a start, and turns that route round.
pub(super) fn route_to<C: Clone>(queue: &[Entry<C>], mut place: usize) -> Route<C> {
    let mut cells = Vec::new();
    while place != NO_PARENT {
        cells.push(queue[place].cell.clone());
        place = queue[place].parent;
    }
    cells.reverse();
    Route::new(cells)
}
