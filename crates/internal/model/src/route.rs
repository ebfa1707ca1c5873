//! A way through a maze.

use maze_core::{Cell3, Direction, GridCell};

/// A route as its start and the moves from there. It takes one byte for each move, where
/// [`maze_core::Route`] holds every cell, so even the longest routes fit in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedRoute {
    start: Cell3,
    moves: Vec<Direction>,
}

impl PackedRoute {
    /// The route along `cells`, if there is at least one and each is next to the one before.
    pub fn along<C: Into<Cell3>>(cells: impl IntoIterator<Item = C>) -> Option<Self> {
        let mut cells = cells.into_iter().map(C::into);
        let start = cells.next()?;
        let mut moves = Vec::with_capacity(cells.size_hint().0);
        let mut here = start;
        for next in cells {
            moves.push(here.direction_to(next)?);
            here = next;
        }
        Some(Self { start, moves })
    }

    /// The direction of each move.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The cells, with both ends.
    pub fn cells(&self) -> Box<dyn Iterator<Item = Cell3> + '_> {
        let mut moves = self.moves.iter();
        Box::new(std::iter::successors(Some(self.start), move |cell| cell.step(*moves.next()?)))
    }
}
