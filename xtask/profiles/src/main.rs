//! Prints the microseconds of a route, a field and a field of costs.
//!
//! The grid comes on standard input. The arguments are the rows and columns of the queries' ends.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use maze_core::{Cell, Costs, Grid, Search};

const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let grid = Grid::from_text(&std::io::read_to_string(std::io::stdin())?, |glyph| glyph == '.')?;
    let numbers: Vec<_> = std::env::args().skip(1).flat_map(|word| word.parse()).collect();
    let queries = numbers.as_chunks().0;
    let mut search = Search::new();
    let mut costs = Costs::new();
    time(queries, |start, goal| search.route(&grid, start, goal));
    time(queries, |start, goal| search.field(&grid, &[start]).get(goal));
    time(queries, |start, _| costs.fill(&grid, &[start], Some(99), |_, to| Some(to.col as u8 % 9)));
    Ok(())
}

/// Prints the sum of each query's best time.
fn time<T>(queries: &[[usize; 4]], mut answer: impl FnMut(Cell, Cell) -> T) {
    let mut best = vec![f64::INFINITY; queries.len()];
    for _ in 0..ROUNDS {
        for (&[row, col, goal_row, goal_col], best) in queries.iter().zip(&mut best) {
            let began = Instant::now();
            black_box(answer(Cell::new(row, col), Cell::new(goal_row, goal_col)));
            *best = best.min(began.elapsed().as_secs_f64() * 1e6);
        }
    }
    println!("{}", best.iter().sum::<f64>());
}
