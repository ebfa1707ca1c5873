//! A maze type of your own: a king's moves over a grid, searched by the same breadth-first search.
//! For these very moves, `maze_core::King` is ready made.

use maze_core::{Cell, Error, Grid, Maze, plain};

struct EightWays(Grid);

impl Maze for EightWays {
    type Cell = Cell;

    fn cell_count(&self) -> usize {
        self.0.cell_count()
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.0.index(cell)
    }

    fn neighbours(&self, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
        let moves = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        moves.into_iter().filter_map(move |(down, right)| {
            Some(Cell { row: row.checked_add_signed(down)?, col: col.checked_add_signed(right)? })
        })
    }
}

fn main() -> Result<(), Error> {
    let maze = EightWays(Grid::from_text("..#..\n.#...\n#..#.", |glyph| glyph == '.')?);
    let (start, goal) = (Cell { row: 0, col: 0 }, Cell { row: 2, col: 4 });
    match plain::bfs(&maze, &[start], &[goal], |_| {}) {
        Some(route) => {
            let cells: Vec<_> = route.cells().iter().map(Cell::to_string).collect();
            println!("{} moves: {}", route.moves(), cells.join(" "));
        }
        None => println!("no route"),
    }
    Ok(())
}
