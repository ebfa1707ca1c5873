//! Monsters hunt a player. One distance field steers them all, and a door that shuts between turns
//! is one edit to the grid.

use maze_core::{Cell, Distances, Error, Grid, Search};

const MAP: &str = "\
##############
#P...#......M#
#.##.#.####..#
#.#........#.#
#.#.####.#.#.#
#...#M...#...#
##############";

fn main() -> Result<(), Error> {
    let mut grid = Grid::from_text(MAP, |glyph| glyph != '#')?;
    let players: Vec<_> = Cell::find(MAP, 'P').collect();

    let mut field = Distances::new();
    field.fill(&grid, &players);
    for row in 0..grid.size().rows {
        let label = |col| field.get(Cell { row, col }).map_or(" ##".into(), |n| format!("{n:3}"));
        println!("{}", (0..grid.size().cols).map(label).collect::<String>());
    }
    for monster in Cell::find(MAP, 'M') {
        match field.downhill(&grid, monster) {
            Some(next) => println!("the monster at {monster} goes to {next}"),
            None => println!("the monster at {monster} is shut in"),
        }
    }

    grid.set_open(Cell::new(3, 5), false)?;
    let mut search = Search::new();
    for monster in Cell::find(MAP, 'M') {
        if let Some(cell) = search.closest(&grid, monster, players[0]) {
            println!("with the door shut, the monster at {monster} gets as far as {cell}");
        }
    }
    Ok(())
}
