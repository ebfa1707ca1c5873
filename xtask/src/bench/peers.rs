//! The other crates, each used as its own examples use it.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context as _, Result};
use grid_search_cardinal::point_to_point::{Context, expand};
use grid_search_cardinal::{CanEnter, ICoord, Path, UCoord};
use maze_core::{Cell, Grid, GridSize, Size};
use pathfinding::prelude::{astar, bfs_bidirectional};
use rustix::process::{Resource, Rlimit, setrlimit};

use super::maps;
use super::race::{Contender, Table, contender, least, race};
use super::searches::ours;

/// The number of rounds for every contender here, `maze-core` included. The other crates are too
/// slow for more.
const ROUNDS: usize = 3;

pub fn run(folder: Option<&PathBuf>) -> Result<()> {
    let title = "Routes. gsc: grid_search_cardinal; pf: pathfinding";
    let columns =
        ["route µs", "best crate", "gsc jump", "gsc seq", "pf 2 ends", "pf A*", "seastar"];
    let mut table = Table::new(title, &columns);
    for map in maps::plane(folder, None)? {
        let [route, others @ ..] = race(contenders(&map.grid), &map.queries, ROUNDS)?;
        let ratios =
            [&[jump_point_ratio(&map.name, folder)?], &others.map(|time| time / route)[..]]
                .concat();
        table.row(&map.name, &[&[route, least(&ratios)], &ratios[..]].concat());
    }
    table.summarise();
    Ok(())
}

/// Jump point search can use up all memory, so it races in a process that has only a gibibyte.
pub fn race_jump_point(name: &str, folder: Option<&PathBuf>) -> Result<()> {
    setrlimit(Resource::As, Rlimit { current: Some(1 << 30), maximum: Some(1 << 30) })?;
    let map = maps::plane(folder, Some(name))?.pop().context("no such map")?;
    let theirs = cardinal("grid_search_cardinal JumpPoint", &map.grid, expand::JumpPoint);
    let [route, jump] = race([ours(&map.grid), theirs], &map.queries, ROUNDS)?;
    println!("{}", jump / route);
    Ok(())
}

/// How many times as long jump point search takes as `maze-core`, or NaN if it ran out of memory.
fn jump_point_ratio(name: &str, folder: Option<&PathBuf>) -> Result<f64> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .arg("bench")
        .args(folder.iter().flat_map(|folder| ["--maps".as_ref(), folder.as_os_str()]));
    let output = command.args(["--child", "jump", name]).stdin(Stdio::null()).output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    if complaint.contains("memory allocation") {
        return Ok(f64::NAN);
    }
    String::from_utf8_lossy(&output.stdout).trim().parse().with_context(|| complaint.into_owned())
}

/// A grid as a byte for each cell, which is the quickest form for another crate to ask about.
#[derive(Clone)]
pub struct Bytes(Size, Vec<bool>);

impl Bytes {
    pub fn new(grid: &Grid) -> Self {
        Self(grid.size(), grid.size().cells().map(|cell| grid.is_open(cell)).collect())
    }

    pub fn is_open(&self, x: i32, y: i32) -> bool {
        let (row, col) = (y as usize, x as usize);
        row < self.0.rows && col < self.0.cols && self.1[row * self.0.cols + col]
    }

    fn around(&self, &(x, y): &(i32, i32)) -> impl Iterator<Item = (i32, i32)> + use<'_> {
        [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
            .into_iter()
            .filter(|&(x, y)| self.is_open(x, y))
    }
}

impl CanEnter for Bytes {
    fn can_enter(&self, at: ICoord) -> bool {
        self.is_open(at.x, at.y)
    }
}

pub fn pair(cell: Cell) -> (i32, i32) {
    (cell.col as i32, cell.row as i32)
}

fn cardinal<'a>(
    name: &'static str,
    grid: &Grid,
    expand: impl expand::Expand + Copy + 'a,
) -> Contender<'a, Cell> {
    let (bytes, mut path) = (Bytes::new(grid), Path::default());
    let mut context = Context::new(UCoord::new(bytes.0.cols as u32, bytes.0.rows as u32));
    let search = move |start, goal| {
        let [start, goal] = [start, goal].map(pair).map(|(x, y)| ICoord::new(x, y));
        context
            .point_to_point_search_path(expand, &bytes, start, goal, &mut path)
            .ok()
            .map(|()| path.len())
    };
    contender(name, search)
}

/// `maze-core`, and then every other crate's search but jump point search.
fn contenders(grid: &Grid) -> [Contender<'_, Cell>; 5] {
    let [for_both_ends, for_astar] = [(); 2].map(|()| Bytes::new(grid));
    let rows = for_astar.1.chunks(grid.size().cols);
    let solid =
        seastar::Grid::from_2d(rows.map(|row| row.iter().map(|open| !open).collect()).collect());
    let by_seastar = move |start, goal| {
        let [start, goal] =
            [start, goal].map(|Cell { row, col }| seastar::Point::new(col as isize, row as isize));
        black_box(seastar::astar(&solid, start, goal)).map(|route| route.len() - 1)
    };
    let from_both_ends = move |start, goal| {
        let around = |at: &(i32, i32)| for_both_ends.around(at);
        black_box(bfs_bidirectional(&pair(start), &pair(goal), around, around))
            .map(|route| route.len() - 1)
    };
    let by_astar = move |start, goal| {
        let goal = pair(goal);
        let estimate = |&(x, y): &(i32, i32)| x.abs_diff(goal.0) + y.abs_diff(goal.1);
        let route = astar(
            &pair(start),
            |at| for_astar.around(at).map(|next| (next, 1)),
            estimate,
            |&at| at == goal,
        );
        black_box(route).map(|(route, _)| route.len() - 1)
    };
    [
        ours(grid),
        cardinal("grid_search_cardinal Sequential", grid, expand::Sequential),
        contender("pathfinding bidirectional BFS", from_both_ends),
        contender("pathfinding A*", by_astar),
        contender("seastar", by_seastar),
    ]
}
