//! The cases of a description. [`Limits`] makes the `GRID` and the numbers, and the parts are then
//! filled to fit them. A description with no parts draws no further random number, and the
//! inputs that `gen --seed` gives for it depend on that.

use std::ops::RangeInclusive;

use itertools::Itertools;
use maze_core::{Cell3, GridSize, Maze, Size3};
use maze_inputs::{
    Breach, Generator, Group, Inputs, Limits, MOST_GENERATED_CELLS, Quantity, Rng, Shape, Weight,
};
use maze_model::{Case, Details, Glyph, cell_count};

use super::{Bound, CORNERS, Content, Description, Form, List, contents, simpler};

/// No generated list has more lines than this, unless its least says so.
const MOST_GENERATED_LINES: i64 = 200_000;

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
        // A random place is often right for only one way of counting. Small grids are cheap to draw again.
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
    /// Whether its [`Limits`] say all that there is to say about a case.
    pub fn is_only_limits(&self) -> bool {
        self.parts.is_empty() && self.numbers.has_only_orders()
    }

    /// The first relation, or promise of a part, that `case` breaks.
    fn broken_part(&self, case: &Case) -> Option<String> {
        if self.is_only_limits() {
            return None;
        }
        let values = &self.values(case);
        let mut relations = self.numbers.relations.iter();
        let mut parts = self.parts.iter().zip(contents(case));
        let of_numbers = relations.find_map(|relation| relation.breach(&self.numbers.list, values));
        of_numbers.or_else(|| parts.find_map(|(part, content)| part.breach(content, case, values)))
    }

    /// [`Limits`] keeps places apart on a board, and this does so on a huge grid.
    fn are_places_apart(&self, case: &Case) -> bool {
        if !self.numbers.is_huge || self.limits.places_may_meet {
            return true;
        }
        let values = &self.values(case);
        let places = self.locations.iter().filter(|location| location.name != CORNERS);
        places.map(|place| place.cell(values)).all_unique()
    }

    /// The list of points that stands for the walls, where the `GRID` is not printed.
    fn list_of_walls(&self) -> Option<(usize, &List)> {
        if self.has_grid() {
            return None;
        }
        self.lists().find(|(_, list)| list.figure.is_point())
    }

    /// The limits within which a maze is drawn, before it gets its parts. Where a list stands for the
    /// walls, these allow walls, which then become its points.
    fn canvas(&self) -> Limits {
        let mut limits = self.limits.clone();
        if self.list_of_walls().is_some() {
            limits.alphabet.glyphs.push(Glyph::wall("#"));
        }
        limits
    }

    fn with_parts(&self, mut groups: Vec<Group>) -> Vec<Group> {
        let rng = &mut Rng::new(0);
        for (_, cases) in &mut groups {
            *cases = cases
                .drain(..)
                .filter_map(|case| self.filled(case, Shape::Mixed, 0, rng))
                .collect();
        }
        groups
    }

    /// A random case. Each length in it is at least `least_length`, as far as its bounds allow.
    fn random_with(
        &self,
        size: Size3,
        shape: Shape,
        least_length: i64,
        rng: &mut Rng,
    ) -> Option<Case> {
        let mut case = self.canvas().random(size, shape, rng)?;
        // If the list is too short for all the walls, a random few of them would be mere noise. So
        // a whole maze is drawn in a smaller window at the top left.
        if let Some((_, list)) = self.list_of_walls() {
            let most = list.count.value(&self.numbers.mosts()).max(1) as usize;
            let canvas = Limits::up_to(usize::MAX, self.canvas().alphabet);
            let mut window = size;
            let mut walls = walls_of(&case);
            while walls.len() > most && cell_count(window) > 2 {
                let scale = (most as f64 / walls.len() as f64).sqrt();
                let scaled = |side| ((side as f64 * scale) as usize).max(1);
                window = Size3 { levels: 1, rows: scaled(window.rows), cols: scaled(window.cols) };
                walls = canvas.random(window, shape, rng).iter().flat_map(walls_of).collect();
                case.board = self.board_with(size, &walls);
            }
        }
        self.filled(case, shape, least_length, rng)
    }

    /// A case that was drawn within the limits of [`Self::canvas`], with random parts.
    fn filled(
        &self,
        mut case: Case,
        shape: Shape,
        least_length: i64,
        rng: &mut Rng,
    ) -> Option<Case> {
        // Parts that are far larger than the grid are slow and show little, so only some tests have them.
        let usual = (2 * case.board.cell_count() as i64 + 8).min(MOST_GENERATED_LINES);
        for index in self.parts.iter().flat_map(|part| part.lengths()) {
            let length = self.values(&case)[index];
            let length = if length > usual { rng.between(0, usual) } else { length };
            self.set_number(&mut case, index, length.max(least_length));
        }
        let mut points = Vec::new();
        if let Some((_, list)) = self.list_of_walls() {
            points = walls_of(&case);
            rng.shuffle(&mut points);
            case.board = self.board_with(case.board.size(), &[]);
            self.set_length(&mut case, &list.count, points.len().max(least_length as usize));
        }
        self.fitted(case, &[], &points, shape, rng)
    }

    /// `case` with parts that fit it, which keep as much of the `old` contents as they can.
    pub fn refitted(&self, case: Case, old: &[Content]) -> Option<Case> {
        self.fitted(case, old, &[], Shape::Open, &mut Rng::new(0))
    }

    /// `case` with numbers that keep their relations, and with parts that fit them. Each part keeps
    /// what it can of the `old`, and the list of walls takes the `points`. The rest is random.
    fn fitted(
        &self,
        mut case: Case,
        old: &[Content],
        points: &[Cell3],
        shape: Shape,
        rng: &mut Rng,
    ) -> Option<Case> {
        case.numbers = self.numbers.fitted(self.values(&case));
        let mut new = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            let values = self.values(&case);
            let old = old.get(index);
            if part.volume(&values) > MOST_GENERATED_CELLS {
                return None;
            }
            new.push(match &part.form {
                Form::Grid(grid) => {
                    Content::Grid(grid.filled(old.and_then(Content::grid), &values, shape, rng)?)
                }
                Form::List(list) => {
                    let count = list.count.value(&values) as usize;
                    let is_walls = self.list_of_walls().is_some_and(|(walls, _)| walls == index);
                    let points = if is_walls { points } else { &[] };
                    let old = old.map_or(&[][..], Content::lines);
                    let lines = list.filled(count, old, points, &case, &values, rng);
                    // The list may be shorter than was asked for, if its distinct lines ran out.
                    self.set_length(&mut case, &list.count, lines.len());
                    Content::List(lines)
                }
            });
        }
        if !new.is_empty() {
            case.details = Details::new(new);
        }
        (self.broken_part(&case).is_none() && self.are_places_apart(&case)).then_some(case)
    }

    /// Changes the number that `length` names, so that `length` comes as near to `wanted` as it may.
    pub fn set_length(&self, case: &mut Case, length: &Bound, wanted: usize) {
        if let Some(index) = length.lone_name() {
            self.set_number(case, index, (wanted as i64).saturating_sub(length.offset));
        }
    }

    /// Sets the number with this index, within its bounds. A side or a glyph's count follows from
    /// the grid, and is left alone.
    fn set_number(&self, case: &mut Case, index: usize, value: i64) {
        if let Some(Quantity::Number(index)) = self.numbers.quantity(index) {
            case.numbers[index] = value;
            self.limits.bound_numbers(case.board.size(), &mut case.numbers);
        }
    }
}

fn walls_of(case: &Case) -> Vec<Cell3> {
    case.board.size().cells().filter(|&cell| !case.board.is_open(cell)).collect()
}
