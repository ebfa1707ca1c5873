//! What it costs to read a field, beside reading a plain vector.

use std::hint::black_box;

use anyhow::Result;
use itertools::Itertools;
use maze_core::{Cell, Distances, GridSize};
use maze_inputs::Rng;

use super::maps::Map;
use super::race::Race;
use super::table::print_table;

/// One timing makes this many look-ups, since a single one is too short for the clock.
const LOOK_UPS: usize = 10_000;

pub fn run(maps: &[Map]) -> Result<()> {
    let title = "Reading a field. `get` is in the time of an index into a Vec<u32>, and a fill \
                 with `copy_to` in the time of the fill, so less is better.";
    let mut rng = Rng::new(1);
    print_table(title, &["scattered", "in order", "copy_to"], maps, |map| {
        let grid = &map.grid;
        let in_order = grid.size().cells().collect_vec();
        let scattered = (0..LOOK_UPS).map(|_| rng.pick(&in_order)).collect_vec();
        let [start, _] = map.queries[0];
        let mut field = Distances::new();
        field.fill(grid, &[start]);
        let mut plain = vec![0; in_order.len()];
        field.copy_to(&mut plain)?;
        let cols = grid.size().cols;
        let rank = |cell: Cell| cell.row * cols + cell.col;

        // In a copy, a cell that is not reached holds `u32::MAX`.
        let by_index = |&cell: &Cell| plain[rank(cell)] as usize;
        let by_get = |&cell: &Cell| field.get(cell).unwrap_or(u32::MAX as usize);
        let look_up = |cells: &[Cell]| {
            Race::on(&[(); 4])
                .with("index", |()| Some(black_box(cells).iter().map(by_index).sum()))
                .with("get", |()| Some(black_box(cells).iter().map(by_get).sum()))
                .lead()
        };
        let get_scattered = look_up(&scattered)?;
        let get_in_order = look_up(&in_order)?;

        // A copy is timed together with a fill, so that it finds the caches as a fill leaves them.
        let mut copied = Distances::new();
        let copy = Race::on(&map.one_query_in(10))
            .with("fill", |[start, goal]| {
                field.fill(grid, &[start]);
                field.get(goal).or(Some(u32::MAX as usize))
            })
            .with("fill and copy", |[start, goal]| {
                copied.fill(grid, &[start]);
                copied.copy_to(black_box(&mut plain)).ok()?;
                Some(plain[rank(goal)] as usize)
            })
            .lead()?;
        Ok(vec![get_scattered, get_in_order, copy])
    })
}
