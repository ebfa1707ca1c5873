//! Printing figures, a row at a time, since each row can take long to measure.

use anyhow::Result;
use itertools::Itertools;
use maze_core::GridCell;

use super::maps::Map;
use super::race::least;

pub fn print_heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n{:24}{:>12}", "", columns.iter().format(""));
}

/// A value that is not a number stands for a rival that ran out of memory.
pub fn print_row(name: &str, values: &[f64]) {
    let cells = format!("{:12.2}", values.iter().format(""));
    println!("{name:24}{}", cells.replace("      NaN", "no memory"));
}

/// Prints what `measure` gives for each map, and then each column's geometric mean and least value.
pub fn print_table<C: GridCell>(
    title: &str,
    columns: &[&str],
    maps: &[Map<C>],
    mut measure: impl FnMut(&Map<C>) -> Result<Vec<f64>>,
) -> Result<()> {
    print_heading(title, columns);
    let mut figures = vec![Vec::new(); columns.len()];
    for map in maps {
        let row = measure(map)?;
        print_row(&map.name, &row);
        for (column, value) in figures.iter_mut().zip(row) {
            column.push(value);
        }
    }
    let mean = |column: &Vec<f64>| {
        (column.iter().map(|value| value.ln()).sum::<f64>() / maps.len() as f64).exp()
    };
    print_row("geometric mean", &figures.iter().map(mean).collect_vec());
    print_row("least", &figures.iter().map(|column| least(column)).collect_vec());
    Ok(())
}
