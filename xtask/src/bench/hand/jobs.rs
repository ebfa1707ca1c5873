//! The few safe lines that do a whole job from corner to corner. Each reads out its route.

use std::hint::black_box;
use std::iter::successors;

use maze_core::{Cell, GridSize, Size};

const WALL: u8 = u8::MAX;
/// The parent of a cell that has not been reached.
const NONE: u32 = u32::MAX;

/// A cost or a height for each cell, inside a border of walls.
#[derive(Clone, Debug)]
pub struct Land {
    pub size: Size,
    values: Vec<u8>,
    /// The index of the top left cell.
    pub start: usize,
    /// The index of the bottom right cell.
    pub goal: usize,
}

impl Land {
    pub fn new(size: Size, mut value: impl FnMut(Cell) -> u8) -> Self {
        let values = vec![WALL; (size.rows + 2) * (size.cols + 2)];
        let start = size.cols + 3;
        let mut land = Self { size, start, goal: values.len() - 1 - start, values };
        for cell in size.cells() {
            let index = land.index(cell);
            land.values[index] = value(cell);
        }
        land
    }

    pub fn with_walls(&self, walls: &[Cell]) -> Self {
        let mut walled = self.clone();
        for &wall in walls {
            walled.values[self.index(wall)] = WALL;
        }
        walled
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * (self.size.cols + 2) + cell.col + 1
    }

    pub fn at(&self, index: usize) -> u8 {
        self.values[index]
    }

    pub fn get(&self, cell: Cell) -> u8 {
        self.at(self.index(cell))
    }

    fn beside(&self, index: usize) -> [usize; 4] {
        let stride = self.size.cols + 2;
        [index - stride, index + stride, index - 1, index + 1]
    }

    /// The neighbours that are not walls.
    pub fn around(&self, index: usize) -> impl Iterator<Item = usize> + use<'_> {
        self.beside(index).into_iter().filter(|&next| self.at(next) != WALL)
    }

    pub fn can_climb(&self, from: usize, to: usize) -> bool {
        self.at(to) <= self.at(from) + 1
    }

    /// Breadth-first search, with the values as heights.
    pub fn fewest_moves(&self) -> Option<usize> {
        let mut parents = vec![NONE; self.values.len()];
        let mut queue = Vec::with_capacity(self.values.len());
        parents[self.start] = 0;
        queue.push(self.start);
        let mut head = 0;
        while *queue.get(head)? != self.goal {
            let from = queue[head];
            for to in self.beside(from) {
                if parents[to] == NONE && self.can_climb(from, to) {
                    parents[to] = from as u32;
                    queue.push(to);
                }
            }
            head += 1;
        }
        Some(self.route(&parents).len() - 1)
    }

    /// Dijkstra's search with a ring of buckets, with the values as costs of 1 to 9.
    pub fn cheapest(&self) -> Option<usize> {
        const BUCKETS: usize = 16;
        let mut totals = vec![u32::MAX; self.values.len()];
        let mut parents = vec![NONE; self.values.len()];
        let mut ring = [const { Vec::new() }; BUCKETS];
        totals[self.start] = 0;
        ring[0].push(self.start);
        let mut total = 0;
        while total < totals[self.goal] as usize {
            while let Some(from) = ring[total % BUCKETS].pop() {
                for to in self.beside(from) {
                    let offer = total + usize::from(self.at(to));
                    if offer < totals[to] as usize && self.at(to) != WALL {
                        totals[to] = offer as u32;
                        parents[to] = from as u32;
                        ring[offer % BUCKETS].push(to);
                    }
                }
            }
            total += 1;
        }
        self.route(&parents);
        Some(total)
    }

    fn route(&self, parents: &[u32]) -> Vec<usize> {
        let parent = |&cell: &usize| (cell != self.start).then(|| parents[cell] as usize);
        black_box(successors(Some(self.goal), parent).collect())
    }
}
