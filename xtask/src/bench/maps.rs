//! The maps and queries to time. They are read from a folder of Moving AI files, or generated.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use maze::{MazeFile, Scenario};
use maze_core::{Cell, Cell3, Grid, GridCell, GridSize, Search, Size, Size3};
use maze_inputs::{Rng, Sketch, shapes};
use maze_model::Board;

use super::race::{FEW_ROUNDS, ROUNDS};
use crate::workspace::{files, stem};

pub const QUERIES: usize = 60;

/// A start and a goal.
pub type Ends<C = Cell> = [C; 2];

pub struct Map<C: GridCell = Cell> {
    pub name: String,
    pub grid: Grid<C>,
    /// The ends of each are two different open cells.
    pub queries: Vec<Ends<C>>,
    /// How often to time each query against all the searches by hand.
    pub rounds: usize,
}

impl<C: GridCell> Map<C> {
    /// One in every `step` of the queries, for work that takes long.
    pub fn one_query_in(&self, step: usize) -> Vec<Ends<C>> {
        self.queries.iter().step_by(step).copied().collect()
    }
}

/// The 2D maps in `folder`, or generated ones if there is no folder.
pub fn in_2d(folder: Option<&PathBuf>) -> Result<Vec<Map>> {
    if let Some(folder) = folder {
        let scenarios = files(folder, "scen");
        ensure!(!scenarios.is_empty(), "there is no .scen file in {}", folder.display());
        return scenarios.iter().map(|path| read(path)).collect();
    }
    let size = Size::new(512, 512);
    let map = |name, shape, setting| generate(name, size, shape, setting, QUERIES, ROUNDS);
    Ok(vec![
        // A route here is a straight walk, with no search at all.
        map("open", shapes::scattered, 0)?,
        map("random-10", shapes::scattered, 10)?,
        map("random-25", shapes::scattered, 25)?,
        map("random-38", shapes::scattered, 38)?,
        map("rooms-8", shapes::rooms, 8)?,
        map("rooms-32", shapes::rooms, 32)?,
        map("maze-1", shapes::perfect, 1)?,
        map("maze-4", shapes::perfect, 4)?,
        map("maze-32", shapes::perfect, 32)?,
    ])
}

pub fn in_3d() -> Result<Vec<Map<Cell3>>> {
    let map = |name, side, shape, setting| {
        generate(name, Size3::new(side, side, side), shape, setting, 20, FEW_ROUNDS)
    };
    Ok(vec![
        map("192³, 25% rock", 192, shapes::scattered, 25)?,
        map("192³, 60% rock", 192, shapes::scattered, 60)?,
        map("96³, maze", 96, shapes::perfect, 1)?,
    ])
}

/// The map of the scenario at `path`, with queries that are spread evenly over the scenario.
fn read(path: &Path) -> Result<Map> {
    let open = |path: &Path| {
        let bytes = Box::new(BufReader::new(File::open(path)?));
        Ok(MazeFile { name: path.display().to_string(), is_piped: false, bytes })
    };
    let Scenario { board, queries } = Scenario::load(path, None, open, &|_| {})?;
    let Board::Flat(grid) = board else { bail!("not a 2D map") };
    let usable = queries
        .iter()
        .map(|ends| ends.map(|end| Cell::new(end.row, end.col)))
        .filter(|&[start, goal]| start != goal && grid.is_open(start) && grid.is_open(goal))
        .collect_vec();
    ensure!(!usable.is_empty(), "{} has no query to time", path.display());
    let middle_of_share = |share| usable[(2 * share + 1) * usable.len() / (2 * QUERIES)];
    Ok(Map {
        name: stem(path).trim_end_matches(".map").into(),
        grid: *grid,
        queries: (0..QUERIES).map(middle_of_share).collect(),
        rounds: ROUNDS,
    })
}

/// Draws a maze. Its number is the percentage of walls, or the width of the rooms or corridors.
pub type DrawMaze = fn(Size3, usize, &mut Rng) -> Sketch;

/// Makes a map, with `count` queries between random cells of one large region.
fn generate<S: GridSize + Into<Size3>>(
    name: &str,
    size: S,
    shape: DrawMaze,
    setting: usize,
    count: usize,
    rounds: usize,
) -> Result<Map<S::Cell>> {
    let mut rng = Rng::new(1);
    let mut search = Search::new();
    let open = shape(size.into(), setting, &mut rng).open;
    let grid = Grid::from_slice(size, &open, |&is_open| is_open)?;
    let is_in_large_region = |&cell: &S::Cell| search.region(&grid, cell).len() > open.len() / 8;
    let first = size.cells().step_by(1009).find(is_in_large_region).context("no large region")?;
    let cells = search.field(&grid, &[first]).iter().map(|(cell, _)| cell).collect_vec();
    let pairs = (0..count).map(|_| [rng.pick(&cells), rng.pick(&cells)]);
    let queries = pairs.filter(|[start, goal]| start != goal).collect();
    Ok(Map { name: name.into(), grid, queries, rounds })
}
