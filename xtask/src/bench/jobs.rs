//! Whole jobs of the kind that Advent of Code sets, each between opposite corners of a grid.

use std::hint::black_box;

use anyhow::Result;
use itertools::Itertools;
use maze_core::{Cell, Costs, Grid, GridSize, Search, Size};
use maze_inputs::{Rng, Sketch, shapes};
use pathfinding::prelude::{bfs, dijkstra};

use super::hand::jobs::Padded;
use super::maps::{ROUNDS, square};
use super::race::{Contender, Table, contender, race};

const START: Cell = Cell::new(0, 0);
/// A small job has this many inputs, so that the processor cannot learn the branches of one.
const INPUTS: usize = 20;

pub fn run() -> Result<()> {
    let mut table = Table::new("Whole jobs", &["µs", "by hand", "pathfinding"]);
    let mut row = |name, [ours, by_hand, theirs]: [f64; 3]| {
        table.row(name, &[ours, by_hand / ours, theirs / ours]);
    };
    let rng = &mut Rng::new(1);
    row("costs of 1 to 9, 500²", costs(rng)?);
    row("heights, 41×160", heights(rng)?);
    row("edits, perfect maze", edits(rng, |rng| shapes::perfect(square(71), 1, rng))?);
    row("edits, 25% walls", edits(rng, |rng| shapes::scattered(square(71), 25, rng))?);
    Ok(())
}

/// Each cell has a cost to enter.
fn costs(rng: &mut Rng) -> Result<[f64; 3]> {
    let land = Padded::new(Size::new(500, 500), |_| 1 + rng.below(9) as u8);
    let ours = by_costs(land.size, |land, _, to| Some(land.get(to)))?;
    let theirs = contender("pathfinding", |land: &Padded, _| {
        let moves = |&from: &_| land.around(from).map(|to| (to, usize::from(land.at(to))));
        Some(black_box(dijkstra(&land.start, moves, |&at| at == land.goal))?.1)
    });
    let by_hand = contender("ring of buckets", |land: &Padded, _| land.cheapest());
    race([ours, by_hand, theirs], &[[&land; 2]; 4], ROUNDS)
}

/// The ground rises to the east and is strewn with boulders. A move may climb by at most 1.
fn heights(rng: &mut Rng) -> Result<[f64; 3]> {
    let size = Size::new(41, 160);
    let mut height = |cell: Cell| cell.col as u8 / 8 + if rng.percent(15) { 3 } else { 0 };
    let hills = (0..INPUTS).map(|_| Padded::new(size, &mut height)).collect_vec();
    let ours = by_costs(size, |hill, from, to| (hill.get(to) <= hill.get(from) + 1).then_some(1))?;
    let by_hand = contender("BFS", |hill: &Padded, _| hill.fewest_moves());
    let theirs = contender("pathfinding", |hill, _| by_pathfinding(hill));
    race([ours, by_hand, theirs], &hills.iter().map(|it| [it; 2]).collect_vec(), ROUNDS)
}

/// A search that keeps its grid and its memory from job to job.
fn by_costs<'a>(
    size: Size,
    cost: impl Fn(&Padded, Cell, Cell) -> Option<u8> + 'a,
) -> Result<Contender<'a, &'a Padded>> {
    let goal = Cell::new(size.rows - 1, size.cols - 1);
    let grid = Grid::new(size)?;
    let mut costs = Costs::new();
    Ok(contender("maze-core", move |land, _| {
        let cost = |from, to| cost(land, from, to);
        let (_, total) = black_box(costs.route(&grid, &[START], |cell| cell == goal, None, cost))?;
        Some(total as usize)
    }))
}

/// Each job makes an open grid, blocks 3,000 cells in a random order, and searches once. The cells
/// are the walls of a `shape`, of which some are blocked twice or more.
fn edits(rng: &mut Rng, shape: fn(&mut Rng) -> Sketch) -> Result<[f64; 3]> {
    let (size, goal) = (Size::new(71, 71), Cell::new(70, 70));
    let mut inputs = Vec::new();
    while inputs.len() < INPUTS {
        let grid = Grid::from_slice(size, &shape(rng).open, |&open| open)?;
        if Search::new().distance(&grid, START, goal).is_some() {
            let walls = size.cells().filter(|&cell| !grid.is_open(cell)).collect_vec();
            let mut blocks = walls.into_iter().cycle().take(3000).collect_vec();
            rng.shuffle(&mut blocks);
            inputs.push(blocks);
        }
    }
    let mut search = Search::new();
    let open = Padded::new(size, |_| 0);
    let contenders = [
        contender("maze-core", |blocks: &[Cell], _| {
            let mut grid = Grid::new(size).ok()?;
            for &block in blocks {
                grid.set_open(block, false).ok()?;
            }
            Some(black_box(search.route(&grid, START, goal))?.moves())
        }),
        contender("BFS", |blocks, _| open.with_walls(blocks).fewest_moves()),
        contender("pathfinding", |blocks, _| by_pathfinding(&open.with_walls(blocks))),
    ];
    race(contenders, &inputs.iter().map(|blocks| [&blocks[..]; 2]).collect_vec(), ROUNDS)
}

fn by_pathfinding(hill: &Padded) -> Option<usize> {
    let moves = |&from: &_| hill.around(from).filter(move |&to| hill.can_climb(from, to));
    Some(black_box(bfs(&hill.start, moves, |&at| at == hill.goal))?.len() - 1)
}
