//! Whole jobs of the kind that Advent of Code sets, each between opposite corners of a grid.

use std::hint::black_box;

use anyhow::Result;
use itertools::Itertools;
use maze_core::{Cell, Costs, Grid, GridSize, Search, Size};
use maze_inputs::{Rng, shapes};
use pathfinding::prelude::{bfs, dijkstra};

use super::hand::jobs::Land;
use super::maps::DrawMaze;
use super::race::{ROUNDS, Race};
use super::table::{print_heading, print_row};

const START: Cell = Cell::new(0, 0);
/// A small job has this many inputs, so that the processor cannot learn the branches of one.
const INPUTS: usize = 20;

pub fn run() -> Result<()> {
    print_heading("Whole jobs", &["µs", "by hand", "pathfinding"]);
    let rng = &mut Rng::new(1);
    print_row("costs of 1 to 9, 500²", &costs(rng)?);
    print_row("heights, 41×160", &heights(rng)?);
    print_row("edits, perfect maze", &edits(rng, shapes::perfect, 1)?);
    print_row("edits, 25% walls", &edits(rng, shapes::scattered, 25)?);
    Ok(())
}

/// Each cell has a cost to enter.
fn costs(rng: &mut Rng) -> Result<Vec<f64>> {
    let land = Land::new(Size::new(500, 500), |_| 1 + rng.below(9) as u8);
    Race::on(&[&land; 4])
        .with("maze-core", by_costs(land.size, |land, _, to| Some(land.get(to)))?)
        .with("ring of buckets", Land::cheapest)
        .with("pathfinding", |land| {
            let moves = |&from: &_| land.around(from).map(|to| (to, usize::from(land.at(to))));
            let (_, total) = black_box(dijkstra(&land.start, moves, |&at| at == land.goal))?;
            Some(total)
        })
        .run(ROUNDS)
}

/// The land rises to the east and is strewn with boulders. A move may climb by at most 1.
fn heights(rng: &mut Rng) -> Result<Vec<f64>> {
    let size = Size::new(41, 160);
    let mut height = |cell: Cell| cell.col as u8 / 8 + if rng.percent(15) { 3 } else { 0 };
    let hills = [(); INPUTS].map(|()| Land::new(size, &mut height));
    let ours = by_costs(size, |hill, from, to| (hill.get(to) <= hill.get(from) + 1).then_some(1))?;
    Race::on(&hills.each_ref())
        .with("maze-core", ours)
        .with("BFS", Land::fewest_moves)
        .with("pathfinding", by_pathfinding)
        .run(ROUNDS)
}

/// Our search with costs, which keeps its grid and its memory from job to job.
fn by_costs(
    size: Size,
    cost: impl Fn(&Land, Cell, Cell) -> Option<u8>,
) -> Result<impl FnMut(&Land) -> Option<usize>> {
    let goal = Cell::new(size.rows - 1, size.cols - 1);
    let grid = Grid::new(size)?;
    let mut costs = Costs::new();
    Ok(move |land: &Land| {
        let cost = |from, to| cost(land, from, to);
        let (_, total) = black_box(costs.route(&grid, &[START], |cell| cell == goal, None, cost))?;
        Some(total as usize)
    })
}

/// Each job makes an open grid, blocks 3,000 cells in a random order, and searches once. The cells
/// are the walls of a `shape`, of which some are blocked twice or more.
fn edits(rng: &mut Rng, shape: DrawMaze, setting: usize) -> Result<Vec<f64>> {
    let size = Size::new(71, 71);
    let goal = Cell::new(70, 70);
    let mut search = Search::new();
    let mut inputs = Vec::new();
    while inputs.len() < INPUTS {
        let grid = Grid::from_slice(size, &shape(size.into(), setting, rng).open, |&open| open)?;
        if search.distance(&grid, START, goal).is_some() {
            let walls = size.cells().filter(|&cell| !grid.is_open(cell)).collect_vec();
            let mut blocks = walls.into_iter().cycle().take(3000).collect_vec();
            rng.shuffle(&mut blocks);
            inputs.push(blocks);
        }
    }
    let plain = Land::new(size, |_| 0);
    Race::on(&inputs.iter().collect_vec())
        .with("maze-core", |blocks| {
            let mut grid = Grid::new(size).ok()?;
            for &block in blocks {
                grid.set_open(block, false).ok()?;
            }
            Some(black_box(search.route(&grid, START, goal))?.moves())
        })
        .with("BFS", |blocks| plain.with_walls(blocks).fewest_moves())
        .with("pathfinding", |blocks| by_pathfinding(&plain.with_walls(blocks)))
        .run(ROUNDS)
}

fn by_pathfinding(hill: &Land) -> Option<usize> {
    let moves = |&from: &_| hill.around(from).filter(move |&to| hill.can_climb(from, to));
    Some(black_box(bfs(&hill.start, moves, |&at| at == hill.goal))?.len() - 1)
}
