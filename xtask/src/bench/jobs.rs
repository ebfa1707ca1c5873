//! Whole jobs of the kind that Advent of Code sets, each between opposite corners of a grid.

use std::hint::black_box;

use anyhow::Result;
use itertools::Itertools;
use maze_core::{Cell, Costs, Grid, GridSize, Search, Size};
use maze_inputs::{Rng, shapes};
use pathfinding::prelude::{bfs, dijkstra};

use super::hand::jobs::Land;
use super::maps::Shape;
use super::race::{Contender, ROUNDS, contender, race, ratios};
use super::table::{print_heading, print_row};

const START: Cell = Cell::new(0, 0);
/// A small job has this many inputs, so that the processor cannot learn the branches of one.
const INPUTS: usize = 20;

pub fn run() -> Result<()> {
    print_heading("Whole jobs", &["µs", "by hand", "pathfinding"]);
    let rng = &mut Rng::new(1);
    print_row("costs of 1 to 9, 500²", &ratios(costs(rng)?));
    print_row("heights, 41×160", &ratios(heights(rng)?));
    print_row("edits, perfect maze", &ratios(edits(rng, shapes::perfect, 1)?));
    print_row("edits, 25% walls", &ratios(edits(rng, shapes::scattered, 25)?));
    Ok(())
}

/// Each cell has a cost to enter.
fn costs(rng: &mut Rng) -> Result<Vec<f64>> {
    let land = Land::new(Size::new(500, 500), |_| 1 + rng.below(9) as u8);
    let contenders = [
        by_costs(land.size, |land, _, to| Some(land.get(to)))?,
        contender("ring of buckets", Land::cheapest),
        contender("pathfinding", |land: &Land| {
            let moves = |&from: &_| land.around(from).map(|to| (to, usize::from(land.at(to))));
            let (_, total) = black_box(dijkstra(&land.start, moves, |&at| at == land.goal))?;
            Some(total)
        }),
    ];
    race(contenders, &[&land; 4], ROUNDS)
}

/// The land rises to the east and is strewn with boulders. A move may climb by at most 1.
fn heights(rng: &mut Rng) -> Result<Vec<f64>> {
    let size = Size::new(41, 160);
    let mut height = |cell: Cell| cell.col as u8 / 8 + if rng.percent(15) { 3 } else { 0 };
    let hills = [(); INPUTS].map(|()| Land::new(size, &mut height));
    let contenders = [
        by_costs(size, |hill, from, to| (hill.get(to) <= hill.get(from) + 1).then_some(1))?,
        contender("BFS", Land::fewest_moves),
        contender("pathfinding", by_pathfinding),
    ];
    race(contenders, &hills.each_ref(), ROUNDS)
}

/// Our search with costs, which keeps its grid and its memory from job to job.
fn by_costs<'a>(
    size: Size,
    cost: impl Fn(&Land, Cell, Cell) -> Option<u8> + 'a,
) -> Result<Contender<'a, &'a Land>> {
    let goal = Cell::new(size.rows - 1, size.cols - 1);
    let grid = Grid::new(size)?;
    let mut costs = Costs::new();
    Ok(contender("maze-core", move |land| {
        let cost = |from, to| cost(land, from, to);
        let (_, total) = black_box(costs.route(&grid, &[START], |cell| cell == goal, None, cost))?;
        Some(total as usize)
    }))
}

/// Each job makes an open grid, blocks 3,000 cells in a random order, and searches once. The cells
/// are the walls of a `shape`, of which some are blocked twice or more.
fn edits(rng: &mut Rng, shape: Shape, setting: usize) -> Result<Vec<f64>> {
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
    let contenders = [
        contender("maze-core", |blocks: &Vec<Cell>| {
            let mut grid = Grid::new(size).ok()?;
            for &block in blocks {
                grid.set_open(block, false).ok()?;
            }
            Some(black_box(search.route(&grid, START, goal))?.moves())
        }),
        contender("BFS", |blocks: &Vec<Cell>| plain.with_walls(blocks).fewest_moves()),
        contender("pathfinding", |blocks: &Vec<Cell>| by_pathfinding(&plain.with_walls(blocks))),
    ];
    race(contenders, &inputs.iter().collect_vec(), ROUNDS)
}

fn by_pathfinding(hill: &Land) -> Option<usize> {
    let moves = |&from: &_| hill.around(from).filter(move |&to| hill.can_climb(from, to));
    Some(black_box(bfs(&hill.start, moves, |&at| at == hill.goal))?.len() - 1)
}
