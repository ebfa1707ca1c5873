//! The cells that a straight line between the centres of two cells passes through.

use crate::GridCell;
use crate::cell::Point;

/// Think of a point that travels along the line. Along each axis it crosses into the next cell at
/// regular times, so the next move is along the axis whose crossing is due first.
pub(super) struct Line {
    /// What a move toward the end adds to each coordinate, wrapping around.
    changes: Point,
    /// For each axis, the time between two of its crossings.
    periods: [i64; 3],
    /// How long after the next crossing along the first axis those along the other two are due.
    lags: [i64; 2],
}

impl Line {
    /// The line between two cells of one grid.
    #[inline(always)]
    pub fn new<C: GridCell>(from: Point, to: Point) -> Self {
        /// Later than any crossing, and far from overflowing.
        const NEVER: i64 = 1 << 60;
        let gap = |axis: usize| match axis % 3 {
            axis if axis < C::AXES => from[axis].abs_diff(to[axis]) as i64,
            _ => 0,
        };
        // The unit of time is chosen so that every crossing falls on a whole number. The first one
        // along each axis is due after half a period.
        let first = |axis: usize| match gap(axis) {
            0 => NEVER,
            _ => gap(axis + 1).max(1) * gap(axis + 2).max(1),
        };
        let change = |axis: usize| if from[axis] < to[axis] { 1 } else { usize::MAX };
        Self {
            changes: [change(0), change(1), change(2)],
            periods: [2 * first(0), 2 * first(1), 2 * first(2)],
            lags: [first(1) - first(0), first(2) - first(0)],
        }
    }

    /// The cell after `point`, which is the last cell that the line has reached, and not its end.
    #[inline(always)]
    pub fn step<C: GridCell>(&mut self, [x, y, z]: Point) -> Point {
        let [lag_y, lag_z] = self.lags;
        let [dx, dy, dz] = self.changes;
        let periods = self.periods;
        let along_x = ([x.wrapping_add(dx), y, z], [lag_y - periods[0], lag_z - periods[0]]);
        let along_y = ([x, y.wrapping_add(dy), z], [lag_y + periods[1], lag_z]);
        let along_z = ([x, y, z.wrapping_add(dz)], [lag_y, lag_z + periods[2]]);
        let next;
        (next, self.lags) = if C::AXES == 3 && lag_z < lag_y.min(0) {
            along_z
        } else if lag_y < 0 {
            along_y
        } else {
            along_x
        };
        next
    }
}
