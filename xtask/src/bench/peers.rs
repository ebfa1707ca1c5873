//! Routes against the other crates, each used as its own examples use it.

use std::env;
use std::hint::black_box;
use std::process::Command;

use anyhow::{Context as _, Result};
use grid_search_cardinal::point_to_point::{Context, expand};
use grid_search_cardinal::{CanEnter, ICoord, Path, UCoord};
use maze_core::{Cell, Grid, GridSize, Size};
use pathfinding::prelude::{astar, bfs_bidirectional};
use rustix::process::{Resource, Rlimit, setrlimit};

use super::maps::{Ends, Map};
use super::race::{FEW_ROUNDS, Race, least};
use super::searches::our_route;
use super::table::print_table;

pub fn run(maps: &[Map]) -> Result<()> {
    let title = "Routes. gsc: grid_search_cardinal; pf: pathfinding";
    let columns =
        ["route µs", "gsc seq", "pf 2 ends", "pf A*", "seastar", "gsc jump", "best crate"];
    print_table(title, &columns, maps, |map| {
        let mut row = race_the_others(map)?;
        row.push(jump_point_ratio(map)?);
        row.push(least(&row[1..]));
        Ok(row)
    })
}

/// Our time, and how many times as long each search but jump point search takes.
fn race_the_others(Map { grid, queries, .. }: &Map) -> Result<Vec<f64>> {
    let bytes = &Bytes::new(grid);
    let around = |&(x, y): &ColRow| {
        let sides = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)];
        sides.into_iter().filter(|&(x, y)| bytes.is_open(x, y))
    };
    let rows = bytes.open.chunks(bytes.size.cols);
    let walls =
        seastar::Grid::from_2d(rows.map(|row| row.iter().map(|open| !open).collect()).collect());
    Race::on(queries)
        .with("maze-core", our_route(grid))
        .with("grid_search_cardinal Sequential", by_cardinal(bytes, expand::Sequential))
        .with("pathfinding bidirectional BFS", |[start, goal]| {
            let route = bfs_bidirectional(&point(start), &point(goal), around, around);
            Some(black_box(route)?.len() - 1)
        })
        .with("pathfinding A*", by_astar(around, |across, down| across + down))
        .with("seastar", |ends| {
            let [start, goal] =
                ends.map(|end| seastar::Point::new(end.col as isize, end.row as isize));
            Some(black_box(seastar::astar(&walls, start, goal))?.len() - 1)
        })
        .run(FEW_ROUNDS)
}

/// How many times as long jump point search takes as `maze-core`, or NaN if it ran out of memory.
/// It can use up all memory, so this command is started again, to do only [`race_jump_point`].
fn jump_point_ratio(map: &Map) -> Result<f64> {
    let mut again = Command::new(env::current_exe()?);
    let output = again.args(env::args_os().skip(1)).args(["--jump-point", &map.name]).output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    if complaint.contains("memory allocation") {
        return Ok(f64::NAN);
    }
    String::from_utf8(output.stdout)?.parse().context(complaint.into_owned())
}

/// Prints how many times as long jump point search takes, if a gibibyte is enough for it.
pub fn race_jump_point(map: Map) -> Result<()> {
    setrlimit(Resource::As, Rlimit { current: Some(1 << 30), maximum: Some(1 << 30) })?;
    let bytes = Bytes::new(&map.grid);
    let figures = Race::on(&map.queries)
        .with("maze-core", our_route(&map.grid))
        .with("grid_search_cardinal JumpPoint", by_cardinal(&bytes, expand::JumpPoint))
        .run(FEW_ROUNDS)?;
    print!("{}", figures[1]);
    Ok(())
}

/// A cell as the other crates name it, by its column and then its row.
pub type ColRow = (i32, i32);

fn point(cell: Cell) -> ColRow {
    (cell.col as i32, cell.row as i32)
}

/// A grid as a byte for each cell, which is the quickest form for another crate to ask about.
pub struct Bytes {
    size: Size,
    open: Vec<bool>,
}

impl Bytes {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        Self { size, open: size.cells().map(|cell| grid.is_open(cell)).collect() }
    }

    pub fn is_open(&self, x: i32, y: i32) -> bool {
        let Size { rows, cols } = self.size;
        let [col, row] = [x as usize, y as usize];
        row < rows && col < cols && self.open[row * cols + col]
    }
}

impl CanEnter for Bytes {
    fn can_enter(&self, at: ICoord) -> bool {
        self.is_open(at.x, at.y)
    }
}

fn by_cardinal(
    bytes: &Bytes,
    expand: impl expand::Expand + Copy,
) -> impl FnMut(Ends) -> Option<usize> {
    let mut path = Path::default();
    let mut context = Context::new(UCoord::new(bytes.size.cols as u32, bytes.size.rows as u32));
    move |ends| {
        let [start, goal] = ends.map(point).map(|(x, y)| ICoord::new(x, y));
        context.point_to_point_search_path(expand, bytes, start, goal, &mut path).ok()?;
        Some(path.len())
    }
}

/// `pathfinding`'s A*. `fewest_moves` is the length of a route with no walls in its way, from how
/// far apart its ends are across and down.
pub fn by_astar<I: Iterator<Item = ColRow>>(
    around: impl Fn(&ColRow) -> I,
    fewest_moves: impl Fn(u32, u32) -> u32,
) -> impl FnMut(Ends) -> Option<usize> {
    move |ends| {
        let [start, goal @ (goal_x, goal_y)] = ends.map(point);
        let moves = |from: &ColRow| around(from).map(|to| (to, 1));
        let estimate = |&(x, y): &ColRow| fewest_moves(x.abs_diff(goal_x), y.abs_diff(goal_y));
        let (route, _) = black_box(astar(&start, moves, estimate, |&at| at == goal))?;
        Some(route.len() - 1)
    }
}
