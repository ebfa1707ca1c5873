//! Breadth-first fields of other kinds, over a byte for each cell that tells which moves it has.

use maze_core::{Cell, GridSize, Maze, Size};

const FAR: u32 = u32::MAX;

pub const ROOK: [[isize; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
pub const KING: [[isize; 2]; 8] =
    [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];

/// A spare row and cell lie before and after the grid, so that any move can be looked at.
#[derive(Clone)]
pub struct ByMoves<const WAYS: usize> {
    cols: usize,
    offsets: [isize; WAYS],
    /// For each cell, a bit for each of the `offsets` that it may take.
    moves: Vec<u8>,
    distances: Vec<u32>,
    queue: Vec<u32>,
    /// How many cells the last fill has reached.
    queued: usize,
}

impl<const WAYS: usize> ByMoves<WAYS> {
    /// Notes for each cell which of `steps` the maze allows. A step is a number of rows down and a
    /// number of columns to the right.
    pub fn new(maze: &impl Maze<Cell = Cell>, size: Size, steps: [[isize; 2]; WAYS]) -> Self {
        let cols = size.cols;
        let len = (size.rows + 2) * cols + 2;
        let mut moves = vec![0; len];
        for (index, cell) in (cols + 1..).zip(size.cells()) {
            for next in maze.neighbours(cell).filter(|&next| maze.index(next).is_some()) {
                let down = next.row as isize - cell.row as isize;
                let right = next.col as isize - cell.col as isize;
                if let Some(way) = steps.iter().position(|&step| step == [down, right]) {
                    moves[index] |= 1 << way;
                }
            }
        }
        let offsets = steps.map(|[down, right]| down * cols as isize + right);
        Self { cols, offsets, moves, distances: vec![FAR; len], queue: vec![0; len + 1], queued: 0 }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.cols + cell.col + 1
    }

    /// Finds the distances up to `limit`. It clears only what it touched, where that is quicker.
    #[allow(unsafe_code)]
    pub fn fill<const BRANCH: bool>(&mut self, start: Cell, limit: u32) -> &Self {
        let start = self.index(start);
        // Slices keep their addresses in registers.
        let moves = &self.moves[..];
        let distances = &mut self.distances[..];
        let queue = &mut self.queue[..];
        if self.queued * 8 < distances.len() {
            queue[..self.queued].iter().for_each(|&cell| distances[cell as usize] = FAR);
        } else {
            distances.fill(FAR);
        }
        queue[0] = start as u32;
        distances[start] = 0;
        let mut head = 0;
        let mut tail = 1;
        assert!((self.cols + 1..moves.len() - self.cols - 1).contains(&start));
        // SAFETY: only cells of the grid are queued, each once, and their neighbours are in range.
        unsafe {
            while head < tail {
                let cell = *queue.get_unchecked(head) as usize;
                let open = *moves.get_unchecked(cell);
                let distance = *distances.get_unchecked(cell) + 1;
                if distance > limit {
                    break;
                }
                for (way, offset) in self.offsets.into_iter().enumerate() {
                    let next = cell.wrapping_add_signed(offset);
                    let slot = distances.get_unchecked_mut(next);
                    let is_new = (open >> way & 1 == 1) & (*slot == FAR);
                    if !BRANCH || is_new {
                        *slot = std::hint::select_unpredictable(is_new, distance, *slot);
                        *queue.get_unchecked_mut(tail) = next as u32;
                        tail += usize::from(is_new);
                    }
                }
                head += 1;
            }
        }
        self.queued = tail;
        self
    }

    pub fn get(&self, cell: Cell) -> Option<usize> {
        let moves = self.distances[self.index(cell)];
        (moves != FAR).then_some(moves as usize)
    }

    /// Each cell reached, with its distance.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, usize)> {
        // Multiplying by this number divides by the number of columns, which must be more than one.
        let inverse = u128::from(u64::MAX / self.cols as u64 + 1);
        self.queue[..self.queued].iter().map(move |&index| {
            let place = index as usize - self.cols - 1;
            let row = ((inverse * place as u128) >> 64) as usize;
            let cell = Cell::new(row, place - row * self.cols);
            (cell, self.distances[index as usize] as usize)
        })
    }
}
