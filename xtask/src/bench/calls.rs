//! The calls beyond routes and whole fields, against searches by hand.

use anyhow::Result;
use itertools::{Itertools, iproduct};
use maze_core::{
    Cell, Direction, Distances, Grid, GridCell, GridMaze, GridSize, King, Search, Size, WallGrid,
};
use maze_inputs::{Rng, shapes};

use super::hand::fields::{ByMoves, KING, ROOK};
use super::hand::labels::Labels;
use super::maps::{Ends, Map, QUERIES};
use super::race::{ROUNDS, Race};
use super::table::{print_heading, print_row, print_table};

pub fn run(maps: &[Map]) -> Result<()> {
    let title = "Against searches by hand: a field within 12 moves, read out; a king's field; all \
                 components";
    print_table(title, &["near", "king", "components"], maps, |map| {
        let grid = &map.grid;
        let few = &map.one_query_in(10);
        let king = fields(&King::new(grid), grid.size(), KING, few)?;
        Ok(vec![near_fields(grid, &map.queries)?, king, components(grid, few)?])
    })?;
    thin_walls()?;
    pens()
}

fn near_fields(grid: &Grid, queries: &[Ends]) -> Result<f64> {
    let digest = |(cell, moves): (Cell, usize)| cell.row ^ cell.col ^ moves;
    let mut near = Distances::new();
    let mut branching = ByMoves::new(grid, grid.size(), ROOK);
    let mut branch_free = branching.clone();
    Race::on(queries)
        .with("maze-core", |[start, _]| {
            near.fill_within(grid, &[start], 12);
            Some(near.iter().map(digest).sum())
        })
        .with("by hand", |[start, _]| {
            Some(branching.fill::<true>(start, 12).iter().map(digest).sum())
        })
        .with("branch-free", |[start, _]| {
            Some(branch_free.fill::<false>(start, 12).iter().map(digest).sum())
        })
        .lead()
}

fn fields<const WAYS: usize>(
    maze: &impl GridMaze,
    size: Size,
    steps: [[isize; 2]; WAYS],
    queries: &[Ends],
) -> Result<f64> {
    let mut field = Distances::new();
    let mut branching = ByMoves::new(maze, size, steps);
    let mut branch_free = branching.clone();
    Race::on(queries)
        .with("maze-core", |[start, goal]| {
            field.fill(maze, &[start]);
            field.get(goal)
        })
        .with("by hand", |[start, goal]| branching.fill::<true>(start, u32::MAX).get(goal))
        .with("branch-free", |[start, goal]| branch_free.fill::<false>(start, u32::MAX).get(goal))
        .lead()
}

fn components(grid: &Grid, queries: &[Ends]) -> Result<f64> {
    let mut labels = Labels::new(grid);
    Race::on(queries)
        .with("maze-core", |[cell, _]| {
            let components = grid.components();
            components.size(components.label(cell)?)
        })
        .with("two passes", |[cell, _]| Some(labels.size_at(cell)))
        .lead()
}

fn thin_walls() -> Result<()> {
    print_heading("Fields in perfect mazes of thin walls, less some", &["by hand"]);
    let mut rng = Rng::new(1);
    for (side, percent_removed) in iproduct!([16, 32], [0, 10, 50]) {
        // In the plan, each wall between two cells of the maze is a cell too.
        let plan_side = 2 * side - 1;
        let plan = shapes::perfect(Size::new(plan_side, plan_side).into(), 1, &mut rng);
        let size = Size::new(side, side);
        let mut maze = WallGrid::new(size)?;
        for (cell, way) in iproduct!(size.cells(), [Direction::North, Direction::West]) {
            let Some(next) = cell.step(way) else { continue };
            let is_dug = plan.open[(cell.row + next.row) * plan_side + cell.col + next.col];
            maze.set_wall(cell, way, !is_dug && !rng.percent(percent_removed))?;
        }
        let cells = size.cells().collect_vec();
        let queries = (0..QUERIES).map(|_| [rng.pick(&cells), rng.pick(&cells)]).collect_vec();
        let name = format!("{side}², less {percent_removed}%");
        print_row(&name, &[fields(&maze, size, ROOK, &queries)?]);
    }
    Ok(())
}

/// One end lies in a square pen, and the other ten cells outside it.
fn pens() -> Result<()> {
    let title = "A pen on a 1000² grid: its region, and how many times as long the others take";
    print_heading(title, &["region µs", "from it", "to it"]);
    let mut rng = Rng::new(1);
    for (percent_walls, side) in iproduct!([0, 20], [5, 20, 100, 300]) {
        let [near_fence, far_fence] = [99, 100 + side];
        let [inside, outside] = [100 + side / 2, far_fence + 10].map(|at| Cell::new(at, at));
        let grid = &Grid::from_fn(Size::new(1000, 1000), |cell| {
            let low = cell.row.min(cell.col);
            let high = cell.row.max(cell.col);
            let is_in_square = low >= near_fence && high <= far_fence;
            let is_fence = is_in_square && (low == near_fence || high == far_fence);
            let is_at_an_end = cell.manhattan(inside) < 3 || cell.manhattan(outside) < 3;
            !is_fence && (!rng.percent(percent_walls) || is_at_an_end)
        })?;
        let [mut region, mut from_it, mut to_it] = std::array::from_fn(|_| Search::new());
        let figures = Race::on(&[(); 4])
            .with("region", |()| region.region(grid, inside).contains(outside).then_some(0))
            .with("distance", |()| from_it.distance(grid, inside, outside))
            .with("route", |()| Some(to_it.route(grid, outside, inside)?.moves()))
            .run(ROUNDS)?;
        print_row(&format!("{side}², {percent_walls}% walls"), &figures);
    }
    Ok(())
}
