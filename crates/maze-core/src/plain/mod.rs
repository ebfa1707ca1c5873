//! The textbook searches, one cell at a time, for any [`Maze`]; and [`bfs_states`], which needs none.
//!
//! A search of a maze takes the starts, the goals, and a function that is told of every [`Step`];
//! pass `|_| {}` to ignore the steps. Starts and goals that are blocked or outside the maze are
//! skipped. A route includes both its ends, and a search that finds no route returns `None`. No
//! search recurses, so none overflows the stack.
//!
//! ```
//! use maze_core::plain::{self, Step};
//! use maze_core::{Cell, Grid};
//!
//! let grid = Grid::from_text("...", |glyph| glyph == '.')?;
//! let [west, middle, east] = [0, 1, 2].map(|col| Cell { row: 0, col });
//! let mut visited = Vec::new();
//! let route = plain::bfs(&grid, &[middle], &[east], |step| {
//!     if let Step::Visit { cell, .. } = step {
//!         visited.push(cell);
//!     }
//! });
//! assert_eq!(route.unwrap().cells(), [middle, east]);
//! assert_eq!(visited, [middle, west, east]);
//! # Ok::<(), maze_core::Error>(())
//! ```

mod backtrack;
mod bfs;
mod dfs;
mod queue;
mod states;

pub use backtrack::{BACKTRACK_LIMIT, backtrack};
pub use bfs::bfs;
pub use dfs::dfs;
pub use states::bfs_states;

use crate::Maze;

/// One thing that a search does. In order, the steps are a trace from which to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<C> {
    /// Breadth-first search puts a cell at the back of its queue. The cell was reached from the
    /// one last visited, or is a start.
    #[non_exhaustive]
    Enqueue {
        /// The cell that now waits.
        cell: C,
    },
    /// The search takes a cell up: off the front of the queue, or onto the stack.
    #[non_exhaustive]
    Visit {
        /// The cell taken up.
        cell: C,
        /// The moves by which it was reached. Breadth-first, that is its distance.
        moves: usize,
    },
    /// A depth-first search backs out of the cell on top of its stack.
    #[non_exhaustive]
    Leave {
        /// The cell taken off the stack.
        cell: C,
    },
}

/// A set of a maze's cells, one bit each.
struct CellSet<'a, M> {
    maze: &'a M,
    words: Vec<u64>,
}

impl<'a, M: Maze> CellSet<'a, M> {
    fn new(maze: &'a M, cells: &[M::Cell]) -> Self {
        let mut set = Self { maze, words: vec![0; maze.cell_count().div_ceil(64)] };
        for &cell in cells {
            set.insert(cell);
        }
        set
    }

    fn contains(&self, cell: M::Cell) -> bool {
        let Some(index) = index_of(self.maze, cell) else { return false };
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `cell` to the set, and tells whether it is open and was not there before.
    fn insert(&mut self, cell: M::Cell) -> bool {
        let Some(index) = index_of(self.maze, cell) else { return false };
        let word = &mut self.words[index / 64];
        let bit = 1 << (index % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

/// A cell whose index breaks the contract of [`Maze`] counts as outside.
fn index_of<M: Maze>(maze: &M, cell: M::Cell) -> Option<usize> {
    maze.index(cell).filter(|&index| index < maze.cell_count())
}
