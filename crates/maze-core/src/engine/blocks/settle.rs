//! Settling one block: lowering its distances until no move within it lowers any further.

use super::links::Links;
use super::vector::Vector;
use super::{Block, Form, Line, SIDE};

/// Each lane's number.
pub(super) const LANES: Line = Line([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

const LANE_BITS: Line =
    Line([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768]);

impl Block {
    /// Makes a pass over the block, turns it, and so on, until a pass after the first changes
    /// nothing. Returns the block's edges.
    #[inline(always)]
    pub(super) fn settle<V: Vector>(&mut self, links: &Links) -> [V; 4] {
        if self.form == Form::Edges {
            return settle_edges(&mut self.edges);
        }
        let mut costs = [[V::splat(0); SIDE - 1]; 2];
        for_each!(line in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14] {
            costs[0][line] = links.costs_south(line);
            costs[1][line] = links.costs_east(line);
        });
        self.pass::<V, false>(&costs);
        self.turn::<V>();
        while self.pass::<V, true>(&costs) {
            self.turn::<V>();
        }
        let [north, south, west, east] = &self.edges;
        [V::load(north), V::load(south), V::load(west), V::load(east)]
    }

    /// Leaves the rows of a block that has just settled to these `edges` in its lines, so that a
    /// field can be read with no test of each block's form.
    #[inline(always)]
    pub(super) fn write_rows<V: Vector>(&mut self, &[north, south, ..]: &[V; 4]) {
        match self.form {
            Form::Rows => {}
            Form::Columns => self.turn::<V>(),
            Form::Edges => {
                let [from_west, from_east] = ramps::<V>();
                let [.., west, east] = &self.edges;
                for (row, line) in self.lines.iter_mut().enumerate() {
                    let from_north = north.add(V::splat(row as u16));
                    let vertical = from_north.min(south.add(V::splat((SIDE - 1 - row) as u16)));
                    let [west, east] = [V::splat(west.0[row]), V::splat(east.0[row])];
                    *line = vertical.min(west.add(from_west).min(east.add(from_east))).to_line();
                }
            }
        }
    }

    /// Carries distances across the lines as they lie now. If it `WATCHES`, it tells whether any
    /// distance fell.
    #[inline(always)]
    fn pass<V: Vector, const WATCHES: bool>(&mut self, costs: &[[V; SIDE - 1]; 2]) -> bool {
        // Inlined, a pass and a turn run out of registers and take half as long again.
        V::outlined(
            #[inline(always)]
            move || {
                let axis = usize::from(self.form == Form::Columns);
                let edges = &mut self.edges.as_chunks_mut().0[axis];
                carry(&mut self.lines, &costs[axis], edges) && WATCHES
            },
        )
    }

    /// Changes rows into columns, or columns into rows.
    #[inline(always)]
    fn turn<V: Vector>(&mut self) {
        V::outlined(
            #[inline(always)]
            || V::transpose(&mut self.lines),
        );
        self.form = if self.form == Form::Rows { Form::Columns } else { Form::Rows };
    }
}

impl Links {
    /// What a move south from each cell of `row` adds to a distance.
    #[inline(always)]
    pub fn costs_south<V: Vector>(&self, row: usize) -> V {
        costs(V::splat(self.south[row]).and(V::load(&LANE_BITS)))
    }

    /// What a move east from each cell of `col` adds to a distance.
    #[inline(always)]
    pub fn costs_east<V: Vector>(&self, col: usize) -> V {
        costs(V::load(&Line(self.east)).and(V::splat(1 << col)))
    }
}

/// A move adds 1 in each lane that has a link. In the others it adds so much that it never gains.
#[inline(always)]
fn costs<V: Vector>(links: V) -> V {
    links.equals(V::splat(0)).or(V::splat(1))
}

/// Carries distances from the first edge to the last and back, and tells whether any fell.
#[inline(always)]
fn carry<V: Vector>(
    lines: &mut [Line; SIDE],
    costs: &[V; SIDE - 1],
    edges: &mut [Line; 2],
) -> bool {
    let mut down = V::load(&edges[0]);
    let mut up = V::load(&edges[1]);
    let mut falls = V::splat(0);
    // The two directions go at once, since each step has to wait for the one before.
    for_each!(near in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
        let far = SIDE - 1 - near;
        if let Some(before) = near.checked_sub(1) {
            down = down.add(costs[before]);
            up = up.add(costs[SIDE - 2 - before]);
        }
        if near == SIDE / 2 {
            // From here on, each line is met for the second time. Left to itself, the compiler
            // keeps a copy of them all, which takes longer than reading them again.
            std::hint::black_box(&mut *lines);
        }
        let old = [V::load(&lines[near]), V::load(&lines[far])];
        // `falls` only has to tell whether any distance fell, so `or` could take the place of `add`.
        // But the compiler may reorder a chain of `or`s. It would do them all after the loop, and
        // run out of registers holding their inputs. It cannot reorder additions that saturate.
        falls = falls.add(old[0].sub(down).or(old[1].sub(up)));
        down = old[0].min(down);
        up = old[1].min(up);
        lines[near] = down.to_line();
        lines[far] = up.to_line();
    });
    *edges = [up.to_line(), down.to_line()];
    !falls.is_zero()
}

/// Settles a block that has no wall, where every way from edge to edge is a Manhattan distance.
#[inline(always)]
fn settle_edges<V: Vector>(edges: &mut [Line; 4]) -> [V; 4] {
    let mut settled = [V::splat(0); 4];
    for_each!(side in [0, 1, 2, 3] {
        settled[side] = smoothed(V::load(&edges[side]));
        edges[side] = settled[side].to_line();
    });
    let smooth = settled;
    let width = V::splat(SIDE as u16 - 1);
    let ramps = ramps::<V>();
    for_each!(side in [0, 1, 2, 3] {
        settled[side] = smooth[side].min(smooth[side ^ 1].add(width));
        for_each!(end in [0, 1] {
            let corner = edges[((side & 2) ^ 2) + end].0[side % 2 * (SIDE - 1)];
            settled[side] = settled[side].min(V::splat(corner).add(ramps[end]));
        });
    });
    for_each!(side in [0, 1, 2, 3] { edges[side] = settled[side].to_line() });
    settled
}

/// Each lane's distance from the first lane, and from the last.
#[inline(always)]
fn ramps<V: Vector>() -> [V; 2] {
    [V::load(&LANES), V::splat(SIDE as u16 - 1).sub(V::load(&LANES))]
}

/// For each lane, the least over all lanes of their value plus the distance between the two.
#[inline(always)]
fn smoothed<V: Vector>(mut line: V) -> V {
    for_each!(gap in [1, 2, 4, 8] {
        let [before, after] = line.beside(gap);
        line = line.min(before.min(after).add(V::splat(gap as u16)));
    });
    line
}
