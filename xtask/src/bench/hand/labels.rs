//! Two-pass labelling with a union-find, the usual way to find components.

use maze_core::{Cell, Grid, GridSize};

/// A blocked row lies above the grid, and a blocked column to its left.
pub struct Labels {
    stride: usize,
    open: Vec<bool>,
    /// 0 for a blocked cell, and otherwise one more than the component's label.
    labels: Vec<u32>,
    /// For each label, a smaller one of the same component, or else itself.
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Labels {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.size().cols + 1;
        let mut open = vec![false; stride * (grid.size().rows + 1)];
        for cell in grid.size().cells() {
            open[(cell.row + 1) * stride + cell.col + 1] = grid.is_open(cell);
        }
        Self { stride, labels: vec![0; open.len()], open, parents: vec![], sizes: vec![] }
    }

    /// Labels every cell, and returns the size of the component that holds `cell`.
    pub fn size_at(&mut self, cell: Cell) -> usize {
        let Self { stride, open, labels, parents, sizes } = self;
        parents.splice(.., [0]);
        // The first pass gives each cell the label of the cell to its left or above it, and notes
        // where those two differ.
        for first in (*stride..open.len()).step_by(*stride) {
            let (above, row) = labels[first - *stride..first + *stride].split_at_mut(*stride);
            let mut left = 0;
            // The label above that was last joined to `left`, which need not be joined again.
            let mut merged = 0;
            for ((label, &above), &open) in row.iter_mut().zip(&*above).zip(&open[first..]) {
                if !open {
                    left = 0;
                    merged = 0;
                } else if left == 0 && above == 0 {
                    left = parents.len() as u32;
                    parents.push(left);
                } else if left == 0 {
                    left = above;
                } else if above != 0 && above != left && above != merged {
                    let [a, b] = [left, above].map(|label| root(parents, label));
                    left = a.min(b);
                    merged = above;
                    parents[a.max(b) as usize] = left;
                }
                *label = left;
            }
        }
        // The components are numbered, and `parents` then holds the number for each label.
        let mut count = 0;
        for label in 1..parents.len() {
            let parent = parents[label] as usize;
            count += u32::from(parent == label);
            parents[label] = if parent == label { count } else { parents[parent] };
        }
        sizes.splice(.., std::iter::repeat_n(0, count as usize + 1));
        // The second pass puts those numbers in the cells. It adds to a component's size only when the
        // number changes, since a store for each cell would be slower.
        let mut current = 0;
        let mut length = 0;
        for label in labels.iter_mut() {
            *label = parents[*label as usize];
            if (*label != current) & (*label != 0) {
                sizes[current as usize] += length;
                current = *label;
                length = 0;
            }
            length += u32::from(*label != 0);
        }
        sizes[current as usize] += length;
        sizes[labels[(cell.row + 1) * *stride + cell.col + 1] as usize] as usize
    }
}

fn root(parents: &mut [u32], mut label: u32) -> u32 {
    while parents[label as usize] != label {
        parents[label as usize] = parents[parents[label as usize] as usize];
        label = parents[label as usize];
    }
    label
}
