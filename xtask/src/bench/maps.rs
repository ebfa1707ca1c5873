//! The maps and queries to time.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use maze::{MazeFile, Scenario};
use maze_core::{Cell, Cell3, Grid, GridCell, GridSize, Search, Size, Size3};
use maze_inputs::{Rng, Sketch, shapes};

use crate::workspace::{files, stem};

pub const QUERIES: usize = 60;
pub const ROUNDS: usize = 9;

pub struct Map<C: GridCell> {
    pub name: String,
    pub grid: Grid<C>,
    pub size: Size3,
    /// Each query is a start and a goal, which are two different open cells.
    pub queries: Vec<[C; 2]>,
    pub rounds: usize,
}

type Recipe = (&'static str, fn(&mut Rng) -> Sketch);

pub const fn square(side: usize) -> Size3 {
    Size3::new(1, side, side)
}

pub const fn cube(side: usize) -> Size3 {
    Size3::new(side, side, side)
}

/// The 2D maps in `folder`, or generated ones if there is no folder. If `only` is given, it returns
/// just the map of that name.
pub fn plane(folder: Option<&PathBuf>, only: Option<&str>) -> Result<Vec<Map<Cell>>> {
    const SIZE: Size3 = square(512);
    let is_wanted = |name: &str| only.is_none_or(|only| only == name);
    let Some(folder) = folder else {
        let recipes: [Recipe; 9] = [
            // A route here is a straight walk, with no search at all.
            ("open", |rng| shapes::scattered(SIZE, 0, rng)),
            ("random-10", |rng| shapes::scattered(SIZE, 10, rng)),
            ("random-25", |rng| shapes::scattered(SIZE, 25, rng)),
            ("random-38", |rng| shapes::scattered(SIZE, 38, rng)),
            ("rooms-8", |rng| shapes::rooms(SIZE, 8, rng)),
            ("rooms-32", |rng| shapes::rooms(SIZE, 32, rng)),
            ("maze-1", |rng| shapes::perfect(SIZE, 1, rng)),
            ("maze-4", |rng| shapes::perfect(SIZE, 4, rng)),
            ("maze-32", |rng| shapes::perfect(SIZE, 32, rng)),
        ];
        let wanted = recipes.into_iter().filter(|recipe| is_wanted(recipe.0));
        return wanted
            .map(|recipe| {
                generated(recipe, |size| Size::new(size.rows, size.cols), QUERIES, ROUNDS)
            })
            .collect();
    };
    let scenarios = files(folder, "scen");
    ensure!(!scenarios.is_empty(), "there is no .scen file in {}", folder.display());
    let load = |path: &PathBuf| {
        let Scenario { board, queries } = scenario(path)?;
        let maze_model::Board::Flat(grid) = board else { anyhow::bail!("not a 2D map") };
        let flat = queries.iter().map(|ends| ends.map(|Cell3 { row, col, .. }| Cell { row, col }));
        let usable: Vec<_> =
            flat.filter(|&[a, b]| a != b && grid.is_open(a) && grid.is_open(b)).collect();
        ensure!(!usable.is_empty(), "{} has no query to time", path.display());
        let queries = (0..QUERIES)
            .map(|index| usable[(2 * index + 1) * usable.len() / (2 * QUERIES)])
            .collect();
        let (size, grid) = (grid.size().into(), *grid);
        Ok(Map { name: map_name(path), size, grid, queries, rounds: ROUNDS })
    };
    scenarios.iter().filter(|path| is_wanted(&map_name(path))).map(load).collect()
}

fn scenario(path: &Path) -> Result<Scenario> {
    let open = |path: &Path| {
        let bytes = Box::new(BufReader::new(File::open(path)?));
        Ok(MazeFile { name: path.display().to_string(), is_piped: false, bytes })
    };
    Scenario::load(path, None, open, &|_| {})
}

fn map_name(scenario: &Path) -> String {
    stem(scenario).trim_end_matches(".map").to_owned()
}

pub fn space() -> Result<Vec<Map<Cell3>>> {
    let recipes: [Recipe; 3] = [
        ("192³, 25% rock", |rng| shapes::scattered(cube(192), 25, rng)),
        ("192³, 60% rock", |rng| shapes::scattered(cube(192), 60, rng)),
        ("96³, maze", |rng| shapes::perfect(cube(96), 1, rng)),
    ];
    recipes.into_iter().map(|recipe| generated(recipe, |size| size, 20, 3)).collect()
}

/// Makes a map from its recipe, with queries between random cells of one large region.
fn generated<S: GridSize + Into<Size3>>(
    (name, recipe): Recipe,
    size: impl Fn(Size3) -> S,
    count: usize,
    rounds: usize,
) -> Result<Map<S::Cell>> {
    let (mut rng, mut search) = (Rng::new(1), Search::new());
    let sketch = recipe(&mut rng);
    let size = size(sketch.size);
    let grid = Grid::from_slice(size, &sketch.open, |&open| open)?;
    let is_large = |&cell: &S::Cell| search.region(&grid, cell).len() > sketch.open.len() / 8;
    let seed = size.cells().step_by(1009).find(is_large).context("no large region")?;
    let cells: Vec<_> = search.field(&grid, &[seed]).iter().map(|(cell, _)| cell).collect();
    let queries =
        (0..count).map(|_| [rng.pick(&cells), rng.pick(&cells)]).filter(|[a, b]| a != b).collect();
    Ok(Map { name: name.into(), grid, size: size.into(), queries, rounds })
}
