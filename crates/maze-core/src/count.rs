//! Counting routes without listing them.
//!
//! Sweep the cells in reading order. The pieces of route drawn so far matter only by where they
//! cross the line between swept and unswept cells, and by which crossings belong to one piece. So
//! keep one count for each such pattern: there are far fewer patterns than routes.

use std::collections::HashMap;

use crate::{Cell, Error, Grid, Size};

/// The number of routes from `start` to `goal` that visit no cell twice.
///
/// It is 0 if an end is blocked or off the grid, and otherwise 1 if the ends are the same cell.
///
/// ```
/// use maze_core::{Cell, Grid, Size, count_routes};
///
/// let grid = Grid::from_fn(Size { rows: 3, cols: 3 }, |_| true)?;
/// assert_eq!(count_routes(&grid, Cell { row: 0, col: 0 }, Cell { row: 2, col: 2 })?, 12);
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooManyRoutes`] if the grid's shorter side is over 30 cells, the sweep needs over a
/// million patterns, or a count passes `u128`. An open 12×12 grid is within these limits.
///
/// # Complexity
///
/// Linear in the longer side and exponential in the shorter.
pub fn count_routes(grid: &Grid, start: Cell, goal: Cell) -> Result<u128, Error> {
    if !grid.is_open(start) || !grid.is_open(goal) {
        return Ok(0);
    }
    if start == goal {
        return Ok(1);
    }
    let Size { rows, cols } = grid.size();
    let (length, width) = (rows.max(cols), rows.min(cols));
    if width > MAX_WIDTH {
        return Err(Error::TooManyRoutes);
    }
    let at = |row, col| if cols <= rows { Cell { row, col } } else { Cell { row: col, col: row } };

    let mut total = 0;
    let mut counts = HashMap::from([([NONE; SIDE + 1], 1)]);
    for (row, col) in (0..length).flat_map(|row| (0..width).map(move |col| (row, col))) {
        let cell = at(row, col);
        if !grid.is_open(cell) {
            continue;
        }
        let site = Site {
            col,
            is_end: cell == start || cell == goal,
            down: grid.is_open(at(row + 1, col)),
            right: grid.is_open(at(row, col + 1)),
        };
        let mut next = HashMap::with_capacity(counts.len());
        for (pattern, count) in counts {
            let mut followers = Vec::new();
            if site.extend(pattern, &mut followers) {
                add(&mut total, count)?;
            }
            for follower in followers {
                add(next.entry(renumbered(follower)).or_default(), count)?;
            }
        }
        if next.len() > MAX_PATTERNS {
            return Err(Error::TooManyRoutes);
        }
        counts = next;
    }
    Ok(total)
}

const MAX_WIDTH: usize = 30;
const MAX_PATTERNS: usize = 1_000_000;

/// The piece that crosses the line below each column, then the one that crosses it sideways.
type Pattern = [u8; SIDE + 1];
const SIDE: usize = MAX_WIDTH;
const NONE: u8 = 0;
/// A piece whose other end is the start or the goal. Greater labels come in pairs.
const ANCHORED: u8 = 1;
const NEW: u8 = MAX_WIDTH as u8;

/// The open cell being swept.
struct Site {
    col: usize,
    is_end: bool,
    down: bool,
    right: bool,
}

impl Site {
    /// Lists the patterns that can follow, and tells whether this cell completes a route.
    fn extend(&self, mut pattern: Pattern, followers: &mut Vec<Pattern>) -> bool {
        let mut pieces = [pattern[self.col], pattern[SIDE], u8::from(self.is_end) * ANCHORED];
        (pattern[self.col], pattern[SIDE]) = (NONE, NONE);
        let mut leave = |down, right| {
            if (down == NONE || self.down) && (right == NONE || self.right) {
                let mut next = pattern;
                (next[self.col], next[SIDE]) = (down, right);
                followers.push(next);
            }
        };
        pieces.sort_unstable();
        match pieces {
            [NONE, NONE, NONE] => {
                leave(NONE, NONE);
                leave(NEW, NEW);
            }
            [NONE, NONE, piece] => {
                leave(piece, NONE);
                leave(NONE, piece);
            }
            [NONE, ANCHORED, ANCHORED] => return pattern.iter().all(|&piece| piece == NONE),
            [NONE, kept, joined] if kept != joined => {
                followers.push(pattern.map(|piece| if piece == joined { kept } else { piece }));
            }
            // A closed loop, or a route that runs on through its end.
            _ => {}
        }
        false
    }
}

/// Labels the pairs in order of appearance, so that like patterns are equal.
fn renumbered(pattern: Pattern) -> Pattern {
    let mut labels = [NONE; NEW as usize + 1];
    let mut last = ANCHORED;
    pattern.map(|piece| {
        if piece <= ANCHORED {
            return piece;
        }
        let label = &mut labels[usize::from(piece)];
        if *label == NONE {
            last += 1;
            *label = last;
        }
        *label
    })
}

fn add(sum: &mut u128, count: u128) -> Result<(), Error> {
    *sum = sum.checked_add(count).ok_or(Error::TooManyRoutes)?;
    Ok(())
}
