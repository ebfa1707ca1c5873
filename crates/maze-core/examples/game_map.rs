//! Monsters hunt a player. One distance field steers them all, and each blocks the cell that it
//! stands on. Then a door shuts, which is one edit to the grid.

use maze_core::{Cell, Distances, Error, Grid, Search};

const MAP: &str = "\
##############
#P.......#..M#
#...........M#
#........#...#
#........#####
#......MM#####
##############";
const DOOR: Cell = Cell::new(2, 9);
const TURNS: usize = 6;

fn main() -> Result<(), Error> {
    let mut grid = Grid::from_text(MAP, |glyph| glyph == '.' || glyph == 'P')?;
    let player = Cell::find(MAP, 'P').next().expect("the map has a player");
    let mut monsters: Vec<_> = Cell::find(MAP, 'M').collect();
    let mut to_player = Distances::new();

    for turn in 1..=TURNS {
        to_player.fill(&grid, &[player]);
        print!("turn {turn}:");
        for monster in &mut monsters {
            // `nearer` leaves out any cell that another monster has taken since the fill. A monster
            // that is left with no choice waits, as it does behind a doorway that is taken.
            let choices = to_player.nearer(&grid, *monster);
            if let Some(next) = choices.min_by_key(|&cell| squared_gap(cell, player)) {
                grid.set_open(*monster, true)?;
                grid.set_open(next, false)?;
                *monster = next;
            }
            print!(" {monster}");
        }
        println!();
    }

    grid.set_open(DOOR, false)?;
    let click = Cell::new(2, 12);
    if let Some(cell) = Search::new().closest(&grid, player, click) {
        println!("with the door shut, a click on {click} takes the player to {cell}");
    }
    Ok(())
}

/// The square of the distance in a straight line. The choice for which it is least is the
/// straightest.
fn squared_gap(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row).pow(2) + from.col.abs_diff(to.col).pow(2)
}
