//! [`Limits`] states what a problem on a grid of glyphs allows and promises, as plain data. From
//! that alone come its validator (`breach`), its random cases (`painting` and `repair`), its edge
//! cases (`edges`) and its shrinking (`simpler`).

mod breach;
mod distinct;
mod edges;
mod glyph_grid;
mod painting;
mod quantities;
mod regions;
mod repair;
mod simpler;

use std::iter::repeat_n;
use std::ops::{Range, RangeInclusive};

use maze_core::Direction::{self, East, North, South, West};
use maze_core::{Cell3, Size3};
use maze_model::{Alphabet, Axis, Case, Mark, Symbol, cell_count};

use crate::geometry::{FIRST_CELL, last_cell};
use crate::{Breach, Generator, Group, Inputs, Rng, Shape, Weight};
pub use distinct::Distinct;
use glyph_grid::{GlyphGrid, Pin};
pub use quantities::MOST_GENERATED_CELLS;
pub use regions::Region;

/// What a statement allows and promises. Begin with [`Limits::up_to`].
#[derive(Clone)]
pub struct Limits {
    /// The glyphs, and how many of each.
    pub alphabet: Alphabet,
    /// The neighbour order.
    pub order: &'static [Direction],
    /// The least of each side.
    pub least: Size3,
    /// The greatest of each side.
    pub most: Size3,
    /// The most cells in a grid, where the statement allows fewer than the greatest sides would
    /// make.
    pub most_cells: usize,
    /// The most cases in a file.
    pub most_cases: usize,
    /// The fewest cells that are not walls.
    pub least_open: usize,
    /// What stands all round the edge of each level.
    pub border: Option<Symbol>,
    /// The marked cells that no glyph shows.
    pub places: Vec<Place>,
    /// Whether the statement lets two places be the same cell.
    pub places_may_meet: bool,
    /// The glyphs that may stand only in one part of the grid.
    pub regions: Vec<(u8, Region)>,
    /// The ranges in which no two cells hold the same value.
    pub distinct: Vec<(u8, Distinct)>,
    /// The marks whose cells can all be reached from each other.
    pub joined: Vec<Mark>,
    /// The bounds of [`Case::numbers`].
    pub numbers: Vec<Number>,
    /// Pairs of quantities in which the first is at most the second. The bounds must agree with
    /// that: the first may not have a greater least, or a greater most, than the second.
    pub at_most: Vec<[Quantity; 2]>,
    /// The problem's own edge cases: a name, and a grid with `/` between its rows.
    pub examples: Vec<(&'static str, &'static str)>,
}

/// A marked cell that is given by numbers, or by where it stands.
#[derive(Clone, Debug)]
pub struct Place {
    /// What a message calls it, such as `the start`.
    pub name: String,
    /// The cell's mark. No glyph and no other place may have the same one.
    pub mark: Mark,
    /// Where it may be.
    pub spot: Spot,
    /// What the cell holds, if that is promised.
    pub on: Option<Symbol>,
}

/// Where a [`Place`] may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// On any cell.
    Anywhere,
    /// At the top left.
    First,
    /// At the bottom right.
    Last,
}

impl Spot {
    /// The one cell that this allows in a grid of this size, unless it allows any.
    fn corner(self, size: Size3) -> Option<Cell3> {
        match self {
            Self::Anywhere => None,
            Self::First => Some(FIRST_CELL),
            Self::Last => Some(last_cell(size)),
        }
    }
}

/// One of [`Case::numbers`].
#[derive(Clone, Debug)]
pub struct Number {
    /// What a message calls it.
    pub name: String,
    /// Its least.
    pub least: i64,
    /// Its greatest.
    pub most: i64,
}

/// A side or a number, either of which can be the bound of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The extent along an axis.
    Side(Axis),
    /// The number in this place of [`Limits::numbers`].
    Number(usize),
}

/// The plain floor, in an alphabet whose first glyph it is.
const FIRST_GLYPH: Option<Symbol> = Some(Symbol { glyph: 0, value: 0 });

impl Place {
    /// A start at the top left, which is promised to hold the alphabet's first glyph: its floor.
    pub fn open_top_left() -> Self {
        Self { name: "the top left".into(), mark: Mark::Start, spot: Spot::First, on: FIRST_GLYPH }
    }

    /// A goal at the bottom right, with the same promise.
    pub fn open_bottom_right() -> Self {
        Self {
            name: "the bottom right".into(),
            mark: Mark::Goal,
            spot: Spot::Last,
            on: FIRST_GLYPH,
        }
    }
}

impl Limits {
    /// One case a file, of one level with sides from 1 to `side`, and no promise but the
    /// alphabet's.
    pub fn up_to(side: usize, alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            order: &[North, South, West, East],
            least: Self::square(1),
            most: Self::square(side),
            most_cells: usize::MAX,
            most_cases: 1,
            least_open: 0,
            border: None,
            places: Vec::new(),
            places_may_meet: false,
            regions: Vec::new(),
            distinct: Vec::new(),
            joined: Vec::new(),
            numbers: Vec::new(),
            at_most: Vec::new(),
            examples: Vec::new(),
        }
    }

    /// One level of `side` by `side`.
    pub const fn square(side: usize) -> Size3 {
        Size3 { levels: 1, rows: side, cols: side }
    }

    /// Gives `case` the marks of those places that always stand in a corner.
    pub fn mark_corners(&self, case: &mut Case) {
        for place in &self.places {
            if let Some(cell) = place.spot.corner(case.board.size()) {
                case.marks.insert(place.mark, case.board.rank(cell));
            }
        }
    }

    /// `case` with as few cells changed as it takes to keep the promises. It may still break some.
    pub fn repaired(&self, case: &Case, rng: &mut Rng) -> Case {
        GlyphGrid::of(self, case).repaired(rng).into_case()
    }

    /// `case` without the levels, rows or columns in `gap`, which must leave at least one.
    pub fn without(&self, case: &Case, axis: Axis, gap: Range<usize>) -> Case {
        simpler::without(&GlyphGrid::of(self, case), axis, gap).into_case()
    }

    /// Whether the start and the goal stand in corners, and not wherever a maze suits.
    fn has_corner_ends(&self) -> bool {
        let stands = |mark, spot| self.places.iter().any(|it| (it.mark, it.spot) == (mark, spot));
        stands(Mark::Start, Spot::First) && stands(Mark::Goal, Spot::Last)
    }

    /// Whether `case` is fair in all but its size. Two places on one cell are unfair unless the
    /// limits allow it, because statements seldom say what to print then. The two corners of a grid
    /// of one cell are always fair.
    fn keeps_promises(&self, case: &Case) -> bool {
        let pins = self.pins();
        let cell = |pin: &Pin| case.marked(pin.mark).next();
        let may_meet = |a: &Pin, b: &Pin| {
            let are_places = a.glyph.is_none() && b.glyph.is_none();
            let are_corners = a.spot != Spot::Anywhere && b.spot != Spot::Anywhere;
            are_corners || are_places && self.places_may_meet
        };
        for (index, pin) in pins.iter().enumerate() {
            if pins[..index].iter().any(|other| cell(pin) == cell(other) && !may_meet(pin, other)) {
                return false;
            }
        }
        self.broken_promise(case).is_none()
    }
}

impl Inputs for Limits {
    fn sides(&self) -> RangeInclusive<Size3> {
        self.least..=self.most
    }

    fn most_cases(&self) -> usize {
        self.most_cases
    }

    fn breach(&self, case: &Case) -> Option<Breach> {
        let message = self.broken_size(case.board.size()).or_else(|| self.broken_promise(case))?;
        Some(Breach { line: 0, message })
    }

    fn is_fair(&self, case: &Case) -> bool {
        self.broken_size(case.board.size()).is_none() && self.keeps_promises(case)
    }

    fn edge_cases(&self, generator: &mut Generator) -> Vec<Group> {
        edges::small(self, generator)
    }

    fn large_edge_cases(&self, generator: &mut Generator) -> Vec<Group> {
        edges::large(self, generator)
    }

    fn random_size(&self, side: usize, rng: &mut Rng) -> Size3 {
        self.size_within(side, rng)
    }

    fn random(&self, size: Size3, shape: Shape, rng: &mut Rng) -> Option<Case> {
        if !self.has_room(size) {
            return None;
        }
        // The shape is tried twice, and then others are. A large grid that fails once is apt to
        // fail again, and slowly, so it gets few of those.
        let mixed = repeat_n(Shape::Mixed, (100_000 / cell_count(size)).min(20));
        for shape in [shape; 2].into_iter().chain(mixed).chain([Shape::Open]) {
            if let Some(grid) = GlyphGrid::random(self, size, shape, rng) {
                let case = grid.repaired(rng).into_case();
                if self.keeps_promises(&case) {
                    return Some(case);
                }
            }
        }
        let case = GlyphGrid::with_adjacent_ends(self, size, rng)?.repaired(rng).into_case();
        self.keeps_promises(&case).then_some(case)
    }

    fn simpler(&self, case: &Case) -> Box<dyn Iterator<Item = Case> + '_> {
        simpler::all(GlyphGrid::of(self, case))
    }

    fn weight(&self, case: &Case) -> Weight {
        simpler::weight(&GlyphGrid::of(self, case))
    }
}
