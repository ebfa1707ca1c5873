//! What it costs to read a field.

use std::hint::black_box;

use anyhow::Result;
use itertools::Itertools;
use maze_core::{Cell, Distances, Grid, GridSize};
use maze_inputs::Rng;

use super::maps::{Map, ROUNDS};
use super::race::{Table, contender, race};

/// One timing makes this many look-ups, since a single one is too short for the clock.
const LOOK_UPS: usize = 10_000;

pub fn run(maps: &[Map<Cell>]) -> Result<()> {
    let title = "Reading a field. `get` is in the time of an index into a Vec<u32>, and a fill \
                 with `copy_to` in the time of the fill, so less is better.";
    let mut table = Table::new(title, &["scattered", "in order", "copy_to"]);
    let mut rng = Rng::new(1);
    for Map { name, grid, queries, .. } in maps {
        let cells = grid.size().cells().collect_vec();
        let scattered = (0..LOOK_UPS).map(|_| rng.pick(&cells)).collect_vec();
        let [scattered, in_order] = [scattered, cells].map(|cells| get(grid, queries[0], &cells));
        let few = queries.iter().step_by(10).copied().collect_vec();
        table.row(name, &[scattered?, in_order?, copy(grid, &few)?]);
    }
    table.summarise();
    Ok(())
}

fn get(grid: &Grid, ends: [Cell; 2], cells: &[Cell]) -> Result<f64> {
    let (size, mut field) = (grid.size(), Distances::new());
    let mut plain = vec![0; size.rows * size.cols];
    field.fill(grid, &ends[..1]);
    field.copy_to(&mut plain)?;
    // Both sum the same numbers, in which a cell that is not reached counts as `u32::MAX`.
    let by_get = |&cell: &Cell| field.get(cell).unwrap_or(u32::MAX as usize);
    let by_index = |cell: &Cell| plain[cell.row * size.cols + cell.col] as usize;
    let contenders = [
        contender("get", |_, _| Some(black_box(cells).iter().map(by_get).sum())),
        contender("index", |_, _| Some(black_box(cells).iter().map(by_index).sum())),
    ];
    let [get, index] = race(contenders, &[ends; 4], ROUNDS)?;
    Ok(get / index)
}

/// A copy is timed together with a fill, so that it finds the caches as a fill leaves them.
fn copy(grid: &Grid, queries: &[[Cell; 2]]) -> Result<f64> {
    let (size, [mut kept, mut copied]) = (grid.size(), [(); 2].map(|()| Distances::new()));
    let mut plain = vec![0; size.rows * size.cols];
    let contenders = [
        contender("fill", |start, goal| {
            kept.fill(grid, &[start]);
            kept.get(goal)
        }),
        contender("fill and copy", |start, goal: Cell| {
            copied.fill(grid, &[start]);
            copied.copy_to(black_box(&mut plain)).ok()?;
            let moves = plain[goal.row * size.cols + goal.col];
            (moves != u32::MAX).then_some(moves as usize)
        }),
    ];
    let [fill, both] = race(contenders, queries, ROUNDS)?;
    Ok(both / fill)
}
