//! The edge cases that have been made so far, and the ways to add more.

use maze_core::Size3;

use crate::geometry::size_by;
use crate::limits::glyph_grid::GlyphGrid;
use crate::{Generator, Group, Limits, Rng, Shape, Sketch, shapes};

/// The groups so far.
pub(super) struct EdgeCases<'a> {
    pub limits: &'a Limits,
    pub rng: Rng,
    pub groups: Vec<Group>,
}

impl<'a> EdgeCases<'a> {
    /// Adds a group of the distinct cases that `grids` make once they keep the promises.
    pub fn add_grids(&mut self, name: &str, grids: Vec<GlyphGrid>) {
        let mut cases = Vec::new();
        for grid in grids {
            let case = grid.repaired(&mut self.rng).into_case();
            // Where a file holds one case, a case that is in an earlier group would only repeat a
            // run.
            let is_repeat = self.limits.most_cases == 1
                && self.groups.iter().any(|(_, earlier)| earlier.contains(&case));
            if !is_repeat && !cases.contains(&case) {
                cases.push(case);
            }
        }
        self.groups.push((name.into(), cases));
    }

    /// Adds a group of those sketches that fit the limits.
    pub fn add(&mut self, name: &str, sketches: Vec<Sketch>) {
        let grids = sketches.iter().filter_map(|sketch| self.paint(sketch)).collect();
        self.add_grids(name, grids);
    }

    pub fn paint(&mut self, sketch: &Sketch) -> Option<GlyphGrid<'a>> {
        GlyphGrid::from_sketch(self.limits, sketch, &mut self.rng)
    }

    /// The allowed size nearest to `size`, without its border.
    pub fn inside(&self, size: Size3) -> Size3 {
        let inside = self.limits.inside(self.limits.nearest(size));
        size_by(|axis| inside[axis].max(1))
    }

    /// Adds a group of one case many times over, where a file can hold several.
    pub fn add_copies(&mut self, name: &str, sketch: &Sketch, count: usize) {
        let count = count.min(self.limits.most_cases);
        if count > 1
            && let Some(grid) = self.paint(sketch)
        {
            let case = grid.repaired(&mut self.rng).into_case();
            self.groups.push((name.into(), vec![case; count]));
        }
    }

    /// Adds a group of random cases of these sizes.
    pub fn add_random(&mut self, name: &str, sizes: &[Size3], generator: &mut Generator) {
        let cases = sizes.iter().filter_map(|&size| generator.case(size, Shape::Mixed)).collect();
        self.groups.push((name.into(), cases));
    }
}

pub(super) fn open(size: Size3) -> Sketch {
    Sketch::from_fn(size, |_| true)
}

pub(super) fn blocked(mut sketch: Sketch) -> Sketch {
    shapes::block(&mut sketch);
    sketch
}
