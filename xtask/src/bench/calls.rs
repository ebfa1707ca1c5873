//! The calls beyond routes and whole fields.

use anyhow::Result;
use itertools::Itertools;
use maze_core::{
    Cell, Direction, Distances, Grid, GridCell, GridMaze, GridSize, King, Search, Size, WallGrid,
};
use maze_inputs::{Rng, shapes};

use super::hand::fields::{ByMoves, KING, ROOK};
use super::hand::labels::Labels;
use super::maps::{Map, QUERIES, ROUNDS, square};
use super::race::{Table, contender, lead, race};

pub fn run(maps: Vec<Map<Cell>>) -> Result<()> {
    let columns = ["near µs", "by hand", "king µs", "by hand", "labels µs", "by hand"];
    let mut table =
        Table::new("Fields within 12 moves, read out; a king's fields; components", &columns);
    for Map { name, grid, queries, .. } in &maps {
        let few = queries.iter().step_by(10).copied().collect_vec();
        let king = fields(&King::new(grid), grid.size(), KING, &few)?;
        table.row(name, &[near_fields(grid, queries)?, king, components(grid, &few)?].concat());
    }
    table.summarise();
    thin_walls()?;
    walled_in()
}

fn near_fields(grid: &Grid, queries: &[[Cell; 2]]) -> Result<[f64; 2]> {
    let digest = |(cell, moves): (Cell, usize)| cell.row ^ cell.col ^ moves;
    let [mut branching, mut branch_free] = [(); 2].map(|()| ByMoves::new(grid, grid.size(), ROOK));
    let mut near = Distances::new();
    let contenders = [
        contender("maze-core", |start, _| {
            near.fill_within(grid, &[start], 12);
            Some(near.iter().map(digest).sum())
        }),
        contender("by hand", |start, _| {
            Some(branching.fill::<true>(start, 12).iter().map(digest).sum())
        }),
        contender("branch-free", |start, _| {
            Some(branch_free.fill::<false>(start, 12).iter().map(digest).sum())
        }),
    ];
    Ok(lead(&race(contenders, queries, ROUNDS)?))
}

fn fields<const WAYS: usize>(
    maze: &impl GridMaze,
    size: Size,
    steps: [[isize; 2]; WAYS],
    queries: &[[Cell; 2]],
) -> Result<[f64; 2]> {
    let [mut branching, mut branch_free] = [(); 2].map(|()| ByMoves::new(maze, size, steps));
    let mut distances = Distances::new();
    let contenders = [
        contender("maze-core", |start, goal| {
            distances.fill(maze, &[start]);
            distances.get(goal)
        }),
        contender("by hand", |start, goal| branching.fill::<true>(start, u32::MAX).get(goal)),
        contender("branch-free", |start, goal| {
            branch_free.fill::<false>(start, u32::MAX).get(goal)
        }),
    ];
    Ok(lead(&race(contenders, queries, ROUNDS)?))
}

fn components(grid: &Grid, queries: &[[Cell; 2]]) -> Result<[f64; 2]> {
    let mut labels = Labels::new(grid);
    let ours = contender("maze-core", |cell, _| {
        let components = grid.components();
        components.size(components.label(cell)?)
    });
    Ok(lead(&race(
        [ours, contender("two passes", |cell, _| Some(labels.size_at(cell)))],
        queries,
        ROUNDS,
    )?))
}

fn thin_walls() -> Result<()> {
    let mut table =
        Table::new("Fields in perfect mazes of thin walls, less some", &["field µs", "by hand"]);
    let mut rng = Rng::new(1);
    for (side, removed) in [16, 32].into_iter().cartesian_product([0, 10, 50]) {
        let (size, wide) = (Size { rows: side, cols: side }, 2 * side - 1);
        let (mut maze, plan) = (WallGrid::new(size)?, shapes::perfect(square(wide), 1, &mut rng));
        for (cell, way) in size.cells().cartesian_product([Direction::North, Direction::West]) {
            let Some(next) = cell.step(way) else { continue };
            let is_dug = plan.open[(cell.row + next.row) * wide + cell.col + next.col];
            maze.set_wall(cell, way, !is_dug && !rng.percent(removed))?;
        }
        let cells = size.cells().collect_vec();
        let queries = (0..QUERIES).map(|_| [rng.pick(&cells), rng.pick(&cells)]).collect_vec();
        table.row(&format!("{side}², less {removed}%"), &fields(&maze, size, ROOK, &queries)?);
    }
    Ok(())
}

/// One end lies in a square pen, and the other ten cells outside it.
fn walled_in() -> Result<()> {
    let title = "A pen on a 1000² grid: its region, and how many times as long the others take";
    let mut table = Table::new(title, &["region µs", "from it", "to it"]);
    let mut rng = Rng::new(1);
    for (walls, side) in [0, 20].into_iter().cartesian_product([5, 20, 100, 300]) {
        let [inside, fence, outside] =
            [side / 2 + 100, side + 100, side + 110].map(|at| Cell::new(at, at));
        let grid = Grid::from_fn(Size { rows: 1000, cols: 1000 }, |cell| {
            let (low, high) = (cell.row.min(cell.col), cell.row.max(cell.col));
            let is_fence = low >= 99 && high <= fence.row && (low == 99 || high == fence.row);
            !is_fence
                && (!rng.percent(walls) || cell.manhattan(inside).min(cell.manhattan(outside)) < 3)
        })?;
        let [mut a, mut b, mut c] = [(); 3].map(|()| Search::new());
        let contenders = [
            contender("region", |start, goal| a.region(&grid, start).contains(goal).then_some(0)),
            contender("distance", |start, goal| b.distance(&grid, start, goal)),
            contender("route", |start, goal| {
                c.route(&grid, goal, start).map(|route| route.moves())
            }),
        ];
        let [region, others @ ..] = race(contenders, &[[inside, outside]; 4], ROUNDS)?;
        table.row(
            &format!("{side}², {walls}% walls"),
            &[&[region], &others.map(|time| time / region)[..]].concat(),
        );
    }
    Ok(())
}
