//! The other crates, each used as its own examples use it.

use std::hint::black_box;

use grid_pathfinding::PathingGrid;
use grid_search_cardinal::point_to_point::{Context, expand};
use grid_search_cardinal::{CanEnter, ICoord, Path, UCoord};
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use maze_core::{Cell, Grid, GridSize, Size};
use pathfinding::prelude::{astar, bfs};

use super::Contender;

/// A byte a cell, the quickest form for a peer to ask about.
#[derive(Clone)]
struct Bytes(Size, Vec<bool>);

impl Bytes {
    fn new(grid: &Grid) -> Self {
        Self(grid.size(), grid.size().cells().map(|cell| grid.is_open(cell)).collect())
    }

    fn around(&self, &(x, y): &(i32, i32)) -> impl Iterator<Item = (i32, i32)> + use<'_> {
        [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
            .into_iter()
            .filter(|&(x, y)| self.can_enter(ICoord::new(x, y)))
    }
}

impl CanEnter for Bytes {
    fn can_enter(&self, at: ICoord) -> bool {
        let (row, col) = (at.y as usize, at.x as usize);
        row < self.0.rows && col < self.0.cols && self.1[row * self.0.cols + col]
    }
}

fn pair(cell: Cell) -> (i32, i32) {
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
    (name, Box::new(search))
}

pub fn jump_point(grid: &Grid) -> Contender<'_, Cell> {
    cardinal("grid_search_cardinal JumpPoint", grid, expand::JumpPoint)
}

/// All but [`jump_point`].
pub fn all(grid: &Grid) -> [Contender<'_, Cell>; 4] {
    let (for_bfs, for_astar) = (Bytes::new(grid), Bytes::new(grid));
    let by_bfs = move |start, goal| {
        let route = bfs(&pair(start), |at| for_bfs.around(at), |&at| at == pair(goal));
        black_box(route).map(|route| route.len() - 1)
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
    let mut pathing = PathingGrid::new(grid.size().cols, grid.size().rows, true);
    pathing.allow_diagonal_move = false;
    for (x, y) in grid.size().cells().filter(|&cell| grid.is_open(cell)).map(pair) {
        pathing.set(x, y, false);
    }
    pathing.initialize();
    let by_pathing = move |start, goal| {
        let [start, goal] = [start, goal].map(pair).map(|(x, y)| Point::new(x, y));
        black_box(pathing.get_path_single_goal(start, goal, false)).map(|route| route.len() - 1)
    };
    [
        cardinal("grid_search_cardinal Sequential", grid, expand::Sequential),
        ("pathfinding BFS", Box::new(by_bfs)),
        ("pathfinding A*", Box::new(by_astar)),
        ("grid_pathfinding", Box::new(by_pathing)),
    ]
}
