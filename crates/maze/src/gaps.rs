//! The two gaps in the border, which are the ends of a maze that marks none.

use itertools::Itertools;
use maze_core::{Cell3, Grid, Search, Size};
use maze_model::flat;

use crate::plan::{Plan, Walls, border};

/// The starts, which lie in the upper gap, and the goals, which lie in the other gap. This is
/// `None` if the maze has no such gaps, or if its marks or its corners are the ends.
pub(crate) fn ends(plan: &Plan) -> Option<[Vec<Cell3>; 2]> {
    if !plan.has_usual_ends || !plan.marks.is_empty() {
        return None;
    }
    let open = match &plan.walls {
        Walls::Thin(_, sides) => {
            return Some(two_gaps(sides)?.map(|gap| gap.into_iter().sorted().collect()));
        }
        Walls::Blocks(open) if plan.size.rows.min(plan.size.cols) > 2 => open,
        _ => return None,
    };
    let sides = border(plan.corners).map(|(cell, _)| (cell, plan.is_open(cell))).collect_vec();
    let is_walled = 3 * sides.iter().filter(|side| side.1).count() <= sides.len();
    let [is_start_wall, is_goal_wall] = plan.corners.map(|corner| !plan.is_open(corner));
    // A grid of 0 and 1 usually goes from corner to corner. A wall in a corner often means only
    // that 1 is open or that the goal is blocked, so such a grid needs more evidence for its gaps.
    let is_digits = plan.other_walls.is_some();
    let are_ends = match is_digits {
        true => is_start_wall && is_walled,
        false => is_start_wall || is_goal_wall && is_walled,
    };
    let gaps = two_gaps(&sides).filter(|_| are_ends)?;
    let size = Size { rows: plan.size.rows, cols: plan.size.cols };
    let is_wide = gaps.iter().any(|gap| gap.len() > 1);
    let nearest =
        is_wide.then(|| nearest_pair(&Grid::from_bits(size, open).ok()?, &gaps)).flatten();
    Some(nearest.unwrap_or([*gaps[0].iter().min()?, *gaps[1].iter().min()?]).map(|cell| vec![cell]))
}

/// The number of gaps in a border, which is also the number of walls between them.
pub(crate) fn runs(sides: &[(Cell3, bool)]) -> usize {
    sides.iter().circular_tuple_windows().filter(|(one, next)| one.1 && !next.1).count()
}

/// The runs of open sides, if there are exactly two. The upper gap comes first, and the cells of
/// each gap are in clockwise order.
fn two_gaps(sides: &[(Cell3, bool)]) -> Option<[Vec<Cell3>; 2]> {
    // The walk round the border begins at a wall, so that it does not cut a gap in two.
    let (before, after) = sides.split_at(sides.iter().position(|side| !side.1)?);
    let round = [after, before].concat();
    let gaps = round.split(|side| !side.1).filter(|gap| !gap.is_empty());
    let cells = |gap: &[(Cell3, bool)]| gap.iter().map(|side| side.0).dedup().collect_vec();
    gaps.take(3).map(cells).sorted_by_key(|gap| gap.iter().min().copied()).collect_array()
}

/// The moves of a shortest route, and its two ends.
type Measured = (usize, [Cell3; 2]);

/// The ends of a shortest route between two gaps, if there is a route.
///
/// This asks for the distances between a few pairs of cells, which takes under a byte for each
/// pixel of a large picture. `Search::nearest` would take five, and would hold the whole route too.
fn nearest_pair(grid: &Grid, [starts, goals]: &[Vec<Cell3>; 2]) -> Option<[Cell3; 2]> {
    let mut search = Search::new();
    let mut measure =
        |start, goal| Some((search.distance(grid, flat(start), flat(goal))?, [start, goal]));
    let (_, ends) = shortest(starts, |start| shortest(goals, |goal| measure(start, goal)))?;
    Some(ends)
}

/// The shortest route that `measure` gives for any cell of `gap`.
///
/// The routes from two neighbouring cells differ by at most one move. So two measured cells show
/// how short a route between them could be, and most cells need no measuring.
fn shortest(gap: &[Cell3], mut measure: impl FnMut(Cell3) -> Option<Measured>) -> Option<Measured> {
    let last = gap.len() - 1;
    let at_first = measure(gap[0])?;
    let at_last = if last > 0 { measure(gap[last])? } else { at_first };
    let mut best = at_first.min(at_last);
    let mut spans = vec![[(0, at_first.0), (last, at_last.0)]];
    while let Some([(left, left_moves), (right, right_moves)]) = spans.pop() {
        if right - left < 2 {
            continue;
        }
        // If the routes got shorter by a move for each cell, from both sides, they would meet here.
        let middle = ((left + right + left_moves - right_moves) / 2).clamp(left + 1, right - 1);
        if left_moves <= best.0 + (middle - left) && right_moves <= best.0 + (right - middle) {
            let found = measure(gap[middle])?;
            best = best.min(found);
            spans.push([(left, left_moves), (middle, found.0)]);
            spans.push([(middle, found.0), (right, right_moves)]);
        }
    }
    Some(best)
}
