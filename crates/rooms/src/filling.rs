//! The searches that a picture replays: one for each room.

use maze_core::{Cell, Error, Grid, GridSize, Maze};
use maze_kit::prelude::*;

/// The number of each cell's room, in reading order.
pub fn labels(case: &Case) -> Vec<u32> {
    let grid = case.board.grid();
    let rooms = grid.components();
    grid.size()
        .cells()
        .map(|cell| rooms.label(cell).map_or(UNREACHED, |room| room as u32))
        .collect()
}

/// Searches from the first cell of each room, in reading order. These searches find no route.
pub fn room_by_room(
    case: &Case,
    method: Method,
    watch: &mut Watcher,
) -> Result<Option<PackedRoute>, Error> {
    let grid = case.board.grid();
    let labels = grid.components();
    let mut rooms = vec![Vec::new(); labels.count()];
    for cell in grid.size().cells() {
        if let Some(room) = labels.label(cell) {
            rooms[room].push(cell);
        }
    }
    for cells in &rooms {
        method.run(&Room { grid, cells }, &cells[..1], &[], watch)?;
    }
    Ok(None)
}

/// One room as a maze of its own. A search sets up a mark for every cell of its maze, so searching
/// the whole grid for each room would be slow on a map with many rooms.
struct Room<'a> {
    grid: &'a Grid,
    /// In reading order.
    cells: &'a [Cell],
}

impl Maze for Room<'_> {
    type Cell = Cell;

    fn cell_count(&self) -> usize {
        self.cells.len()
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid.neighbours(cell)
    }
}
