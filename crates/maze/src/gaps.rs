//! The two gaps in the border, which are the ends of a maze that marks none.

use itertools::Itertools;
use maze_core::{Cell3, Size3};

use crate::plan::{Plan, Walls, border};

/// The cells of the upper gap and of the other, unless the `corners` are the ends.
pub(crate) fn ends(plan: &Plan, corners: [Cell3; 2]) -> Option<[Vec<Cell3>; 2]> {
    if !plan.has_usual_ends || !plan.marks.is_empty() {
        return None;
    }
    let open = match &plan.walls {
        Walls::Thin(_, sides) => return two_gaps(sides),
        Walls::Blocks(open) if plan.size.rows.min(plan.size.cols) > 2 => open,
        _ => return None,
    };
    let sides = border(plan.size).map(|(cell, _)| (cell, plan.is_open(cell))).collect_vec();
    let is_walled = 3 * sides.iter().filter(|side| side.1).count() <= sides.len();
    let [is_start_wall, is_goal_wall] = corners.map(|corner| !plan.is_open(corner));
    // Grids of 0 and 1 mostly go from corner to corner, with 1 open or with a blocked goal.
    let is_digits = plan.other_walls.is_some();
    let are_ends = match is_digits {
        true => is_start_wall && is_walled,
        false => is_start_wall || is_goal_wall && is_walled,
    };
    let gaps = two_gaps(&sides).filter(|_| are_ends)?;
    let is_wide = gaps.iter().any(|gap| gap.len() > 1);
    let nearest = is_wide.then(|| nearest_pair(plan.size, open.clone(), &gaps)).flatten();
    Some(nearest.unwrap_or([gaps[0][0], gaps[1][0]]).map(|cell| vec![cell]))
}

/// The runs of open sides, if there are exactly two.
fn two_gaps(sides: &[(Cell3, bool)]) -> Option<[Vec<Cell3>; 2]> {
    // Going round from a wall, no gap is cut in two.
    let (before, after) = sides.split_at(sides.iter().position(|side| !side.1)?);
    let round = [after, before].concat();
    let gaps = round.split(|side| !side.1).filter(|gap| !gap.is_empty());
    let cells = |gap: &[(Cell3, bool)]| gap.iter().map(|side| side.0).sorted().dedup().collect();
    gaps.take(3).map(cells).sorted().collect_array()
}

/// The ends of a shortest route between two gaps, found with a bit for each `unseen` open cell.
/// `Search::nearest` would hold the whole route, which can take ten bytes for each pixel.
fn nearest_pair(size: Size3, mut unseen: Vec<u64>, gaps: &[Vec<Cell3>; 2]) -> Option<[Cell3; 2]> {
    let ([starts, goals], Size3 { rows, cols, .. }) = (gaps, size);
    let mut offer = |ring: &mut Vec<_>, row: usize, col: usize, start: usize| {
        let rank = row * cols + col;
        let (word, bit) = (&mut unseen[rank / 64], 1 << (rank % 64));
        if *word & bit != 0 {
            *word ^= bit;
            ring.push((row, col, start));
        }
    };
    let (mut ring, mut next) = (Vec::new(), Vec::new());
    for (start, cell) in starts.iter().enumerate() {
        offer(&mut ring, cell.row, cell.col, start);
    }
    while !ring.is_empty() {
        for &(row, col, start) in &ring {
            let cell = Cell3 { level: 0, row, col };
            let (north, south, west, east) = (row > 0, row + 1 < rows, col > 0, col + 1 < cols);
            if !(north && south && west && east) && goals.binary_search(&cell).is_ok() {
                return Some([starts[start], cell]);
            }
            offer(&mut next, row - usize::from(north), col, start);
            offer(&mut next, row + usize::from(south), col, start);
            offer(&mut next, row, col - usize::from(west), start);
            offer(&mut next, row, col + usize::from(east), start);
        }
        std::mem::swap(&mut ring, &mut next);
        next.clear();
    }
    None
}
