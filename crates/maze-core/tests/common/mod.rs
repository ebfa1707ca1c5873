//! Seeded mazes, and naive twins of the searches that share no code with the library.
#![allow(dead_code)]

use std::collections::{HashMap, VecDeque};

use maze_core::{Cell3, Direction, Size3};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRng};

pub fn config(cases: u32) -> ProptestConfig {
    let seeded = ProptestConfig::with_cases(cases);
    ProptestConfig { rng_seed: RngSeed::Fixed(2935), failure_persistence: None, ..seeded }
}

#[derive(Clone, Debug)]
pub struct Twin {
    pub size: Size3,
    pub open: Vec<bool>,
    pub order: Vec<Direction>,
    /// Cells to use as ends and to edit.
    pub picks: Vec<Cell3>,
}

impl Twin {
    pub fn index(&self, Cell3 { level, row, col }: Cell3) -> Option<usize> {
        let Size3 { levels, rows, cols } = self.size;
        (level < levels && row < rows && col < cols).then(|| (level * rows + row) * cols + col)
    }

    pub fn is_open(&self, cell: Cell3) -> bool {
        self.index(cell).is_some_and(|index| self.open[index])
    }

    pub fn neighbours(&self, cell: Cell3) -> Vec<Cell3> {
        let step = |direction: &Direction| match direction {
            Direction::North => Cell3 { row: cell.row.wrapping_sub(1), ..cell },
            Direction::South => Cell3 { row: cell.row + 1, ..cell },
            Direction::West => Cell3 { col: cell.col.wrapping_sub(1), ..cell },
            Direction::East => Cell3 { col: cell.col + 1, ..cell },
            Direction::NextLevel => Cell3 { level: cell.level + 1, ..cell },
            Direction::PreviousLevel => Cell3 { level: cell.level.wrapping_sub(1), ..cell },
        };
        self.order.iter().map(step).filter(|&next| self.is_open(next)).collect()
    }

    /// The cells in order of visit with their distances, and the route.
    pub fn bfs(
        &self,
        starts: &[Cell3],
        goals: &[Cell3],
    ) -> (Vec<(Cell3, usize)>, Option<Vec<Cell3>>) {
        let mut parents = HashMap::new();
        let mut queue = VecDeque::new();
        let mut visited = Vec::new();
        for &start in starts {
            if self.is_open(start) && parents.insert(start, None).is_none() {
                queue.push_back((start, 0));
            }
        }
        while let Some((cell, moves)) = queue.pop_front() {
            visited.push((cell, moves));
            if goals.contains(&cell) {
                let mut route: Vec<_> =
                    std::iter::successors(Some(cell), |at| parents[at]).collect();
                route.reverse();
                return (visited, Some(route));
            }
            for next in self.neighbours(cell) {
                parents.entry(next).or_insert_with(|| {
                    queue.push_back((next, moves + 1));
                    Some(cell)
                });
            }
        }
        (visited, None)
    }

    pub fn dfs(&self, cell: Cell3, goal: Cell3, visited: &mut Vec<Cell3>) -> Option<Vec<Cell3>> {
        if !self.is_open(cell) || visited.contains(&cell) {
            return None;
        }
        visited.push(cell);
        let rest = match cell == goal {
            true => vec![],
            false => {
                self.neighbours(cell).into_iter().find_map(|next| self.dfs(next, goal, visited))?
            }
        };
        Some([vec![cell], rest].concat())
    }

    pub fn count(&self, cell: Cell3, goal: Cell3, way: &mut Vec<Cell3>) -> u128 {
        if !self.is_open(cell) || way.contains(&cell) {
            return 0;
        }
        if cell == goal {
            return 1;
        }
        way.push(cell);
        let total = self.neighbours(cell).into_iter().map(|next| self.count(next, goal, way)).sum();
        way.pop();
        total
    }
}

/// Open, scattered, dense, perfect, spiral and split grids, with sides drawn from the given lists.
pub fn twins(levels: &[usize], sides: &[usize]) -> impl Strategy<Value = Twin> + use<> {
    let side = |choices: &[usize]| prop::sample::select(choices.to_vec());
    let order = Just(Direction::ALL.to_vec()).prop_shuffle();
    (side(levels), side(sides), side(sides), 0..7, order).prop_perturb(
        |(levels, rows, cols, kind, order), mut rng| {
            let cells: Vec<_> = (0..levels * rows * cols)
                .map(|at| Cell3 { level: at / cols / rows, row: at / cols % rows, col: at % cols })
                .collect();
            let picks = (0..12).map(|_| cells[below(&mut rng, cells.len())]).collect();
            let size = Size3 { levels, rows, cols };
            let mut twin = Twin { size, open: vec![true; cells.len()], order, picks };
            twin.open = match kind {
                0..4 => cells
                    .iter()
                    .map(|_| below(&mut rng, 100) >= [0, 11, 33, 45][kind as usize])
                    .collect(),
                4 => perfect(&twin, &mut rng),
                5 => cells.iter().map(|&cell| on_spiral(size, cell)).collect(),
                _ => cells.iter().map(|cell| cell.col != cols / 2).collect(),
            };
            twin
        },
    )
}

fn below(rng: &mut TestRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// Digs wherever that joins no two passages.
fn perfect(all_open: &Twin, rng: &mut TestRng) -> Vec<bool> {
    let mut dug = Twin { open: vec![false; all_open.open.len()], ..all_open.clone() };
    let mut stack = vec![Cell3::default()];
    while let Some(cell) = stack.pop() {
        if !dug.is_open(cell) && dug.neighbours(cell).len() <= 1 {
            dug.open[all_open.index(cell).unwrap()] = true;
            let mut around = all_open.neighbours(cell);
            around.sort_by_cached_key(|_| rng.next_u32());
            stack.extend(around);
        }
    }
    dug.open
}

/// Nested rings, each cut once and joined to the next.
fn on_spiral(Size3 { rows, cols, .. }: Size3, Cell3 { row, col, .. }: Cell3) -> bool {
    let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
    (ring % 2 == 0) != (col == ring && row == ring + 1)
}
