//! The two gaps in the border, which are the ends of a maze that marks none.

use itertools::Itertools;
use maze_core::{Cell, Grid, Search, Size};

use crate::border::Border;
use crate::plan::{Plan, Walls};

/// The starts, which lie in the upper gap, and the goals, which lie in the other gap. This is
/// `None` if the maze has no such gaps, or if its corners are the ends.
pub(crate) fn ends(plan: &Plan) -> Option<[Vec<Cell>; 2]> {
    let bounds = plan.bounds.as_ref()?;
    let size = Size::new(plan.size.rows, plan.size.cols);
    let open = match &plan.walls {
        Walls::Thin(_, border) => {
            return Some(two_gaps(border)?.map(|gap| gap.into_iter().sorted().collect()));
        }
        Walls::Blocks(open) if size.rows.min(size.cols) > 2 => open,
        _ => return None,
    };
    let border = Border::of(bounds, |cell, _| plan.is_open(cell.into()));
    let is_walled = 3 * border.count_open() <= border.sides.len();
    let [is_start_wall, is_goal_wall] = bounds.corners().map(|corner| !plan.is_open(corner.into()));
    // A grid of 0 and 1 usually goes from corner to corner. A wall in a corner often means only
    // that 1 is open or that the goal is blocked, so such a grid needs more evidence for its gaps.
    let is_digits = plan.other_walls.is_some();
    let are_gaps_the_ends = if is_digits {
        is_start_wall && is_walled
    } else {
        is_start_wall || is_goal_wall && is_walled
    };
    if !are_gaps_the_ends {
        return None;
    }
    let gaps = two_gaps(&border)?;
    if gaps.iter().any(|gap| gap.len() > 1)
        && let Ok(grid) = Grid::from_bits(size, open)
        && let Some(route) = shortest_between(&grid, &gaps)
    {
        return Some(route.ends.map(|cell| vec![cell]));
    }
    // Each gap is one cell, or no route joins them, so it does not matter which cells are the ends.
    Some(gaps.map(|gap| Vec::from_iter(gap.into_iter().min())))
}

/// The gaps of `border`, if there are exactly two. The upper gap comes first.
fn two_gaps(border: &Border) -> Option<[Vec<Cell>; 2]> {
    let mut gaps: [_; 2] = border.gaps().try_into().ok()?;
    gaps.sort_by_key(|gap| gap.iter().min().copied());
    Some(gaps)
}

/// The length of a route, and its two ends. A shorter route compares as less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Measured {
    moves: usize,
    ends: [Cell; 2],
}

/// A shortest route between two gaps, if there is a route.
///
/// This asks for the distances between a few pairs of cells, which takes under a byte for each
/// pixel of a large picture. `Search::nearest` would take five, and would hold the whole route too.
fn shortest_between(grid: &Grid, [starts, goals]: &[Vec<Cell>; 2]) -> Option<Measured> {
    let mut search = Search::new();
    let mut measure = |start, goal| {
        Some(Measured { moves: search.distance(grid, start, goal)?, ends: [start, goal] })
    };
    shortest(starts, |start| shortest(goals, |goal| measure(start, goal)))
}

/// The shortest route that `measure` gives for any cell of `gap`.
///
/// The routes from two neighbouring cells differ by at most one move. So two measured cells show
/// how short a route between them could be, and most cells need no measuring.
fn shortest(gap: &[Cell], mut measure: impl FnMut(Cell) -> Option<Measured>) -> Option<Measured> {
    let last = gap.len() - 1;
    let at_first = measure(gap[0])?;
    let at_last = if last > 0 { measure(gap[last])? } else { at_first };
    let mut best = at_first.min(at_last);
    // Each span is two measured cells, given by their places in the gap and their moves.
    let mut spans = vec![[(0, at_first.moves), (last, at_last.moves)]];
    while let Some([(left, left_moves), (right, right_moves)]) = spans.pop() {
        if right - left < 2 {
            continue;
        }
        // If the routes got shorter by a move for each cell, from both sides, they would meet here.
        let middle = ((left + right + left_moves - right_moves) / 2).clamp(left + 1, right - 1);
        if left_moves <= best.moves + (middle - left)
            && right_moves <= best.moves + (right - middle)
        {
            let found = measure(gap[middle])?;
            best = best.min(found);
            spans.push([(left, left_moves), (middle, found.moves)]);
            spans.push([(middle, found.moves), (right, right_moves)]);
        }
    }
    Some(best)
}
