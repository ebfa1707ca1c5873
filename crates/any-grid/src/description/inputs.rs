//! The cases of a description. Its `limits` make the `GRID` and the numbers, and the parts are then
//! filled to fit them. A description with no parts draws no further random number, and the
//! inputs that `gen --seed` gives for it depend on that.

use std::ops::RangeInclusive;

use itertools::Itertools;
use maze_core::Size3;
use maze_inputs::{Breach, Generator, Group, Inputs, Rng, Shape, Weight};
use maze_model::{Case, cell_count};

use super::{CORNERS, Description, contents, filling::MOST_GENERATED_LINES, simpler};

impl Inputs for Description {
    fn sides(&self) -> RangeInclusive<Size3> {
        self.limits.sides()
    }

    fn most_cases(&self) -> usize {
        self.limits.most_cases
    }

    fn breach(&self, case: &Case) -> Option<Breach> {
        self.limits
            .breach(case)
            .or_else(|| Some(Breach { line: 0, message: self.broken_part(case)? }))
    }

    fn is_fair(&self, case: &Case) -> bool {
        self.limits.is_fair(case)
            && self.broken_part(case).is_none()
            && self.are_places_apart(case)
            && self.objection_from_0(case).is_none()
    }

    fn edge_cases(&self, generator: &mut Generator) -> Vec<Group> {
        if self.is_only_limits() {
            return self.limits.edge_cases(generator);
        }
        let canvas = &self.canvas();
        self.with_parts(canvas.edge_cases(&mut Generator::new(canvas, 0)))
    }

    fn large_edge_cases(&self, generator: &mut Generator) -> Vec<Group> {
        if self.is_only_limits() {
            return self.limits.large_edge_cases(generator);
        }
        let canvas = &self.canvas();
        let mut groups = self.with_parts(canvas.large_edge_cases(&mut Generator::new(canvas, 0)));
        for (name, side) in [("longest-parts", 5), ("largest-with-longest-parts", usize::MAX)] {
            let size = generator.size_within(side);
            let case = self.random_with(size, Shape::Mixed, MOST_GENERATED_LINES, &mut Rng::new(0));
            groups.push((name.into(), case.into_iter().collect()));
        }
        groups
    }

    fn random_size(&self, side: usize, rng: &mut Rng) -> Size3 {
        self.limits.random_size(side, rng)
    }

    fn random(&self, size: Size3, shape: Shape, rng: &mut Rng) -> Option<Case> {
        let mut draw = || {
            if self.is_only_limits() {
                return self.limits.random(size, shape, rng);
            }
            (0..3).find_map(|_| self.random_with(size, shape, 0, rng))
        };
        // `gen --size` may ask for a size beyond the limits, which is never fair.
        if self.from_0.is_none() || self.limits.nearest(size) != size {
            return draw();
        }
        // A random place is often right for only one way of counting. Small grids are cheap to draw
        // again.
        let tries = (20_000 / cell_count(size)).clamp(2, 30);
        (0..tries).filter_map(|_| draw()).find(|case| self.objection_from_0(case).is_none())
    }

    fn simpler(&self, case: &Case) -> Box<dyn Iterator<Item = Case> + '_> {
        if self.is_only_limits() {
            self.limits.simpler(case)
        } else {
            simpler::all(self, case.clone())
        }
    }

    fn weight(&self, case: &Case) -> Weight {
        simpler::weight(self, case)
    }
}

impl Description {
    /// Whether its `limits` say all that there is to say about a case.
    pub fn is_only_limits(&self) -> bool {
        self.parts.is_empty() && self.numbers.has_only_orders()
    }

    /// The first relation, or promise of a part, that `case` breaks.
    pub fn broken_part(&self, case: &Case) -> Option<String> {
        if self.is_only_limits() {
            return None;
        }
        let values = &self.values(case);
        let mut relations = self.numbers.relations.iter();
        let mut parts = self.parts.iter().zip(contents(case));
        let of_numbers = relations.find_map(|relation| relation.breach(&self.numbers.list, values));
        of_numbers.or_else(|| parts.find_map(|(part, content)| part.breach(content, case, values)))
    }

    /// The `limits` keep places apart on a board, and this does so on a huge grid.
    pub fn are_places_apart(&self, case: &Case) -> bool {
        if !self.numbers.is_huge || self.limits.places_may_meet {
            return true;
        }
        let values = &self.values(case);
        let places = self.locations.iter().filter(|location| location.name != CORNERS);
        places.map(|place| place.cell(values)).all_unique()
    }
}
