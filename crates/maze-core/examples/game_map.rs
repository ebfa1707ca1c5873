//! Monsters hunt a player. One distance field steers them all, and a door that shuts between turns
//! is one edit to the grid.

use maze_core::{Cell, Direction, Error, Grid, GridCell, GridSize, Search};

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
    let find = |wanted| {
        let glyphs = grid.size().cells().zip(MAP.chars().filter(|&glyph| glyph != '\n'));
        glyphs.filter(|&(_, glyph)| glyph == wanted).map(|(cell, _)| cell).collect::<Vec<_>>()
    };
    let (players, monsters) = (find('P'), find('M'));
    let mut search = Search::new();

    let field = search.field(&grid, &players);
    for row in 0..grid.size().rows {
        let label = |col| field.get(Cell { row, col }).map_or(" ##".into(), |n| format!("{n:3}"));
        println!("{}", (0..grid.size().cols).map(label).collect::<String>());
    }
    for &monster in &monsters {
        let after = |direction| Some((field.get(monster.step(direction)?)?, direction));
        match Direction::ALL.into_iter().filter_map(after).min_by_key(|&(left, _)| left) {
            Some((left, way)) => println!("the monster at {monster} goes {way:?}, {left} to go"),
            None => println!("the monster at {monster} is shut in"),
        }
    }

    grid.set_open(Cell { row: 3, col: 5 }, false)?;
    for &monster in &monsters {
        if let Some(cell) = search.closest(&grid, monster, players[0]) {
            println!("with the door shut, the monster at {monster} gets as far as {cell}");
        }
    }
    Ok(())
}
