//! What the plain searches need to know about a maze.

/// Cells joined by moves of equal cost. Implement it to search a maze of your own with
/// [`plain`](crate::plain); `examples/eight_ways.rs` shows how.
pub trait Maze {
    /// A place in the maze.
    type Cell: Copy + Eq;

    /// One more than the greatest [`index`](Self::index).
    fn cell_count(&self) -> usize;

    /// A number below [`cell_count`](Self::cell_count) that no other cell has, or `None` if the
    /// cell is blocked or outside the maze.
    fn index(&self, cell: Self::Cell) -> Option<usize>;

    /// The cells one move away, in the order that breaks ties. Searches skip those that have no
    /// [`index`](Self::index), so there is no need to filter them out. Moves may be one-way.
    fn neighbours(&self, cell: Self::Cell) -> impl Iterator<Item = Self::Cell>;
}
